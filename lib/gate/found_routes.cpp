#include "gate/found_routes.h"

#include <algorithm>
#include <filesystem>

#include "core/digest.h"
#include "files/output_file.h"
#include "files/quoting.h"
#include "scenario/rewrite.h"

namespace ghostrun {
namespace {

// An id that had to be changed gets a digest, so that no two share a file.
std::string file_word(const std::string& id) {
  if (is_plain_word(id)) return id;
  std::string word = id;
  std::ranges::replace_if(
      word, [](char letter) { return !is_plain_word(std::string_view(&letter, 1)); }, '_');
  Digest digest;
  digest.add(id);
  return word + '-' + digest.text().substr(0, 6);
}

// `NAME.ID.found.yaml`, beside `NAME.trace`.
bool is_a_route_of(const std::filesystem::path& file, const std::filesystem::path& golden) {
  return file.extension() == ".yaml" && file.stem().extension() == ".found" && file.stem().stem().has_extension() &&
         file.stem().stem().stem() == golden.stem();
}

}  // namespace

void save_found_routes(const Scenario& scenario, const std::string& golden, bool can_include,
                       std::span<GoalResult> goals, Diagnostics& warnings) {
  namespace fs = std::filesystem;
  std::error_code absent;
  for (const fs::path& file : fs::directory_iterator(fs::absolute(golden).parent_path(), absent)) {
    if (is_a_route_of(file, golden)) fs::remove(file, absent);
  }
  for (GoalResult& goal : goals) {
    if (goal.status != GoalStatus::found) continue;
    const std::string path =
        fs::path(golden).replace_extension(file_word(goal.goal.id) + ".found.yaml").generic_string();
    try {
      write_file(path, scenario_text(route_tree(scenario, goal.goal, *goal.search.found, true,
                                                can_include ? std::optional(path) : std::nullopt),
                                     path));
      goal.saved_as = path;
    } catch (const InputError& error) {
      warnings.push_back(error.diagnostics().front());
    }
  }
}

}  // namespace ghostrun
