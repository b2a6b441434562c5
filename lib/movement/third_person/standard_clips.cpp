#include "movement/third_person/animator_config.h"

namespace ghostrun {

Clips standard_clips() {
  Clips clips;
  // Lengths are given in frames, at 30 a second.
  const auto add = [&](const std::string& name, AnimState state, Vec2 position, double speed, double frames) {
    constexpr std::array kTimeScales{1.0, 2.0, 0.1};
    const bool is_crouch_idle = state == AnimState::crouching && speed == 0;
    clips[name] = {state, position, speed, frames / 30,
                   is_crouch_idle ? 1 : kTimeScales[static_cast<std::size_t>(state)]};
  };

  add("idle", AnimState::grounded, {0, 0}, 0, 72);
  add("walk", AnimState::grounded, {0, 0.5}, 1.5584, 29.7);
  add("run", AnimState::grounded, {0, 1}, 5.6623, 17.8);
  add("crouch_idle", AnimState::crouching, {0, 0}, 0, 55);
  add("crouch_walk", AnimState::crouching, {0, 1}, 0.5606, 54);
  add("jump_up", AnimState::airborne, {5, 0}, 0, 2);
  add("mid_air", AnimState::airborne, {0, 0}, 0, 2);
  add("fall", AnimState::airborne, {-9, 0}, 0, 2);
  for (const double sign : {1.0, -1.0}) {
    const std::string side = sign > 0 ? "_right" : "_left";
    add("quarter_turn" + side, AnimState::grounded, {sign / 2, 0}, 0, 31);
    add("half_turn" + side, AnimState::grounded, {sign, 0}, 0, 37);
    add("walk" + side, AnimState::grounded, {sign / 2, 0.5}, 1.171, 31.5);
    add("walk" + side + "_sharp", AnimState::grounded, {sign, 0.5}, 0.973, 30.7);
    add("run" + side, AnimState::grounded, {sign / 2, 1}, 3.381, 17.2);
    add("run" + side + "_sharp", AnimState::grounded, {sign, 1}, 2.180, 15.2);
    add("crouch_walk" + side, AnimState::crouching, {sign, 1}, 0.475, 68);
    add("jump_forward" + side, AnimState::airborne, {5, -sign}, 0, 2);
    add("mid_air" + side, AnimState::airborne, {0, -sign}, 0, 2);
  }
  return clips;
}

}  // namespace ghostrun
