#pragma once

#include <string>
#include <string_view>

#include "scenario/scenario.h"

// Making a scenario file out of another. A tree keeps what its author wrote, and leaves defaults out.
namespace ghostrun {

// A null value takes the key out.
NodePtr with_key(const NodePtr& map, std::string_view key, const NodePtr& value);
NodePtr with_actor_key(const NodePtr& tree, ActorIndex actor, std::string_view key, const NodePtr& value);

// With no includes, logs or bindings: every input is written out, and so is the duration.
NodePtr standalone_tree(const Scenario& scenario);

// YAML for a file at `path`, from which the files that it names are then found. Throws InputError where that would
// be too large to load.
std::string scenario_text(const NodePtr& tree, const std::string& path);

}  // namespace ghostrun
