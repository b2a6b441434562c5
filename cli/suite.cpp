#include <algorithm>

#include "commands.h"
#include "report/suite_text.h"

namespace ghostrun::cli {

Exit suite_command(Task task, const GateOptions& options) {
  const SuiteResult result = run_suite(task, options, show_progress);
  tell(suite_diagnostics_text(result, tell_style()));
  print(suite_text(task, result, options, print_style()));

  const auto is_in_error = [](const ScenarioResult& scenario) { return !scenario.errors.empty(); };
  if (!result.errors.empty() || std::ranges::any_of(result.scenarios, is_in_error)) return Exit::bad_input;
  const bool has_failed = result.scenarios.empty() ||
                          std::ranges::any_of(result.scenarios, &ScenarioResult::has_failed) ||
                          (task == Task::check && !result.orphans.empty());
  return has_failed ? Exit::failed : Exit::ok;
}

}  // namespace ghostrun::cli
