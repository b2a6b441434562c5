#pragma once

#include <optional>

#include "world/geometry.h"

// Times of impact in closed form. A capsule that already touches something hits it at distance 0 if it moves further
// in, and is free to slide along it or leave.
namespace ghostrun {

// Motion that closes on a surface by less than this a metre is sliding along it.
inline constexpr double kGrazing = 1e-9;

struct Sweep {
  Vec3 bottom;  // Of the core.
  double span = 0;
  double radius = 0;
  Vec3 direction;
  double distance = 0;
  Bounds reach;  // Holds all that it can touch.

  Sweep(const Capsule& capsule, Vec3 unit_direction, double travel)
      : bottom(capsule.core_bottom()),
        span(capsule.core_length()),
        radius(capsule.radius),
        direction(unit_direction),
        distance(travel),
        reach(padded(swept({bottom, raised(bottom, span)}, direction * distance), radius + kSearchMargin)) {}

  // Holds the core until it has gone this far.
  [[nodiscard]] Bounds core_until(double travel) const {
    return swept({bottom, raised(bottom, span)}, direction * travel);
  }
};

struct Impact {
  double distance = 0;
  Vec3 point;
  Vec3 normal;
  bool on_rim = false;  // At an edge or a corner of a face.
};

// `limit` only prunes: an impact within it has the same bits whatever it is.
std::optional<Impact> find_rim_impact(const Sweep& sweep, const Face& face, double limit);
std::optional<Impact> find_impact(const Sweep& sweep, const Round& round, double limit);

}  // namespace ghostrun
