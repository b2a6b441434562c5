#include "navigation/level_triangles.h"

#include "core/overloaded.h"

namespace ghostrun {
namespace {

// A round lies along its own Y. Its upper rings are about its top and the lower about its bottom.
void add_round(const Round& round, const Pose& pose, std::vector<LevelTriangle>& triangles) {
  constexpr int kSides = 12;
  constexpr std::array kLatitudes{-90.0, -60.0, -30.0, 0.0, 0.0, 30.0, 60.0, 90.0};
  const auto corner = [&](std::size_t ring, int side) {
    const SinCos up = sin_cos(kLatitudes[ring]);
    const bool is_at_from = (ring < kLatitudes.size() / 2) == (round.from.y < round.to.y);
    return to_world(pose, (is_at_from ? round.from : round.to) +
                              raised(yaw_rotation(360.0 * side / kSides).forward * up.cos, up.sin) * round.radius);
  };
  for (std::size_t ring = 0; ring + 1 < kLatitudes.size(); ++ring) {
    for (int side = 0; side < kSides; ++side) {
      triangles.push_back({{corner(ring, side), corner(ring, side + 1), corner(ring + 1, side)}, true});
      triangles.push_back({{corner(ring + 1, side), corner(ring, side + 1), corner(ring + 1, side + 1)}, true});
    }
  }
}

void add_solid(const Polyhedron& solid, const Pose& pose, std::vector<LevelTriangle>& triangles) {
  for (const Face& own : solid.faces) {
    const Face face = to_world(pose, own);
    for (std::size_t next = 2; next < face.count; ++next)
      triangles.push_back({{face.corners[0], face.corners[next - 1], face.corners[next]}, face.two_sided});
  }
}

void add_surface(const ScaledSurface& mesh, const Pose& pose, std::vector<LevelTriangle>& triangles) {
  for (std::uint32_t index = 0; index < mesh.surface->triangle_count(); ++index) {
    auto [a, b, c] = mesh.triangle(index);
    if (mesh.scale.x * mesh.scale.y * mesh.scale.z < 0) std::swap(b, c);
    // A hole in a heightfield has no area.
    if (length_squared(cross(b - a, c - a)) > 0)
      triangles.push_back({{to_world(pose, a), to_world(pose, b), to_world(pose, c)}, !mesh.is_one_sided});
  }
}

}  // namespace

std::vector<LevelTriangle> triangles_of(const Level& level, std::span<const BodyId> bodies) {
  std::vector<LevelTriangle> triangles;
  for (const BodyId body : bodies) {
    const Collider& collider = level.colliders()[body];
    for (const Part& part : level.parts_of(collider)) {
      std::visit(Overloaded{[&](const Round& round) { add_round(round, collider.pose, triangles); },
                            [&](const Polyhedron& solid) { add_solid(solid, collider.pose, triangles); },
                            [&](const ScaledSurface& mesh) { add_surface(mesh, collider.pose, triangles); }},
                 part.shape());
    }
  }
  return triangles;
}

}  // namespace ghostrun
