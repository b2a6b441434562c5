#pragma once

#include <vector>

#include "scenario/scenario_config.h"
#include "scenario/yaml/node.h"
#include "trace/trace.h"

namespace ghostrun {

NodePtr with_defaults(const ScenarioConfig& config);

// All that decides a run, for its golden: a line for each collider, input, clip and transition, and one for every other
// value.
std::vector<Setting> settings_of(const ScenarioConfig& config);

}  // namespace ghostrun
