#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>

#include "support/played.h"

namespace ghostrun::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Played simple(Overrides overrides) {
  overrides.insert(overrides.begin(), "motor.type=simple_motor");
  return play(overrides);
}

TEST(SimpleMotor, HasNoAcceleration) {
  const Played run = simple({"motor.speed=4", "hero.input=[{at: 0, for: 0.5, move: [3, 4]}]"});
  EXPECT_NEAR(run.at(1, "vx"), 4 * 0.6, 1e-9);
  EXPECT_EQ(run.at(26, "vx"), 0);
  EXPECT_NEAR(run.end("z"), 4 * 0.8 * 0.5, 1e-9);
}

TEST(SimpleMotor, AJumpIsAConstantSpeedLessAGrowingFall) {
  const Played run = simple({"hero.input=[{at: 0, for: 0.5, jump: true}]"});
  // 15 steps at 8 m/s, the last 14 of them in the air, where each takes off 0.4 m/s more.
  EXPECT_NEAR(run.most("y") - 0.08, (15 * 8 - 0.4 * 14 * 15 / 2) * 0.02, 1e-9);
  EXPECT_NEAR(run.at(16, "vy"), -0.4 * 15, 1e-9);
}

TEST(SimpleMotor, ReleasingTheButtonEndsTheRiseAtOnce) {
  EXPECT_NEAR(simple({"hero.input=[{at: 0, for: 0.04, jump: true}]"}).most("y") - 0.08, (8 + 7.6) * 0.02, 1e-9);
}

TEST(SimpleMotor, ARunningJumpLeavesAt45DegreesHoweverFarTheStickIsPushed) {
  const Played run = simple({"hero.input=[{at: 0, jump: true, move: [0, 0.1]}]"});
  EXPECT_NEAR(run.at(1, "vy"), 8 / std::sqrt(2), 1e-9);
  EXPECT_NEAR(run.at(1, "vz"), 8 / std::sqrt(2), 1e-9);
}

TEST(SimpleMotor, MayJumpInMidAirOnceAndAgainOnLanding) {
  const Played run = simple({"hero.position=[0, 3, 0]", "duration=0.8",
                             "hero.input=[{tick: 4, for: 0, jump: true}, {at: 0.44, jump: true}]"});
  EXPECT_NEAR(run.at(5, "vy"), 8 - 0.4 * 5, 1e-9);
  const Tick lands = run.ticks_of(EventKind::land).at(0);
  EXPECT_THAT(run.ticks_of(EventKind::jump), ElementsAre(5, lands + 1));
  EXPECT_NEAR(run.at(lands + 1, "vy"), 8, 1e-9) << "landing clears the falling speed";
}

TEST(SimpleMotor, ACeilingEndsAThrow) {
  const Played run = simple(
      {"level[1]={box: {size: [4, 0, 4]}, position: [0, 3, 0]}", "hero.input=[{at: 0, set_velocity: [0, 20, 0]}]"});
  EXPECT_LT(run.ticks_of(EventKind::land).at(0), 25);
}

TEST(SimpleMotor, RidesPlatformsWalksToAMarkAndObeysControl) {
  EXPECT_NEAR(simple({"level.floor.motion={velocity: [2, 1, 0]}"}).end("x"), 2, 1e-9);
  EXPECT_NEAR(simple({"hero.input=[{at: 0, move_to: [3, 0, 4]}]"}).end("z"), 4, 1e-9);
  EXPECT_THAT(simple({"hero.input=[{at: 0, jump: true, control: false}]"}).events(), IsEmpty());
  EXPECT_NEAR(simple({"hero.input=[{at: 0, set_velocity: [0, 6, 0]}]"}).at(5, "vy"), 6 - 0.4 * 5, 1e-9);
}

}  // namespace
}  // namespace ghostrun::test
