#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "world/collider_config.h"

namespace ghostrun {

// A face of four or more corners, cut into triangles as Assimp 5 does it. Goldens hold those triangles, and Assimp 6
// makes others. They may miss the face, or be too few: `triangles_of_face` checks them.
std::vector<Corners> first_cut(std::span<const Vec3> vertices, std::span<const std::uint32_t> face);

}  // namespace ghostrun
