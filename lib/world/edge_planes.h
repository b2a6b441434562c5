#pragma once

#include "world/geometry.h"
#include "world/lanes.h"

namespace ghostrun {

// A capsule that slides over a mesh asks about the same few faces again and again. So each keeps the planes that stand
// on its edges: what stays a radius outside any of them can't touch it. They are floats, tested all at once, so they
// only ever skip work, and never decide a hit. Points are measured from the face's first corner.
class EdgePlanes {
 public:
  EdgePlanes() = default;
  explicit EdgePlanes(const Face& face) {
    Lanes edge_x{};
    Lanes edge_y{};
    Lanes edge_z{};
    Lanes from_x{};
    Lanes from_y{};
    Lanes from_z{};
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
      // A triangle's fourth lane repeats its first.
      const std::size_t from = lane < face.count ? lane : 0;
      const Vec3 edge = face.corners[from + 1 < face.count ? from + 1 : 0] - face.corners[from];
      const Vec3 start = face.corners[from] - face.corners[0];
      edge_x[lane] = static_cast<float>(edge.x);
      edge_y[lane] = static_cast<float>(edge.y);
      edge_z[lane] = static_cast<float>(edge.z);
      from_x[lane] = static_cast<float>(start.x);
      from_y[lane] = static_cast<float>(start.y);
      from_z[lane] = static_cast<float>(start.z);
    }
    // Never 0. An edge too short for a float gets a short normal, which errs toward testing the face.
    Lanes lengths = edge_x * edge_x + edge_y * edge_y + edge_z * edge_z + in_all_lanes(1e-30);
    for (std::size_t lane = 0; lane < kLanes; ++lane) lengths[lane] = std::sqrt(lengths[lane]);
    const Lanes up_x = in_all_lanes(face.normal.x) / lengths;
    const Lanes up_y = in_all_lanes(face.normal.y) / lengths;
    const Lanes up_z = in_all_lanes(face.normal.z) / lengths;
    x_ = edge_y * up_z - edge_z * up_y;
    y_ = edge_z * up_x - edge_x * up_z;
    z_ = edge_x * up_y - edge_y * up_x;
    offset_ = x_ * from_x + y_ * from_y + z_ * from_z;
    error_ = error_over(lengths[0] + lengths[1] + lengths[2] + lengths[3]) + kSearchMargin;
  }

  // Well above what floats lose over this distance.
  static double error_over(double distance) { return distance * 2e-6; }

  // Negative inside. These are right to within `error()`, and `error_over` the point's distance from the face.
  [[nodiscard]] Lanes beyond(Vec3 point) const { return along(point) - offset_; }
  // How `beyond` changes with such a move.
  [[nodiscard]] Lanes along(Vec3 move) const {
    return x_ * in_all_lanes(move.x) + y_ * in_all_lanes(move.y) + z_ * in_all_lanes(move.z);
  }
  // The least `beyond` of an upright segment.
  [[nodiscard]] Lanes beyond(Vec3 bottom, double span) const {
    return beyond(bottom) + negative_part(y_ * in_all_lanes(span));
  }
  [[nodiscard]] double error() const { return error_; }

 private:
  Lanes x_{};
  Lanes y_{};
  Lanes z_{};
  Lanes offset_{};
  double error_ = 0;
};

}  // namespace ghostrun
