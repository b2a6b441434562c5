#pragma once

#include <algorithm>
#include <cmath>

namespace ghostrun {

struct Vec2 {
  double x = 0;
  double y = 0;
  bool operator==(const Vec2&) const = default;
};

// Unity's axes: left-handed, +X right, +Y up, +Z forward.
struct Vec3 {
  double x = 0;
  double y = 0;
  double z = 0;
  bool operator==(const Vec3&) const = default;
};

inline constexpr Vec3 kUp{0, 1, 0};
inline constexpr Vec3 kDown{0, -1, 0};

constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
constexpr Vec3 operator-(Vec3 v) { return {-v.x, -v.y, -v.z}; }
constexpr Vec3 operator*(Vec3 v, double factor) { return {v.x * factor, v.y * factor, v.z * factor}; }
constexpr Vec3 operator/(Vec3 v, double divisor) { return {v.x / divisor, v.y / divisor, v.z / divisor}; }
constexpr Vec3& operator+=(Vec3& a, Vec3 b) { return a = a + b; }
constexpr Vec3& operator-=(Vec3& a, Vec3 b) { return a = a - b; }

constexpr double dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr Vec3 cross(Vec3 a, Vec3 b) { return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }
constexpr double length_squared(Vec3 v) { return dot(v, v); }
inline double length(Vec3 v) { return std::sqrt(dot(v, v)); }

constexpr Vec3 horizontal(Vec3 v) { return {v.x, 0, v.z}; }
constexpr Vec3 raised(Vec3 v, double height) { return {v.x, v.y + height, v.z}; }
constexpr Vec3 scaled(Vec3 v, Vec3 factors) { return {v.x * factors.x, v.y * factors.y, v.z * factors.z}; }
constexpr Vec3 lowest(Vec3 a, Vec3 b) { return {std::min(a.x, b.x), std::min(a.y, b.y), std::min(a.z, b.z)}; }
constexpr Vec3 highest(Vec3 a, Vec3 b) { return {std::max(a.x, b.x), std::max(a.y, b.y), std::max(a.z, b.z)}; }
constexpr Vec3 absolute(Vec3 v) { return highest(v, -v); }

// The part of `v` that lies in the plane with this unit normal.
constexpr Vec3 along_plane(Vec3 v, Vec3 normal) { return v - normal * dot(v, normal); }

inline Vec3 unit_or(Vec3 v, Vec3 fallback) {
  const double size = length(v);
  return size > 0 ? v / size : fallback;
}

// Infinity times 0 is no number.
inline bool is_finite(Vec3 v) { return v.x * 0 + v.y * 0 + v.z * 0 == 0; }

}  // namespace ghostrun
