#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support/played.h"

namespace ghostrun::test {

// For two seconds, a static `hero` at the origin casts the skill `s` in tick 1. It is all defaults, but deals 10
// damage. The hostile `foe` stands at z = 5, so that its near side is at 4.5.
inline constexpr std::string_view kDuel = R"(duration: 2
level:
  - {id: floor, box: {size: [400, 1, 400]}, position: [0, -0.5, 0]}
skills:
  s: {on_hit: [{damage: 10}]}
actors:
  - {id: hero, faction: a, skills: [s], input: [{at: 0, cast: s}]}
  - {id: foe, faction: b, position: [0, 0, 5]}
)";

inline constexpr ActorIndex kFoe = 1;

// Further shorthands: `s.` for the skill, `shot.` for its projectile, and `foe.`. `+{...}` adds an actor, hostile
// unless it says otherwise, and `#{...}` a collider.
Overrides duel_overrides(Overrides overrides);
Played duel(const Overrides& overrides);

// The override that adds a wall 5 cm thick across the line of fire, whose near face is at `z`.
std::string pane_at(double z, double height = 6);

std::vector<ActorIndex> targets_of(const Played& played, EventKind kind = EventKind::hit);
std::vector<Refusal> refusals_of(const Played& played);

inline Overrides operator+(Overrides first, const Overrides& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

}  // namespace ghostrun::test
