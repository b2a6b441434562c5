#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <iostream>

#include "ci/ci_reports.h"
#include "commands.h"
#include "core/text.h"
#include "files/quoting.h"
#include "gate/suite_record.h"
#include "report/build_report.h"
#include "terminal/suite_text.h"
#include "terminal/terminal_report.h"

namespace ghostrun::cli {
namespace {

// Asks on the terminal, or reads answers from a pipe. The end of the input is a "quit".
class Reviewer {
 public:
  bool accepts(const std::string& question) {
    while (!standing_answer_) {
      tell(question + " [a]ccept, [s]kip, accept [all], [q]uit: ");
      std::string line;
      const std::string answer = std::getline(std::cin, line) ? lower_case(trimmed(line)) : "q";
      if (answer == "a" || answer == "accept" || answer == "y" || answer == "yes") return true;
      if (answer == "s" || answer == "skip" || answer == "n" || answer == "no") return false;
      if (answer == "all" || answer == "q" || answer == "quit") standing_answer_ = answer == "all";
    }
    return *standing_answer_;
  }

  [[nodiscard]] bool is_done() const { return standing_answer_.has_value(); }

 private:
  std::optional<bool> standing_answer_;
};

void review(ScenarioResult& result, Reviewer& reviewer) {
  if (!reviewer.is_done()) {
    CaseReport diff = report_case(result);
    if (diff.headline.empty())
      diff.headline = "the run is within tolerance, but the golden's settings or digits are out of date";
    print(case_text(print_style().notable("REVIEW"), diff, print_style()));
  }
  if (reviewer.accepts(fmt::format("write {}?", printable(result.entry.golden)))) {
    write_golden(result);
  } else {
    result.golden = GoldenState::skipped;
  }
}

Exit conclude(Task task, const SuiteResult& result, const GateOptions& options) {
  print(suite_text(task, result, options, print_style()));
  const auto is_in_error = [](const ScenarioResult& scenario) { return !scenario.errors.empty(); };
  if (!result.errors.empty() || std::ranges::any_of(result.scenarios, is_in_error)) return Exit::bad_input;
  return result.is_empty || std::ranges::any_of(result.scenarios, &ScenarioResult::has_failed) ? Exit::failed
                                                                                               : Exit::ok;
}

}  // namespace

Exit validate_command(const GateOptions& options, bool is_verbose) {
  const SuiteResult result = run_suite(Task::validate, options, show_progress);
  tell(suite_diagnostics_text(result, tell_style()));
  if (is_verbose) print(scripts_text(result, print_style()));
  return conclude(Task::validate, result, options);
}

Exit bless_command(GateOptions options, const BlessArguments& arguments) {
  if (arguments.review) options.explain = explain;
  SuiteResult result = run_suite(arguments.review ? Task::review : Task::bless, options, show_progress);
  tell(suite_diagnostics_text(result, tell_style()));
  Reviewer reviewer;
  std::vector<SuiteEntry> entries;
  std::set<std::string> released;
  for (ScenarioResult& scenario : result.scenarios) {
    if (!scenario.pending.text.empty()) review(scenario, reviewer);
    released.merge(scenario.released);
    entries.push_back(scenario.entry);
  }
  record_suite_roots(entries);
  const auto is_file = [](const std::string& path) { return std::filesystem::is_regular_file(path); };
  if (arguments.prune && std::ranges::any_of(options.query.paths, is_file))
    tell("note: --prune removes goldens only in the folders that are named whole\n");
  for (const std::string& orphan : arguments.prune ? result.orphans : std::vector<std::string>()) {
    if (arguments.review && !reviewer.accepts(fmt::format("remove {}, which has no scenario?", printable(orphan))))
      continue;
    prune_golden(orphan);
    print(fmt::format("{} {}\n", print_style().notable("removed"), printable(orphan)));
  }
  remove_unused_shared_files(arguments.prune ? shared_files_of(entries) : released);
  return conclude(Task::bless, result, options);
}

}  // namespace ghostrun::cli
