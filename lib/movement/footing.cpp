#include "movement/footing.h"

namespace ghostrun {
namespace {

// A contact that has moved less than about 3 cm keeps its old normal, which steadies a capsule on an edge.
constexpr double kSameSpotSquared = 0.001;

}  // namespace

void find_footing(const Character& character, const Step& step, Footing& footing) {
  const Hit* best = nullptr;
  Vec3 normal;
  for (const auto& [hit, direction] : step.hits) {
    if (direction.y >= 0 || hit.normal.y <= normal.y) continue;
    const bool is_same_spot =
        footing.point && footing.normal != Vec3{} && length_squared(hit.point - *footing.point) <= kSameSpotSquared;
    normal = is_same_spot ? footing.normal : character.footing_normal(hit, step);
    best = &hit;
  }
  footing.normal = normal;
  footing.face_normal = best != nullptr ? best->face_normal : Vec3{};
  footing.body = best != nullptr ? best->body : kNoBody;
  if (best != nullptr) footing.point = best->point;
}

}  // namespace ghostrun
