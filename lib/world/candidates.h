#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/inlining.h"
#include "world/edge_planes.h"
#include "world/geometry.h"
#include "world/level.h"
#include "world/packed_bounds.h"

namespace ghostrun {

// The pieces of the world near some region, placed in world space for the closed forms to test.
struct Candidates {
  struct Solid {
    const Polyhedron* shape = nullptr;
    Pose pose;
    Bounds bounds;
    BodyId body = kNoBody;
  };

  struct NearbyFace {
    NearbyFace(const Face& placed, double highest) : face(placed), top(highest) {}

    Face face;
    double top;
    // Most faces are never looked at closely enough to need it.
    mutable std::optional<EdgePlanes> known_planes;

    [[nodiscard]] const EdgePlanes& planes() const { return known_planes ? *known_planes : find_planes(); }
    [[nodiscard, GHOSTRUN_NOINLINE]] const EdgePlanes& find_planes() const;
  };

  Bounds region;
  PackedBounds face_bounds;  // Apart from the faces, because most are rejected on this alone.
  std::vector<NearbyFace> faces;
  std::vector<Round> rounds;
  std::vector<Solid> solids;
  // Above these, no face is met, none can stop a rise, and no solid can hold a point.
  double highest_face = -Bounds::kFar;
  double highest_underside = -Bounds::kFar;
  double highest_solid = -Bounds::kFar;

  // Empties the lists and keeps their memory.
  void reset(const Bounds& new_region);
  // Takes what meets `region` of one part of the level.
  void add(const Part& source, const Pose& pose);

  void add_fixed(const Level& level, std::uint32_t part);

 private:
  void add_solid(const Solid& solid);
  void add_face(const Face& face, const Bounds& bounds);
  void add_surface(const ScaledSurface& mesh, const Face& label, const Pose& pose);

  std::vector<std::uint32_t> triangles_;
};

}  // namespace ghostrun
