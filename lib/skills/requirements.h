#pragma once

#include "skills/arena.h"

namespace ghostrun {

// The validate event: the skill's `require`, and then the game's hook.
bool validate(const Use& use, const Bearing& bearing);

}  // namespace ghostrun
