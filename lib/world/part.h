#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/lazy.h"
#include "world/shape.h"

namespace ghostrun {

// One shape of a collider. A box's faces take fifteen times the room of the rest, and most of a large level is never
// come near, so they are made when they are first asked for.
class Part {
 public:
  struct PlacedFace {
    Face face;
    Bounds bounds;
  };

  Part(Shape shape, BodyId body, std::uint32_t number);
  Part(const BoxConfig& box, Vec3 scale, BodyId body, std::uint32_t number);

  [[nodiscard]] const Shape& shape() const;
  // Of a solid that is fixed: `pose` must be the same each time.
  [[nodiscard]] std::span<const PlacedFace> placed_faces(const Pose& pose) const;
  [[nodiscard]] Bounds bounds_at(const Pose& pose) const { return padded(to_world(pose, bounds), kSearchMargin); }
  // What all its faces start from.
  [[nodiscard]] Face label() const { return {.serial = std::uint64_t{index} << 32U, .body = collider}; }

  Bounds bounds;  // In its collider's frame.
  BodyId collider = kNoBody;
  std::uint32_t index = 0;

 private:
  [[nodiscard]] Shape labelled(Shape shape) const;

  Vec3 box_size_;
  Vec3 box_scale_;
  Lazy<Shape> shape_;
  Lazy<std::vector<PlacedFace>> placed_faces_;
};

}  // namespace ghostrun
