#include "skills/outcomes.h"

#include <functional>

#include "skills/targets.h"

namespace ghostrun {
namespace {

// Ten blows of 0.1 must kill an actor with a health of 1.
constexpr double kNoHealth = 1e-9;

void die(const Arena& arena, ActorIndex actor) {
  Fighter& fighter = arena.fighter(actor);
  fighter.health = 0;
  fighter.fall_idle();
  arena.world.remove_actor(actor);
  arena.scratch.orders.push_back({Order::Kind::die, actor});
  arena.events.push_back({arena.tick, EventKind::death, actor});
}

void apply(const Arena& arena, const Effect& effect, ActorIndex actor, Vec3 push) {
  Fighter& fighter = arena.fighter(actor);
  if (!fighter.is_alive()) return;
  fighter.health += effect.heal.value_or(0) - effect.damage.value_or(0);
  if (effect.add) {
    for (const auto& [name, amount] : *effect.add) {
      if (name == name_of(Trait::health)) fighter.health += amount;
      if (const std::optional<std::size_t> index = arena.rules.combatant(actor).find_attribute(name))
        fighter.attributes[*index] += amount;
    }
  }
  if (fighter.health <= kNoHealth) return die(arena, actor);
  if (!effect.knockback) return;
  const Vec3 away = length(horizontal(push)) > kTouch
                        ? unit_or(horizontal(push), {})
                        : -arena.world.pose_of(arena.world.body_of(actor)).rotation.forward;
  arena.scratch.orders.push_back(
      {.kind = Order::Kind::knock_back, .actor = actor, .velocity = away * *effect.knockback});
}

// Where there is no target the effects are the caster's, who is pushed backward.
void happen(const Use& use, const Event& event, const std::function<void(const Event&)>& hook, const Effects& effects,
            Target target = {}, Vec3 push = {}) {
  use.arena.events.push_back(event);
  if (hook) hook(event);
  for (const Effect& effect : effects) {
    const bool is_for_target = target && effect.to != Recipient::caster;
    apply(use.arena, effect, is_for_target ? *target : use.caster, is_for_target ? push : Vec3{});
  }
}

Event hit_event(const Use& use, EventKind kind, ActorIndex target, Vec3 point) {
  Event event = use.event(kind);
  event.target = target;
  event.point = point;
  return event;
}

void spread(const Use& use, Vec3 centre, Target primary) {
  for (const Find& bystander : collect_bystanders(use, centre, primary)) {
    if (!use.arena.is_alive(use.caster)) return;
    const Vec3 point = use.hit_point(bystander.actor);
    happen(use, hit_event(use, EventKind::secondary_hit, bystander.actor, point), use.arena.hooks.on_secondary_hit,
           use.config.on_secondary_hit, bystander.actor, point - centre);
  }
}

}  // namespace

void announce(const Use& use, EventKind kind) {
  if (kind == EventKind::activate)
    return happen(use, use.event(kind), use.arena.hooks.on_activate, use.config.on_activate);
  happen(use, use.event(kind), use.arena.hooks.on_effect, use.config.on_effect);
}

void land_hit(const Use& use, ActorIndex target, Vec3 point, Vec3 push) {
  happen(use, hit_event(use, EventKind::hit, target, point), use.arena.hooks.on_hit, use.config.on_hit, target, push);
  spread(use, point, target);
}

void fizzle(const Use& use, Vec3 point, Vec3 centre, bool on_obstacle) {
  Event event = use.event(EventKind::fizzle);
  event.point = point;
  event.obstacle = on_obstacle;
  happen(use, event, use.arena.hooks.on_fizzle, use.config.on_fizzle);
  const ProjectileConfig& config = *use.config.projectile;
  if (config.secondary_on_fizzle && (on_obstacle || !config.secondary_only_if_obstacle)) spread(use, centre, {});
}

}  // namespace ghostrun
