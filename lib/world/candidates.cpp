#include "world/candidates.h"

#include "core/overloaded.h"

namespace ghostrun {
namespace {

Bounds bounds_of(const Face& face) {
  Bounds bounds{face.corners[0], face.corners[0]};
  for (std::size_t corner = 1; corner < face.count; ++corner) bounds = including(bounds, face.corners[corner]);
  return bounds;
}

}  // namespace

void Candidates::reset(const Bounds& new_region) {
  region = new_region;
  face_bounds.clear();
  faces.clear();
  rounds.clear();
  solids.clear();
}

void Candidates::add(const Level& level, std::uint32_t part, const Pose& pose) {
  const Part& source = level.parts()[part];
  const Bounds bounds = padded(to_world(pose, source.bounds), kSearchMargin);
  if (!meet(bounds, region)) return;

  const Face label{.serial = std::uint64_t{part} << 32U, .body = source.collider};
  std::visit(
      Overloaded{
          [&](const Polyhedron& solid) { add_solid(solid, label, pose, bounds); },
          [&](const ScaledSurface& mesh) { add_surface(mesh, label, pose); },
          [&](const Round& round) {
            rounds.push_back({to_world(pose, round.from), to_world(pose, round.to), round.radius, source.collider});
          }},
      source.shape);
}

void Candidates::add_solid(const Polyhedron& solid, const Face& label, const Pose& pose, const Bounds& bounds) {
  if (!solid.planes.empty()) solids.push_back({&solid, pose, bounds, label.body});
  std::uint64_t serial = label.serial;
  for (Face face : solid.faces) {
    face.serial = serial++;
    for (std::size_t corner = 0; corner < face.count; ++corner) {
      face.corners[corner] = to_world(pose, face.corners[corner]);
    }
    const Bounds extent = bounds_of(face);
    if (!meet(extent, region)) continue;
    face.normal = pose.rotation * face.normal;
    face.body = label.body;
    face_bounds.push_back(extent);
    faces.push_back(face);
  }
}

void Candidates::add_surface(const ScaledSurface& mesh, const Face& label, const Pose& pose) {
  triangles_.clear();
  mesh.find_triangles(padded(to_local(pose, region), kSearchMargin), triangles_);
  for (const std::uint32_t index : triangles_) {
    const auto [a, b, c] = mesh.triangle(index);
    Face face = label;
    face.corners = {to_world(pose, a), to_world(pose, b), to_world(pose, c)};
    const Bounds extent = bounds_of(face);
    if (!meet(extent, region)) continue;
    const std::optional<Vec3> normal = normal_of(face.corners[0], face.corners[1], face.corners[2]);
    if (!normal) continue;
    face.normal = *normal;
    face.serial += index;
    face_bounds.push_back(extent);
    faces.push_back(face);
  }
}

}  // namespace ghostrun
