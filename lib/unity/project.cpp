#include "unity/project.h"

#include <memory>
#include <set>

#include "core/text.h"
#include "files/read_file.h"
#include "yaml/parse.h"

namespace ghostrun {
namespace {

namespace fs = std::filesystem;

constexpr int kMostClimbs = 3;
constexpr std::size_t kMostEntriesOutsideAProject = 50'000;

// The root of the file system where there is none.
fs::path nearest_with(const char* subfolder, fs::path folder) {
  while (folder.has_relative_path() && !fs::is_directory(folder / subfolder)) folder = folder.parent_path();
  return folder;
}

}  // namespace

UnityProject::UnityProject(const std::string& scene, const std::string& root)
    : root_(fs::weakly_canonical(fs::absolute(root.empty() ? scene : root))) {
  if (!root.empty() && !fs::is_directory(root_))
    throw InputError({root}, "there is no such folder", "name the one that has Assets in it");
  if (root.empty()) {
    root_ = root_.parent_path();
    // Games have folders called Assets inside their Assets too.
    fs::path folder = nearest_with("ProjectSettings", root_);
    if (!folder.has_relative_path()) folder = nearest_with("Assets", root_);
    folder.has_relative_path() ? void(root_ = folder) : void(climbs_left_ = kMostClimbs);
  }
  index(root_);
}

void UnityProject::index(const fs::path& folder) {
  std::set<fs::path> metas;
  std::size_t entries = 0;
  std::error_code unreadable;
  for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, unreadable);
       entry != fs::end(entry); entry.increment(unreadable)) {
    const fs::path& path = entry->path();
    // Of Library, only the packages are assets.
    const bool is_generated = path.parent_path() == folder / "Library" && path.filename() != "PackageCache";
    if (is_generated || path == searched_ || path.filename().generic_string().starts_with('.'))
      entry.disable_recursion_pending();
    if (path.extension() == ".meta" && entry->is_regular_file(unreadable)) metas.insert(path);
    if (folder != root_ && ++entries > kMostEntriesOutsideAProject) break;
  }
  for (fs::path meta : metas) {
    std::string guid = meta_value(meta.generic_string(), "guid");
    if (!guid.empty() && fs::is_regular_file(meta.replace_extension(), unreadable))
      paths_.emplace(std::move(guid), meta.generic_string());
  }
  searched_ = folder;
}

std::optional<std::string> UnityProject::path_of(const std::string& guid) {
  while (!paths_.contains(guid) && climbs_left_-- > 0 && !fs::exists(searched_ / ".git") &&
         searched_.parent_path().has_relative_path())
    index(searched_.parent_path());
  const auto found = paths_.find(guid);
  return found == paths_.end() ? std::nullopt : std::optional(found->second);
}

NodePtr UnityProject::settings(const std::string& name) const {
  for (const fs::path& path : {root_ / "ProjectSettings" / (name + ".asset"), root_ / (name + ".asset")}) {
    if (!fs::exists(path)) continue;
    const std::vector<UnityObject> objects =
        parse_unity_file(read_bytes(path.generic_string()), path.generic_string(),
                         [](const UnityObject& /*object*/) { return Wanted::all; });
    return objects.empty() ? nullptr : objects.front().fields;
  }
  return nullptr;
}

std::string UnityProject::name_of(const std::string& path) const {
  const fs::path inside = fs::weakly_canonical(fs::absolute(path)).lexically_relative(root_);
  return (inside.empty() || *inside.begin() == ".." ? fs::path(path).filename() : inside).generic_string();
}

std::string meta_value(const std::string& meta, const std::string& key) {
  constexpr std::size_t kHeadBytes = 4096;
  try {
    const std::string head = read_text(meta).substr(0, kHeadBytes);
    for (const std::string_view line : split_lines(head)) {
      if (line.starts_with(key + ':')) return std::string(trimmed(line.substr(key.size() + 1)));
    }
    return "";
  } catch (const InputError&) {
    return "";
  }
}

NodePtr importer_settings(const std::string& asset, const char* importer) {
  Diagnostics tolerated;
  const NodePtr meta =
      parse_yaml(std::make_shared<const Source>(asset + ".meta", "", read_text(asset + ".meta")), tolerated);
  return meta->find(importer);
}

}  // namespace ghostrun
