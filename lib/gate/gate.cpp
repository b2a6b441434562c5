#include "gate/gate.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "core/digest.h"
#include "files/quoting.h"
#include "gate/found_routes.h"
#include "gate/fragments.h"
#include "gate/sources_digest.h"
#include "run/parallel.h"
#include "settings/settings.h"
#include "trace/recorder.h"
#include "trace/trace_text.h"

namespace ghostrun {
namespace {

// A run that matches costs no more than the comparison: its settings are not even written out.
void compare_with_golden(const Scenario& scenario, Trace actual, const GateOptions& options, LoadContext& context,
                         ScenarioResult& result) {
  if (!std::filesystem::exists(result.entry.golden)) {
    result.golden = GoldenState::missing;
    return;
  }
  Trace golden = read_trace(result.entry.golden);
  if (!golden.lost_settings.empty()) {
    result.warnings.push_back(
        {{result.entry.golden},
         fmt::format("its '{}' is missing or damaged, so no cause can be found", golden.lost_settings.front()),
         "commit that folder with the goldens; 'ghostrun bless' writes it again"});
  }
  // It has goals alone.
  if (scenario.last_tick == 0 && golden.last_tick == 0) return;
  const Tolerance& tolerance = scenario.config.tolerance;
  if (!options.strict) result.new_columns = new_columns(golden, actual, tolerance);
  if (!first_divergence(golden, actual, tolerance, options.strict)) return;
  actual.settings = settings_of(scenario);
  const Comparison both =
      compare_runs({std::move(golden)}, {std::move(actual), scenario}, tolerance, options.strict, context);
  result.explanation = options.explain(
      scenario, both,
      find_causes(scenario, both.expected.trace, both.actual.trace, *both.divergence, options.strict, context));
}

// Whether any fails. `bless` may replace a golden that can't be read.
bool pursue_goals(const Scenario& scenario, Task task, const GateOptions& options, LoadContext& context,
                  ScenarioResult& result) {
  if (scenario.config.reach.empty()) return false;
  std::optional<Trace> golden;
  try {
    if (std::filesystem::exists(result.entry.golden)) golden = read_trace(result.entry.golden);
    for (const GoalConfig& goal : golden ? scenario.config.reach : std::vector<GoalConfig>())
      stored_route(*golden, goal.id, scenario.config.rules.tick_rate);
  } catch (const InputError&) {
    if (task == Task::check) throw;
    golden.reset();
  }
  result.is_strict = options.strict && task == Task::check;
  for (std::size_t index = 0; index < scenario.config.reach.size(); ++index) {
    GoalResult& goal =
        result.goals.emplace_back(pursue_goal(scenario, index, golden ? &*golden : nullptr, options.search_jobs));
    if (golden) find_causes(goal, scenario, *golden, options.search_jobs, context);
    goal.search.ground = {};
  }
  save_found_routes(scenario, result.entry.golden, options.overrides.empty(), result.goals, result.warnings);
  return std::ranges::any_of(result.goals,
                             [&](const GoalResult& goal) { return fails(goal.status, result.is_strict); });
}

void check(const Scenario& scenario, const GateOptions& options, LoadContext& context, ScenarioResult& result) {
  Recorder recorder(*scenario.model);
  result.outcome = run(scenario, {&recorder});
  result.outcome.log = {};
  Trace actual = recorder.finish();
  result.digest = actual.digest;
  compare_with_golden(scenario, std::move(actual), options, context, result);
  result.has_failed = pursue_goals(scenario, Task::check, options, context, result) ||
                      result.golden == GoldenState::missing || result.explanation || !result.outcome.is_clean();
}

void bless(Task task, const Scenario& scenario, const GateOptions& options, LoadContext& context,
           ScenarioResult& result) {
  Recording recording = record(scenario);
  result.outcome = recording.outcome;
  result.has_failed =
      (pursue_goals(scenario, task, options, context, result) || !result.outcome.is_clean()) && !options.force;
  if (result.has_failed) return;
  if (!result.goals.empty()) store_routes(scenario, result.goals, recording.trace, context);

  const std::string& path = result.entry.golden;
  if (std::filesystem::exists(path) && is_up_to_date(path, scenario, recording.trace, context)) return;
  result.pending = golden_files_of(recording.trace, path);
  if (task == Task::bless) return write_golden(result);
  try {
    compare_with_golden(scenario, std::move(recording.trace), options, context, result);
  } catch (const InputError& damage) {
    result.warnings.push_back(damage.diagnostics().front());
    result.golden = GoldenState::missing;
  }
}

ScenarioResult perform(Task task, const SuiteEntry& entry, const GateOptions& options, LoadContext& context) {
  ScenarioResult result{entry};
  try {
    if (entry.is_fragment) {
      result.warnings = check_fragment(entry.scenario, options.overrides, context);
      return result;
    }
    const Scenario scenario = load_scenario(entry.scenario, options.overrides, context);
    result.description = scenario.config.description;
    result.tick_rate = scenario.config.rules.tick_rate;
    result.ticks = scenario.last_tick;
    result.warnings = scenario.warnings;
    result.scripts = scenario.scripts;
    if (task == Task::check) check(scenario, options, context, result);
    if (task == Task::bless || task == Task::review) bless(task, scenario, options, context, result);
  } catch (const InputError& error) {
    result.errors = error.diagnostics();
    // A limit that is passed during the run knows no file.
    if (result.errors.front().where.file.empty()) result.errors.front().where.file = entry.scenario;
  } catch (const std::exception& error) {
    result.errors = {
        {{entry.scenario}, error.what(), "check the free memory, and the permissions of the golden's folder"}};
  }
  return result;
}

// A file whose tags can't be read is kept, so that its errors are seen.
void keep_wanted_tags(Suite& suite, const GateOptions& options, LoadContext& context) {
  const std::vector<std::string>& wanted = options.query.tags;
  if (wanted.empty()) return;
  const std::vector<SuiteEntry> entries = std::exchange(suite.entries, {});
  std::vector<std::optional<std::vector<std::string>>> tags(entries.size());
  for_each_in_parallel(entries.size(), options.jobs,
                       [&](std::size_t index) { tags[index] = peek_tags(entries[index].scenario, context); });
  std::set<std::string> known;
  for (std::size_t index = 0; index < entries.size(); ++index) {
    const std::optional<std::vector<std::string>>& own = tags[index];
    if (own) known.insert(own->begin(), own->end());
    if (!own || std::ranges::find_first_of(*own, wanted) != own->end()) suite.entries.push_back(entries[index]);
  }
  for (const std::string& tag : std::set(wanted.begin(), wanted.end())) {
    if (known.contains(tag)) continue;
    suite.warnings.push_back(
        {{},
         fmt::format("--tag '{}' matches no scenario{}", tag, options.query.globs.empty() ? "" : " that --filter does"),
         suggest(tag, std::vector(known.begin(), known.end()))});
  }
}

// Only the first shard reports the orphans, so its report is stale without a new one.
std::string digest_of_suite(const Suite& suite, const GateOptions& options, LoadContext& context) {
  Digest digest;
  digest.add(digest_of_sources(suite.entries, options.overrides, options.jobs, context));
  for (const std::string& orphan : suite.orphans) digest.add(std::filesystem::path(orphan).filename().generic_string());
  return digest.text();
}

}  // namespace

SuiteResult run_suite(Task task, const GateOptions& options, const Progress& progress) {
  SuiteQuery query = options.query;
  query.takes_fragments = task == Task::validate;
  query.will_write = task == Task::bless || task == Task::review;
  Suite suite = find_suite(query);
  if (!query.takes_fragments) skip_fragments(suite.entries, options);
  LoadContext context(options.loading);
  keep_wanted_tags(suite, options, context);
  const std::vector<SuiteEntry>& entries = suite.entries;
  const Shard shard = options.shard.value_or(Shard{});
  SuiteResult whole{
      .errors = std::move(suite.errors), .warnings = std::move(suite.warnings), .is_empty = entries.empty()};
  if (options.will_be_merged) whole.sources_digest = digest_of_suite(suite, options, context);
  if (shard.index == 1) whole.orphans = std::move(suite.orphans);
  // Dealt out in turn, since neighbours tend to cost alike.
  Digest names;
  for (std::size_t index = 0; index < entries.size(); ++index) {
    names.add(entries[index].name);
    if (index % shard.count == shard.index - 1) whole.scenarios.push_back({entries[index]});
  }
  whole.names_digest = names.text();

  GateOptions own = options;
  own.search_jobs = whole.scenarios.size() == 1 ? options.jobs : 1;
  for_each_with_progress(whole.scenarios.size(), options.jobs, progress, [&](std::size_t index) {
    whole.scenarios[index] = perform(task, whole.scenarios[index].entry, own, context);
  });
  whole.files_read = context.files.paths();
  return whole;
}

void write_golden(ScenarioResult& result) {
  const bool existed = std::filesystem::exists(result.entry.golden);
  result.released = write_golden_files(result.entry, std::exchange(result.pending, {}));
  result.golden = existed ? GoldenState::updated : GoldenState::created;
}

}  // namespace ghostrun
