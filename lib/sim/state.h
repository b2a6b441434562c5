#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "movement/motor/motor.h"
#include "movement/simple_motor/simple_motor.h"
#include "movement/static_controller.h"
#include "movement/step.h"
#include "movement/third_person/third_person.h"
#include "sim/input.h"

namespace ghostrun {

using ControllerState = std::variant<StaticController::State, Motor::State, SimpleMotor::State, ThirdPerson::State>;

struct ActorState {
  Body body;
  ControllerState controller;
  double health = 0;
  std::vector<double> attributes;  // In the order of their names.
  std::optional<Vec3> destination;
  Target selection;
  std::vector<BodyId> triggers;  // Those that it is in, in file order.
  bool operator==(const ActorState&) const = default;
};

// All that one tick leaves for the next, so a copy is a snapshot.
struct State {
  Tick tick = 0;
  std::vector<ActorState> actors;
  bool operator==(const State&) const = default;
};

}  // namespace ghostrun
