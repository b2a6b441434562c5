#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/played.h"

namespace ghostrun::test {
namespace {

using testing::IsEmpty;
using testing::SizeIs;

// The hero pushes at the end wall of a roofed corridor, 1.3 m wide, that is open toward +Z.
std::vector<Violation> in_a_dead_end(Overrides changes) {
  changes.insert(changes.begin(), {"level[1]={box: {size: [1, 9, 9]}, position: [-1.15, 0, 2]}",
                                   "level[2]={box: {size: [1, 9, 9]}, position: [1.15, 0, 2]}",
                                   "level[3]={box: {size: [9, 9, 1]}, position: [0, 0, -1.15]}",
                                   "level[4]={box: {size: [9, 1, 9]}, position: [0, 3.5, 2]}",
                                   "hero.input=[{at: 0, move: [0, -1]}]", "invariants={stuck_for: 1}", "duration=2"});
  return play(changes).outcome().violations;
}

TEST(StuckFor, AnActorThatCanMoveIsNoTrapButOneThatCannotIs) {
  EXPECT_THAT(in_a_dead_end({"actors[1]={id: other, position: [0, 0.08, 1.2], controller: {type: motor}}"}), IsEmpty());
  EXPECT_THAT(in_a_dead_end({"actors[1]={id: other, position: [0, 0.08, 1.2]}"}), SizeIs(1));
}

TEST(StuckFor, ALowWayOutTrapsOnlyWhatCannotCrouch) {
  const std::string lintel = "level[5]={box: {size: [9, 4, 1]}, position: [0, 3.1, 1.1]}";
  EXPECT_THAT(in_a_dead_end({lintel, "hero.controller={type: third_person}", "quirks=original"}), IsEmpty());
  EXPECT_THAT(in_a_dead_end({lintel}), SizeIs(1));
}

TEST(StuckFor, OneThatOnlyWalksForwardCanTurnRound) {
  for (const char* space : {"hero.move_space=world", "hero.move_space=actor"}) {
    EXPECT_THAT(
        in_a_dead_end({"motor.movement={max_sideways_speed: 0, max_backwards_speed: 0}", "hero.yaw=180", space}),
        IsEmpty());
  }
}

// In a pen that is 1.3 m square inside, far from the origin, with walls this high.
std::vector<Violation> in_a_pen(double height, const std::string& input, const std::string& more = "seed=1") {
  Overrides changes{"hero.position=[20, 0.08, 20]", "hero.input=" + input, "invariants={stuck_for: 0.5}", "duration=2",
                    more};
  for (const Vec2 side : {Vec2{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
    changes.push_back(fmt::format("level[{}]={{box: {{size: [{}, {}, {}]}}, position: [{}, 0, {}]}}",
                                  changes.size() - 4, side.x != 0 ? 1 : 4, 2 * height, side.y != 0 ? 1 : 4,
                                  20 + 1.15 * side.x, 20 + 1.15 * side.y));
  }
  return play(changes).outcome().violations;
}

TEST(StuckFor, CountsFromWhenItIsAskedAndAgainAfterAPause) {
  EXPECT_EQ(in_a_pen(90, "[{at: 0, move: [0, 1]}]").at(0).tick, 25);
  EXPECT_EQ(in_a_pen(90, "[{at: 0, for: 0.3, move: [0, 1]}, {at: 1, move: [0, 1]}]").at(0).tick, 75);
  EXPECT_EQ(
      in_a_pen(90, "[{at: 0, move: [0, 1]}, {tick: 10, teleport: [20, 0.08, 20]}]", "hero.position.x=9").at(0).tick,
      35);
}

TEST(StuckFor, AWallThatCanBeJumpedIsNoTrapAndNorIsBeingSlow) {
  EXPECT_THAT(in_a_pen(1.5, "[{at: 0, move: [0, 1]}]"), IsEmpty());
  EXPECT_THAT(in_a_pen(1.5, "[{at: 0, move: [0, 1]}]", "motor.jumping.enabled=false"), SizeIs(1));
  EXPECT_THAT(play({"hero.controller={type: simple_motor, speed: 0.1, jump_speed: 0}",
                    "hero.input=[{at: 0, move: [0, 1]}]", "invariants={stuck_for: 0.5}"})
                  .outcome()
                  .violations,
              IsEmpty());
}

TEST(MinY, IsKeptByOneThatIsExactlyThere) {
  const auto at = [](const char* limit) {
    return play({"hero.controller={type: rigidbody, use_gravity: false}", "hero.position.y=3", limit})
        .outcome()
        .violations;
  };
  EXPECT_THAT(at("invariants={min_y: 3}"), IsEmpty());
  EXPECT_THAT(at("invariants={min_y: 3.001}"), SizeIs(1));
}

TEST(MaxPenetration, IsTheDepthOfACrushOrOfAColliderThatWentRightThrough) {
  // Between a wall and a press, with no room to either side or above.
  const auto deepest = [](const std::string& press, const std::string& more = "seed=1") {
    const std::vector<Violation> found =
        play({"level[1]={box: {size: [9, 9, 1]}, position: [0, 0, -1.08]}", "level[2]=" + press, more})
            .outcome()
            .violations;
    return found.empty() ? 0 : found.front().value;
  };
  // It closes 0.04 m a tick, so is first past the limit of 0.05 by no more than that.
  const std::string slow = "{box: {size: [90, 90, 1]}, position: [0, 0, 1.08], motion: {velocity: [0, 0, -2]}}";
  EXPECT_NEAR(deepest(slow), 0.07, 0.025);
  EXPECT_GT(deepest(slow, "hero.controller={type: motor, use_fixed_update: false}"), 0.05);
  // At neither end of its first step is this one near.
  EXPECT_GT(deepest("{box: {size: [90, 90, 0.1]}, position: [0, 0, 3], motion: {velocity: [0, 0, -400]}}"), 0.4);
}

TEST(MaxSpeed, AStepsLiftIsNoSpeedAtAnyRate) {
  for (const char* type : {"motor", "simple_motor"}) {
    for (const int rate : {20, 50, 240, 1000}) {
      const Played run = play({"level[1]={stairs: {width: 9, steps: 12, rise: 0.25, run: 0.6}, position: [0, 0, 2]}",
                               fmt::format("motor.type={}", type), fmt::format("tick_rate={}", rate),
                               "hero.input=[{at: 0, move: [0, 0.5]}]", "invariants={max_speed: 5.01}", "duration=1.5"});
      EXPECT_GT(run.end("y"), 0.5);
      EXPECT_THAT(run.outcome().violations, IsEmpty()) << type << " at " << rate;
    }
  }
}

TEST(MaxSpeed, AClimbAndALaunchStillCount) {
  // A simple motor keeps its 6 m/s across the ground, and climbs at 6 tan 30 as well.
  const Played climbing =
      play({"level[1]={ramp: {width: 9, length: 30, angle: 30}, position: [0, 0, 1]}", "motor.type=simple_motor",
            "hero.input=[{at: 0, move: [0, 1]}]", "invariants={max_speed: 6.5}"});
  EXPECT_NEAR(length({0, climbing.end("vy"), climbing.end("vz")}), 6 / sin_cos(30).cos, 1e-6);
  EXPECT_THAT(climbing.outcome().violations, SizeIs(1));
  EXPECT_THAT(
      play({"hero.input=[{at: 0.1, set_velocity: [0, 30, 0]}]", "invariants={max_speed: 25}"}).outcome().violations,
      SizeIs(1));
}

}  // namespace
}  // namespace ghostrun::test
