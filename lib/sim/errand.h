#pragma once

#include <array>
#include <memory>
#include <optional>

#include "sim/input.h"

namespace ghostrun {

// The next few turns of a path on the navigation mesh.
struct Way {
  std::array<Vec3, 4> corners;
  std::size_t count = 0;
  std::size_t next = 0;
  Vec3 goal;
  Tick stale_at = 0;
  bool is_last = false;   // No turn follows these.
  bool is_whole = false;  // Otherwise the goal can't be reached, and it waits at the last.
  bool operator==(const Way&) const = default;

  [[nodiscard]] bool has_turns_left() const { return next < count; }
};

// Each load of a scenario has itineraries of its own, so they are compared by what they say.
struct SharedItinerary : std::shared_ptr<const Itinerary> {
  bool operator==(const SharedItinerary& other) const {
    return *this && other ? **this == *other : get() == other.get();
  }
};

// What an actor does by itself, once it has been told to.
struct Errand {
  SharedItinerary itinerary;
  std::size_t next_place = 0;
  bool is_to_a_point = false;  // A lone one, on the navigation mesh.
  std::optional<Attack> attack;
  Tick casts_from = 0;
  std::optional<Way> way;
  bool operator==(const Errand&) const = default;
};

}  // namespace ghostrun
