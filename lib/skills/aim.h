#pragma once

#include <optional>

#include "skills/arena.h"

namespace ghostrun {

// Where a skill goes, at one moment.
struct Heading {
  Vec3 direction;  // Of length 1.
  double yaw = 0;  // Of that, even where it points straight up.
  Vec3 point;      // For an aim that is a position.
};

Mark take_mark(const Use& use, const Bearing& bearing);
// Nothing where the aim needs a point or a living actor, and has none.
std::optional<Heading> find_heading(const Use& use, const Mark& mark, const Bearing& bearing);

}  // namespace ghostrun
