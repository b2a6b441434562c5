#pragma once

#include "core/trig.h"
#include "core/vec.h"

// Unity's vector functions, where their edge cases decide how a controller behaves.
namespace ghostrun::unity {

inline bool is_zero(Vec3 v) { return length_squared(v) < 1e-10; }

inline Vec3 normalized(Vec3 v) {
  const double size = length(v);
  return size > 1e-5 ? v / size : Vec3{};
}

inline Vec3 clamp_length(Vec3 v, double most) { return length_squared(v) > most * most ? v / length(v) * most : v; }

// Vector3.Slerp from straight up. Toward a zero vector it only shrinks.
inline Vec3 lean_from_up(Vec3 toward, double share) {
  if (is_zero(toward)) return kUp * (1 - share);
  const Vec3 sideways = horizontal(toward);
  const SinCos lean = sin_cos(share * arc_tan(length(sideways), toward.y));
  return kUp * lean.cos + unit_or(sideways, {}) * lean.sin;
}

}  // namespace ghostrun::unity
