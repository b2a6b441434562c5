#include "report/suite_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/text.h"
#include "files/quoting.h"
#include "report/diagnostics_text.h"
#include "report/findings_text.h"

namespace ghostrun {
namespace {

// With the same settings as the run that is being reported.
std::string command_for(std::string_view verb, const ScenarioResult& result, const GateOptions& options) {
  std::string command = fmt::format("ghostrun {} {}", verb, shell_word(result.entry.scenario));
  for (const std::string& change : options.overrides) command += " --set " + shell_word(change);
  if (verb == "bless" && !options.query.golden_folder.empty())
    command += " --golden " + shell_word(options.query.golden_folder);
  return printable(command);
}

std::string heading(const std::string& label, const ScenarioResult& result, Style style) {
  const std::string_view description = trimmed(result.description);
  return fmt::format(
      "{} {}{}\n", label, style.strong(printable(result.entry.name)),
      description.empty() ? "" : style.faint(": " + printable(description.substr(0, description.find('\n')))));
}

std::string check_failure_text(const ScenarioResult& result, const GateOptions& options, Style style) {
  std::string text = heading(style.bad("FAIL"), result, style);
  if (result.golden == GoldenState::missing)
    text += fmt::format("  the golden {} is missing\n", printable(result.entry.golden));
  if (result.divergence) {
    text += divergence_text(*result.divergence, result.tick_rate, "golden", "now");
    text += result.changes.empty() ? "  no setting has changed, so the code or the golden has\n"
                                   : changes_text(result.changes);
  }
  text += failures_text(result.outcome, result.tick_rate, style);
  text += fmt::format("  to look:   {} --plot\n", command_for("run", result, options));
  if (result.golden == GoldenState::missing || result.divergence) {
    text += fmt::format("  to accept: {}{}\n", command_for("bless", result, options),
                        result.outcome.is_clean() ? "" : "   # once its expectations and invariants hold");
  }
  return text + '\n';
}

std::string bless_text(const ScenarioResult& result, const GateOptions& options, Style style) {
  const std::string failures = failures_text(result.outcome, result.tick_rate, style);
  if (result.has_failed) {
    return fmt::format("{}{}  to write it anyway: {} --force\n\n", heading(style.bad("REFUSED"), result, style),
                       failures, command_for("bless", result, options));
  }
  if (result.golden == GoldenState::untouched) return "";
  return fmt::format("{} {}\n{}", style.good(result.golden == GoldenState::created ? "created" : "updated"),
                     printable(result.entry.golden), failures);
}

std::string totals_text(Task task, const SuiteResult& result, Style style) {
  std::size_t errors = 0;
  std::size_t failed = 0;
  std::size_t written = 0;
  for (const ScenarioResult& scenario : result.scenarios) {
    errors += scenario.errors.empty() ? 0 : 1;
    failed += scenario.has_failed ? 1 : 0;
    written += scenario.golden == GoldenState::created || scenario.golden == GoldenState::updated ? 1 : 0;
  }
  const std::size_t fine = result.scenarios.size() - errors - failed;
  const std::size_t orphans = task == Task::check ? result.orphans.size() : 0;
  errors += result.errors.size();

  std::string text = fmt::format("{} valid", fine);
  if (task == Task::check) text = fmt::format("{} passed, {} failed", fine, failed);
  if (task == Task::bless) text = fmt::format("{} written, {} unchanged", written, fine - written);
  if (task == Task::bless && failed > 0) text += fmt::format(", {} refused", failed);
  if (errors > 0) text += fmt::format(", {} in error", errors);
  if (orphans > 0) text += ", " + counted(orphans, "orphaned golden");
  return (errors + failed + orphans == 0 && fine > 0 ? style.good(text) : style.bad(text)) + '\n';
}

}  // namespace

std::string suite_diagnostics_text(const SuiteResult& result, Style style) {
  std::string text = errors_text(result.errors, style);
  std::set<std::string> told;
  const auto tell = [&](const std::string& diagnostic) {
    if (told.insert(diagnostic).second) text += diagnostic;
  };
  for (const ScenarioResult& scenario : result.scenarios) {
    for (const Diagnostic& warning : scenario.warnings) tell(warnings_text({warning}, style));
    for (const Diagnostic& error : scenario.errors) tell(errors_text({error}, style));
  }
  return text;
}

std::string suite_text(Task task, const SuiteResult& result, const GateOptions& options, Style style) {
  std::string text;
  for (const ScenarioResult& scenario : result.scenarios) {
    if (!scenario.errors.empty()) {
      text += fmt::format("{} {}: {}\n{}", style.bad("ERROR"), style.strong(printable(scenario.entry.name)),
                          printable(scenario.errors.front().message),
                          failures_text(scenario.outcome, scenario.tick_rate, style));
    } else if (task == Task::bless) {
      text += bless_text(scenario, options, style);
    } else if (scenario.has_failed) {
      text += check_failure_text(scenario, options, style);
    }
  }
  for (const std::string& orphan : task == Task::check ? result.orphans : std::vector<std::string>()) {
    text += fmt::format("{} {}: this golden is orphaned: it has no scenario\n  restore the scenario, or: rm {}\n\n",
                        style.bad("FAIL"), style.strong(printable(orphan)), printable(shell_word(orphan)));
  }
  if (result.scenarios.empty() && result.errors.empty()) {
    const bool is_filtered = !options.query.tags.empty() || !options.query.globs.empty();
    text += fmt::format("{} the suite is empty: {}\n", style.bad("FAIL"),
                        is_filtered ? "no scenarios match --tag and --filter"
                                    : "no scenarios were found (names that start with '_' are fragments)");
  }
  return text + totals_text(task, result, style);
}

}  // namespace ghostrun
