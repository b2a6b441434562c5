#pragma once

#include "movement/step.h"
#include "sim/state.h"

namespace ghostrun {

// Emits `exit` and then `enter` for an actor that has come from `start`. A trigger that it crossed whole gives both.
void update_triggers(ActorState& actor, Vec3 start, const Step& step);

}  // namespace ghostrun
