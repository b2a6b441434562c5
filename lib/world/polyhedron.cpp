#include "world/polyhedron.h"

#include <LinearMath/btConvexHullComputer.h>
#include <fmt/format.h>

#include <algorithm>

#include "core/diagnostic.h"
#include "core/limits.h"

namespace ghostrun {
namespace {

constexpr double kLeastThickness = 1e-9;
// A triangle whose height is a smaller share of its sides has no reliable normal.
constexpr double kLeastSine = 1e-10;

using Outline = std::vector<std::size_t>;

Polyhedron assemble(std::vector<Vec3> vertices, Vec3 scale, const std::vector<Outline>& outlines) {
  Polyhedron solid;
  Vec3 centre;
  for (Vec3& vertex : vertices) {
    vertex = scaled(vertex, scale);
    centre += vertex / static_cast<double>(vertices.size());
  }

  bool has_thickness = false;
  for (const Outline& outline : outlines) {
    Face face{.count = static_cast<std::uint8_t>(outline.size())};
    std::ranges::transform(outline, face.corners.begin(), [&](std::size_t index) { return vertices[index]; });
    const std::optional<Vec3> normal = normal_of(face.corners[0], face.corners[1], face.corners[2]);
    if (!normal) continue;
    const double outward = dot(*normal, face.corners[0] - centre);
    has_thickness = has_thickness || std::abs(outward) > kLeastThickness;
    face.normal = outward < 0 ? -*normal : *normal;
    if (outward < 0) std::reverse(face.corners.begin(), face.corners.begin() + face.count);
    solid.faces.push_back(face);
  }

  if (has_thickness) {
    for (Face& face : solid.faces) {
      face.two_sided = false;
      // Bullet finds a hull on a coarse grid, so a vertex can lie a little outside another's face.
      double offset = dot(face.normal, face.corners[0]);
      for (const Vec3 vertex : vertices) offset = std::max(offset, dot(face.normal, vertex));
      solid.planes.push_back({face.normal, offset});
    }
  }
  solid.vertices = std::move(vertices);
  return solid;
}

}  // namespace

std::optional<Vec3> normal_of(Vec3 a, Vec3 b, Vec3 c) {
  const Vec3 across = cross(b - a, c - a);
  const double size_squared = length_squared(across);
  if (size_squared <= kLeastSine * kLeastSine * length_squared(b - a) * length_squared(c - a)) return std::nullopt;
  return across / std::sqrt(size_squared);
}

Polyhedron make_box(const Bounds& box, Vec3 scale) {
  std::vector<Vec3> vertices;
  for (const double z : {box.min.z, box.max.z}) {
    for (const double y : {box.min.y, box.max.y}) {
      for (const double x : {box.min.x, box.max.x}) vertices.push_back({x, y, z});
    }
  }
  return assemble(vertices, scale,
                  {{2, 3, 7, 6}, {0, 1, 5, 4}, {0, 1, 3, 2}, {4, 5, 7, 6}, {0, 2, 6, 4}, {1, 3, 7, 5}});
}

Polyhedron make_wedge(Vec3 size, Vec3 scale) {
  std::vector<Vec3> vertices;
  for (const double x : {-size.x / 2, size.x / 2}) {
    vertices.insert(vertices.end(), {{x, 0, 0}, {x, 0, size.z}, {x, size.y, size.z}});
  }
  return assemble(vertices, scale, {{0, 2, 5, 3}, {0, 1, 4, 3}, {1, 2, 5, 4}, {0, 1, 2}, {3, 4, 5}});
}

Polyhedron make_hull(std::span<const Vec3> points, Vec3 scale) {
  btConvexHullComputer hull;
  hull.compute(&points.front().x, sizeof(Vec3), static_cast<int>(points.size()), 0, 0);
  // Each face is measured against each corner.
  if (static_cast<std::size_t>(hull.vertices.size()) > limits::kHullCorners) {
    throw InputError({},
                     fmt::format("a 'convex' mesh passes the limit of {} corners on its hull", limits::kHullCorners),
                     "use a simpler mesh, or leave out 'convex'");
  }

  // Only the connections are Bullet's: its coordinates are rounded, and differently on each processor.
  std::vector<Vec3> vertices;
  vertices.reserve(static_cast<std::size_t>(hull.vertices.size()));
  for (int vertex = 0; vertex < hull.vertices.size(); ++vertex) {
    vertices.push_back(points[static_cast<std::size_t>(hull.original_vertex_index[vertex])]);
  }
  std::vector<Outline> triangles;
  for (int face = 0; face < hull.faces.size(); ++face) {
    const btConvexHullComputer::Edge* const first = &hull.edges[hull.faces[face]];
    const int hub = first->getSourceVertex();
    for (const auto* edge = first->getNextEdgeOfFace(); edge->getTargetVertex() != hub;
         edge = edge->getNextEdgeOfFace()) {
      triangles.push_back({static_cast<std::size_t>(hub), static_cast<std::size_t>(edge->getSourceVertex()),
                           static_cast<std::size_t>(edge->getTargetVertex())});
    }
  }
  return assemble(vertices, scale, triangles);
}

std::optional<Contact> find_deep_contact(const Capsule& capsule, const Polyhedron& solid, const Pose& pose) {
  const Vec3 bottom = to_local(pose, capsule.core_bottom());
  const Vec3 core = inverse(pose.rotation) * (kUp * capsule.core_length());

  // Cut the core down by each plane in turn; what is left is inside.
  double enters = 0;
  double leaves = 1;
  std::optional<Contact> way_out;
  for (const Polyhedron::Plane& plane : solid.planes) {
    const double at_bottom = dot(plane.normal, bottom) - plane.offset;
    const double at_top = at_bottom + dot(plane.normal, core);
    if (at_bottom > 0 && at_top > 0) return std::nullopt;
    if (at_bottom > 0) enters = std::max(enters, at_bottom / (at_bottom - at_top));
    if (at_top > 0) leaves = std::min(leaves, at_bottom / (at_bottom - at_top));
    const double outside = std::min(at_bottom, at_top);
    if (!way_out || outside - capsule.radius > way_out->gap) {
      const Vec3 deepest = at_bottom <= at_top ? bottom : bottom + core;
      way_out = Contact{outside - capsule.radius, to_world(pose, deepest - plane.normal * outside),
                        pose.rotation * plane.normal};
    }
  }
  return enters <= leaves ? way_out : std::nullopt;
}

}  // namespace ghostrun
