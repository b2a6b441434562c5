#include "world/candidates.h"

#include "core/overloaded.h"

namespace ghostrun {

const EdgePlanes& Candidates::NearbyFace::find_planes() const { return known_planes.emplace(face); }

void Candidates::reset(const Bounds& new_region) {
  region = new_region;
  face_bounds.reset(region.min);
  faces.clear();
  rounds.clear();
  solids.clear();
  highest_face = highest_underside = highest_solid = -Bounds::kFar;
}

void Candidates::add(const Part& source, const Pose& pose) {
  const Bounds bounds = source.bounds_at(pose);
  if (!meet(bounds, region)) return;

  std::visit(
      Overloaded{
          [&](const Polyhedron& solid) {
            if (!solid.planes.empty()) add_solid({&solid, pose, bounds, source.collider});
            for (const Face& face : solid.faces) {
              const Face moved = to_world(pose, face);
              add_face(moved, moved.bounds());
            }
          },
          [&](const ScaledSurface& mesh) { add_surface(mesh, source.label(), pose); },
          [&](const Round& round) {
            rounds.push_back({to_world(pose, round.from), to_world(pose, round.to), round.radius, source.collider});
          }},
      source.shape());
}

void Candidates::add_fixed(const Level& level, std::uint32_t part) {
  const Part& source = level.parts()[part];
  const Pose& pose = level.colliders()[source.collider].pose;
  const auto* const solid = std::get_if<Polyhedron>(&source.shape());
  if (solid == nullptr) return add(source, pose);
  if (!solid->planes.empty()) add_solid({solid, pose, source.bounds_at(pose), source.collider});
  for (const auto& [face, bounds] : source.placed_faces(pose)) add_face(face, bounds);
}

void Candidates::add_solid(const Solid& solid) {
  solids.push_back(solid);
  highest_solid = std::max(highest_solid, solid.bounds.max.y);
}

void Candidates::add_face(const Face& face, const Bounds& bounds) {
  if (!meet(bounds, region)) return;
  face_bounds.add(bounds);
  faces.emplace_back(face, bounds.max.y);
  highest_face = std::max(highest_face, bounds.max.y);
  if (face.two_sided || face.normal.y < 0) highest_underside = std::max(highest_underside, bounds.max.y);
}

void Candidates::add_surface(const ScaledSurface& mesh, const Face& label, const Pose& pose) {
  triangles_.clear();
  mesh.find_triangles(padded(to_local(pose, region), kSearchMargin), triangles_);
  for (const std::uint32_t index : triangles_) {
    auto [a, b, c] = mesh.triangle(index);
    Face face = label;
    if (mesh.is_one_sided) {
      face.two_sided = false;
      face.is_sheet = true;
      // A mirror image keeps its front.
      if (mesh.scale.x * mesh.scale.y * mesh.scale.z < 0) std::swap(b, c);
    }
    face.corners = {to_world(pose, a), to_world(pose, b), to_world(pose, c)};
    const Bounds extent = face.bounds();
    if (!meet(extent, region)) continue;
    const std::optional<Vec3> normal = normal_of(face.corners[0], face.corners[1], face.corners[2]);
    if (!normal) continue;
    face.normal = *normal;
    face.serial += index;
    add_face(face, extent);
  }
}

}  // namespace ghostrun
