#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "gate/causes.h"
#include "gate/comparison.h"
#include "gate/goals.h"
#include "gate/golden_files.h"
#include "gate/suite.h"
#include "run/runner.h"
#include "trace/compare.h"

// What `validate`, `check` and `bless` do to each scenario of a suite.
namespace ghostrun {

// `review` is a `bless` that writes nothing, and leaves each golden pending.
enum class Task : std::uint8_t { validate, check, bless, review };

// A divergence, in words. The traces behind it are too large to keep for a whole suite.
struct Explanation {
  Divergence divergence;
  std::vector<std::string> causes;
  bool code_changed = false;
  std::string cause;
  std::string headline;
  std::string story;
  std::string plot;
  std::size_t line = 1;  // In the scenario.
};

struct GateOptions {
  SuiteQuery query;
  std::vector<std::string> overrides;
  LoadOptions loading;
  bool strict = false;
  bool force = false;
  unsigned jobs = 0;         // 0 for one a core.
  unsigned search_jobs = 1;  // `run_suite` sets it.
  std::optional<Shard> shard;
  bool will_be_merged = false;  // Then the files of the other shards are read too, for `sources_digest`.
  // Needed by `check` and `review`, and called only for a run that diverges, on any thread.
  std::function<Explanation(const Scenario&, const Comparison&, const Causes&)> explain;
};

enum class GoldenState : std::uint8_t { untouched, missing, created, updated, skipped };

struct ScenarioResult {
  SuiteEntry entry;
  std::string description;
  double tick_rate = 0;
  Tick ticks = 0;
  Diagnostics errors;
  Diagnostics warnings;
  std::shared_ptr<const ScriptProgram> scripts;
  Outcome outcome;
  GoldenState golden = GoldenState::untouched;
  std::string digest;
  std::optional<Explanation> explanation;
  std::vector<GoalResult> goals;
  bool is_strict = false;
  std::vector<NewColumn> new_columns;  // Left empty with `strict`, where they fail.
  GoldenFiles pending;                 // What `review` would write.
  std::set<std::string> released;      // The shared files of the golden that was replaced.
  bool has_failed = false;             // As distinct from being in error.
};

struct SuiteResult {
  std::vector<ScenarioResult> scenarios;
  std::vector<std::string> orphans;  // The first shard has them all.
  Diagnostics errors;
  Diagnostics warnings;
  // These three are of all the shards together.
  bool is_empty = false;
  std::string names_digest;
  std::string sources_digest;
  std::set<std::string> files_read;  // Besides the scenarios and their goldens.
};

// The result is the same at any number of jobs. A scenario's errors stay in its own result.
SuiteResult run_suite(Task task, const GateOptions& options, const Progress& progress);

// Writes the one that is pending. Throws InputError.
void write_golden(ScenarioResult& result);

}  // namespace ghostrun
