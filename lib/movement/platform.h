#pragma once

#include "core/pose.h"
#include "movement/character.h"

namespace ghostrun {

// What a motor last stood on, and how that moves.
struct Platform {
  BodyId body = kNoBody;
  Vec3 anchor;  // The centre of the capsule's foot, in the platform's frame.
  Pose anchored_at;
  Pose measured_at;
  Vec3 velocity;
  bool is_new = false;  // Until it has been watched for a whole step, `velocity` is still the old platform's.

  void board(BodyId ground, const World& world);
  void measure_velocity(const Step& step);
  void drop_anchor(const Body& rider, const World& world);
  // Moves and turns the rider as the anchor has moved since it was dropped.
  void carry(Body& rider, const Character& character, const Step& step) const;

  bool operator==(const Platform&) const = default;
};

}  // namespace ghostrun
