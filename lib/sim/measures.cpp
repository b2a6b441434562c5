#include <algorithm>

#include "sim/behaviour_host.h"
#include "sim/simulation.h"

// What the invariants measure after a step. None of it changes the run.
namespace ghostrun {

double Simulation::speed(ActorIndex actor) const {
  const ActorState& state = state_.actors[actor];
  return with_controller(model_->controller(actor), state,
                         [&](const auto& controller, const auto& own) { return controller.speed(state.body, own); });
}

std::optional<double> Simulation::penetration(ActorIndex actor) {
  if (behaviours_ && !behaviours_->should_be_clear(actor)) return std::nullopt;
  const std::optional<Contact> contact =
      world_.touching(state_.actors[actor].body.capsule(), {.self = world_.body_of(actor)});
  const double now = contact ? std::max(-contact->gap, 0.0) : 0;
  const double passed = world_.has_movers() ? depth_passed_through(actor) : 0;
  if (passed > now) return passed;
  const bool moves_in_frames =
      std::visit([](const auto& typed) { return typed.moves_in_frames(); }, model_->controller(actor));
  if (moves_in_frames && first_frame_from(state_.tick) == first_frame_from(state_.tick + 1)) return std::nullopt;
  return now;
}

// A fast collider can go right through an actor between two ticks. The actor's true path is not known, and a straight
// one cuts the corners that it went round. So only the depth counts that it has on that path, and had it stood at
// either end: one that was pushed ahead is clear at the last, and one that followed behind is clear at the first.
double Simulation::depth_passed_through(ActorIndex actor) {
  Capsule last = state_.actors[actor].body.capsule();
  last.height = std::min(last.height, starts_[actor].height);
  const Capsule first = last.at(starts_[actor].base);
  double deepest = 0;
  for (const BodyId mover : world_.movers_passing(last.bounds(), world_.body_of(actor))) {
    if (world_.level().colliders()[mover].trigger) continue;
    const auto depth = [&](const Capsule& from, Vec3 to) {
      return world_.depth_in_passing(mover, from, to).value_or(0);
    };
    const double at_last = depth(last, last.base);
    if (at_last > deepest)
      deepest = std::max(deepest, std::min({at_last, depth(first, first.base), depth(first, last.base)}));
  }
  return deepest;
}

}  // namespace ghostrun
