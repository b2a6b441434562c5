#include "gate/golden_owners.h"

#include <algorithm>
#include <set>

#include "files/read_file.h"
#include "gate/suite_record.h"
#include "scenario/scenario.h"

namespace ghostrun {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t kLargestOddScenario = 1U << 20U;

bool is_out_of_sight(const fs::path& path) {
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  return !fs::status_known(status) || (!fs::exists(status) && fs::is_symlink(path, error));
}

std::set<fs::path> entries_of(const fs::path& folder) {
  std::set<fs::path> entries;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator(); entry.increment(error))
    entries.insert(entry->path());
  return entries;
}

// A file that is named is run whatever its extension, but a log or a mesh may also be called after its scenario.
bool reads_as_scenario(const fs::path& path) {
  std::error_code error;
  if (!fs::is_regular_file(path, error) || fs::file_size(path, error) > kLargestOddScenario) return false;
  try {
    LoadContext context({.allows_code = false});
    return !draft_scenario(path.generic_string(), {}, context).config.actors.empty();
  } catch (const InputError&) {
    return false;
  }
}

std::vector<fs::path> scenarios_called(const fs::path& root, const fs::path& name) {
  std::error_code error;
  fs::path folder = root;
  if (is_out_of_sight(folder)) return {folder};
  for (const fs::path& part : name.parent_path()) {
    folder /= part;
    if (is_out_of_sight(folder)) return {folder};
  }
  std::vector<fs::path> found;
  // `check` and `bless` never take a fragment.
  if (name.filename().generic_string().starts_with('_')) return found;
  for (const char* extension : {".yaml", ".yml"}) {
    const fs::path path = folder / (name.filename().generic_string() + extension);
    if (fs::exists(path, error) || is_out_of_sight(path)) found.push_back(path);
  }
  if (!found.empty()) return found;
  for (const fs::path& path : entries_of(folder)) {
    if (path.stem() == name.filename() && (is_yaml(path) || reads_as_scenario(path))) found.push_back(path);
  }
  return found;
}

bool lies_in(const fs::path& path, const fs::path& folder) {
  return std::ranges::mismatch(folder, path).in1 == folder.end();
}

}  // namespace

bool is_yaml(const fs::path& path) { return extension_of(path) == ".yaml" || extension_of(path) == ".yml"; }

std::vector<fs::path> likely_roots(const fs::path& goldens, const fs::path& suite, bool is_chosen) {
  const fs::path project = suite.filename() == "scenarios" ? suite.parent_path() : suite;
  std::vector<fs::path> roots;
  if (is_chosen) roots.push_back(suite);
  roots.push_back(project / "scenarios");
  for (fs::path folder : {project, is_chosen ? fs::current_path() : project}) {
    for (;; folder = folder.parent_path()) {
      if (std::ranges::count(roots, folder) == 0) roots.push_back(folder);
      if (!folder.has_relative_path()) break;
    }
  }
  // Goldens from 0.1.0 have no record. Neighbours may share them through a link, or one --golden given from outside.
  std::error_code error;
  // NOLINTNEXTLINE(readability-suspicious-call-argument)
  const bool is_given_from_outside = is_chosen && project != fs::current_path() && !lies_in(goldens, project);
  for (const fs::path& other : entries_of(project.parent_path())) {
    if (other == project || !fs::is_directory(other / "scenarios", error)) continue;
    if (is_given_from_outside || fs::equivalent(other / "golden", goldens, error)) roots.push_back(other / "scenarios");
  }
  return roots;
}

std::vector<fs::path> standing_roots(const fs::path& goldens) {
  std::vector<fs::path> roots = recorded_suite_roots(goldens);
  if (goldens.filename() == "golden")
    std::ranges::copy(likely_roots(goldens, goldens.parent_path() / "scenarios", false), std::back_inserter(roots));
  return roots;
}

GoldenOwners::GoldenOwners(fs::path goldens, std::vector<fs::path> roots)
    : goldens_(std::move(goldens)), roots_(std::move(roots)) {
  if (roots_.empty()) return;
  std::error_code error;
  std::error_code ignored;
  for (fs::recursive_directory_iterator entry(goldens_, fs::directory_options::skip_permission_denied, error);
       !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
    if (entry->is_symlink(ignored)) links_.emplace_back(entry->path(), fs::weakly_canonical(entry->path(), ignored));
  }
  std::ranges::sort(links_);
}

std::vector<fs::path> GoldenOwners::of(const fs::path& golden) const {
  std::set<fs::path> names{golden.lexically_relative(goldens_)};
  if (!links_.empty()) {
    std::error_code error;
    const fs::path real = fs::weakly_canonical(golden, error);
    const fs::path real_root = fs::weakly_canonical(goldens_, error);
    if (lies_in(real, real_root)) names.insert(real.lexically_relative(real_root));
    for (const auto& [link, target] : links_) {
      if (target.empty() || !lies_in(real, target)) continue;
      names.insert((real == target ? link : link / real.lexically_relative(target)).lexically_relative(goldens_));
    }
  }
  std::vector<fs::path> owners;
  for (fs::path name : names) {
    name.replace_extension();
    for (const fs::path& root : roots_) {
      const std::vector<fs::path> found = scenarios_called(root, name);
      owners.insert(owners.end(), found.begin(), found.end());
      if (!found.empty()) break;
    }
  }
  return owners;
}

}  // namespace ghostrun
