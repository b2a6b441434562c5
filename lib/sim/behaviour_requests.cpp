#include <fmt/format.h>

#include <algorithm>

#include "core/diagnostic.h"
#include "sim/behaviour_host.h"
#include "sim/simulation.h"

// What behaviours ask of their host.
namespace ghostrun {

Step BehaviourHost::step_for(ActorIndex actor) {
  Step step = simulation_.step_for(actor, *events_);
  step.count = count_;
  step.rate = rate_;
  return step;
}

ActorIndex BehaviourHost::actor(ObjectId object) const {
  if (const Target found = scene_.actor_of(object)) return *found;
  throw InputError({}, fmt::format("'{}' is not an actor", model_.scene().objects()[object].name),
                   "only an actor has a body");
}

template <class Type>
typename Type::State& BehaviourHost::state_of(ObjectId object) {
  if (auto* const own = std::get_if<typename Type::State>(&state_.actors[actor(object)].controller)) return *own;
  throw InputError({}, fmt::format("'{}' is not a '{}'", model_.scene().objects()[object].name, Type::Config::kType),
                   fmt::format("give it 'controller: {{type: {}}}'", Type::Config::kType));
}

void BehaviourHost::set_pose(ObjectId object, const Pose& pose, bool jumps) {
  const Target moved = scene_.actor_of(object);
  const Vec3 before = moved ? state_.actors[*moved].body.position : Vec3{};
  scene_.set_pose(object, pose, jumps);
  if (moved && state_.actors[*moved].body.position != before) simulation_.note_teleport(*moved);
}

void BehaviourHost::set_active(ObjectId object, bool is_active) {
  scene_.set_active(object, is_active);
  note_activity();
}

void BehaviourHost::set_behaviour_enabled(std::size_t slot, bool is_enabled) {
  state_.scene.behaviours[slot].is_enabled = is_enabled;
  note_activity();
}

MoveResult BehaviourHost::move(ObjectId character, Vec3 offset) {
  CharacterBody::State& own = state_of<CharacterBody>(character);
  const ActorIndex index = actor(character);
  simulation_.hits_.clear();
  if (!state_.takes_part(index)) return {};
  const MoveResult result = CharacterBody::move(state_.actors[index].body, own, offset, step_for(index));
  simulation_.place(index);
  is_forced_[index] = 0;
  return result;
}

void BehaviourHost::resize(ObjectId body, double radius, double height) {
  const ActorIndex index = actor(body);
  Body& own = state_.actors[index].body;
  if (std::holds_alternative<RigidBody::State>(state_.actors[index].controller)) {
    own.radius = radius;
    own.height = std::max(height, 2 * radius);
  } else {
    CharacterBody::resize(own, state_of<CharacterBody>(body), radius, height);
  }
  simulation_.place(index);
}

Pathfinder& BehaviourHost::pathfinder() { return simulation_.pathfinder_; }

Stance BehaviourHost::stance(ObjectId actor) const { return simulation_.stance(this->actor(actor)); }

bool BehaviourHost::is_grounded(ObjectId actor) const {
  const auto* const character = std::get_if<CharacterBody::State>(&state_.actors[this->actor(actor)].controller);
  return character != nullptr ? character->last_move_grounded : stance(actor).grounded;
}

Vec3 BehaviourHost::velocity(ObjectId actor) const {
  const ActorState& own = state_.actors[this->actor(actor)];
  const auto* const character = std::get_if<CharacterBody::State>(&own.controller);
  return character != nullptr ? character->last_move_velocity : own.body.velocity;
}

// A rigid body's own behaviour may set it in every step, which is no event.
void BehaviourHost::set_velocity(ObjectId actor, Vec3 velocity) {
  const ActorIndex index = this->actor(actor);
  ActorState& own = state_.actors[index];
  if (!state_.takes_part(index)) return;
  if (std::holds_alternative<RigidBody::State>(own.controller)) {
    own.body.velocity = velocity;
    return;
  }
  with_controller(model_.controller(index), own, [&](const auto& controller, auto& state) {
    controller.set_velocity(own.body, state, velocity, step_for(index));
  });
}

void BehaviourHost::add_force(ObjectId rigid_body, Vec3 amount, ForceMode mode) {
  RigidBody::add_force(state_of<RigidBody>(rigid_body), amount, mode);
}

RigidBodyConfig& BehaviourHost::rigid_body(ObjectId object) { return state_of<RigidBody>(object).config; }

void BehaviourHost::add_effect(ObjectId actor, const Effect& effect, Vec3 push) {
  simulation_.pending_effects_.push_back({this->actor(actor), effect, push});
}

World& BehaviourHost::world() { return simulation_.world_; }

ForeignState& BehaviourHost::foreign_state(const ForeignState& initial) {
  std::shared_ptr<ForeignState>& own = state_.scene.foreign;
  if (own.use_count() != 1) own = (own ? *own : initial).copy();
  return *own;
}

void BehaviourHost::settle(ActorIndex actor, bool is_forced) {
  simulation_.place(actor);
  if (is_forced) is_forced_[actor] = 1;
}

void BehaviourHost::teleport(ActorIndex actor, Vec3 base) {
  scene_.teleport(actor, base);
  simulation_.note_teleport(actor);
  is_forced_[actor] = 1;
}

MoveResult BehaviourHost::move(BodyId body, const Character& character, Vec3& position, Vec3 offset) {
  const Step step{.world = world(), .events = *events_, .hits = simulation_.hits_, .rate = rate_, .self = kNoBody};
  return character.move_and_report(position, offset, step, body);
}

std::span<const MoveHit> BehaviourHost::last_hits() const { return simulation_.hits_; }

void BehaviourHost::reload(std::span<const ObjectId> kept) {
  const auto is_reset = [&](ObjectId object) {
    return object != kNoObject && !std::ranges::binary_search(kept, object);
  };
  scene_.reload(kept);
  for (ActorIndex actor = 0; actor < state_.actors.size(); ++actor) {
    if (is_reset(world().body_of(actor))) simulation_.restart_actor(actor);
  }
  for (std::size_t slot = 0; slot < state_.scene.behaviours.size(); ++slot) {
    const Behaviour& behaviour = model_.scene().slots()[slot].behaviour;
    if (!is_reset(behaviour.object)) continue;
    std::ranges::copy(behaviour.memory, memory(slot));
    state_.scene.behaviours[slot] = {.is_enabled = behaviour.is_enabled, .random = random(slot)};
  }
  note_activity();
}

}  // namespace ghostrun
