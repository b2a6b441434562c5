#include "run/invariants.h"

#include "core/inlining.h"

namespace ghostrun {
namespace {

// An actor is away once it is this far from a spot, seen from above: jumping in a shaft gets it nowhere.
constexpr double kAway = 1;
constexpr double kTrialSeconds = 3;
// A slow walker's trial is extended for as long as it gains this much.
constexpr double kProgress = 0.05;
constexpr int kMostExtensions = 20;
constexpr double kJumpEverySeconds = 1;
// So that a value exactly at its limit is within it.
constexpr double kSlack = 1e-9;

[[GHOSTRUN_COLD]] void report(const Simulation& simulation, ActorIndex actor, Invariant invariant, double value,
                              double limit, Events& events, std::vector<Violation>& violations) {
  const State& state = simulation.state();
  events.push_back({.tick = state.tick, .kind = EventKind::violation, .actor = actor, .invariant = invariant});
  violations.push_back(
      {state.tick, simulation.model().actors()[actor].id, invariant, value, limit, state.actors[actor].body.position});
}

}  // namespace

void InvariantGuard::inspect(Simulation& simulation, std::span<const Input> inputs,
                             std::span<InvariantState> invariant_states, Events& events,
                             std::vector<Violation>& violations) {
  const State& state = simulation.state();
  if (!state.scene.notes.empty() && limits_.exception) report_exceptions(simulation, events, violations);
  for (ActorIndex actor = 0; actor < state.actors.size(); ++actor) {
    if (!simulation.model().role(actor).can_move || !state.takes_part(actor)) continue;
    const Body& body = state.actors[actor].body;
    InvariantState& invariant_state = invariant_states[actor];
    const auto judge = [&](Invariant invariant, bool is_breached, double value, double limit) {
      bool& was_breached = invariant_state.breached[static_cast<std::size_t>(invariant)];
      if (is_breached && !was_breached) report(simulation, actor, invariant, value, limit, events, violations);
      was_breached = is_breached;
    };
    const auto at_most = [&](Invariant invariant, double value, double limit) {
      judge(invariant, value > limit + kSlack, value, limit);
    };

    // Games use infinity for "never", so a watched field may hold that.
    const bool has_nan = std::ranges::any_of(simulation.model().scene().watched(actor), [&](const WatchedField& field) {
      return std::isnan(field.read(state.scene.memory));
    });
    judge(Invariant::finite,
          has_nan || !is_finite(body.position) || !is_finite(body.velocity) || !std::isfinite(body.yaw), 0, 0);
    if (limits_.min_y)
      judge(Invariant::min_y, body.position.y < *limits_.min_y - kSlack, body.position.y, *limits_.min_y);
    if (const std::optional<double> depth = simulation.penetration(actor)) {
      at_most(Invariant::max_penetration, *depth, limits_.max_penetration);
    }
    if (limits_.max_speed) at_most(Invariant::max_speed, simulation.speed(actor), *limits_.max_speed);
    if (limits_.stuck_for) {
      judge(Invariant::stuck_for, is_stuck(simulation, actor, inputs[actor], invariant_state), *limits_.stuck_for,
            *limits_.stuck_for);
    }
  }
}

// One that a script on no actor throws is the player's.
void InvariantGuard::report_exceptions(const Simulation& simulation, Events& events,
                                       std::vector<Violation>& violations) {
  for (const Note& note : simulation.state().scene.notes) {
    if (note.kind != Note::Kind::exception) continue;
    if (note.actor) {
      report(simulation, *note.actor, Invariant::exception, 0, 0, events, violations);
    } else {
      violations.push_back({simulation.state().tick, "the scene", Invariant::exception});
    }
    violations.back().site = note.site;
    violations.back().message = note.text;
  }
}

bool InvariantGuard::is_stuck(const Simulation& simulation, ActorIndex actor, const Input& input,
                              InvariantState& invariant_state) {
  const ActorState& state = simulation.state().actors[actor];
  const bool is_asked = input.held.control && (input.held.move != Vec2{} || state.destination);
  const bool has_left = length(horizontal(state.body.position - invariant_state.anchor)) > kAway;
  // A pause in the asking doesn't free it, so it is one breach and not many.
  if (invariant_state.breached[static_cast<std::size_t>(Invariant::stuck_for)] && !has_left) return true;
  if (!is_asked || has_left || invariant_state.asked_ticks == 0) {
    invariant_state.anchor = state.body.position;
    invariant_state.asked_ticks = 0;
  }
  if (!is_asked) return false;
  if (++invariant_state.asked_ticks <
      first_tick_from(limits_.stuck_for.value_or(0), simulation.model().rules().tick_rate))
    return false;

  invariant_state.asked_ticks = 0;
  for (const Trial& trial : kTrials) {
    const ControllerTraits& traits = simulation.model().actors()[actor].traits();
    if (trial.crouches && !traits.crouches && !traits.is_bare) continue;
    for (const Vec2 stick : {Vec2{0, -1}, {0, 1}, {1, 0}, {-1, 0}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}}) {
      if (gets_away(simulation, actor, stick, trial)) return false;
    }
  }
  return true;
}

bool InvariantGuard::gets_away(const Simulation& simulation, ActorIndex actor, Vec2 stick, const Trial& trial) {
  if (!rehearsal_) rehearsal_ = std::make_unique<Rehearsal>(simulation.shared_model());
  auto& [rehearsed, calm, inputs, ignored] = *rehearsal_;
  // Only the level can trap it: a skill that holds it still, or a shot that would kill it, must not count.
  calm.tick = simulation.state().tick;
  calm.actors = simulation.state().actors;
  calm.scene = simulation.state().scene;
  calm.combat.fighters = simulation.state().combat.fighters;
  for (Fighter& fighter : calm.combat.fighters) fighter.fall_idle();
  for (ActorIndex other = 0; trial.is_alone && other < calm.actors.size(); ++other) {
    if (other != actor && simulation.model().role(other).can_move) calm.combat.fighters[other].health = 0;
  }
  // One that can't walk sideways or backwards can still turn round.
  if (trial.is_alone) calm.actors[actor].body.yaw = wrap_degrees(yaw_of({stick.x, 0, stick.y}));
  if (trial.is_alone && simulation.model().role(actor).move_space == MoveSpace::actor) stick = {0, 1};
  rehearsed.restore(calm);
  inputs.assign(calm.actors.size(), {});
  inputs[actor] = {.held = {.move = stick}, .once = {.takes_stick = true}};
  inputs[actor].held.buttons.set(Button::crouch, trial.crouches);

  const double rate = simulation.model().rules().tick_rate;
  const Tick jump_period = first_tick_from(kJumpEverySeconds, rate) + 1;
  const Vec3 start = simulation.state().actors[actor].body.position;
  double furthest = 0;
  for (int extension = 0; extension < kMostExtensions; ++extension) {
    const double before = furthest;
    for (Tick tick = 0; tick < first_tick_from(kTrialSeconds, rate); ++tick) {
      inputs[actor].held.buttons.set(Button::jump, trial.jumps && tick % jump_period != 0);
      ignored.clear();
      rehearsed.step(inputs, ignored);
      furthest = std::max(furthest, length(horizontal(rehearsed.state().actors[actor].body.position - start)));
      if (furthest > kAway) return true;
    }
    if (furthest - before < kProgress) break;
  }
  return false;
}

}  // namespace ghostrun
