#include "gate/suite.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <map>
#include <set>

#include "core/limits.h"
#include "core/text.h"
#include "files/paths.h"
#include "gate/golden_owners.h"
#include "scenario/file_cache.h"

namespace ghostrun {
namespace {

namespace fs = std::filesystem;

fs::path full_path(const fs::path& path) {
  const fs::path full = (fs::current_path() / path).lexically_normal();
  return full.has_filename() ? full : full.parent_path();
}

fs::path real_path(const fs::path& path) {
  std::error_code unreadable;
  const fs::path real = fs::weakly_canonical(full_path(path), unreadable);
  return unreadable ? path : real;
}

// From the working directory, where that is shorter.
std::string shown(const fs::path& full, const fs::path& working = fs::current_path()) {
  const std::string relative = full.lexically_relative(working).generic_string();
  return relative.size() < full.generic_string().size() ? relative : full.generic_string();
}

bool is_skipped(const fs::path& path) { return path.filename().generic_string().find_first_of("_.") == 0; }

// Where the goldens of the scenarios in one folder go.
struct Home {
  fs::path goldens;
  fs::path inside;  // The folder, from the suite's root.
  fs::path root;
  fs::path golden_root;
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
  return {full_path(golden_root / inside), inside, root, full_path(golden_root)};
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
    for (const auto& [golden, found] : by_golden_) {
      if (is_selected(found.entry.name) && (!query_.will_write || is_sole_owner(found)))
        suite_.entries.push_back(found.entry);
    }
    std::ranges::stable_sort(suite_.entries, {}, &SuiteEntry::name);
    warn_of_idle_globs();
    if (query_.globs.empty() && query_.tags.empty() && suite_.errors.empty()) find_orphans();
    return std::move(suite_);
  }

 private:
  struct Found {
    SuiteEntry entry;
    Home home;
  };

  void report(const fs::filesystem_error& error, const std::string& path) {
    suite_.errors.push_back({{path},
                             fmt::format("cannot read '{}': {}", path, error.code().message()),
                             "check the path and its permissions"});
  }

  void add_path(const std::string& path) {
    const fs::path full = full_path(path);
    if (!fs::exists(full)) {
      suite_.errors.push_back({{path},
                               fmt::format("there is no file or folder '{}'", path),
                               query_.paths.empty() ? "name the scenarios, or start a suite with 'ghostrun init'"
                                                    : help_for_missing(path, "check the path")});
    } else if (fs::is_directory(full)) {
      add_folder(full);
      while (!linked_folders_.empty()) add_folder(linked_folders_.extract(linked_folders_.begin()).value());
    } else if (query_.takes_fragments || !full.filename().generic_string().starts_with('_')) {
      add_scenario(full, home_of(full.parent_path(), query_));
    }
  }

  void add_folder(const fs::path& folder) {
    if (!visited_.insert(fs::canonical(folder)).second) return;  // A link may lead back.
    const Home home = home_of(folder, query_);
    list_goldens(home);
    for (const fs::directory_entry& entry : std::set<fs::directory_entry>(fs::directory_iterator(folder), {})) {
      const fs::path& path = entry.path();
      if (is_skipped(path)) continue;
      try {
        add_entry(entry, home);
      } catch (const fs::filesystem_error& error) {
        report(error, shown(path));
      }
    }
  }

  void add_entry(const fs::directory_entry& entry, const Home& home) {
    const fs::path& path = entry.path();
    if (!entry.is_directory() && is_yaml(path)) return add_scenario(path, home);
    if (!entry.is_symlink()) {
      if (entry.is_directory()) add_folder(path);
    } else if (fs::is_directory(home.goldens / path.filename()) && !entry.is_regular_file()) {
      add_folder(path);  // Which throws for a broken link: its goldens say that scenarios are missing.
    } else if (entry.is_directory()) {
      linked_folders_.insert(path);  // Last, so that a second name for a folder doesn't take it from its goldens.
    }
  }

  void list_goldens(const Home& home) {
    const bool is_listed = listed_.contains(home.goldens.parent_path());
    if (listed_.insert(home.goldens).second && !is_listed) add_goldens(home.goldens, home);
  }

  void add_goldens(const fs::path& folder, const Home& home) {
    try {
      if (!fs::is_directory(folder)) return;
      for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        const fs::path& path = entry.path();
        if (path.extension() == ".trace" && !path.filename().generic_string().starts_with('.'))
          stored_.emplace(path, home);
        if (!entry.is_symlink() && entry.is_directory()) add_goldens(path, home);
      }
    } catch (const fs::filesystem_error& error) {
      report(error, shown(folder));
    }
  }

  void add_scenario(const fs::path& path, const Home& home) {
    const fs::path golden = home.goldens / (path.stem().generic_string() + ".trace");
    const auto marks_fragment = [](const fs::path& part) { return part.generic_string().starts_with('_'); };
    const fs::path name = home.inside / path.stem();
    const SuiteEntry entry{name.generic_string(), shown(path, working_), shown(golden, working_),
                           std::ranges::any_of(name, marks_fragment)};
    const fs::path file = entry.is_fragment && query_.takes_fragments ? path : real_path(golden);
    const SuiteEntry& owner = by_golden_.emplace(file, Found{entry, home}).first->second.entry;
    if (owner.scenario != entry.scenario && file_identity(owner.scenario) != file_identity(entry.scenario))
      report_sharing(entry, owner.scenario);
  }

  void report_sharing(const SuiteEntry& entry, const std::string& owner) {
    suite_.errors.push_back({{entry.scenario},
                             fmt::format("'{}' already has the golden '{}'", owner, entry.golden),
                             "rename one of the two, or choose another folder with --golden"});
  }

  const GoldenOwners& owners_at(const Home& home) {
    const std::pair key(home.golden_root, home.root);
    if (!owners_.contains(key))
      owners_.try_emplace(key, home.golden_root,
                          likely_roots(home.golden_root, home.root, !query_.golden_folder.empty()));
    return owners_.at(key);
  }

  // Any folder that really holds the golden may be another suite's folder of goldens.
  bool is_of_another_suite(const fs::path& golden) {
    const fs::path file = real_path(golden.parent_path()) / golden.filename();
    for (fs::path folder = file; folder.has_relative_path();) {
      folder = folder.parent_path();
      if (!standing_owners_.contains(folder)) standing_owners_.try_emplace(folder, folder, standing_roots(folder));
      if (!standing_owners_.at(folder).of(file).empty()) return true;
    }
    return false;
  }

  bool is_sole_owner(const Found& found) {
    const SuiteEntry& entry = found.entry;
    if (is_yaml(real_path(entry.golden))) {
      suite_.errors.push_back({{entry.golden}, "this golden is a link to a scenario", "remove the link"});
      return false;
    }
    const auto owners = owners_at(found.home).of(full_path(entry.golden));
    const auto other = std::ranges::find_if(owners, [&](const fs::path& owner) {
      std::error_code missing;
      return is_yaml(owner) && owner != full_path(entry.scenario) && !fs::equivalent(owner, entry.scenario, missing);
    });
    if (other != owners.end()) report_sharing(entry, shown(*other));
    return other == owners.end();
  }

  void find_orphans() {
    try {
      for (const auto& [golden, home] : stored_) {
        if (!by_golden_.contains(real_path(golden)) && owners_at(home).of(golden).empty() &&
            !is_of_another_suite(golden))
          suite_.orphans.push_back(shown(golden));
      }
    } catch (const InputError& damaged_record) {
      suite_.errors = damaged_record.diagnostics();
      suite_.orphans.clear();
    }
  }

  static bool matches_name(const std::string& glob, const std::string& name) {
    return matches_glob(glob, name) || matches_glob(glob, fs::path(name).filename().generic_string());
  }

  [[nodiscard]] bool is_selected(const std::string& name) const {
    return query_.globs.empty() ||
           std::ranges::any_of(query_.globs, [&](const std::string& glob) { return matches_name(glob, name); });
  }

  void warn_of_idle_globs() {
    std::vector<std::string> names;
    names.reserve(by_golden_.size());
    for (const auto& [golden, found] : by_golden_) names.push_back(found.entry.name);
    for (const std::string& glob : std::set(query_.globs.begin(), query_.globs.end())) {
      if (std::ranges::none_of(names, [&](const std::string& name) { return matches_name(glob, name); }))
        suite_.warnings.push_back({{}, fmt::format("--filter '{}' matches no scenario", glob), suggest(glob, names)});
    }
  }

  const SuiteQuery& query_;
  fs::path working_ = fs::current_path();
  std::map<fs::path, Found> by_golden_;  // With its links followed.
  std::map<std::pair<fs::path, fs::path>, GoldenOwners> owners_;
  std::map<fs::path, GoldenOwners> standing_owners_;
  std::set<fs::path> linked_folders_;
  std::set<fs::path> visited_;
  std::set<fs::path> listed_;
  std::map<fs::path, Home> stored_;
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
