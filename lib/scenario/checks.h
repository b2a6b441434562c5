#pragma once

#include <optional>
#include <string_view>

#include "input/timeline.h"
#include "scenario/errors.h"
#include "scenario/file_cache.h"
#include "scenario/scenario_config.h"

// What no single value can tell: keys that exclude each other, names that must exist, and files that must open.
namespace ghostrun {

// Also reads the level's meshes and heightfields into it.
void check_level(std::vector<ColliderConfig>& level, const Place& place, FileCache& files);

ActorIndices check_actors(const ScenarioConfig& config, const Place& root);
// Reports a name that no actor has, unless the actors themselves were misread.
bool check_actor_name(const std::string& id, const ActorIndices& actors, const Place& place, const Place& root);

// `last_tick` is missing where the length of the run is itself in error.
void check_expectations(const ScenarioConfig& config, const ActorIndices& actors, std::optional<Tick> last_tick,
                        const Place& root);

// Reports an empty or repeated `id` in a list.
void check_ids(const std::vector<std::string_view>& ids, const Place& list, std::string_view noun);

}  // namespace ghostrun
