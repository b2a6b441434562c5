#include "sim/simulation.h"

#include <cassert>

#include "sim/triggers.h"

namespace ghostrun {
namespace {

// Calls `action(controller, its state)` with both as their own types.
template <class Actor, class Action>
auto with_controller(const Controller& controller, Actor& actor, Action action) {
  return std::visit(
      [&]<class Type>(const Type& typed) { return action(typed, std::get<typename Type::State>(actor.controller)); },
      controller);
}

ActorState initial_state(const ActorConfig& config, const Controller& controller) {
  ActorState actor{.health = config.health};
  std::visit(
      [&]<class Type>(const Type& typed) {
        actor.body = {config.position, {}, wrap_degrees(config.yaw), typed.capsule().radius, typed.capsule().height};
        actor.controller = typename Type::State{};
      },
      controller);
  for (const auto& [name, value] : config.attributes) actor.attributes.push_back(value);
  return actor;
}

}  // namespace

Simulation::Simulation(std::shared_ptr<const Model> model)
    : model_(std::move(model)),
      world_(model_->level(), model_->actors().size(), model_->rules().queries),
      starts_(model_->actors().size()) {
  for (ActorIndex index = 0; index < model_->actors().size(); ++index) {
    state_.actors.push_back(initial_state(model_->actors()[index], model_->controller(index)));
    place(index);
  }
  Events none;
  for (ActorIndex index = 0; index < state_.actors.size(); ++index) {
    ActorState& actor = state_.actors[index];
    with_controller(model_->controller(index), actor, [&](const auto& controller, auto& own) {
      controller.start(actor.body, own, step_for(index, none));
    });
    place(index);
  }
}

void Simulation::restore(const State& snapshot) {
  assert(snapshot.actors.size() == state_.actors.size());
  state_ = snapshot;
  const double now = time_of(state_.tick, model_->rules().tick_rate);
  world_.pose_colliders(now, now);
  for (ActorIndex actor = 0; actor < state_.actors.size(); ++actor) place(actor);
}

void Simulation::step(std::span<const Input> inputs, Events& events) {
  assert(inputs.size() == state_.actors.size());
  const double rate = model_->rules().tick_rate;
  ++state_.tick;
  world_.pose_colliders(time_of(state_.tick - 1, rate), time_of(state_.tick, rate));
  for (ActorIndex actor = 0; actor < inputs.size(); ++actor) move_actor(inputs[actor], step_for(actor, events));
  run_frames(inputs, events);
  if (!world_.level().has_triggers()) return;
  for (ActorIndex actor = 0; actor < inputs.size(); ++actor) {
    update_triggers(state_.actors[actor], starts_[actor], step_for(actor, events));
  }
}

Step Simulation::step_for(ActorIndex actor, Events& events) {
  return {world_, events, hits_, actor, state_.tick, state_.tick, model_->rules().tick_rate};
}

void Simulation::move_actor(const Input& input, const Step& step) {
  ActorState& actor = state_.actors[step.actor];
  apply_once(input.once, step);
  starts_[step.actor] = actor.body.position;
  with_controller(model_->controller(step.actor), actor, [&](const auto& controller, auto& own) {
    if (actor.destination && controller.has_arrived(actor.body, *actor.destination)) actor.destination.reset();
    controller.fixed_step(actor.body, own, command_for(step.actor, input), step);
  });
  place(step.actor);
}

void Simulation::apply_once(const OnceInput& once, const Step& step) {
  ActorState& actor = state_.actors[step.actor];
  if (once.yaw) actor.body.yaw = wrap_degrees(*once.yaw);
  if (once.select) actor.selection = *once.select;
  if (once.takes_stick || once.move_to) actor.destination = once.move_to;
  with_controller(model_->controller(step.actor), actor, [&](const auto& controller, auto& own) {
    if (once.teleport) {
      actor.body.position = *once.teleport;
      controller.teleported(own);
    }
    if (once.set_velocity) controller.set_velocity(actor.body, own, *once.set_velocity, step);
  });
}

Tick Simulation::first_frame_from(Tick tick) const {
  const Rules& rules = model_->rules();
  return first_tick_from(static_cast<double>(tick), rules.frames_a_second() / rules.tick_rate);
}

// Step n is followed by the frames timed in [n, n + 1) ticks.
void Simulation::run_frames(std::span<const Input> inputs, Events& events) {
  if (model_->frame_users().empty()) return;
  const double frame_rate = model_->rules().frames_a_second();
  const Tick first = first_frame_from(state_.tick);
  const Tick end = first_frame_from(state_.tick + 1);
  for (Tick frame = first; frame < end; ++frame) {
    for (const ActorIndex index : model_->frame_users()) {
      ActorState& actor = state_.actors[index];
      const Step step{world_, events, hits_, index, state_.tick, frame, frame_rate, frame == first};
      with_controller(model_->controller(index), actor, [&](const auto& controller, auto& own) {
        controller.frame(actor.body, own, command_for(index, inputs[index]), step);
      });
      place(index);
    }
  }
}

Command Simulation::command_for(ActorIndex actor, const Input& input) const {
  const HeldInput& held = input.held;
  const ActorConfig& config = model_->actors()[actor];
  Vec3 move{held.move.x, 0, held.move.y};
  if (config.move_response == MoveResponse::squared) move = unit_or(move, {}) * std::min(length_squared(move), 1.0);

  double heading = 0;
  if (config.move_space == MoveSpace::camera) heading = held.camera.yaw;
  if (config.move_space == MoveSpace::actor) heading = state_.actors[actor].body.yaw;
  if (heading != 0) move = yaw_rotation(heading) * move;
  return {move,        state_.actors[actor].destination, held.jump, input.once.presses_jump, held.crouch, held.walk,
          held.control};
}

void Simulation::place(ActorIndex actor) {
  const Body& body = state_.actors[actor].body;
  world_.place_actor(actor, body.capsule(), body.yaw);
}

Stance Simulation::stance(ActorIndex actor) const {
  return with_controller(model_->controller(actor), state_.actors[actor],
                         [](const auto& controller, const auto& own) { return controller.stance(own); });
}

std::optional<double> Simulation::penetration(ActorIndex actor) {
  const auto* const motor = std::get_if<Motor>(&model_->controller(actor));
  if (motor != nullptr && motor->uses_frames() && first_frame_from(state_.tick) == first_frame_from(state_.tick + 1))
    return std::nullopt;
  const std::optional<Contact> contact =
      world_.touching(state_.actors[actor].body.capsule(), {.self = world_.body_of(actor)});
  return contact ? std::max(-contact->gap, 0.0) : 0;
}

}  // namespace ghostrun
