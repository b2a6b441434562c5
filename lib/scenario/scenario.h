#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "config/scenario_config.h"
#include "input/input_log.h"
#include "input/timeline.h"
#include "scenario/load_context.h"
#include "sim/model.h"
#include "yaml/overrides.h"

namespace ghostrun {

// A scenario that is ready to run.
struct Scenario {
  std::string path;
  ScenarioConfig config;
  std::shared_ptr<const Model> model;
  ActorIndices actors;
  std::vector<Timeline> timelines;
  std::vector<InputLog> logs;  // For each actor. Its items have been through the bindings.
  Tick last_tick = 0;
  Diagnostics warnings;
  std::shared_ptr<const ScriptProgram> scripts;  // Null where it has none.
  std::shared_ptr<KnownLevel> level;
  NodePtr tree;  // What it was read from, with includes and overrides applied.

  // Those of its log, and then its own.
  [[nodiscard]] std::vector<InputItem> inputs_of(ActorIndex actor) const;
};

// A scenario that has been read, but not yet checked as a whole.
struct Draft {
  NodePtr tree;
  ScenarioConfig config;
};

// `overrides` are `--set` arguments. These throw InputError, with all the errors that can be found.
Scenario load_scenario(const std::string& path, std::span<const std::string> overrides, LoadContext& context);
// As if `text` were the file at `path`.
Scenario load_scenario_text(std::string text, const std::string& path, std::span<const std::string> overrides,
                            LoadContext& context);
Scenario load_scenario_tree(const NodePtr& tree, const std::string& path, LoadContext& context);
Draft draft_scenario(const std::string& path, std::span<const std::string> overrides, LoadContext& context);
Draft draft_scenario_text(std::string text, const std::string& path, std::span<const std::string> overrides,
                          LoadContext& context);
// For a file that scenarios include: all that is wrong with it whatever they add is an error. Returns the warnings.
Diagnostics check_fragment(const std::string& path, std::span<const std::string> overrides, LoadContext& context);
NodePtr overridden(const Override& change, const NodePtr& root);
// The one with this id, or else the first that can move.
ActorIndex choose_actor(const ScenarioConfig& config, const std::string& id, const std::string& path);
// From KEY=VALUE arguments.
Tolerance load_tolerance(std::span<const std::string> overrides);

// The tags alone, even of a scenario with other errors. Nothing where they can't be told.
std::optional<std::vector<std::string>> peek_tags(const std::string& path, LoadContext& context);

}  // namespace ghostrun
