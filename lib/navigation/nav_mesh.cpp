#include "navigation/nav_mesh.h"

#include <DetourNavMesh.h>
#include <DetourNavMeshBuilder.h>
#include <Recast.h>
#include <fmt/format.h>

#include <algorithm>
#include <deque>

#include "core/diagnostic.h"
#include "core/digest.h"
#include "navigation/level_triangles.h"

// Recast turns triangles into columns of voxels, keeps the tops that a body fits on, and covers those with convex
// polygons. It does so a square tile at a time, which bounds its memory however large the level is.
namespace ghostrun {
namespace {

constexpr int kTileCells = 64;
constexpr int kMostTilesASide = 32;
constexpr int kMostPolygonsATile = 4096;
constexpr int kPolygonCorners = 6;

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

class TileBuilder {
 public:
  TileBuilder(const std::vector<LevelTriangle>& triangles, const WalkerShape& shape) : shape_(shape) {
    for (const LevelTriangle& triangle : triangles) {
      for (const Vec3 corner : triangle.corners) bounds_ = including(bounds_, corner);
    }
    bounds_ = padded(bounds_, 1);
    const Vec3 size = bounds_.max - bounds_.min;
    cell_ = std::max({shape.radius / 3, 0.05, std::max(size.x, size.z) / (kTileCells * kMostTilesASide - 1)});
    cell_height_ = std::max({cell_ / 4, 0.04, size.y / (RC_SPAN_MAX_HEIGHT - 1)});
    radius_ = static_cast<int>(std::ceil(shape.radius / cell_ - 0.25));
    border_ = radius_ + 3;
    const double least_upward = sin_cos(std::min(shape.slope, 89.0)).cos;
    for (const LevelTriangle& triangle : triangles) {
      const auto& [a, b, c] = triangle.corners;
      const double upward = unit_or(cross(b - a, c - a), {}).y;
      const bool is_floor = (triangle.is_two_sided ? std::abs(upward) : upward) >= least_upward - 1e-9;
      const Bounds own = padded(including(between(a, b), c), border_ * cell_);
      for (int z = tile_at(own.min.z - bounds_.min.z); z <= tile_at(own.max.z - bounds_.min.z); ++z) {
        for (int x = tile_at(own.min.x - bounds_.min.x); x <= tile_at(own.max.x - bounds_.min.x); ++x)
          tiles_[{x, z}].emplace_back(&triangle, is_floor);
      }
    }
  }

  NavMesh build() {
    std::shared_ptr<dtNavMesh> mesh(dtAllocNavMesh(), dtFreeNavMesh);
    const auto width = static_cast<float>(kTileCells * cell_);
    dtNavMeshParams layout{{}, width, width, kMostTilesASide * kMostTilesASide, kMostPolygonsATile};
    std::ranges::copy(floats_of(bounds_.min), layout.orig);
    demand(dtStatusSucceed(mesh->init(&layout)));
    for (const auto& [place, triangles] : tiles_) add_tile(place.first, place.second, triangles, *mesh);
    return mesh;
  }

 private:
  using Triangles = std::vector<std::pair<const LevelTriangle*, bool>>;  // And whether each is a floor.

  static void demand(bool has_worked) {
    if (!has_worked) throw InputError({}, "the navigation mesh can't be built", "simplify the level's colliders");
  }

  [[nodiscard]] int tile_at(double offset) const {
    return static_cast<int>(std::clamp(offset / (kTileCells * cell_), 0.0, kMostTilesASide - 1.0));
  }
  [[nodiscard]] int height() const {
    return std::max(static_cast<int>(std::ceil(shape_.height / cell_height_ - 0.5)), 3);
  }
  // Or the rise of the steepest floor from one cell to the next, if that is more.
  [[nodiscard]] int climb() const {
    const SinCos slope = sin_cos(std::min(shape_.slope, 60.0));
    return static_cast<int>(std::ceil(std::max(shape_.step, cell_ * slope.sin / slope.cos) / cell_height_ - 0.01));
  }

  Owned<rcCompactHeightfield> floors_of(int x, int z, const Triangles& triangles) {
    const int side = kTileCells + 2 * border_;
    const Vec3 min = bounds_.min + Vec3{(x * kTileCells - border_) * cell_, 0, (z * kTileCells - border_) * cell_};
    const Vec3 max{min.x + side * cell_, bounds_.max.y, min.z + side * cell_};
    const Owned<rcHeightfield> solid(rcAllocHeightfield(), rcFreeHeightField);
    demand(rcCreateHeightfield(&context_, *solid, side, side, floats_of(min).data(), floats_of(max).data(),
                               static_cast<float>(cell_), static_cast<float>(cell_height_)));
    for (const auto& [triangle, is_floor] : triangles) {
      const auto& [a, b, c] = triangle->corners;
      demand(rcRasterizeTriangle(&context_, floats_of(a).data(), floats_of(b).data(), floats_of(c).data(),
                                 is_floor ? RC_WALKABLE_AREA : RC_NULL_AREA, *solid, climb()));
    }
    rcFilterLowHangingWalkableObstacles(&context_, climb(), *solid);
    rcFilterWalkableLowHeightSpans(&context_, height(), *solid);
    Owned<rcCompactHeightfield> floors(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    demand(rcBuildCompactHeightfield(&context_, height(), climb(), *solid, *floors) &&
           rcErodeWalkableArea(&context_, radius_, *floors) && rcBuildLayerRegions(&context_, *floors, border_, 4));
    return floors;
  }

  void add_tile(int x, int z, const Triangles& triangles, dtNavMesh& mesh) {
    constexpr float kMostOutlineError = 1.1F;
    const Owned<rcCompactHeightfield> floors = floors_of(x, z, triangles);
    const Owned<rcContourSet> outlines(rcAllocContourSet(), rcFreeContourSet);
    const Owned<rcPolyMesh> polygons(rcAllocPolyMesh(), rcFreePolyMesh);
    const Owned<rcPolyMeshDetail> heights(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
    demand(rcBuildContours(&context_, *floors, kMostOutlineError, 0, *outlines));
    if (outlines->nconts == 0) return;
    demand(rcBuildPolyMesh(&context_, *outlines, kPolygonCorners, *polygons) &&
           polygons->npolys <= kMostPolygonsATile &&
           rcBuildPolyMeshDetail(&context_, *polygons, *floors, static_cast<float>(8 * cell_),
                                 static_cast<float>(2 * cell_height_), *heights));
    if (polygons->npolys == 0) return;
    std::fill_n(polygons->flags, polygons->npolys, 1);

    dtNavMeshCreateParams tile{.verts = polygons->verts,
                               .vertCount = polygons->nverts,
                               .polys = polygons->polys,
                               .polyFlags = polygons->flags,
                               .polyAreas = polygons->areas,
                               .polyCount = polygons->npolys,
                               .nvp = polygons->nvp,
                               .detailMeshes = heights->meshes,
                               .detailVerts = heights->verts,
                               .detailVertsCount = heights->nverts,
                               .detailTris = heights->tris,
                               .detailTriCount = heights->ntris,
                               .tileX = x,
                               .tileY = z,
                               .walkableHeight = static_cast<float>(shape_.height),
                               .walkableRadius = static_cast<float>(shape_.radius),
                               .walkableClimb = static_cast<float>(climb() * cell_height_),
                               .cs = polygons->cs,
                               .ch = polygons->ch,
                               .buildBvTree = true};
    std::ranges::copy(polygons->bmin, tile.bmin);
    std::ranges::copy(polygons->bmax, tile.bmax);
    unsigned char* data = nullptr;
    int size = 0;
    demand(dtCreateNavMeshData(&tile, &data, &size) &&
           dtStatusSucceed(mesh.addTile(data, size, DT_TILE_FREE_DATA, 0, nullptr)));
  }

  WalkerShape shape_;
  Bounds bounds_;
  double cell_ = 0;
  double cell_height_ = 0;
  int radius_ = 0;  // In cells, as is the next.
  int border_ = 0;
  std::map<std::pair<int, int>, Triangles> tiles_;
  rcContext context_{false};
};

// A suite or a sweep loads one level many times. Only the latest few are kept, since each may be large.
NavMesh shared_mesh(const std::vector<LevelTriangle>& triangles, const WalkerShape& shape, const std::string& name) {
  constexpr std::size_t kMostKept = 16;
  static std::mutex mutex;
  static std::deque<std::pair<std::string, std::shared_ptr<OnceCache<NavMesh>>>> kept;
  Digest digest;
  digest.add(name);
  for (const LevelTriangle& triangle : triangles) {
    for (const Vec3 corner : triangle.corners) digest.add(corner);
    digest.add(std::uint64_t{triangle.is_two_sided ? 1U : 0U});
  }
  std::shared_ptr<OnceCache<NavMesh>> slot;
  {
    const std::scoped_lock lock(mutex);
    const auto found = std::ranges::find(kept, digest.text(), &decltype(kept)::value_type::first);
    slot = found != kept.end() ? found->second
                               : kept.emplace_back(digest.text(), std::make_shared<OnceCache<NavMesh>>()).second;
    if (kept.size() > kMostKept) kept.pop_front();
  }
  return slot->get("", [&] { return TileBuilder(triangles, shape).build(); });
}

}  // namespace

NavMesh WalkableLevel::mesh_for(const WalkerShape& shape) const {
  const std::string name = fmt::format("{} {} {} {}", shape.radius, shape.height, shape.step, shape.slope);
  return meshes_.get(name, [&] {
    const std::vector<LevelTriangle> triangles = triangles_of(*level_, fixed_);
    return triangles.empty() ? NavMesh() : shared_mesh(triangles, shape, name);
  });
}

}  // namespace ghostrun
