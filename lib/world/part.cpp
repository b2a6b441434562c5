#include "world/part.h"

namespace ghostrun {

Part::Part(Shape shape, BodyId body, std::uint32_t number)
    : bounds(bounds_of(shape)), collider(body), index(number), shape_(labelled(std::move(shape))) {}

Part::Part(const BoxConfig& box, Vec3 scale, BodyId body, std::uint32_t number)
    : bounds(between(scaled(box.size * -0.5, scale), scaled(box.size * 0.5, scale))),
      collider(body),
      index(number),
      box_size_(box.size),
      box_scale_(scale) {}

const Shape& Part::shape() const {
  return shape_.get([&] { return labelled(make_shape(BoxConfig{box_size_}, box_scale_)); });
}

std::span<const Part::PlacedFace> Part::placed_faces(const Pose& pose) const {
  return placed_faces_.get([&] {
    std::vector<PlacedFace> placed;
    for (const Face& own : std::get<Polyhedron>(shape()).faces) {
      const Face face = to_world(pose, own);
      placed.push_back({face, face.bounds()});
    }
    return placed;
  });
}

Shape Part::labelled(Shape shape) const {
  if (auto* const solid = std::get_if<Polyhedron>(&shape)) {
    for (std::uint64_t serial = label().serial; Face & face : solid->faces) {
      face.serial = serial++;
      face.body = collider;
    }
  }
  return shape;
}

}  // namespace ghostrun
