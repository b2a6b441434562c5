#include "run/gate.h"

#include <algorithm>
#include <filesystem>
#include <mutex>

#include "files/output_file.h"
#include "files/read_file.h"
#include "run/parallel.h"
#include "scenario/settings.h"
#include "trace/recorder.h"
#include "trace/trace_text.h"

namespace ghostrun {
namespace {

std::optional<Trace> read_golden(const std::string& path) {
  if (!std::filesystem::exists(path)) return std::nullopt;
  return parse_trace(read_text(path), path);
}

void check(const Scenario& scenario, const GateOptions& options, ScenarioResult& result) {
  Recorder recorder(*scenario.model);
  result.outcome = run(scenario, {&recorder});
  Trace actual = recorder.finish();

  const std::optional<Trace> golden = read_golden(result.entry.golden);
  if (golden) {
    result.divergence = first_divergence(*golden, actual, scenario.config.tolerance, options.strict);
  } else {
    result.golden = GoldenState::missing;
  }
  if (golden && result.divergence) {
    actual.settings = settings_of(scenario.config);
    result.changes = changed_settings(*golden, actual);
  }
  result.has_failed = !golden || result.divergence || !result.outcome.is_clean();
}

void bless(const Scenario& scenario, const GateOptions& options, ScenarioResult& result) {
  const Recording recording = record(scenario);
  result.outcome = recording.outcome;
  result.has_failed = !result.outcome.is_clean() && !options.force;
  if (result.has_failed) return;

  const std::string& path = result.entry.golden;
  const std::string text = trace_text(recording.trace);
  const bool exists = std::filesystem::exists(path);
  // By lines, so that a checkout with CRLF is not rewritten.
  if (exists && split_lines(read_text(path)) == split_lines(text)) return;
  write_file(path, text);
  result.golden = exists ? GoldenState::updated : GoldenState::created;
}

// A file whose tags can't be read is kept, so that its errors are seen.
bool has_wanted_tag(const std::string& path, const std::vector<std::string>& wanted, FileCache& files) {
  if (wanted.empty()) return true;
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
    if (task == Task::check) check(scenario, options, result);
    if (task == Task::bless) bless(scenario, options, result);
  } catch (const InputError& error) {
    result.errors = error.diagnostics();
  } catch (const std::exception& error) {
    result.errors = {
        {{entry.scenario}, error.what(), "check the free memory, and the permissions of the golden's folder"}};
  }
  return result;
}

}  // namespace

SuiteResult run_suite(Task task, const GateOptions& options, const Progress& progress) {
  Suite suite = find_suite(options.query);
  std::vector<std::optional<ScenarioResult>> results(suite.entries.size());
  FileCache files;
  std::mutex progress_mutex;
  std::size_t done = 0;
  for_each_in_parallel(results.size(), options.jobs, [&](std::size_t index) {
    const SuiteEntry& entry = suite.entries[index];
    if (has_wanted_tag(entry.scenario, options.query.tags, files))
      results[index] = perform(task, entry, options, files);
    const std::scoped_lock lock(progress_mutex);
    progress(++done, results.size());
  });

  SuiteResult whole{{}, std::move(suite.orphans), std::move(suite.errors)};
  for (std::optional<ScenarioResult>& result : results) {
    if (result) whole.scenarios.push_back(std::move(*result));
  }
  return whole;
}

}  // namespace ghostrun
