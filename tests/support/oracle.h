#pragma once

#include <string>
#include <vector>

#include "core/random.h"
#include "world/geometry.h"

namespace ghostrun::test {

// A convex collider told twice: as YAML for us, and as points that Bullet's own maths placed, for its GJK.
struct Specimen {
  std::string yaml;
  std::vector<Vec3> points;
  double radius = 0;

  // Meaningless once the capsule's core is inside, but then at most minus its radius.
  [[nodiscard]] double gap_to(const Capsule& capsule) const;
};

Vec3 random_point(Random& random, double reach);

// A box, flat box, sphere, capsule, ramp, triangle or hull, up to about `size` across.
Specimen random_specimen(Random& random, Vec3 position, double size);

}  // namespace ghostrun::test
