#pragma once

#include <memory>
#include <variant>
#include <vector>

#include "world/collider_config.h"
#include "world/geometry.h"
#include "world/polyhedron.h"
#include "world/surface.h"

namespace ghostrun {

struct ScaledSurface {
  std::shared_ptr<const Surface> surface;
  Vec3 scale;
  bool is_one_sided = false;

  // As Surface's, but in the collider's frame.
  void find_triangles(const Bounds& region, std::vector<std::uint32_t>& found) const {
    surface->find_triangles(scaled(region, {1 / scale.x, 1 / scale.y, 1 / scale.z}), found);
  }
  [[nodiscard]] std::array<Vec3, 3> triangle(std::uint32_t index) const {
    const auto [a, b, c] = surface->triangle(index);
    return {scaled(a, scale), scaled(b, scale), scaled(c, scale)};
  }
};

// Geometry in a collider's own frame, with its scale applied.
using Shape = std::variant<Polyhedron, Round, ScaledSurface>;

Shape make_shape(const BoxConfig& box, Vec3 scale);
// One shape, except that stairs give one a step.
std::vector<Shape> make_shapes(const ColliderConfig& config);

Bounds bounds_of(const Shape& shape);

}  // namespace ghostrun
