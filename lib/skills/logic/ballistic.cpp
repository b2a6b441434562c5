#include <memory>

#include "skills/projectile_logic.h"

namespace ghostrun {
namespace {

// Falls under gravity. One that has a target is thrown so as to meet it, and any other flies its range along the arc.
class Ballistic final : public ProjectileLogic {
 public:
  Ballistic(double gravity, double lift, bool lobs) : gravity_(gravity), lift_(lift), lobs_(lobs) {}

  void launch(Shot& shot) const override {
    const Vec3 ahead = shot.destination - shot.position;
    const Vec3 direction = shot.has_target ? throw_at(ahead, shot.speed) : raised(unit_or(ahead, kUp), lift_);
    const Vec3 velocity = unit_or(direction, kUp) * shot.speed;
    shot.memory = {velocity.x, velocity.y, velocity.z, length(ahead)};
  }

  Vec3 advance(Shot& shot, double seconds) const override {
    Vec3 velocity{shot.memory[0], shot.memory[kClimb], shot.memory[2]};
    // It steers but doesn't climb, so a target that has come nearer or gone further may still be missed.
    if (shot.follows)
      velocity =
          raised(unit_or(horizontal(shot.destination - shot.position), {}) * length(horizontal(velocity)), velocity.y);
    Vec3 travel = raised(velocity, -gravity_ * seconds / 2) * seconds;
    const double left = shot.memory[kRangeLeft];
    shot.memory = {velocity.x, velocity.y - gravity_ * seconds, velocity.z, left - length(travel)};
    if (!shot.has_target && length(travel) > left) travel = unit_or(travel, {}) * left;
    return shot.position + travel;
  }

  [[nodiscard]] bool is_spent(const Shot& shot) const override {
    return !shot.has_target && shot.memory[kRangeLeft] <= 0;
  }

 private:
  static constexpr std::size_t kClimb = 1;
  static constexpr std::size_t kRangeLeft = 3;

  // Out of reach, it halves the angle between the target and straight up, which is the longest throw that way.
  [[nodiscard]] Vec3 throw_at(Vec3 ahead, double speed) const {
    const double run_squared = length_squared(horizontal(ahead));
    if (gravity_ == 0 || run_squared == 0) return ahead;
    const double square = speed * speed;
    const double room = square * square - gravity_ * (gravity_ * run_squared + 2 * ahead.y * square);
    if (room < 0) return unit_or(ahead, {}) + kUp;
    return {ahead.x, (square + (lobs_ ? 1 : -1) * std::sqrt(room)) / gravity_, ahead.z};
  }

  double gravity_;
  double lift_;
  bool lobs_;
};

}  // namespace

LogicType ballistic_logic() {
  return {{{"gravity", {9.81, at_least(0)}}, {"lift", {0, any_number()}}, {"lob", {0, between(0, 1)}}},
          [](const auto& values) {
            return std::make_unique<Ballistic>(values.at("gravity"), values.at("lift"), values.at("lob") != 0);
          }};
}

}  // namespace ghostrun
