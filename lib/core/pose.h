#pragma once

#include "core/trig.h"
#include "core/vec.h"

namespace ghostrun {

// A rotation, as the images of the three axes.
struct Rotation {
  Vec3 right{1, 0, 0};
  Vec3 up{0, 1, 0};
  Vec3 forward{0, 0, 1};
  bool operator==(const Rotation&) const = default;
};

constexpr Vec3 operator*(const Rotation& r, Vec3 v) { return r.right * v.x + r.up * v.y + r.forward * v.z; }
constexpr Rotation operator*(const Rotation& second, const Rotation& first) {
  return {second * first.right, second * first.up, second * first.forward};
}
constexpr Rotation inverse(const Rotation& r) {
  return {{r.right.x, r.up.x, r.forward.x}, {r.right.y, r.up.y, r.forward.y}, {r.right.z, r.up.z, r.forward.z}};
}

// Yaw 0 faces +Z and yaw 90 faces +X.
inline Rotation yaw_rotation(double degrees) {
  const auto [sin, cos] = sin_cos(degrees);
  return {{cos, 0, -sin}, kUp, {sin, 0, cos}};
}

// Unity's order: about Z, then X, then Y.
inline Rotation euler_rotation(Vec3 degrees) {
  const SinCos x = sin_cos(degrees.x);
  const SinCos z = sin_cos(degrees.z);
  const Rotation pitch{{1, 0, 0}, {0, x.cos, x.sin}, {0, -x.sin, x.cos}};
  const Rotation roll{{z.cos, z.sin, 0}, {-z.sin, z.cos, 0}, {0, 0, 1}};
  return yaw_rotation(degrees.y) * (pitch * roll);
}

inline double yaw_of(Vec3 direction) { return arc_tan(direction.x, direction.z); }

struct Pose {
  Vec3 position;
  Rotation rotation;
  bool operator==(const Pose&) const = default;
};

constexpr Vec3 to_world(const Pose& pose, Vec3 local) { return pose.rotation * local + pose.position; }
constexpr Vec3 to_local(const Pose& pose, Vec3 world) { return inverse(pose.rotation) * (world - pose.position); }

}  // namespace ghostrun
