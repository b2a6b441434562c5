#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/field.h"
#include "core/tick.h"

namespace ghostrun {

// An actor's place in the scenario's list.
using ActorIndex = std::uint32_t;

enum class EventKind : std::uint8_t { jump, land, fall, external_velocity, crouch, stand, enter, exit, violation };

constexpr auto names(Of<EventKind> /*tag*/) {
  return std::array{"jump", "land", "fall", "external_velocity", "crouch", "stand", "enter", "exit", "violation"};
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
  bool operator==(const Event&) const = default;
};

using Events = std::vector<Event>;

}  // namespace ghostrun
