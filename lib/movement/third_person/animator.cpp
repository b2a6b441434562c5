#include "movement/third_person/animator.h"

namespace ghostrun {
namespace {

// Damping never quite arrives, and what is left would decay into numbers that are slow to compute with.
constexpr double kCloseEnough = 1e-12;

}  // namespace

Animator::Animator(const AnimatorConfig& config)
    : damp_time_(config.damp_time),
      hard_landing_speed_(config.hard_landing_speed),
      transitions_(config.transitions),
      trees_{BlendTree(config.clips, AnimState::grounded), BlendTree(config.clips, AnimState::crouching),
             BlendTree(config.clips, AnimState::airborne)} {}

double Animator::damped(double value, double target, double dt) const {
  return std::abs(target - value) < kCloseEnough ? target : value + (target - value) * (dt / (damp_time_ + dt));
}

std::optional<AnimatorState::Fade> Animator::due_fade(const AnimatorState& state) const {
  const auto fade = [](AnimState next, const TransitionConfig& transition) {
    return AnimatorState::Fade{{next, transition.offset}, transition.duration};
  };
  const TransitionsConfig& all = transitions_;
  switch (state.current.state) {
    case AnimState::grounded:
      if (state.crouch) return fade(AnimState::crouching, all.grounded_to_crouching);
      if (!state.on_ground) return fade(AnimState::airborne, all.grounded_to_airborne);
      break;
    case AnimState::crouching:
      if (!state.crouch) return fade(AnimState::grounded, all.crouching_to_grounded);
      if (!state.on_ground) return fade(AnimState::airborne, all.crouching_to_airborne);
      break;
    case AnimState::airborne:
      if (!state.on_ground) break;
      if (state.parameters.jump < -hard_landing_speed_) return fade(AnimState::crouching, all.airborne_to_crouching);
      return fade(AnimState::grounded, all.airborne_to_grounded);
  }
  return std::nullopt;
}

Blend Animator::play(AnimatorState::Playing& playing, const AnimParameters& parameters, double seconds) const {
  const Vec2 point = playing.state == AnimState::airborne ? Vec2{parameters.jump, parameters.jump_leg}
                                                          : Vec2{parameters.turn, parameters.forward};
  const Blend blend = trees_[static_cast<std::size_t>(playing.state)].at(point);
  playing.phase += seconds / blend.length;
  if (playing.phase >= 1) playing.phase -= std::floor(playing.phase);
  return blend;
}

double Animator::advance(AnimatorState& state, double dt) const {
  if (!state.fade) state.fade = due_fade(state);
  const double seconds = dt * state.playback_speed;
  const Blend old = play(state.current, state.parameters, seconds);
  if (!state.fade) return old.speed * state.playback_speed;

  AnimatorState::Fade& fade = *state.fade;
  const Blend next = play(fade.next, state.parameters, seconds);
  fade.progress = fade.duration > 0 ? std::min(fade.progress + seconds / (fade.duration * old.length), 1.0) : 1;
  const double speed = old.speed + (next.speed - old.speed) * fade.progress;
  if (fade.progress >= 1 - kRounding) {
    state.current = fade.next;
    state.fade.reset();
  }
  return speed * state.playback_speed;
}

}  // namespace ghostrun
