#pragma once

#include <cstdint>
#include <vector>

#include "world/geometry.h"
#include "world/level.h"

namespace ghostrun {

// Bullet's boxes are asked for this much more than ours, so that its rounding never decides what is found.
inline constexpr double kSearchMargin = 1e-4;

// The pieces of the world near some region, placed in world space for the closed forms to test.
struct Candidates {
  struct Solid {
    const Polyhedron* shape = nullptr;
    Pose pose;
    Bounds bounds;
    BodyId body = kNoBody;
  };

  Bounds region;
  std::vector<Bounds> face_bounds;  // Apart from the faces, because most are rejected on this alone.
  std::vector<Face> faces;
  std::vector<Round> rounds;
  std::vector<Solid> solids;

  // Empties the lists and keeps their memory.
  void reset(const Bounds& new_region);
  // Takes what meets `region` of one part of the level.
  void add(const Level& level, std::uint32_t part, const Pose& pose);

 private:
  void add_solid(const Polyhedron& solid, const Face& label, const Pose& pose, const Bounds& bounds);
  void add_surface(const ScaledSurface& mesh, const Face& label, const Pose& pose);

  std::vector<std::uint32_t> triangles_;
};

}  // namespace ghostrun
