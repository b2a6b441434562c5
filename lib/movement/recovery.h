#pragma once

#include "world/world.h"

namespace ghostrun {

// Where a capsule that touches or overlaps something should stand instead: `clearance` from everything, or less where
// there is no room for that. Squeezed between something that moves and something that doesn't, it is cleared of the
// one that doesn't. It stays where it is when there is no way out.
Vec3 find_clear_position(World& world, const Capsule& capsule, double clearance, const Filter& filter);

}  // namespace ghostrun
