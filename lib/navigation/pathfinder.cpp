#include "navigation/pathfinder.h"

#include <DetourNavMeshQuery.h>

#include <algorithm>

#include "navigation/level_triangles.h"

namespace ghostrun {
namespace {

constexpr int kMostSearchNodes = 32'768;
constexpr int kMostPolygons = 2048;
constexpr int kMostCorners = 256;
// How far off the mesh a start or a goal may be: the mesh keeps a radius away from walls, and bodies jump.
constexpr double kNearReach = 2;
constexpr double kFarReach = 16;
constexpr double kFurthestGoal = 500;

struct MeshPoint {
  dtPolyRef polygon = 0;
  std::array<float, 3> point{};

  [[nodiscard]] Vec3 widened() const { return {point[0], point[1], point[2]}; }
};

MeshPoint point_on(const dtNavMeshQuery& query, Vec3 point, double reach) {
  const dtQueryFilter all;
  MeshPoint found;
  query.findNearestPoly(floats_of(point).data(), floats_of({reach, reach, reach}).data(), &all, &found.polygon,
                        found.point.data());
  return found;
}

}  // namespace

const dtNavMeshQuery* Pathfinder::query_for(const WalkerShape& shape) {
  if (const auto known = std::ranges::find(opened_, shape, &Opened::shape); known != opened_.end())
    return known->query.get();
  Opened& opened = opened_.emplace_back(Opened{shape, level_ ? level_->mesh_for(shape) : nullptr});
  if (!opened.mesh) return nullptr;
  opened.query = {dtAllocNavMeshQuery(), dtFreeNavMeshQuery};
  opened.query->init(opened.mesh.get(), kMostSearchNodes);
  corners_.reserve(kMostCorners);
  return opened.query.get();
}

MeshPath Pathfinder::find_path(const WalkerShape& shape, Vec3 from, Vec3 to) {
  const dtNavMeshQuery* const query = query_for(shape);
  if (query == nullptr) return {};
  const MeshPoint start = point_on(*query, from, kNearReach + shape.radius);
  MeshPoint end = point_on(*query, to, kNearReach + shape.radius);
  if (end.polygon == 0) end = point_on(*query, to, kFarReach);
  if (start.polygon == 0) return {};
  const bool has_end = end.polygon != 0;
  // The start is in reach at last.
  const Vec3 toward = from + unit_or(to - from, {}) * std::min(length(to - from), kFurthestGoal);
  for (double reach = kFarReach; end.polygon == 0; reach *= 2) end = point_on(*query, toward, reach);

  const dtQueryFilter all;
  std::array<dtPolyRef, kMostPolygons> polygons;  // NOLINT(cppcoreguidelines-pro-type-member-init): filled at once.
  int polygon_count = 0;
  query->findPath(start.polygon, end.polygon, start.point.data(), end.point.data(), &all, polygons.data(),
                  &polygon_count, kMostPolygons);
  if (polygon_count == 0) return {};
  std::array<std::array<float, 3>, kMostCorners> corners;  // NOLINT(cppcoreguidelines-pro-type-member-init)
  int count = 0;
  query->findStraightPath(start.point.data(), end.point.data(), polygons.data(), polygon_count, corners[0].data(),
                          nullptr, nullptr, &count, kMostCorners);
  corners_.clear();
  for (const auto& [x, y, z] : std::span(corners).first(static_cast<std::size_t>(count))) corners_.push_back({x, y, z});
  return {corners_, has_end && polygons[static_cast<std::size_t>(polygon_count) - 1] == end.polygon};
}

std::optional<Vec3> Pathfinder::nearest(const WalkerShape& shape, Vec3 point, double reach) {
  const dtNavMeshQuery* const query = query_for(shape);
  const MeshPoint found = query != nullptr ? point_on(*query, point, reach) : MeshPoint{};
  return found.polygon != 0 ? std::optional(found.widened()) : std::nullopt;
}

std::optional<Vec3> Pathfinder::walk(const WalkerShape& shape, Vec3 from, Vec3 to) {
  const dtNavMeshQuery* const query = query_for(shape);
  const MeshPoint start = query != nullptr ? point_on(*query, from, kNearReach + shape.radius) : MeshPoint{};
  if (start.polygon == 0) return std::nullopt;
  const dtQueryFilter all;
  std::array<float, 3> normal{};
  std::array<dtPolyRef, kMostCorners> crossed{};
  float share = 0;
  int count = 0;
  query->raycast(start.polygon, start.point.data(), floats_of(to).data(), &all, &share, normal.data(), crossed.data(),
                 &count, kMostCorners);
  const Vec3 end = share >= 1 ? to : start.widened() + (to - start.widened()) * share;
  MeshPoint on_mesh;
  query->closestPointOnPoly(count > 0 ? crossed[static_cast<std::size_t>(count) - 1] : start.polygon,
                            floats_of(end).data(), on_mesh.point.data(), nullptr);
  return Vec3{end.x, on_mesh.point[1], end.z};
}

}  // namespace ghostrun
