#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "run/runner.h"
#include "run/suite.h"
#include "trace/compare.h"

// What `validate`, `check` and `bless` do to each scenario of a suite.
namespace ghostrun {

enum class Task : std::uint8_t { validate, check, bless };

struct GateOptions {
  SuiteQuery query;
  std::vector<std::string> overrides;
  bool strict = false;
  bool force = false;
  unsigned jobs = 0;  // 0 for one a core.
};

enum class GoldenState : std::uint8_t { untouched, missing, created, updated };

struct ScenarioResult {
  SuiteEntry entry;
  std::string description;
  double tick_rate = 0;
  Tick ticks = 0;
  Diagnostics errors;
  Diagnostics warnings;
  Outcome outcome;
  GoldenState golden = GoldenState::untouched;
  std::optional<Divergence> divergence;
  std::vector<SettingChange> changes;
  bool has_failed = false;  // As distinct from being in error.
};

struct SuiteResult {
  std::vector<ScenarioResult> scenarios;
  std::vector<std::string> orphans;
  Diagnostics errors;
};

// Told how many are done and of how many, one call at a time.
using Progress = std::function<void(std::size_t, std::size_t)>;

// The result is the same at any number of jobs. A scenario's errors stay in its own result.
SuiteResult run_suite(Task task, const GateOptions& options, const Progress& progress);

}  // namespace ghostrun
