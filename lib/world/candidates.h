#pragma once

#include <cstdint>
#include <vector>

#include "world/box_sieve.h"
#include "world/geometry.h"
#include "world/level.h"

namespace ghostrun {

// The pieces of the world near some region, placed in world space for the closed forms to test.
struct Candidates {
  struct Solid {
    const Polyhedron* shape = nullptr;
    Pose pose;
    Bounds bounds;
    BodyId body = kNoBody;
  };

  Bounds region;
  BoxSieve face_bounds;  // Apart from the faces, because most are rejected on this alone.
  std::vector<Face> faces;
  std::vector<Round> rounds;
  std::vector<Solid> solids;

  // Empties the lists and keeps their memory.
  void reset(const Bounds& new_region);
  // Takes what meets `region` of one part of the level.
  void add(const Level& level, std::uint32_t part, const Pose& pose);

  void add_fixed(const Level& level, std::uint32_t part);

 private:
  void add_face(const Face& face, const Bounds& bounds);

  void add_surface(const ScaledSurface& mesh, const Face& label, const Pose& pose);

  std::vector<std::uint32_t> triangles_;
};

}  // namespace ghostrun
