#include "sim/simulation.h"
#include "sim/with_controller.h"
#include "skills/delivery.h"
#include "skills/flight.h"
#include "skills/queue.h"

namespace ghostrun {

Arena Simulation::arena_for(Tick frame, Events& events) {
  return {model_->rulebook(),
          hooks_,
          state_.combat,
          world_,
          events,
          scratch_,
          state_.tick,
          frame,
          model_->rules().frames_a_second()};
}

Bearing Simulation::bearing_of(ActorIndex actor, const HeldInput& held) const {
  const Stance now = stance(actor);
  // A rigid body creeps on slopes and rises with lifts, neither of which is its own doing.
  const auto* const rigid = std::get_if<ThirdPerson::State>(&state_.actors[actor].controller);
  return {rigid != nullptr && rigid->grounded ? Vec3{0, 0, rigid->root_speed} : state_.actors[actor].body.velocity,
          held.control && model_->role(actor).can_move,
          now.grounded,
          now.jumping,
          now.sliding,
          now.crouching,
          held.camera,
          held.mouse,
          held.hover};
}

// After everyone has moved, as input is read after the physics in Unity's loop.
void Simulation::take_casts(std::span<const Input> inputs, const Arena& arena) {
  shove_projectiles(arena);
  for (const ActorIndex caster : model_->rulebook().casters()) {
    const std::optional<Cast>& cast = inputs[caster].once.cast;
    if (!cast || !is_alive(caster)) continue;
    if (*cast) {
      queue_cast(arena, caster, **cast, bearing_of(caster, inputs[caster].held));
    } else {
      arena.fighter(caster).queued.reset();
    }
  }
}

void Simulation::run_projectiles(const Arena& arena) {
  fly_projectiles(arena);
  deliver_what_is_due(arena);
  carry_out_orders(arena.events);
}

void Simulation::run_queues(std::span<const Input> inputs, const Arena& arena) {
  for (const ActorIndex caster : model_->rulebook().casters()) {
    if (!needs_frame(arena, caster)) continue;
    run_queue(arena, caster, bearing_of(caster, inputs[caster].held));
    carry_out_orders(arena.events);
  }
  clear_away(arena);
}

void Simulation::carry_out_orders(Events& events) {
  for (const Order& order : scratch_.orders) {
    ActorState& actor = state_.actors[order.actor];
    with_controller(model_->controller(order.actor), actor, [&](const auto& controller, auto& own) {
      switch (order.kind) {
        case Order::Kind::face: actor.body.yaw = order.yaw; break;
        case Order::Kind::knock_back:
          if (is_alive(order.actor))
            controller.knock_back(actor.body, own, order.velocity, step_for(order.actor, events));
          break;
        case Order::Kind::stop:
        case Order::Kind::die:
          controller.stop(actor.body, own);
          actor.destination.reset();
          if (order.kind == Order::Kind::die) actor.body.velocity = {};
      }
    });
  }
  scratch_.orders.clear();
}

void Simulation::steer_for_skills(ActorIndex actor, Command& command) const {
  const Fighter& fighter = state_.combat.fighters[actor];
  if (fighter.queued && fighter.queued->approach) command.destination = fighter.queued->approach->toward;
  const bool is_held = fighter.executing && fighter.executing->holds_still;
  // Its stick turns it too, and could undo the turn for ever.
  const bool is_turned = fighter.queued && fighter.queued->is_turning && model_->role(actor).is_third_person;
  if (is_held || is_turned) {
    command.move = {};
    command.destination.reset();
  }
  if (is_held) command.jump = command.jump_pressed = false;
}

}  // namespace ghostrun
