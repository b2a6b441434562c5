#pragma once

#include "skills/aim.h"
#include "skills/arena.h"

namespace ghostrun {

// Hits or launches now, and leaves what has a delay for later.
void deliver(const Use& use, const Mark& mark, const Heading& heading);

// The projectiles and hits whose delays are over.
void deliver_what_is_due(const Arena& arena);

// Drops the projectiles that have ended, and all that the dead had under way.
void clear_away(const Arena& arena);

}  // namespace ghostrun
