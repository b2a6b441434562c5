#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/field.h"
#include "core/tick.h"
#include "core/vec.h"

namespace ghostrun {

// An actor's place in the scenario's list.
using ActorIndex = std::uint32_t;

// An actor, or nobody.
using Target = std::optional<ActorIndex>;
// A skill's place among the scenario's, in the order of their names.
using SkillIndex = std::uint32_t;

enum class EventKind : std::uint8_t {
  jump,
  land,
  fall,
  external_velocity,
  crouch,
  stand,
  enter,
  exit,
  violation,
  death,
  queued,
  rejected,
  activate,
  effect,
  finish,
  hit,
  secondary_hit,
  fizzle,
};

constexpr auto names(Of<EventKind> /*tag*/) {
  return std::array{"jump",          "land",  "fall",   "external_velocity", "crouch",   "stand",  "enter",  "exit",
                    "violation",     "death", "queued", "rejected",          "activate", "effect", "finish", "hit",
                    "secondary_hit", "fizzle"};
}

enum class Refusal : std::uint8_t { busy, cooldown, moving, no_target, unreachable, facing, passive, require };

constexpr auto names(Of<Refusal> /*tag*/) {
  return std::array{"busy", "cooldown", "moving", "no_target", "unreachable", "facing", "passive", "require"};
}

enum class Invariant : std::uint8_t { finite, min_y, max_penetration, max_speed, stuck_for };

constexpr auto names(Of<Invariant> /*tag*/) {
  return std::array{"finite", "min_y", "max_penetration", "max_speed", "stuck_for"};
}

struct Event {
  Tick tick = 0;
  EventKind kind = EventKind::jump;
  ActorIndex actor = 0;
  std::uint32_t collider = 0;               // enter, exit
  Invariant invariant = Invariant::finite;  // violation
  Refusal reason = Refusal::busy;           // rejected
  bool obstacle = false;                    // fizzle
  SkillIndex skill = 0;
  ActorIndex target = 0;  // hit, secondary_hit
  Vec3 point;             // hit, secondary_hit, fizzle
  bool operator==(const Event&) const = default;
};

using Events = std::vector<Event>;

}  // namespace ghostrun
