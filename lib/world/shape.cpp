#include "world/shape.h"

#include "core/overloaded.h"

namespace ghostrun {
namespace {

// Round shapes stay round under an uneven scale, as in Unity.
Shape make_shape(const SphereConfig& sphere, Vec3 scale) {
  const Vec3 size = absolute(scale);
  return Round{.radius = sphere.radius * std::max({size.x, size.y, size.z})};
}

Shape make_shape(const CapsuleConfig& capsule, Vec3 scale) {
  const Vec3 size = absolute(scale);
  const double radius = capsule.radius * std::max(size.x, size.z);
  const double half_core = std::max(capsule.height * size.y / 2 - radius, 0.0);
  return Round{kDown * half_core, kUp * half_core, radius};
}

Shape make_shape(const RampConfig& ramp, Vec3 scale) {
  const SinCos slope = sin_cos(ramp.angle);
  return make_wedge({ramp.width, ramp.length * slope.sin / slope.cos, ramp.length}, scale);
}

Shape make_shape(const MeshConfig& mesh, Vec3 scale) {
  if (mesh.mirror_x.value_or(mesh.file.has_value())) scale.x = -scale.x;
  if (mesh.convex) return make_hull(mesh.file ? mesh.file->surface->vertices() : mesh.vertices, scale);
  return ScaledSurface{mesh.file ? mesh.file->surface : make_mesh(mesh.vertices, mesh.triangles), scale,
                       mesh.one_sided};
}

Shape make_shape(const HeightfieldConfig& field, Vec3 scale) {
  if (field.file) return ScaledSurface{cut_heightfield(field.file->surface, field), scaled(field.size, scale)};
  std::vector<double> heights;
  for (const std::vector<double>& row : field.heights) heights.insert(heights.end(), row.begin(), row.end());
  return ScaledSurface{cut_heightfield(make_heightfield(std::move(heights), field.heights.front().size()), field),
                       scaled(Vec3{field.size.x, 1, field.size.z}, scale)};
}

std::vector<Shape> make_shape(const StairsConfig& stairs, Vec3 scale) {
  std::vector<Shape> steps;
  for (std::uint32_t step = 0; step < stairs.steps; ++step) {
    const Vec3 far_top{stairs.width / 2, (step + 1) * stairs.rise, (step + 1) * stairs.run};
    steps.emplace_back(make_box({{-stairs.width / 2, 0, step * stairs.run}, far_top}, scale));
  }
  return steps;
}

}  // namespace

Shape make_shape(const BoxConfig& box, Vec3 scale) { return make_box({box.size * -0.5, box.size * 0.5}, scale); }

std::vector<Shape> make_shapes(const ColliderConfig& config) {
  std::vector<Shape> shapes;
  for_each_shape(config, [&](std::string_view /*key*/, const auto& shape) {
    if (shape && shapes.empty()) shapes = std::vector<Shape>{make_shape(*shape, config.scale.factors)};
  });
  return shapes;
}

Bounds bounds_of(const Shape& shape) {
  return std::visit(Overloaded{[](const Polyhedron& solid) {
                                 Bounds bounds;
                                 for (const Vec3 vertex : solid.vertices) bounds = including(bounds, vertex);
                                 return bounds;
                               },
                               [](const Round& round) { return round.bounds(); },
                               [](const ScaledSurface& mesh) { return scaled(mesh.surface->bounds(), mesh.scale); }},
                    shape);
}

}  // namespace ghostrun
