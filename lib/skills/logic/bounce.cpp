#include <memory>

#include "skills/projectile_logic.h"

namespace ghostrun {
namespace {

// Glances off obstacles like light off a mirror, and flies what was left of its range.
class Bounce final : public ProjectileLogic {
 public:
  Bounce(double bounces, double restitution) : bounces_(bounces), restitution_(restitution) {}

  bool rebound(Shot& shot, Vec3 normal) const override {
    double& made = shot.memory[0];
    if (++made > bounces_) return false;
    const Vec3 ahead = shot.destination - shot.position;
    // A wall may also catch up with it from behind.
    shot.destination -= normal * (2 * std::min(dot(ahead, normal), 0.0));
    shot.speed *= restitution_;
    shot.follows = false;
    return true;
  }

 private:
  double bounces_;
  double restitution_;
};

}  // namespace

LogicType bounce_logic() {
  return {{{"bounces", {3, between(0, 1000)}}, {"restitution", {1, above(0, 1)}}},
          [](const auto& values) { return std::make_unique<Bounce>(values.at("bounces"), values.at("restitution")); }};
}

}  // namespace ghostrun
