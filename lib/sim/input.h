#pragma once

#include <memory>
#include <optional>

#include "core/buttons.h"
#include "core/camera.h"
#include "core/event.h"
#include "core/keys.h"
#include "core/place.h"

namespace ghostrun {

struct HeldInput {
  Vec2 move;
  ButtonSet buttons;
  bool control = true;
  Camera camera;
  std::optional<Vec3> mouse;
  Target hover;
  KeySet keys;  // These two are for behaviours. No built-in controller reads them.
  Vec2 look;    // The mouse's movement in this tick, in pixels.
};

// A place in the actor's own list of skills. Nothing clears its queue.
using Cast = std::optional<std::size_t>;

// A cast that brings its own target, in place of the selection and the cursor.
struct ForcedCast {
  std::size_t slot = 0;
  Target target;
  std::optional<Vec3> point;
  bool operator==(const ForcedCast&) const = default;
};

struct Attack {
  ActorIndex target = 0;
  std::size_t slot = 0;
  bool operator==(const Attack&) const = default;
};

struct OnceInput {
  bool takes_stick = false;  // A `move` begins, which ends any walk to a destination.
  ButtonSet pressed;         // Since the last step, however briefly.
  std::optional<double> yaw;
  std::optional<Target> select;
  std::optional<Cast> cast;
  std::optional<ForcedCast> queue_if_empty;
  std::optional<Vec3> move_to;
  std::shared_ptr<const Itinerary> itinerary;  // Any other `move_to` than a lone point.
  std::optional<std::optional<Attack>> attack;
  std::optional<Vec3> set_velocity;
  std::optional<Vec3> teleport;
  bool operator==(const OnceInput&) const = default;
};

// All that one actor is told in one step.
struct Input {
  HeldInput held;
  OnceInput once;
};

}  // namespace ghostrun
