#include "skills/requirements.h"

#include <algorithm>

namespace ghostrun {
namespace {

double value_named(const std::string& name, const Use& use, const Bearing& bearing) {
  const Fighter& fighter = use.arena.fighter(use.caster);
  if (const std::optional<std::size_t> index = use.arena.rules.combatant(use.caster).find_attribute(name))
    return fighter.attributes[*index];
  if (name == name_of(Trait::health)) return fighter.health;
  if (name == name_of(Trait::speed)) return length(horizontal(bearing.velocity));
  const bool holds =
      (name == name_of(Trait::grounded) && bearing.grounded) || (name == name_of(Trait::jumping) && bearing.jumping) ||
      (name == name_of(Trait::sliding) && bearing.sliding) || (name == name_of(Trait::crouching) && bearing.crouching);
  return holds ? 1 : 0;
}

}  // namespace

bool validate(const Use& use, const Bearing& bearing) {
  const Arena& arena = use.arena;
  for (const std::string& skill : use.config.require.knows.items) {
    if (std::ranges::count(arena.rules.combatant(use.caster).skills, arena.rules.index_of(skill)) == 0) return false;
  }
  for (const auto& [name, condition] : use.config.require.conditions) {
    if (!condition.holds(value_named(name, use, bearing))) return false;
  }
  return !arena.hooks.on_validate || arena.hooks.on_validate(use.caster, use.index);
}

}  // namespace ghostrun
