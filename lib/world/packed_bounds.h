#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <limits>
#include <vector>

#include "core/bounds.h"
#include "core/inlining.h"
#include "world/lanes.h"

namespace ghostrun {

// Many boxes, measured against another four at a time. Neighbours in the list are mostly neighbours in space, so the
// boxes around each four are tried first. All are floats about an origin, and the test leaves room for their rounding.
class PackedBounds {
 public:
  void reset(Vec3 origin) {
    origin_ = origin;
    blocks_.clear();
    groups_.clear();
    count_ = 0;
  }

  void add(const Bounds& box) {
    if (count_ % kLanes == 0) blocks_.emplace_back();
    if (count_ % (kLanes * kLanes) == 0) groups_.emplace_back();
    const Bounds near{box.min - origin_, box.max - origin_};
    blocks_.back().include(count_ % kLanes, near);
    groups_.back().include(count_ / kLanes % kLanes, near);
    ++count_;
  }

  // Calls `visit(index)` for each box within `reach` of `core`, and perhaps for one that is just further. The origin
  // must be below `core` on each axis.
  template <class Visit>
  [[GHOSTRUN_ALWAYS_INLINE]] void for_each_near(const Bounds& core, double reach, Visit visit) const {
    const Vec3 min = core.min - origin_;
    const Vec3 max = core.max - origin_;
    const Block probe{in_all_lanes(min.x), in_all_lanes(min.y), in_all_lanes(min.z),
                      in_all_lanes(max.x), in_all_lanes(max.y), in_all_lanes(max.z)};
    const double room = reach + (reach + max.x + max.y + max.z) * 1e-6;
    const Lanes room_squared = in_all_lanes(room * room);
    for (std::size_t group = 0; group < groups_.size(); ++group) {
      unsigned blocks = count_ <= kLanes ? 1 : lanes_below(groups_[group].gap_squared(probe), room_squared);
      for (; blocks != 0; blocks &= blocks - 1) {
        const std::size_t block = group * kLanes + static_cast<std::size_t>(std::countr_zero(blocks));
        for (unsigned boxes = lanes_below(blocks_[block].gap_squared(probe), room_squared); boxes != 0;
             boxes &= boxes - 1)
          visit(block * kLanes + static_cast<std::size_t>(std::countr_zero(boxes)));
      }
    }
  }

 private:
  // A lane that is not yet filled is infinitely far from everything.
  struct Block {
    static constexpr double kFar = std::numeric_limits<double>::infinity();
    Lanes min_x = in_all_lanes(kFar);
    Lanes min_y = in_all_lanes(kFar);
    Lanes min_z = in_all_lanes(kFar);
    Lanes max_x = in_all_lanes(-kFar);
    Lanes max_y = in_all_lanes(-kFar);
    Lanes max_z = in_all_lanes(-kFar);

    void include(std::size_t lane, const Bounds& box) {
      min_x[lane] = std::min<float>(min_x[lane], static_cast<float>(box.min.x));
      min_y[lane] = std::min<float>(min_y[lane], static_cast<float>(box.min.y));
      min_z[lane] = std::min<float>(min_z[lane], static_cast<float>(box.min.z));
      max_x[lane] = std::max<float>(max_x[lane], static_cast<float>(box.max.x));
      max_y[lane] = std::max<float>(max_y[lane], static_cast<float>(box.max.y));
      max_z[lane] = std::max<float>(max_z[lane], static_cast<float>(box.max.z));
    }

    [[nodiscard]] Lanes gap_squared(const Block& other) const {
      const auto apart = [](Lanes below, Lanes above) {
        const Lanes gap = negative_part(least_of(below, above));
        return gap * gap;
      };
      return apart(other.max_x - min_x, max_x - other.min_x) + apart(other.max_y - min_y, max_y - other.min_y) +
             apart(other.max_z - min_z, max_z - other.min_z);
    }
  };

  Vec3 origin_;
  std::vector<Block> blocks_;
  std::vector<Block> groups_;  // A lane for each block.
  std::size_t count_ = 0;
};

}  // namespace ghostrun
