#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "config/expectation.h"
#include "config/reach_config.h"
#include "config/unity_config.h"
#include "core/field.h"
#include "core/file_ref.h"
#include "core/shared_list.h"
#include "input/bindings_config.h"
#include "input/input_item.h"
#include "sim/actor_config.h"
#include "sim/model.h"
#include "trace/tolerance.h"
#include "world/collider_config.h"

namespace ghostrun {

inline constexpr std::uint32_t kScenarioVersion = 1;

// Keys that have done their work before a scenario is read.
struct Includes {};
struct Anything {};

struct Invariants {
  std::optional<double> min_y;
  double max_penetration = 0.05;
  std::optional<double> max_speed;
  std::optional<double> stuck_for;
  bool exception = true;
};

template <std::same_as<Invariants> C>
constexpr auto fields(Of<C> /*tag*/) {
  return std::tuple{
      Field{"min_y", &C::min_y, Unit::metres, any_number(), "The lowest that a capsule's base may go."},
      Field{"max_penetration", &C::max_penetration, Unit::metres, at_least(0),
            "How deep the bare capsule, without its skin, may be in something."},
      Field{"max_speed", &C::max_speed, Unit::speed, at_least(0), "The greatest length of `vx`, `vy`, `vz`."},
      Field{"stuck_for", &C::stuck_for, Unit::seconds, above(0),
            "How long an actor may be asked to move while no trial input gets it away."},
      Field{"exception", &C::exception, "No script may throw one that it doesn't catch."}.sparse(),
  };
}

struct ActorEntry {
  ActorConfig actor;
  std::vector<InputItem> input;
  std::optional<FileRef> input_log;
};

template <std::same_as<ActorEntry> C>
constexpr auto fields(Of<C> /*tag*/) {
  return std::tuple{
      Inline{&C::actor},
      Field{"input", &C::input, "A list of changes, in any order. A held value stays until it is changed."},
      Field{"input_log", &C::input_log,
            "A recorded log, in any format that `replay` reads. `input` plays on top of it."},
  };
}

struct ScenarioConfig {
  std::uint32_t version = kScenarioVersion;
  std::string description;
  std::vector<std::string> tags;
  Includes include;
  Anything anchors;
  std::optional<double> duration;
  Rules rules;
  std::vector<FileRef> scripts;
  std::vector<FileRef> plugins;
  std::optional<UnityConfig> unity;
  std::vector<AssetConfig> assets;
  std::vector<PlainObjectConfig> objects;
  SharedList<ColliderConfig> level;
  SkillConfigs skills;
  std::vector<ActorEntry> actors;
  std::vector<Relation> relations;
  std::optional<BindingsConfig> bindings;
  std::vector<Expectation> expect;
  std::vector<GoalConfig> reach;
  Invariants invariants;
  Tolerance tolerance;

  [[nodiscard]] UnityConfig unity_or_default() const { return unity.value_or(UnityConfig{}); }
  // Colliders that scripts may spawn. They are numbered after the level's, and the actors after them.
  [[nodiscard]] std::size_t spare_count() const {
    return scripts.empty() ? 0 : unity ? unity->spawn_limit : UnityConfig{}.spawn_limit;
  }
  [[nodiscard]] ObjectId first_actor() const { return static_cast<ObjectId>(level.size() + spare_count()); }
  [[nodiscard]] ObjectId first_object() const { return first_actor() + static_cast<ObjectId>(actors.size()); }
};

template <std::same_as<ScenarioConfig> C>
constexpr auto fields(Of<C> /*tag*/) {
  return std::tuple{
      Field{"version", &C::version, Unit::none, at_least(1), "Of the format."},
      Field{"description", &C::description, "Shown in reports."},
      Field{"tags", &C::tags, "What `--tag` selects by."},
      Field{"include", &C::include, "Files merged under this one, in order."},
      Field{"anchors", &C::anchors, "Ignored: a place to define YAML anchors."},
      Field{"duration", &C::duration, Unit::seconds, above(0),
            "Required, unless an `input_log` supplies it or there is a `reach`."},
      Inline{&C::rules},
      Field{"scripts", &C::scripts, "The game's C# files, or folders of them. They need .NET."}.sparse(),
      Field{"plugins", &C::plugins,
            "Native libraries with the game's own code. The system's prefix and extension are added."}
          .sparse(),
      Field{"unity", &C::unity, "The project's settings, for scripts."},
      Field{"assets", &C::assets, "What scripts' fields and `Resources.Load` can refer to."}.sparse(),
      Field{"objects", &C::objects, "Game objects that are neither colliders nor actors."}.sparse(),
      Field{"level", &C::level, "Colliders, each with one shape."},
      Field{"skills", &C::skills, "Definitions, by name."},
      Field{"actors", &C::actors, "They move in this order."},
      Field{"relations", &C::relations, "How factions regard each other."},
      Field{"bindings", &C::bindings, "How the keys, pads and mouse in a log become inputs."},
      Field{"expect", &C::expect,
            "What must happen. Any other key of an item is a condition on a column of the trace, `speed`, an "
            "attribute or a field of the event."},
      Field{"reach", &C::reach, "Goals, for which routes are searched."}.sparse(),
      Field{"invariants", &C::invariants, "What must hold for every moving actor, from tick 1 on."},
      Field{"tolerance", &C::tolerance, "How far a run may differ from its golden."},
  };
}

}  // namespace ghostrun
