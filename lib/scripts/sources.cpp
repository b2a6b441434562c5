#include "scripts/sources.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "core/diagnostic.h"
#include "core/text.h"
#include "files/paths.h"
#include "files/read_file.h"

namespace ghostrun {
namespace {

namespace fs = std::filesystem;

class ScriptFinder {
 public:
  // False where there is no script there.
  bool add(const fs::path& path, const std::string& name) {
    const bool is_folder = fs::is_directory(path);
    if (!is_folder && (extension_of(name) != ".cs" || !fs::is_regular_file(path))) return false;
    // Two roots may overlap, and links may go round in a circle.
    if (!seen_.insert(fs::canonical(path)).second) return true;
    if (!is_folder) {
      add_file(path, name);
      return true;
    }
    found_.folders.push_back(path.generic_string());
    std::set<std::string> children;
    for (const fs::directory_entry& entry : fs::directory_iterator(path))
      children.insert(entry.path().filename().generic_string());
    bool has_any = false;
    for (const std::string& child : children) {
      if (child.starts_with('.') || child.ends_with('~') || lower_case(child) == "editor") continue;
      has_any = add(path / child, fmt::format("{}/{}", name, child)) || has_any;
    }
    return has_any;
  }

  ScriptFiles finish() {
    std::ranges::sort(found_.files, {}, &ScriptFile::name);
    return std::move(found_);
  }

 private:
  void add_file(const fs::path& path, const std::string& name) {
    std::string unique = name;
    for (int twins = 2; !names_.insert(unique).second; ++twins) unique = fmt::format("{} ({})", name, twins);
    found_.files.push_back({path.lexically_normal().generic_string(), unique});
  }

  ScriptFiles found_;
  std::set<fs::path> seen_;
  std::set<std::string> names_;
};

}  // namespace

ScriptFiles find_scripts(std::span<const FileRef> roots) {
  ScriptFinder finder;
  for (const FileRef& root : roots) {
    try {
      if (!fs::exists(root.path))
        throw InputError({root.path}, fmt::format("there is no file or folder '{}'", root.path),
                         help_for_missing(root.path, "a path is relative to the file that names it"));
      if (!finder.add(root.path, fs::canonical(root.path).filename().generic_string()))
        throw InputError({root.path}, fmt::format("'{}' has no C# scripts", root.path),
                         "name a .cs file, or a folder that has some outside 'Editor'");
    } catch (const fs::filesystem_error& error) {
      throw InputError({root.path},
                       fmt::format("'{}' can't be read: {}", error.path1().generic_string(), error.code().message()),
                       "check its permissions");
    }
  }
  return finder.finish();
}

}  // namespace ghostrun
