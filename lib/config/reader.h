#pragma once

#include "config/scenario_config.h"
#include "yaml/errors.h"

namespace ghostrun {

// These walk the field tables. What they can't read is reported and left at its default.
// `known_level` stands for its `level`, if that was read before.
ScenarioConfig read_scenario(const Node& root, Errors& errors, SharedList<ColliderConfig> known_level = {});
ColliderConfig read_collider(const Node& map, Errors& errors);
std::vector<InputItem> read_inputs(const Node& list, Errors& errors);
Tolerance read_tolerance(const Node& root, Errors& errors);

}  // namespace ghostrun
