#include <fmt/format.h>

#include <filesystem>

#include "commands.h"
#include "explain/diagnostics_text.h"
#include "explain/findings_text.h"
#include "explain/story.h"
#include "files/read_file.h"
#include "report/build_report.h"
#include "settings/settings_tree.h"
#include "trace/trace_text.h"
#include "viewer/page.h"

namespace ghostrun::cli {
namespace {

// A golden's mesh files are those of its scenario, where that is still there.
KnownFiles files_near(const std::string& trace, LoadContext& context) {
  try {
    const std::optional<std::string> scenario = scenario_of_golden(trace);
    return scenario ? KnownFiles(load_scenario(*scenario, {}, context).config) : KnownFiles();
  } catch (const InputError&) {
    return {};
  }
}

RecordedRun run_of_trace(const ViewArguments& arguments, LoadContext& context) {
  const std::string& path = arguments.source;
  if (!arguments.overrides.empty()) throw InputError({path}, "--set can't change a trace", "view its scenario instead");
  RecordedRun take{read_trace(path)};
  if (!arguments.goal.empty() || (take.trace.last_tick == 0 && !take.trace.routes.empty()))
    throw InputError({path}, "a goal's route can't be played from a trace alone",
                     "view the scenario, with --against the trace");
  take.stage = stage_of(take.trace, files_near(path, context), context, take.lost_files);
  if (!take.stage)
    throw InputError({path}, "the settings in this trace don't make a scenario",
                     "write the trace again, or view its scenario");
  for (const std::string& file : take.lost_files) {
    tell(warnings_text({{{path},
                         fmt::format("'{}' is left out: a trace has only a digest of it", file),
                         "view the scenario, with --against the trace"}},
                       tell_style()));
  }
  return take;
}

// The one that is named, or else the first that fails, or else the first.
Comparison route_of(const Scenario& scenario, const ViewArguments& arguments, ScenarioResult& result,
                    LoadContext& context) {
  const std::optional<Trace> golden =
      arguments.against.empty() ? std::nullopt : std::optional(read_trace(arguments.against));
  std::vector<std::string> ids;
  for (const GoalConfig& goal : scenario.config.reach) {
    ids.push_back(goal.id);
    if (result.has_failed || (!arguments.goal.empty() && goal.id != arguments.goal)) continue;
    GoalResult own = pursue_goal(scenario, ids.size() - 1, golden ? &*golden : nullptr, 0);
    result.has_failed = fails(own.status, false);
    if (result.has_failed || result.goals.empty()) result.goals = {std::move(own)};
  }
  if (result.goals.empty())
    throw InputError({scenario.path}, fmt::format("there is no goal '{}'", arguments.goal),
                     suggest(arguments.goal, ids));
  if (golden) find_causes(result.goals.front(), scenario, *golden, 0, context);
  return compare_routes(scenario, result.goals.front(), golden ? &*golden : nullptr, context);
}

}  // namespace

Exit view_command(const ViewArguments& arguments) {
  LoadContext context(load_options());
  ScenarioResult result{
      {std::filesystem::path(arguments.source).stem().generic_string(), arguments.source, arguments.against}};
  const bool is_trace = extension_of(arguments.source) == ".trace";
  Comparison both;
  if (is_trace) {
    both.actual = run_of_trace(arguments, context);
  } else {
    const Scenario& scenario = both.actual.stage.emplace(load_scenario(arguments.source, arguments.overrides, context));
    tell(warnings_text(scenario.warnings, tell_style()));
    Recording recording = record(scenario);
    result.outcome = std::move(recording.outcome);
    both.actual.trace = std::move(recording.trace);
  }
  const ScenarioConfig config = both.actual.stage->config;
  result.description = config.description;
  result.tick_rate = config.rules.tick_rate;
  if (!arguments.against.empty()) {
    both = compare_runs({read_trace(arguments.against)}, std::move(both.actual), config.tolerance, false, context);
    result.new_columns = new_columns(both.expected.trace, both.actual.trace, config.tolerance);
  }
  const bool shows_goal =
      !arguments.goal.empty() ||
      (!config.reach.empty() && (both.actual.stage->last_tick == 0 || (!both.divergence && result.outcome.is_clean())));
  if (shows_goal) {
    result.outcome = {};
    both = route_of(*both.actual.stage, arguments, result, context);
  }
  if (both.divergence)
    result.explanation = explain(
        *both.actual.stage, both,
        find_causes(*both.actual.stage, both.expected.trace, both.actual.trace, *both.divergence, false, context));
  result.has_failed = result.has_failed || both.divergence || !result.outcome.is_clean();

  protect_files({{arguments.output}}, context.files, {arguments.source, arguments.against});
  Output output(arguments.output);
  CaseReport about = report_case(result);
  if (shows_goal && about.headline.empty()) about.headline = about.reach.front().headline;
  output.write(run_page(about, both, !arguments.against.empty(), context));
  output.finish();
  return Exit::ok;
}

}  // namespace ghostrun::cli
