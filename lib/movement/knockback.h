#pragma once

#include "movement/step.h"

namespace ghostrun {

// A push on a controller that keeps no momentum on the ground. It dies away as a default motor's would.
struct Knockback {
  Vec3 velocity;

  // Returns what is left for this step.
  Vec3 fade(const Step& step) {
    constexpr double kBraking = 30;
    const double speed = length(velocity);
    velocity = speed > kBraking * step.dt() ? velocity * (1 - kBraking * step.dt() / speed) : Vec3{};
    return velocity;
  }

  [[nodiscard]] bool is_felt() const { return velocity != Vec3{}; }
  bool operator==(const Knockback&) const = default;
};

}  // namespace ghostrun
