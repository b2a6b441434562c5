#pragma once

#include <optional>

#include "core/event.h"
#include "core/field.h"
#include "core/vec.h"

namespace ghostrun {

struct Camera {
  double yaw = 0;
  double pitch = 0;
  std::optional<Vec3> position;
};

constexpr auto fields(Of<Camera> /*tag*/) {
  return std::tuple{
      Field{"yaw", &Camera::yaw, Unit::degrees, any_number(), "Where it looks."},
      Field{"pitch", &Camera::pitch, Unit::degrees, any_number(), "Positive looks down."},
      Field{"position", &Camera::position, Unit::metres, any_number(), "Otherwise it sits at the actor's eye."},
  };
}

// An actor, or nobody.
using Target = std::optional<ActorIndex>;

struct HeldInput {
  Vec2 move;
  bool jump = false;
  bool crouch = false;
  bool walk = false;
  bool control = true;
  Camera camera;
  std::optional<Vec3> mouse;
  Target hover;
};

struct OnceInput {
  bool takes_stick = false;   // A `move` begins, which ends any walk to a destination.
  bool presses_jump = false;  // However briefly.
  std::optional<double> yaw;
  std::optional<Target> select;
  std::optional<Vec3> move_to;
  std::optional<Vec3> set_velocity;
  std::optional<Vec3> teleport;
};

// All that one actor is told in one step.
struct Input {
  HeldInput held;
  OnceInput once;
};

}  // namespace ghostrun
