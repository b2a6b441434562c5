#pragma once

#include <vector>

#include "scenario/scenario.h"
#include "trace/trace.h"
#include "yaml/node.h"

namespace ghostrun {

// All that decides a run, for its golden: a line for each collider, input, clip and transition, and one for every other
// value.
std::vector<Setting> settings_of(const ScenarioConfig& config);
// The same, but a level that scenarios share is written out once.
std::vector<Setting> settings_of(const Scenario& scenario);

// A collider's line in those, as a tree. It is the same node for the same line.
NodePtr collider_setting(const ColliderConfig& collider, NodeCache& trees);

}  // namespace ghostrun
