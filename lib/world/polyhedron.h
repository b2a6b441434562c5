#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/inlining.h"
#include "core/pose.h"
#include "world/geometry.h"

namespace ghostrun {

// A convex solid in its collider's frame. One with no thickness is a sheet, and has no planes.
struct Polyhedron {
  struct Plane {
    Vec3 normal;
    double offset = 0;
  };

  std::vector<Vec3> vertices;
  std::vector<Face> faces;
  std::vector<Plane> planes;
};

Polyhedron make_box(const Bounds& box, Vec3 scale);
// Rises toward +Z from the middle of its low edge.
Polyhedron make_wedge(Vec3 size, Vec3 scale);
Polyhedron make_hull(std::span<const Vec3> points, Vec3 scale);

// The face's normal, or nothing where it has no area.
std::optional<Vec3> normal_of(Vec3 a, Vec3 b, Vec3 c);

// Where the capsule's core is inside the solid: the way out through the nearest face.
[[GHOSTRUN_NOINLINE]] std::optional<Contact> find_deep_contact(const Capsule& capsule, const Polyhedron& solid,
                                                               const Pose& pose);

}  // namespace ghostrun
