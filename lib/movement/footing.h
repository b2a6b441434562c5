#pragma once

#include <optional>

#include "movement/character.h"

namespace ghostrun {

// The ground as the last move found it.
struct Footing {
  Vec3 normal;  // Zero where there was none.
  Vec3 face_normal;
  std::optional<Vec3> point;
  BodyId body = kNoBody;

  [[nodiscard]] bool holds() const { return normal.y > kLeastGroundNormal; }
  bool operator==(const Footing&) const = default;
};

// Picks the most level of the hits that the move left in `step`. With none, only the last point is kept.
void find_footing(const Character& character, const Step& step, Footing& footing);

}  // namespace ghostrun
