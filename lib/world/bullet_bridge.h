#pragma once

#include <LinearMath/btTransform.h>

#include "core/pose.h"

namespace ghostrun {

inline btVector3 to_bullet(Vec3 v) { return {v.x, v.y, v.z}; }
inline Vec3 from_bullet(const btVector3& v) { return {v.x(), v.y(), v.z()}; }

inline btTransform to_bullet(const Pose& pose) {
  const Rotation rows = inverse(pose.rotation);
  return btTransform(btMatrix3x3(to_bullet(rows.right), to_bullet(rows.up), to_bullet(rows.forward)),
                     to_bullet(pose.position));
}

}  // namespace ghostrun
