#include "gate/golden_files.h"

#include <algorithm>
#include <filesystem>
#include <map>

#include "files/output_file.h"
#include "files/read_file.h"
#include "run/runner.h"
#include "settings/settings_tree.h"
#include "trace/recorder.h"
#include "trace/trace_text.h"

namespace ghostrun {
namespace {

namespace fs = std::filesystem;

// Up through the folders of its name. A link among them ends that early, since the golden is then found by two ways.
fs::path shared_folder_of(const SuiteEntry& entry) {
  std::error_code error;
  fs::path folder = fs::path(entry.golden).parent_path();
  for (fs::path inside = fs::path(entry.name).parent_path();
       !inside.empty() && inside.filename() == folder.filename() && !fs::is_symlink(folder, error);
       inside = inside.parent_path())
    folder = folder.parent_path();
  return folder / kSharedFolder;
}

std::string run_text(Trace trace) {
  trace.settings.clear();
  trace.made_by.clear();
  return trace_text(trace, "");
}

std::string goals_text(const NodePtr& settings) {
  return settings->find("reach") ? flow_text(*settings->find("reach")) : "";
}

// Causes are found by playing those settings, so they must load, with every file that they hold a digest of.
bool still_give_it(const Trace& golden, const Scenario& scenario, const Trace& now, LoadContext& context) {
  const NodePtr settings = tree_of(golden, context);
  if (goals_text(settings) != goals_text(tree_of(now, context))) return false;
  const std::optional<Scenario> then = KnownFiles(scenario.config).load(settings, scenario, context);
  if (!then) return false;
  RunDigest digest(*then->model);
  run(*then, {&digest});
  return digest.text() == golden.digest;
}

// Nothing where some golden can't be read, which might name any.
std::optional<std::set<std::string>> names_used_under(const fs::path& folder) try {
  std::set<std::string> names;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder / ".")) {
    if (entry.is_regular_file() && extension_of(entry.path()) == ".trace") names.merge(shared_names_in(entry.path()));
  }
  return names;
} catch (const std::runtime_error&) {
  return std::nullopt;
}

}  // namespace

GoldenFiles golden_files_of(const Trace& trace, const std::string& path) {
  GoldenFiles files;
  files.text = trace_text(trace, share_settings(trace.settings, files.shared), path);
  return files;
}

bool is_up_to_date(const std::string& path, const Scenario& scenario, const Trace& now, LoadContext& context) {
  try {
    const Trace golden = read_trace(path);
    if (golden.digest != now.digest || !golden.lost_settings.empty() || run_text(golden) != run_text(now)) return false;
    return golden.settings == now.settings || still_give_it(golden, scenario, now, context);
  } catch (const InputError&) {
    return false;
  }
}

std::set<std::string> write_golden_files(const SuiteEntry& entry, const GoldenFiles& files) {
  const fs::path folder = shared_folder_of(entry);
  std::set<std::string> released;
  if (fs::exists(folder) && fs::is_regular_file(entry.golden)) {
    for (const std::string& name : shared_names_in(entry.golden))
      released.insert((folder / fs::path(name).filename()).generic_string());
  }
  // These come first, so that no golden ever names one that isn't there.
  for (const auto& [name, text] : files.shared) {
    const std::string path = (folder / name).generic_string();
    if (!fs::exists(path) || digest_of_lines(read_bytes(path)) != digest_of_lines(text)) write_file(path, text);
  }
  write_file(entry.golden, files.text);
  return released;
}

std::set<std::string> shared_files_of(std::span<const SuiteEntry> entries) {
  std::set<fs::path> folders;
  for (const SuiteEntry& entry : entries) folders.insert(shared_folder_of(entry));
  std::set<std::string> paths;
  for (const fs::path& folder : folders) {
    std::error_code is_missing;
    for (const fs::directory_entry& file : fs::directory_iterator(folder, is_missing)) {
      const std::string stem = file.path().stem().generic_string();
      if (stem.size() == 16 && stem.find_first_not_of("0123456789abcdef") == std::string::npos &&
          file.path().extension() == ".txt")
        paths.insert(file.path().generic_string());
    }
  }
  return paths;
}

void remove_unused_shared_files(const std::set<std::string>& paths) {
  std::map<fs::path, std::optional<std::set<std::string>>> used;
  std::error_code is_kept;
  for (const fs::path path : paths) {
    const fs::path goldens = path.parent_path().parent_path();
    if (!used.contains(goldens)) used[goldens] = names_used_under(goldens);
    if (!used[goldens] || used[goldens]->contains(path.filename().generic_string())) continue;
    fs::remove(path, is_kept);
    // That fails unless it is empty.
    if (!fs::is_symlink(path.parent_path(), is_kept)) fs::remove(path.parent_path(), is_kept);
  }
}

}  // namespace ghostrun
