#pragma once

#include <variant>

#include "sim/model.h"

namespace ghostrun {

// Calls `action(controller, its state)` with both as their own types.
template <class Actor, class Action>
auto with_controller(const Controller& controller, Actor& actor, Action action) {
  return std::visit(
      [&]<class Type>(const Type& typed) { return action(typed, std::get<typename Type::State>(actor.controller)); },
      controller);
}

}  // namespace ghostrun
