#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>

#include "support/played.h"
#include "support/project.h"

namespace ghostrun::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

TEST(Quirks, EachHasAShippedPairThatDiffersOnlyByIt) {
  for (const char* quirk : names(Of<Quirk>{})) {
    const std::string pair = source_path("scenarios/quirks/") + quirk;
    const std::string on = hash_of(load_file(pair + "_on.yaml"));
    EXPECT_NE(on, hash_of(load_file(pair + "_off.yaml"))) << quirk;
    EXPECT_EQ(on, hash_of(load_file(pair + "_off.yaml", {fmt::format("quirks=[{}]", quirk)}))) << quirk;
  }
}

TEST(Quirks, AControllersOwnReplaceTheScenarios) {
  const std::string input = "hero.input=[{at: 0, move: [0, 1]}]";
  EXPECT_EQ(play({input, "quirks=original"}).at(1, "vz"), 0);
  EXPECT_GT(play({input, "quirks=original", "motor.quirks=none"}).at(1, "vz"), 0);
  EXPECT_EQ(play({input, "motor.quirks=[cold_start]"}).at(1, "vz"), 0);
}

TEST(ColdStart, InMidAirEmitsAFallOnlyWithTheQuirk) {
  EXPECT_THAT(play({"hero.position=[0, 3, 0]", "quirks=[cold_start]"}).ticks_of(EventKind::fall), ElementsAre(1));
  const Played mended = play({"hero.position=[0, 3, 0]"});
  EXPECT_THAT(mended.ticks_of(EventKind::fall), IsEmpty());
  EXPECT_EQ(mended.at(0, "grounded"), 0);
}

TEST(ColdStart, MendedACapsulePlacedTooLowRestsFromTickZero) {
  for (const double height : {0.05, 0.0, -0.3, -0.7}) {
    const Played run = play(
        {fmt::format("hero.position=[0, {}, 0]", height), "level.floor.box.size.y=4", "level.floor.position.y=-2"});
    EXPECT_NEAR(run.at(0, "y"), 0.08, 1e-9) << height;
    EXPECT_THAT(run.events(), IsEmpty()) << height;
  }
}

TEST(ColdStart, MendedOnASlopeItIsLiftedStraightUp) {
  const Played run = play(
      {"level[1]={ramp: {width: 4, length: 9, angle: 30}}", fmt::format("hero.position=[0, {}, 3]", std::sqrt(3))});
  EXPECT_NEAR(run.end("z"), 3, 1e-9);
  EXPECT_NEAR(run.at(0, "y"), std::sqrt(3) + 0.5 / sin_cos(30).cos - 0.5 + 0.08, 1e-9);
}

TEST(KeepsPlatformVelocity, MendedANewPlatformsVelocityComesOffTwoStepsAfterLanding) {
  const Overrides drop{"hero.position=[0, 1, 0]", "level.floor.motion={velocity: [3, 0, 0]}",
                       "motor.movement.max_ground_acceleration=0"};
  const Played mended = play(drop);
  const Tick lands = mended.ticks_of(EventKind::land).at(0);
  EXPECT_EQ(mended.at(lands + 1, "vx"), 0);
  EXPECT_NEAR(mended.at(lands + 2, "vx"), -3, 1e-9);

  Overrides original = drop;
  original.emplace_back("quirks=[keeps_platform_velocity]");
  EXPECT_EQ(play(original).end("vx"), 0);
}

TEST(DroppedSmallMoves, WalkingNeverStartsWhereTheFirstMoveIsTooSmall) {
  const Overrides walk{"tick_rate=200", "hero.input=[{at: 0, move: [0, 1]}]"};
  EXPECT_EQ(play({walk[0], walk[1], "quirks=[dropped_small_moves]"}).end("z"), 0);
  EXPECT_NEAR(play(walk).end("vz"), 10, 1e-9);
}

TEST(DroppedSmallMoves, MendedASmallMoveAlsoSlides) {
  const std::string side = "{ramp: {width: 160, length: 4, angle: 65}, rotation: [0, 90, 0]}";
  const std::string trough = fmt::format("level=[{}, {}]", side, replaced(side, "90", "-90"));
  for (const int rate : {50, 120, 240}) {
    const Played run = play({trough, "hero.position=[0, 1.5, 0]", "duration=4", "hero.input=[{at: 1, move: [0, 1]}]",
                             fmt::format("tick_rate={}", rate)});
    EXPECT_GT(run.end("z"), 0.3) << rate;
  }
}

TEST(SmallFacesClimbed, MendedASteepSlopeBlocksHoweverFinelyItIsCut) {
  for (const double angle : {47.0, 55.0, 75.0}) {
    std::string rows;
    for (int row = 0; row <= 60; ++row)
      rows += fmt::format("[{0}, {0}],", row * 0.05 * sin_cos(angle).sin / sin_cos(angle).cos);
    for (const char* change : {"tick_rate=50", "tick_rate=120", "hero.input[0].move=[1, 1]"}) {
      const Played run =
          play({"level[1]={heightfield: {size: [80, 1, 3], heights: [" + rows + "]}, position: [-40, 0, 2]}",
                "duration=3", "hero.input=[{at: 0, move: [0, 1]}]", change});
      EXPECT_LT(run.most("y"), 0.1) << angle << " with " << change;
    }
  }
}

TEST(SmallFacesClimbed, MendedALowKerbWithASteepBevelIsStillAStep) {
  const Played run =
      play({"level[1]={ramp: {width: 9, length: 0.2, angle: 50}, position: [0, 0, 3]}",
            "level[2]={box: {size: [9, 0.4767, 20]}, position: [0, 0, 13.2]}", "hero.input=[{at: 0, move: [0, 1]}]"});
  EXPECT_GT(run.end("z"), 6);
}

TEST(EdgeLaunch, MendedNoStepThrowsTheMotorWhereverATickEnds) {
  for (int shift = 0; shift < 40; ++shift) {
    const Played run =
        play({fmt::format("level[1]={{box: {{size: [9, 0.7, 8]}}, position: [0, 0, {}]}}", 4.5 + shift * 0.002),
              "motor.radius=0.25", "hero.input=[{at: 0, move: [0, 0.15]}]"});
    EXPECT_LT(run.most("y"), 0.431) << shift;
  }
}

Played walk_at_step(double height, double speed, const std::string& change) {
  return play({fmt::format("level[1]={{box: {{size: [9, {}, 200]}}, position: [0, 0, 100.7]}}", 2 * height),
               fmt::format("hero.input=[{{at: 0, move: [0, {}]}}]", speed / 10),
               fmt::format("duration={}", 1 + 6 / speed), change});
}

TEST(SlowStepRefused, WithTheQuirkALowStepFailsAtWalkingSpeed) {
  EXPECT_LT(walk_at_step(0.25, 4, "quirks=[slow_step_refused]").most("z"), 0.7);
  EXPECT_LT(walk_at_step(0.2, 2, "quirks=[slow_step_refused]").most("z"), 0.7);
}

TEST(SlowStepRefused, MendedEveryStepUpToStepOffsetIsClimbedAtAnySpeed) {
  for (const char* change :
       {"motor.radius=0.5", "motor.radius=0.2", "motor.skin_width=0.01", "tick_rate=144", "motor.slope_limit=20"}) {
    for (const double height : {0.05, 0.15, 0.25, 0.3}) {
      for (const double speed : {0.2, 1.0, 2.0, 4.0, 10.0}) {
        const Played run = walk_at_step(height, speed, change);
        EXPECT_GT(run.end("z"), 2) << height << " m at " << speed << " m/s with " << change;
        EXPECT_THAT(run.events(), IsEmpty()) << height << " m at " << speed << " m/s with " << change;
      }
    }
  }
}

TEST(SlowStepRefused, MendedAHigherStepStillBlocksAndALedgeIsStillSlippery) {
  for (const double speed : {0.2, 2.0, 10.0})
    EXPECT_NEAR(walk_at_step(0.4, speed, "quirks=none").most("y"), 0.08, 1e-9) << speed;
  const Played hanging =
      play({"level[1]={box: {size: [4, 4, 4]}, position: [0, 0, -2]}", "hero.position=[0, 1.88, 0.4]"});
  EXPECT_THAT(hanging.ticks_of(EventKind::fall), SizeIs(1));
}

TEST(OverlapLaunch, TheWayOutOfTheFloorBecomesVelocityOnlyWithTheQuirk) {
  EXPECT_NEAR(play({"hero.position=[0, -0.3, 0]", "quirks=original"}).at(1, "vy"), (0.3 + 0.08) / 0.02, 1e-6);
  EXPECT_NEAR(play({"hero.position=[0, -0.3, 0]", "quirks=[cold_start]"}).most("y"), 0.08, 1e-9);
}

TEST(OverlapLaunch, AShoveMakesItHopOnlyWithTheQuirk) {
  const std::string wall = "level[1]={box: {size: [4, 4, 1]}, position: [0, 2, -1.5], motion: {velocity: [0, 0, 1.3]}}";
  EXPECT_THAT(play({wall, "quirks=[overlap_launch]"}).ticks_of(EventKind::fall), Not(IsEmpty()));
  EXPECT_THAT(play({wall}).events(), IsEmpty());
}

TEST(SinksIntoSkin, MendedNoRoofAngleOrSpeedCostsRestingHeight) {
  for (const int angle : {3, 10, 30, 60}) {
    for (const double push : {0.1, 0.5, 1.0}) {
      const Played run = play(
          {fmt::format("level[1]={{box: {{size: [9, 0, 40]}}, position: [0, 2.1, 2], rotation: [{}, 0, 0]}}", angle),
           fmt::format("hero.input=[{{at: 0, move: [0.1, {}]}}]", push), "hero.position.z=-1", "duration=4"});
      EXPECT_NEAR(run.least("y"), 0.08, 1e-8) << angle << " degrees at " << push;
    }
  }
}

}  // namespace
}  // namespace ghostrun::test
