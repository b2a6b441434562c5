#pragma once

#include <limits>

#include "core/pose.h"
#include "core/vec.h"

namespace ghostrun {

// An axis-aligned box. The default is empty: it holds nothing and meets nothing.
struct Bounds {
  static constexpr double kFar = std::numeric_limits<double>::max();
  Vec3 min{kFar, kFar, kFar};
  Vec3 max{-kFar, -kFar, -kFar};
};

constexpr Bounds between(Vec3 a, Vec3 b) { return {lowest(a, b), highest(a, b)}; }
constexpr Bounds including(const Bounds& box, Vec3 point) { return {lowest(box.min, point), highest(box.max, point)}; }
constexpr Bounds joined(const Bounds& a, const Bounds& b) { return {lowest(a.min, b.min), highest(a.max, b.max)}; }
constexpr Bounds padded(const Bounds& box, double margin) {
  return {box.min - Vec3{margin, margin, margin}, box.max + Vec3{margin, margin, margin}};
}
constexpr Bounds swept(const Bounds& box, Vec3 travel) {
  return {box.min + lowest(travel, {}), box.max + highest(travel, {})};
}

constexpr bool meet(const Bounds& a, const Bounds& b) {
  return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.z <= b.max.z && b.min.z <= a.max.z && a.min.y <= b.max.y &&
         b.min.y <= a.max.y;
}
constexpr bool encloses(const Bounds& outer, const Bounds& inner) {
  return outer.min.x <= inner.min.x && outer.min.y <= inner.min.y && outer.min.z <= inner.min.z &&
         inner.max.x <= outer.max.x && inner.max.y <= outer.max.y && inner.max.z <= outer.max.z;
}

constexpr Bounds to_world(const Pose& pose, const Bounds& box) {
  const Vec3 centre = to_world(pose, (box.min + box.max) * 0.5);
  const Rotation& r = pose.rotation;
  const Vec3 half = Rotation{absolute(r.right), absolute(r.up), absolute(r.forward)} * ((box.max - box.min) * 0.5);
  return {centre - half, centre + half};
}
constexpr Bounds to_local(const Pose& pose, const Bounds& box) {
  return to_world({{}, inverse(pose.rotation)}, Bounds{box.min - pose.position, box.max - pose.position});
}
constexpr Bounds scaled(const Bounds& box, Vec3 factors) {
  return between(scaled(box.min, factors), scaled(box.max, factors));
}

}  // namespace ghostrun
