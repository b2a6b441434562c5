#include "skills/projectile_logic.h"

namespace ghostrun {
namespace {

// Less a little, so that rounding doesn't decide for a projectile that is exactly this far off.
constexpr double kArrived = 0.1 - 1e-9;

}  // namespace

Vec3 ProjectileLogic::advance(Shot& shot, double seconds) const {
  const Vec3 ahead = shot.destination - shot.position;
  const double left = length(ahead);
  return left <= shot.speed * seconds ? shot.destination : shot.position + ahead / left * (shot.speed * seconds);
}

bool ProjectileLogic::is_spent(const Shot& shot) const { return length(shot.destination - shot.position) < kArrived; }

const LogicTypes& standard_logics() {
  static const LogicTypes types{{"ballistic", ballistic_logic()}, {"bounce", bounce_logic()}};
  return types;
}

}  // namespace ghostrun
