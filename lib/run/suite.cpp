#include "run/suite.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <map>
#include <set>

#include "core/limits.h"
#include "core/text.h"
#include "files/read_file.h"
#include "platform/system.h"

namespace ghostrun {
namespace {

namespace fs = std::filesystem;

fs::path full_path(const fs::path& path) {
  const fs::path full = (fs::current_path() / path).lexically_normal();
  return full.has_filename() ? full : full.parent_path();
}

// From the working directory, where that is shorter.
std::string shown(const fs::path& full, const fs::path& working = fs::current_path()) {
  const std::string relative = full.lexically_relative(working).string();
  return relative.size() < full.string().size() ? relative : full.string();
}

bool is_skipped(const fs::path& path) { return path.filename().string().find_first_of("_.") == 0; }

bool is_yaml(const fs::path& path) { return extension_of(path) == ".yaml" || extension_of(path) == ".yml"; }

// Where the goldens of the scenarios in one folder go.
struct Home {
  fs::path goldens;
  fs::path inside;  // The folder, from the suite's root.
};

Home home_of(const fs::path& folder, const SuiteQuery& query) {
  fs::path root = folder;
  while (root.has_relative_path() && root.filename() != "scenarios") root = root.parent_path();
  fs::path golden_root = root.parent_path() / "golden";
  if (!root.has_relative_path()) {
    root = fs::current_path();
    golden_root = root / "golden";
  }
  if (!query.golden_folder.empty()) golden_root = query.golden_folder;
  fs::path inside;
  // A folder outside the root must not put its goldens outside `golden/`.
  for (const fs::path& part : folder.lexically_relative(root)) {
    if (part != ".." && part != ".") inside /= part;
  }
  return {full_path(golden_root / inside), inside};
}

class SuiteFinder {
 public:
  explicit SuiteFinder(const SuiteQuery& query) : query_(query) {}

  Suite find() {
    for (const std::string& path : query_.paths.empty() ? std::vector<std::string>{"scenarios"} : query_.paths) {
      try {
        add_path(path);
      } catch (const fs::filesystem_error& error) {
        report(error, path);
      }
    }
    for (const auto& [golden, entry] : by_golden_) {
      if (is_selected(entry.name)) suite_.entries.push_back(entry);
    }
    std::ranges::stable_sort(suite_.entries, {}, &SuiteEntry::name);
    if (query_.globs.empty() && query_.tags.empty() && suite_.errors.empty()) {
      for (const fs::path& golden : stored_) {
        if (!by_golden_.contains(golden)) suite_.orphans.push_back(shown(golden));
      }
    }
    return std::move(suite_);
  }

 private:
  void report(const fs::filesystem_error& error, const std::string& path) {
    suite_.errors.push_back({{path},
                             fmt::format("cannot read '{}': {}", path, error.code().message()),
                             "check the path and its permissions"});
  }

  void add_path(const std::string& path) {
    const fs::path full = full_path(path);
    if (!fs::exists(full)) {
      suite_.errors.push_back(
          {{path},
           fmt::format("there is no file or folder '{}'", path),
           query_.paths.empty() ? "name the scenarios, or start a suite with 'ghostrun init'" : "check the path"});
    } else if (fs::is_directory(full)) {
      add_folder(full);
    } else if (!full.filename().string().starts_with('_')) {
      add_scenario(full, home_of(full.parent_path(), query_));
    }
  }

  void add_folder(const fs::path& folder) {
    if (!visited_.insert(fs::canonical(folder)).second) return;  // A link may lead back.
    const Home home = home_of(folder, query_);
    list_goldens(home.goldens);
    for (const fs::directory_entry& entry : std::set<fs::directory_entry>(fs::directory_iterator(folder), {})) {
      const fs::path& path = entry.path();
      if (is_skipped(path)) continue;
      try {
        if (entry.is_directory()) {
          add_folder(path);
        } else if (is_yaml(path)) {
          add_scenario(path, home);
        }
      } catch (const fs::filesystem_error& error) {
        report(error, shown(path));
      }
    }
  }

  void list_goldens(const fs::path& folder) {
    const bool is_listed = listed_.contains(folder.parent_path());
    if (listed_.insert(folder).second && !is_listed) add_goldens(folder);
  }

  void add_goldens(const fs::path& folder) {
    try {
      if (!fs::is_directory(folder)) return;
      for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        const fs::path& path = entry.path();
        if (path.extension() == ".trace" && !path.filename().string().starts_with('.')) stored_.insert(path);
        if (!entry.is_symlink() && entry.is_directory()) add_goldens(path);
      }
    } catch (const fs::filesystem_error& error) {
      report(error, shown(folder));
    }
  }

  void add_scenario(const fs::path& path, const Home& home) {
    const fs::path golden = home.goldens / (path.stem().string() + ".trace");
    const SuiteEntry entry{(home.inside / path.stem()).generic_string(), shown(path, working_),
                           shown(golden, working_)};
    const SuiteEntry& owner = by_golden_.emplace(golden, entry).first->second;
    if (owner.scenario == entry.scenario) return;
    suite_.errors.push_back({{entry.scenario},
                             fmt::format("'{}' already has the golden '{}'", owner.scenario, entry.golden),
                             "rename one of the two"});
  }

  [[nodiscard]] bool is_selected(const std::string& name) const {
    const std::string last_part = fs::path(name).filename().string();
    return query_.globs.empty() || std::ranges::any_of(query_.globs, [&](const std::string& glob) {
             return platform::matches_glob(glob, name) || platform::matches_glob(glob, last_part);
           });
  }

  const SuiteQuery& query_;
  fs::path working_ = fs::current_path();
  std::map<fs::path, SuiteEntry> by_golden_;
  std::set<fs::path> visited_;
  std::set<fs::path> listed_;
  std::set<fs::path> stored_;
  Suite suite_;
};

}  // namespace

Suite find_suite(const SuiteQuery& query) { return SuiteFinder(query).find(); }

std::optional<std::string> scenario_of_golden(const std::string& golden) {
  const fs::path full = full_path(golden);
  for (fs::path root = full.parent_path(); root.has_relative_path(); root = root.parent_path()) {
    if (root.filename() != "golden") continue;
    for (const char* extension : {".yaml", ".yml"}) {
      const fs::path scenario =
          root.parent_path() / "scenarios" / full.lexically_relative(root).replace_extension(extension);
      if (fs::exists(scenario)) return shown(scenario);
    }
  }
  return std::nullopt;
}

void prune_golden(const std::string& golden) {
  std::error_code error;
  fs::remove(golden, error);
  if (error)
    throw InputError({golden}, "cannot remove this golden: " + error.message(), "check its folder's permissions");
  // Removing a folder that isn't empty fails, which ends the climb.
  const auto is_inside = [](const fs::path& folder) {
    return std::ranges::count(folder.parent_path(), fs::path("golden")) > 0;
  };
  for (fs::path folder = fs::path(golden).parent_path();
       is_inside(folder) && !fs::is_symlink(folder) && fs::remove(folder, error);)
    folder = folder.parent_path();
}

Shard parse_shard(std::string_view text, const std::string& file) {
  const std::size_t slash = text.find('/');
  const double index = parse_number(text.substr(0, slash)).value_or(0);
  const double count = slash == std::string_view::npos ? 0 : parse_number(text.substr(slash + 1)).value_or(0);
  if (index < 1 || index > count || count > limits::kShards || index != std::floor(index) ||
      count != std::floor(count)) {
    throw InputError({file}, fmt::format("'{}' is not a shard", text),
                     fmt::format("write I/N, with I from 1 to N, and N at most {}", limits::kShards));
  }
  return {static_cast<unsigned>(index), static_cast<unsigned>(count)};
}

}  // namespace ghostrun
