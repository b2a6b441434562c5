#pragma once

#include <functional>

#include "core/event.h"

namespace ghostrun {

// The six skill events, for a game to act on. Each is called as it happens, before the skill's own effects.
struct SkillHooks {
  // Asked once `require` has passed. False rejects the cast.
  std::function<bool(ActorIndex caster, SkillIndex skill)> on_validate;
  std::function<void(const Event&)> on_activate;
  std::function<void(const Event&)> on_effect;
  std::function<void(const Event&)> on_hit;
  std::function<void(const Event&)> on_secondary_hit;
  std::function<void(const Event&)> on_fizzle;
};

}  // namespace ghostrun
