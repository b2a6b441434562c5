#pragma once

#include <array>
#include <cstdint>
#include <limits>

#include "core/bounds.h"
#include "core/inlining.h"
#include "core/vec.h"

// What queries ask with, what they test, and what they answer.
namespace ghostrun {

// Colliders are numbered in file order, and actors follow them.
using BodyId = std::uint32_t;
inline constexpr BodyId kNoBody = std::numeric_limits<BodyId>::max();

// A search by boxes looks this much further than it needs to, so that rounding never decides what is found.
inline constexpr double kSearchMargin = 1e-4;

// A gap this small is a touch.
inline constexpr double kTouch = 1e-6;

// Always upright. With a height of twice its radius it is a sphere, and with neither it is a point.
struct Capsule {
  Vec3 base;
  double radius = 0;
  double height = 0;

  bool operator==(const Capsule&) const = default;

  // The core is the segment between the centres of the two caps.
  [[nodiscard]] constexpr Vec3 core_bottom() const { return raised(base, radius); }
  [[nodiscard]] constexpr double core_length() const { return std::max(height - 2 * radius, 0.0); }
  [[nodiscard]] constexpr Capsule at(Vec3 new_base) const { return {new_base, radius, height}; }
  [[nodiscard]] constexpr Bounds bounds() const {
    return padded({core_bottom(), raised(core_bottom(), core_length())}, radius);
  }
};

// A triangle or a flat convex quad, wound about its normal.
struct Face {
  std::array<Vec3, 4> corners;
  Vec3 normal;
  std::uint64_t serial = 0;  // Unique in the level, to settle ties.
  BodyId body = kNoBody;
  std::uint8_t count = 3;
  bool two_sided = true;  // False on a solid, where the normal points out, and on a sheet.
  bool is_sheet = false;  // One-sided, with no solid behind it.

  [[nodiscard]] constexpr Bounds bounds() const {
    const Bounds triangle = including(between(corners[0], corners[1]), corners[2]);
    return count == 3 ? triangle : including(triangle, corners[3]);
  }

  // Whether `point`, dropped on the plane, is within the face.
  [[nodiscard, GHOSTRUN_NOINLINE]] constexpr bool covers(Vec3 point, double slack = 0) const {
    const auto is_inside = [&](Vec3 from, Vec3 to) {
      const double inside = dot(cross(to - from, point - from), normal);
      return inside >= 0 || (slack > 0 && inside >= -slack * length_squared(to - from));
    };
    return is_inside(corners[0], corners[1]) && is_inside(corners[1], corners[2]) &&
           is_inside(corners[count - 1U], corners[0]) && (count == 3 || is_inside(corners[2], corners[3]));
  }
};

constexpr Face to_world(const Pose& pose, Face face) {
  for (std::size_t corner = 0; corner < face.count; ++corner)
    face.corners[corner] = to_world(pose, face.corners[corner]);
  face.normal = pose.rotation * face.normal;
  return face;
}

// A sphere or a capsule in any direction: all points within `radius` of a segment.
struct Round {
  Vec3 from;
  Vec3 to;
  double radius = 0;
  BodyId body = kNoBody;

  [[nodiscard]] constexpr Bounds bounds() const { return padded(between(from, to), radius); }
};

// Where a sweep or a ray first touches.
struct Hit {
  double distance = 0;
  Vec3 point;
  Vec3 normal;          // Of the contact. At an edge it points from the edge to the capsule.
  Vec3 face_normal;     // At an edge, of the face most opposed to the motion.
  double face_top = 0;  // The height of that face's highest corner.
  BodyId body = kNoBody;
};

// How a capsule at rest stands to a surface.
struct Contact {
  double gap = 0;  // Negative in an overlap.
  Vec3 point;
  Vec3 normal;  // The way out.
  BodyId body = kNoBody;
};

}  // namespace ghostrun
