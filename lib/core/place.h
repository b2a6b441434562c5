#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/vec.h"

namespace ghostrun {

// Written as the id of a collider, an actor or an object, or as a point.
struct Place {
  std::string id;  // Empty for a point.
  Vec3 point;
  bool operator==(const Place&) const = default;
};

// Written as one place, or as a list of those to visit in turn.
struct Itinerary {
  Itinerary() = default;
  Itinerary(Vec3 point) : places{{"", point}} {}  // NOLINT(google-explicit-constructor)

  std::vector<Place> places;
  bool is_list = false;
  bool operator==(const Itinerary&) const = default;

  [[nodiscard]] std::optional<Vec3> lone_point() const {
    return !is_list && places.size() == 1 && places.front().id.empty() ? std::optional(places.front().point)
                                                                       : std::nullopt;
  }
};

}  // namespace ghostrun
