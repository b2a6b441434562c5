#include "sim/simulation.h"

#include <cassert>
#include <utility>

#include "core/digest.h"
#include "sim/behaviour_host.h"
#include "sim/triggers.h"
#include "skills/queue.h"

namespace ghostrun {
namespace {

State initial_state(const Model& model) {
  State state;
  for (ActorIndex index = 0; index < model.actors().size(); ++index) {
    const ActorConfig& config = model.actors()[index];
    std::visit(
        [&]<class Type>(const Type& typed) {
          const Capsule capsule = typed.capsule();
          state.actors.push_back({{config.position, {}, wrap_degrees(config.yaw), capsule.radius, capsule.height},
                                  typename Type::State{}});
        },
        model.controller(index));
    state.actors.back().layer = model.level()->layer(config.layer_name());

    // Keyed by its id and not its index, so that adding an actor changes nobody else's stream.
    Digest key;
    key.add(model.rules().seed);
    key.add(config.id);
    Fighter& fighter = state.combat.fighters.emplace_back(Fighter{.health = config.health, .random = {key.value()}});
    for (const auto& [name, value] : config.attributes) fighter.attributes.push_back(value);
    fighter.timers.resize(config.skills.size());
  }
  return state;
}

std::vector<Capsule> capsules_of(const State& state) {
  std::vector<Capsule> capsules;
  capsules.reserve(state.actors.size());
  for (const ActorState& actor : state.actors) capsules.push_back(actor.body.capsule());
  return capsules;
}

}  // namespace

Simulation::Simulation(std::shared_ptr<const Model> model)
    : model_(std::move(model)),
      state_(initial_state(*model_)),
      world_(model_->level(), capsules_of(state_), model_->rules().queries),
      scene_(*model_, state_, world_),
      has_scene_(!model_->scene().is_empty()),
      starts_(model_->actors().size()),
      checked_at_(starts_.size()) {
  for (ActorIndex index = 0; index < state_.actors.size(); ++index) place(index);
  if (has_scene_) scene_.start();
  for (ActorIndex index = 0; index < state_.actors.size(); ++index) start_actor(index);
  if (!model_->scene().slots().empty()) {
    behaviours_ = std::make_unique<BehaviourHost>(*this);
    set_hooks({});
    behaviours_->start();
    Events none;
    apply_level_effects(0, none);
  }
  if (has_scene_) scene_.sync_at_rest();
}

Simulation::~Simulation() = default;

void Simulation::start_actor(ActorIndex actor) {
  Events none;
  with_controller(model_->controller(actor), state_.actors[actor], [&](const auto& controller, auto& own) {
    controller.start(state_.actors[actor].body, own, step_for(actor, none));
  });
  place(actor);
}

// Its random stream goes on, as Unity's does when a scene is loaded again.
void Simulation::restart_actor(ActorIndex actor) {
  State fresh = initial_state(*model_);
  fresh.actors[actor].is_active = state_.actors[actor].is_active;
  state_.actors[actor] = std::move(fresh.actors[actor]);
  if (!state_.errands.empty()) state_.errands[actor] = {};
  Fighter& fighter = state_.combat.fighters[actor];
  fighter.fall_idle();
  fighter.health = fresh.combat.fighters[actor].health;
  fighter.attributes = fresh.combat.fighters[actor].attributes;
  scene_.teleport(actor, state_.actors[actor].body.position);
  start_actor(actor);
  note_teleport(actor);
}

void Simulation::set_hooks(SkillHooks hooks) {
  hooks_ = std::move(hooks);
  if (model_->scene().slots_with(Callback::validate_cast).empty()) return;
  hooks_.on_validate = [this, game = std::move(hooks_.on_validate)](ActorIndex caster, SkillIndex skill) {
    return behaviours_->validate_cast(caster, skill) && (!game || game(caster, skill));
  };
}

void Simulation::restore(const State& snapshot) {
  assert(snapshot.actors.size() == state_.actors.size());
  state_ = snapshot;
  // A hook or a behaviour that threw may have left some.
  scratch_.orders.clear();
  scratch_.exchange.forget();
  pending_effects_.clear();
  scene_.restore();
  for (ActorIndex actor = 0; actor < state_.actors.size(); ++actor) place(actor);
}

void Simulation::step(std::span<const Input> inputs, Events& events) {
  assert(inputs.size() == state_.actors.size());
  const double rate = model_->rules().tick_rate;
  ++state_.tick;
  if (world_.has_movers()) {
    world_.pose_colliders(time_of(state_.tick - 1, rate), time_of(state_.tick, rate));
  }
  for (ActorIndex actor = 0; actor < inputs.size(); ++actor) {
    starts_[actor] = state_.actors[actor].body.capsule();
    checked_at_[actor] = starts_[actor].base;
  }
  const std::size_t first_event = events.size();
  if (has_scene_) begin_scene_step(inputs, events);
  for (ActorIndex actor = 0; actor < inputs.size(); ++actor) {
    if (state_.takes_part(actor)) move_actor(inputs[actor], step_for(actor, events));
  }
  if (has_scene_) scene_.sync_carried();
  if (behaviours_) {
    // A script may destroy the coin that an actor has just entered, and that must still be an event.
    if (state_.scene.foreign && world_.level().has_triggers()) check_triggers(events);
    behaviours_->after_physics();
  }
  run_frames(inputs, events);
  if (has_scene_) scene_.sync_carried();
  if (world_.level().has_triggers()) check_triggers(events);
  if (has_scene_) end_scene_step(first_event, events);
}

void Simulation::check_triggers(Events& events) {
  for (ActorIndex actor = 0; actor < state_.actors.size(); ++actor) {
    ActorState& own = state_.actors[actor];
    if (state_.takes_part(actor))
      update_triggers(own.triggers, own.body.capsule(), std::exchange(checked_at_[actor], own.body.position),
                      step_for(actor, events));
  }
}

void Simulation::begin_scene_step(std::span<const Input> inputs, Events& events) {
  scene_.advance_motions();
  if (behaviours_) behaviours_->fixed_update(inputs, events);
  scene_.sync();
}

void Simulation::end_scene_step(std::size_t first_event, Events& events) {
  apply_level_effects(first_event, events);
  if (behaviours_) behaviours_->end_tick();
}

Step Simulation::step_for(ActorIndex actor, Events& events) {
  Crowd* const crowd = state_.actors.size() > 1 ? this : nullptr;
  return {world_, events, hits_, actor, state_.tick, state_.tick, model_->rules().tick_rate, true, crowd};
}

bool Simulation::shove(ActorIndex actor, const Push& push) {
  // A jammed crowd offers ever more ways to try, so each chain has a budget.
  constexpr std::size_t kLongestChain = 500;
  constexpr std::size_t kShovesAnActor = 64;
  if (chain_.empty()) {
    shoves_left_ = kShovesAnActor * std::min(state_.actors.size(), kLongestChain);
  } else if (shoves_left_ == 0 || chain_.size() == kLongestChain ||
             std::ranges::count(chain_, world_.body_of(actor)) > 0) {
    return false;
  }
  --shoves_left_;
  chain_.push_back(push.by);
  Body& body = state_.actors[actor].body;
  const Vec3 start = body.position;
  Events none;
  const Step step = step_for(actor, none);
  with_controller(model_->controller(actor), state_.actors[actor],
                  [&](const auto& controller, auto& own) { controller.be_pushed(body, own, push, step); });
  chain_.pop_back();
  place(actor);
  return dot(body.position - start, push.offset) > length_squared(push.offset) / 10;
}

void Simulation::move_actor(const Input& input, const Step& step) {
  ActorState& actor = state_.actors[step.actor];
  // Behaviours must see it before their own step, and have had it taken already.
  if (!model_->role(step.actor).is_read_by_behaviours) take_once(input.once, step);
  with_controller(model_->controller(step.actor), actor, [&](const auto& controller, auto& own) {
    if (actor.destination && !model_->role(step.actor).navigates &&
        controller.has_arrived(actor.body, *actor.destination))
      actor.destination.reset();
    controller.fixed_step(actor.body, own, command_for(step.actor, input), step);
  });
  place(step.actor);
}

void Simulation::take_once(const OnceInput& once, const Step& step) {
  ActorState& actor = state_.actors[step.actor];
  Fighter& fighter = state_.combat.fighters[step.actor];
  if (once.yaw) actor.body.yaw = wrap_degrees(*once.yaw);
  if (once.select) fighter.selection = *once.select;
  if (once.takes_stick || once.move_to || once.itinerary) {
    actor.destination = once.move_to;
    cancel_approach(skill_context(0, step.events), step.actor);
  }
  if (once.teleport) {
    scene_.teleport(step.actor, *once.teleport);
    note_teleport(step.actor);
  }
  if (once.itinerary || once.attack || model_->role(step.actor).navigates || !state_.errands.empty()) {
    take_errand(once, step.actor);
    run_errand(step);
  }
  if (!once.set_velocity) return;
  with_controller(model_->controller(step.actor), actor, [&](const auto& controller, auto& own) {
    controller.set_velocity(actor.body, own, *once.set_velocity, step);
  });
}

Tick Simulation::first_frame_from(Tick tick) const {
  const Rules& rules = model_->rules();
  return first_tick_from(static_cast<double>(tick), rules.frames_a_second() / rules.tick_rate);
}

// Step n is followed by the frames timed in [n, n + 1) ticks.
void Simulation::run_frames(std::span<const Input> inputs, Events& events) {
  const bool has_skills = !model_->rulebook().casters().empty();
  if (model_->frame_users().empty() && !has_skills && !behaviours_) return;
  const double frame_rate = model_->rules().frames_a_second();
  const Tick first = first_frame_from(state_.tick);
  const Tick end = first_frame_from(state_.tick + 1);
  if (has_skills) take_casts(inputs, skill_context(first, events));
  if (first == end) miss_frame(events);
  for (Tick frame = first; frame < end; ++frame) {
    if (behaviours_) behaviours_->update(frame, end - frame);
    if (has_skills) run_projectiles(skill_context(frame, events));
    for (const ActorIndex index : model_->frame_users()) {
      if (!state_.takes_part(index)) continue;
      ActorState& actor = state_.actors[index];
      Step step = step_for(index, events);
      step.count = frame;
      step.rate = frame_rate;
      step.is_first_in_tick = frame == first;
      with_controller(model_->controller(index), actor, [&](const auto& controller, auto& own) {
        controller.frame(actor.body, own, command_for(index, inputs[index]), step);
      });
      place(index);
    }
    if (has_skills) run_queues(inputs, skill_context(frame, events));
    if (behaviours_) behaviours_->late_update();
  }
}

void Simulation::miss_frame(Events& events) {
  for (const ActorIndex index : model_->frame_users()) {
    if (!state_.takes_part(index)) continue;
    ActorState& actor = state_.actors[index];
    with_controller(model_->controller(index), actor, [&](const auto& controller, auto& own) {
      controller.miss_frame(actor.body, own, step_for(index, events));
    });
    place(index);
  }
}

void Simulation::place(ActorIndex actor) {
  const Body& body = state_.actors[actor].body;
  world_.place_actor(actor, body.capsule(), body.yaw);
  if (!state_.takes_part(actor) || !state_.actors[actor].is_solid) world_.remove_actor(actor);
}

Stance Simulation::stance(ActorIndex actor) const {
  return with_controller(model_->controller(actor), state_.actors[actor],
                         [](const auto& controller, const auto& own) { return controller.stance(own); });
}

}  // namespace ghostrun
