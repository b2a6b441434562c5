#include "meshes/first_cut.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "core/portable_math.h"

// Which sums are of floats, and which of doubles, decides the cut where corners are in line. So that is Assimp's too.
namespace ghostrun {
namespace {

using Floats3 = std::array<float, 3>;
using Floats2 = std::array<float, 2>;

float float_dot(Floats3 a, Floats3 b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }

Floats3 heading_of(Floats3 from, Floats3 to) {
  const Floats3 way{to[0] - from[0], to[1] - from[1], to[2] - from[2]};
  const float size = std::sqrt(float_dot(way, way));
  const float scale = size == 0 ? 1 : 1 / size;
  return {way[0] * scale, way[1] * scale, way[2] * scale};
}

// The corner whose inner angle is over half a turn, or else the first. A quad is cut from there.
std::size_t reflex_corner(std::span<const Floats3> quad) {
  for (std::size_t corner = 0; corner < 4; ++corner) {
    const auto toward = [&](std::size_t step) { return heading_of(quad[corner], quad[(corner + step) % 4]); };
    const auto off_diagonal = [&](std::size_t step) {
      return static_cast<float>(evaluate(MathFunction::acos, float_dot(toward(step), toward(2)), 0));
    };
    if (off_diagonal(3) + off_diagonal(1) > std::numbers::pi_v<float>) return corner;
  }
  return 0;
}

// Seen along the axis nearest to Newell's normal, from the side on which it runs anticlockwise.
std::vector<Floats2> flattened(std::span<const Floats3> ring) {
  Floats3 normal{};
  for (std::size_t at = 0; at < ring.size(); ++at) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
      const std::size_t up = (axis + 2) % 3;
      normal[axis] += ring[(at + 1) % ring.size()][(axis + 1) % 3] * (ring[(at + 2) % ring.size()][up] - ring[at][up]);
    }
  }
  const std::size_t wider = std::abs(normal[0]) > std::abs(normal[1]) ? 0 : 1;
  const std::size_t axis = std::abs(normal[wider]) > std::abs(normal[2]) ? wider : 2;
  const std::size_t across = normal[axis] < 0 ? 2 : 1;
  std::vector<Floats2> flat;
  for (const Floats3& corner : ring) flat.push_back({corner[(axis + across) % 3], corner[(axis + 3 - across) % 3]});
  return flat;
}

bool turns_right(Floats2 a, Floats2 b, Floats2 c) {
  return a[0] * (double{c[1]} - b[1]) + b[0] * (double{a[1]} - c[1]) + c[0] * (double{b[1]} - a[1]) > 0;
}

// By its shares of the two edges from `a`. A point on an edge is not inside.
bool is_strictly_inside(Floats2 a, Floats2 b, Floats2 c, Floats2 point) {
  const auto product = [&](Floats2 one, Floats2 other) -> double {
    return (one[0] - a[0]) * (other[0] - a[0]) + (one[1] - a[1]) * (other[1] - a[1]);
  };
  const double determinant = product(b, b) * product(c, c) - product(b, c) * product(b, c);
  if (determinant == 0 || point == a || point == b || point == c) return false;
  const double of_b = (product(c, c) * product(b, point) - product(b, c) * product(c, point)) * (1 / determinant);
  const double of_c = (product(b, b) * product(c, point) - product(b, c) * product(b, point)) * (1 / determinant);
  return of_b > 0 && of_c > 0 && of_b + of_c < 1;
}

// Goes round from the first corner, and cuts off each that is an ear. It gives up on coming to the ring's last corner
// for the second time since a cut.
std::vector<Corners> ears_in_turn(const std::vector<Floats2>& flat, std::span<const std::uint32_t> face) {
  std::vector<std::size_t> left(face.size());
  for (std::size_t corner = 0; corner < left.size(); ++corner) left[corner] = corner;
  std::vector<Corners> triangles;
  const auto add = [&](std::size_t a, std::size_t b, std::size_t c) {
    // No two in a row start at the same corner.
    const bool repeats = !triangles.empty() && triangles.back()[0] == face[a];
    triangles.push_back(repeats ? Corners{face[c], face[a], face[b]} : Corners{face[a], face[b], face[c]});
  };
  for (std::size_t at = 0, laps = 0; left.size() > 3; at %= left.size()) {
    if (at + 1 == left.size() && ++laps == 2) return triangles;
    const std::array ear{left[(at + left.size() - 1) % left.size()], left[at], left[(at + 1) % left.size()]};
    const auto blocks = [&](Floats2 other) {
      return is_strictly_inside(flat[ear[0]], flat[ear[1]], flat[ear[2]], other);
    };
    if (turns_right(flat[ear[0]], flat[ear[1]], flat[ear[2]]) || std::ranges::any_of(flat, blocks)) {
      ++at;
      continue;
    }
    add(ear[0], ear[1], ear[2]);
    left.erase(left.begin() + static_cast<std::ptrdiff_t>(at));
    laps = 0;
  }
  add(left[0], left[1], left[2]);
  return triangles;
}

}  // namespace

std::vector<Corners> first_cut(std::span<const Vec3> vertices, std::span<const std::uint32_t> face) {
  std::vector<Floats3> ring;
  for (const std::uint32_t corner : face) {
    const Vec3 at = vertices[corner];
    ring.push_back({static_cast<float>(at.x), static_cast<float>(at.y), static_cast<float>(at.z)});
  }
  if (face.size() > 4) return ears_in_turn(flattened(ring), face);
  const auto from_reflex = [&, start = reflex_corner(ring)](std::size_t step) { return face[(start + step) % 4]; };
  return {{from_reflex(0), from_reflex(1), from_reflex(2)}, {from_reflex(0), from_reflex(2), from_reflex(3)}};
}

}  // namespace ghostrun
