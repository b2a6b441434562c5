#include "run/gate.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "core/digest.h"
#include "files/output_file.h"
#include "files/read_file.h"
#include "run/parallel.h"
#include "scenario/settings.h"
#include "trace/recorder.h"
#include "trace/trace_text.h"

namespace ghostrun {
namespace {

// A run that matches costs no more than the comparison: its settings are not even written out.
void compare_with_golden(const Scenario& scenario, Trace actual, const GateOptions& options, FileCache& files,
                         ScenarioResult& result) {
  if (!std::filesystem::exists(result.entry.golden)) {
    result.golden = GoldenState::missing;
    return;
  }
  Trace golden = read_trace(result.entry.golden);
  const Tolerance& tolerance = scenario.config.tolerance;
  if (!first_divergence(golden, actual, tolerance, options.strict)) return;
  actual.settings = settings_of(scenario.config);
  const Comparison both =
      compare_takes({std::move(golden)}, {std::move(actual), scenario}, tolerance, options.strict, files);
  result.explanation = options.explain(
      scenario, both,
      find_causes(scenario, both.expected.trace, both.actual.trace, *both.divergence, options.strict, files));
}

void check(const Scenario& scenario, const GateOptions& options, FileCache& files, ScenarioResult& result) {
  Recorder recorder(*scenario.model);
  result.outcome = run(scenario, {&recorder});
  Trace actual = recorder.finish();
  result.digest = actual.digest;
  compare_with_golden(scenario, std::move(actual), options, files, result);
  result.has_failed = result.golden == GoldenState::missing || result.explanation || !result.outcome.is_clean();
}

void bless(Task task, const Scenario& scenario, const GateOptions& options, FileCache& files, ScenarioResult& result) {
  Recording recording = record(scenario);
  result.outcome = recording.outcome;
  result.has_failed = !result.outcome.is_clean() && !options.force;
  if (result.has_failed) return;

  const std::string& path = result.entry.golden;
  std::string text = trace_text(recording.trace);
  if (text.size() > limits::kFileBytes || static_cast<std::size_t>(std::ranges::count(text, '\n')) > limits::kLines) {
    throw InputError({path},
                     fmt::format("this golden would pass the limit of {} MiB or {} lines, and could not be read",
                                 limits::kFileBytes >> 20U, limits::kLines),
                     "shorten the scenario, or split it");
  }
  // By lines, so that a checkout with CRLF is not rewritten.
  if (std::filesystem::exists(path) && split_lines(read_text(path)) == split_lines(text)) return;
  result.pending = std::move(text);
  if (task == Task::bless) return write_golden(result);
  try {
    compare_with_golden(scenario, std::move(recording.trace), options, files, result);
  } catch (const InputError& damage) {
    result.warnings.push_back(damage.diagnostics().front());
    result.golden = GoldenState::missing;
  }
}

// A file whose tags can't be read is kept, so that its errors are seen.
bool has_wanted_tag(const std::string& path, const std::vector<std::string>& wanted, FileCache& files) {
  const std::optional<std::vector<std::string>> tags = peek_tags(path, files);
  return !tags || std::ranges::find_first_of(*tags, wanted) != tags->end();
}

ScenarioResult perform(Task task, const SuiteEntry& entry, const GateOptions& options, FileCache& files) {
  ScenarioResult result{entry};
  try {
    const Scenario scenario = load_scenario(entry.scenario, options.overrides, files);
    result.description = scenario.config.description;
    result.tick_rate = scenario.config.rules.tick_rate;
    result.ticks = scenario.last_tick;
    result.warnings = scenario.warnings;
    if (task == Task::check) check(scenario, options, files, result);
    if (task == Task::bless || task == Task::review) bless(task, scenario, options, files, result);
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

std::vector<SuiteEntry> with_wanted_tags(const std::vector<SuiteEntry>& entries, const GateOptions& options,
                                         FileCache& files) {
  if (options.query.tags.empty()) return entries;
  std::vector<char> is_wanted(entries.size());
  for_each_in_parallel(entries.size(), options.jobs, [&](std::size_t index) {
    is_wanted[index] = has_wanted_tag(entries[index].scenario, options.query.tags, files) ? 1 : 0;
  });
  std::vector<SuiteEntry> wanted;
  for (std::size_t index = 0; index < entries.size(); ++index) {
    if (is_wanted[index] != 0) wanted.push_back(entries[index]);
  }
  return wanted;
}

}  // namespace

SuiteResult run_suite(Task task, const GateOptions& options, const Progress& progress) {
  Suite suite = find_suite(options.query);
  FileCache files;
  const std::vector<SuiteEntry> entries = with_wanted_tags(suite.entries, options, files);
  const Shard shard = options.shard.value_or(Shard{});
  SuiteResult whole{.errors = std::move(suite.errors), .is_empty = entries.empty()};
  if (shard.index == 1) whole.orphans = std::move(suite.orphans);
  // Dealt out in turn, since neighbours tend to cost alike.
  Digest names;
  for (std::size_t index = 0; index < entries.size(); ++index) {
    names.add(entries[index].name);
    if (index % shard.count == shard.index - 1) whole.scenarios.push_back({entries[index]});
  }
  whole.names_digest = names.text();

  for_each_with_progress(whole.scenarios.size(), options.jobs, progress, [&](std::size_t index) {
    whole.scenarios[index] = perform(task, whole.scenarios[index].entry, options, files);
  });
  whole.files_read = files.paths();
  return whole;
}

void write_golden(ScenarioResult& result) {
  const bool existed = std::filesystem::exists(result.entry.golden);
  write_file(result.entry.golden, std::exchange(result.pending, {}));
  result.golden = existed ? GoldenState::updated : GoldenState::created;
}

}  // namespace ghostrun
