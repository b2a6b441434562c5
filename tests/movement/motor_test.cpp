#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>

#include "support/played.h"

namespace ghostrun::test {
namespace {

using testing::IsEmpty;
using testing::SizeIs;

constexpr double kDt = 0.02;
constexpr double kRest = 0.08;
constexpr double kExact = 1e-9;

// The height that a body gains when it leaves at `speed` and loses `gravity * dt` before each later step.
double stepped_rise(double speed, double gravity, double dt) {
  const double steps = std::floor(speed / (gravity * dt)) + 1;
  return steps * speed * dt - gravity * dt * dt * steps * (steps - 1) / 2;
}

TEST(MotorRun, SpeedGrowsByTheAccelerationUntilTheLimit) {
  const Played run = play(
      {"hero.input=[{at: 0, move: [0, 1]}]", "motor.movement={max_ground_acceleration: 20, max_forward_speed: 7}"});
  EXPECT_NEAR(run.at(10, "vz"), 20 * 10 * kDt, kExact);
  EXPECT_NEAR(run.at(10, "z"), 20 * kDt * kDt * 10 * 11 / 2, kExact);
  EXPECT_NEAR(run.end("vz"), 7, kExact);
}

TEST(MotorRun, ALimitOfZeroRemovesThatPartOfTheVelocity) {
  const auto end_velocity = [](const std::string& limit, const std::string& stick) {
    const Played run = play({"motor.movement." + limit + "=0", "hero.input=[{at: 0, move: " + stick + "}]"});
    return Vec3{run.end("vx"), 0, run.end("vz")};
  };
  EXPECT_NEAR(length(end_velocity("max_sideways_speed", "[0.6, 0.8]") - Vec3{0, 0, 8}), 0, kExact);
  EXPECT_NEAR(length(end_velocity("max_backwards_speed", "[0.6, -0.8]") - Vec3{6, 0, 0}), 0, kExact);
  EXPECT_NEAR(length(end_velocity("max_backwards_speed", "[0.6, 0.8]") - Vec3{6, 0, 8}), 0, kExact);
  EXPECT_NEAR(length(end_velocity("max_forward_speed", "[0, 1]")), 0, kExact);
}

TEST(MotorRun, TheSlopeCurveIsReadWithItsTangents) {
  // Straight from (0, 1) to (90, 0.1), so 0.8 at 20 degrees.
  const Played run =
      play({"level[1]={ramp: {width: 4, length: 40, angle: 20}}", "duration=3", "hero.input=[{at: 0, move: [0, 1]}]",
            "motor.movement.slope_speed_curve=[[0, 1, 0, -0.01], [90, 0.1, -0.01, 0]]"});
  EXPECT_NEAR(std::hypot(run.end("vy"), run.end("vz")), 8, 1e-6);
}

TEST(MotorRun, TheStickIsReadInItsMoveSpace) {
  const auto heading = [](const std::string& space) {
    const Played run =
        play({"hero.yaw=180", "hero.move_space=" + space, "hero.input=[{at: 0, move: [0, 1], camera: {yaw: 90}}]"});
    return wrap_degrees(yaw_of(run.position(run.last_tick())));
  };
  EXPECT_NEAR(heading("world"), 0, kExact);
  EXPECT_NEAR(heading("camera"), 90, kExact);
  EXPECT_NEAR(heading("actor"), 180, kExact);
}

TEST(MotorRun, MoveToStopsOnTheSpotAndTheStickCancelsIt) {
  for (const char* acceleration : {"4", "30", "500"}) {
    const Played run = play({"duration=6", "hero.input=[{at: 0, move_to: [6, 0, 8]}]",
                             fmt::format("motor.movement.max_ground_acceleration={}", acceleration)});
    EXPECT_NEAR(length(run.position(run.last_tick()) - Vec3{6, kRest, 8}), 0, 0.02) << acceleration;
    EXPECT_LE(run.most("z"), 8.02);
  }
  EXPECT_LT(play({"hero.input=[{at: 0, move_to: [0, 0, 9]}, {at: 0.1, move: [0, 0]}]"}).end("z"), 0.4);
}

TEST(MotorJump, ATapRisesByTheSumOfItsSteps) {
  for (const double rate : {30.0, 50.0, 144.0, 59.94}) {
    const Played run = play({fmt::format("tick_rate={}", rate), "hero.input=[{at: 0, for: 0, jump: true}]",
                             "motor.jumping.base_height=1.5", "motor.movement.gravity=12"});
    EXPECT_NEAR(run.most("y") - kRest, stepped_rise(std::sqrt(2 * 1.5 * 12), 12, 1 / rate), kExact) << rate;
  }
}

TEST(MotorJump, HoldingKeepsTheLaunchSpeedForExtraHeight) {
  const Played run = play({"duration=2", "hero.input=[{at: 0, jump: true}]", "motor.jumping.extra_height=2"});
  const double speed = std::sqrt(20);
  const double held_steps = std::ceil(2 / speed / kDt) - 1;
  EXPECT_NEAR(run.most("y") - kRest, held_steps * speed * kDt + stepped_rise(speed, 10, kDt), kExact);
}

TEST(MotorJump, CanBeSwitchedOff) {
  EXPECT_THAT(play({"hero.input=[{at: 0, jump: true}]", "motor.jumping.enabled=false"}).events(), IsEmpty());
}

TEST(MotorJump, TheBufferEndsExactlyAtBufferTime) {
  const Tick lands = play({"hero.position=[0, 2, 0]"}).ticks_of(EventKind::land).at(0);
  const auto jumps = [&](Tick steps_early, const char* buffer) {
    return play({"hero.position=[0, 2, 0]", fmt::format("motor.jumping.buffer_time={}", buffer),
                 fmt::format("hero.input=[{{tick: {}, jump: true}}]", lands - steps_early)})
        .ticks_of(EventKind::jump)
        .size();
  };
  EXPECT_EQ(jumps(9, "0.2"), 1U);
  EXPECT_EQ(jumps(10, "0.2"), 0U);
  EXPECT_EQ(jumps(0, "0"), 1U);
  EXPECT_EQ(jumps(1, "0"), 0U);
}

TEST(MotorJump, LeansTowardTheNormalByPerpAmount) {
  const Played run =
      play({"level[1]={ramp: {width: 4, length: 9, angle: 40}, position: [0, 0, -4]}", "hero.position=[0, 3.5, 0]",
            "motor.jumping.perp_amount=0.75", "hero.input=[{at: 0.1, jump: true}]"});
  EXPECT_NEAR(run.at(6, "vz"), -std::sqrt(20) / 2, kExact);
}

TEST(MotorFall, StopsGainingSpeedAtMaxFallSpeed) {
  const Played run = play({"hero.position=[0, 50, 0]", "motor.movement.max_fall_speed=7"});
  EXPECT_NEAR(run.at(10, "vy"), -2, kExact);
  EXPECT_NEAR(run.end("vy"), -7, kExact);
}

TEST(MotorSlide, TheStickScalesTheSlideAlongAndAcrossTheSlope) {
  const auto speed_with = [](const std::string& stick) {
    const Played run = play({"level[1]={ramp: {width: 90, length: 40, angle: 60}}", "hero.position=[0, 52.7, 30]",
                             "motor.sliding={speed: 4, speed_control: 0.25, sideways_control: 0.75}",
                             "hero.input=[{at: 0, move: " + stick + "}]"});
    return length({run.end("vx"), run.end("vy"), run.end("vz")});
  };
  EXPECT_NEAR(speed_with("[0, 0]"), 4, 1e-6);
  EXPECT_NEAR(speed_with("[0, 1]"), 3, 1e-6);
  EXPECT_NEAR(speed_with("[0, -1]"), 5, 1e-6);
  EXPECT_NEAR(speed_with("[1, 0]"), 5, 1e-6);
}

TEST(MotorFrames, WithoutFixedUpdateItMovesAtTheFrameRate) {
  for (const double rate : {20.0, 50.0, 200.0}) {
    const Played run = play({fmt::format("frame_rate={}", rate), "motor.use_fixed_update=false",
                             "motor.jumping.extra_height=0", "hero.input=[{tick: 5, for: 0, jump: true}]"});
    EXPECT_THAT(run.ticks_of(EventKind::jump), SizeIs(1)) << "a tap between two frames was lost at " << rate;
    // A tick may miss the top frame, by at most half a tick of falling.
    EXPECT_NEAR(run.most("y") - kRest, stepped_rise(std::sqrt(20), 10, 1 / rate), 0.001) << rate;
  }
}

TEST(MotorFrames, AFixedMotorIgnoresTheFrameRate) {
  const std::string input = "hero.input=[{at: 0, move: [1, 1], jump: true}]";
  EXPECT_EQ(hash_of(load(kYard, {input, "frame_rate=23"})), hash_of(load(kYard, {input})));
}

TEST(MotorPlatform, SwitchedOffItStaysBehind) {
  const std::string belt = "level.floor.motion={velocity: [2, 0, 0], spin: [0, 30, 0]}";
  EXPECT_NEAR(play({belt}).end("x"), 2, kExact);
  EXPECT_NEAR(play({belt}).end("yaw"), 30, kExact);
  EXPECT_EQ(play({belt, "motor.moving_platform.enabled=false"}).end("x"), 0);
}

TEST(MotorPlatform, ALiftOfAnySpeedCarriesItAtRestingHeight) {
  for (const double speed : {0.01, 3.0, 12.0, 150.0, -12.0, -150.0}) {
    const Played run = play({fmt::format("level.floor.motion={{velocity: [0, {}, 0]}}", speed)});
    EXPECT_NEAR(run.end("y"), speed + kRest, kExact) << speed;
    EXPECT_THAT(run.events(), IsEmpty()) << speed;
  }
}

TEST(MotorPlatform, BetweenItsFramesAMotorIsNotBlamedForWhereALiftHasGone) {
  const Played run =
      play({"level.floor.motion={velocity: [0, 8, 0]}", "frame_rate=30", "motor.use_fixed_update=false"});
  EXPECT_THAT(run.events(), IsEmpty());
  EXPECT_NEAR(run.end("y"), 8 + kRest, kExact);
}

TEST(MotorPlatform, AMovingWallOfAnySpeedPushesItAhead) {
  for (const double speed : {0.5, 6.0, 30.0, 120.0}) {
    const Played run = play({fmt::format(
        "level[1]={{box: {{size: [4, 4, 0]}}, position: [0, 2, -0.7], motion: {{velocity: [0, 0, {}]}}}}", speed)});
    EXPECT_NEAR(run.end("z") - (speed - 0.7), 0.54, 0.04 + kExact) << speed;
    EXPECT_NEAR(run.most("y"), kRest, kExact);
    EXPECT_THAT(run.events(), IsEmpty()) << speed;
  }
}

TEST(MotorPlatform, CrushedAgainstAFixedWallItIsNeverPushedThrough) {
  const Played run = play({"level[1]={box: {size: [9, 9, 0]}, position: [0, 4.5, 2]}", "duration=2",
                           "level[2]={box: {size: [9, 9, 3]}, position: [0, 4.5, -3], motion: {velocity: [0, 0, 4]}}"});
  EXPECT_LE(run.most("z"), 1.5);
  EXPECT_GE(run.least("y"), 0);
  ASSERT_FALSE(run.outcome().violations.empty());
  EXPECT_EQ(run.outcome().violations.front().invariant, Invariant::max_penetration);
}

TEST(MotorActors, BlockOneAnotherAndMoveInFileOrder) {
  const Played run = play(
      {"hero.input=[{at: 0, move: [0, 1]}]",
       "actors[1]={id: other, position: [0, 0.08, 4], controller: {type: motor}, input: [{at: 0, move: [0, -1]}]}"});
  EXPECT_NEAR(run.end("z", 1) - run.end("z"), 1.08, kExact);
  EXPECT_GT(run.end("z"), 4 - run.end("z", 1));
}

TEST(MotorActors, OneStandingOnAnotherIsCarried) {
  const Played run = play({"hero.input=[{at: 0.2, for: 0.3, move: [0.2, 0]}]",
                           "actors[1]={id: rider, position: [0, 2.16, 0], controller: {type: motor}}"});
  EXPECT_GT(run.end("x"), 0.5);
  EXPECT_NEAR(run.end("x", 1), run.end("x"), 0.02);
}

}  // namespace
}  // namespace ghostrun::test
