#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/duel.h"

namespace ghostrun::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

// Of the shot's first frame, at 50 m/s.
Vec3 direction_of(const Overrides& overrides) {
  const Played played = duel(Overrides{"shot.speed=50"} + overrides);
  return played.projectiles(2).at(0).shot.position - played.projectiles(1).at(0).shot.position;
}

void expect_direction(const Overrides& overrides, Vec3 expected) {
  EXPECT_NEAR(length(direction_of(overrides) - expected), 0, 1e-9) << overrides.front();
}

TEST(Aim, EachOfTheNineSendsAShotItsOwnWay) {
  const Overrides all{
      "hero.yaw=270", "foe.position=[3, 0, 4]", "+{position: [-4, 0, 3]}", "+{position: [0, 0, -6]}",
      "hero.input[0]={at: 0, cast: s, select: foe, hover: a2, mouse: [0, 3, 4], camera: {yaw: 90, pitch: -30}}"};
  const auto aimed = [&](const std::string& aim) { return Overrides{"s.aim=" + aim} + all; };
  expect_direction(aimed("actor_direction"), {-1, 0, 0});
  expect_direction(aimed("mouse_direction"), {0, 0, 1});
  expect_direction(aimed("selected_direction"), {0.6, 0, 0.8});
  expect_direction(aimed("camera_forward"), {std::sqrt(0.75), 0.5, 0});
  expect_direction(aimed("camera_direction"), {1, 0, 0});
  expect_direction(aimed("click_position"), {0, 0.6, 0.8});
  expect_direction(aimed("selected"), {0.6, 0, 0.8});
  expect_direction(aimed("mouse_over"), {-0.8, 0, 0.6});
  expect_direction(aimed("crosshair") + Overrides{"hero.input[0].camera={yaw: 180}"}, {0, 0, -1});
}

TEST(Aim, OneThatLacksItsTargetOrPointIsRejected) {
  for (const char* aim :
       {"mouse_direction", "selected_direction", "click_position", "selected", "mouse_over", "crosshair"}) {
    EXPECT_THAT(refusals_of(duel({fmt::format("s.aim={}", aim), "foe.position.x=2"})), ElementsAre(Refusal::no_target))
        << aim;
  }
}

TEST(Aim, TheCrosshairTakesTheFirstActorFromTheCameraUnlessAnObstacleHidesIt) {
  const Overrides aimed{"s.aim=crosshair", "s.targeting=selected", "s.max_distance=99", "+{position: [0, 0, 60]}"};
  EXPECT_THAT(targets_of(duel(aimed)), ElementsAre(kFoe));
  EXPECT_THAT(targets_of(duel(aimed + Overrides{"hero.input[0].camera={position: [0, 1, -4]}"})), ElementsAre(kFoe));
  EXPECT_THAT(targets_of(duel(aimed + Overrides{"hero.input[0].camera={position: [0, 1, 7]}"})), ElementsAre(2));
  EXPECT_THAT(refusals_of(duel(aimed + Overrides{pane_at(3)})), ElementsAre(Refusal::no_target));
}

TEST(Aim, TheCrosshairReachesAKilometre) {
  const Overrides aimed{"s.aim=crosshair", "s.targeting=selected", "s.max_distance=2000"};
  EXPECT_THAT(targets_of(duel(aimed + Overrides{"foe.position.z=1000"})), ElementsAre(kFoe));
  EXPECT_THAT(refusals_of(duel(aimed + Overrides{"foe.position.z=1001"})), ElementsAre(Refusal::no_target));
}

TEST(Aim, TheMarkIsTakenWhenQueuedAndDirectionsWhenActivated) {
  const Overrides waiting{"s.cooldown=0", "s.max_distance=30", "+{position: [5, 0, 0]}",
                          "hero.input=[{at: 0, cast: s, select: foe, mouse: [0, 0, 5]}, {at: 0.1, cast: s}, {at: 0.2, "
                          "select: a2, mouse: [5, 0, 0], yaw: 90}]"};
  const Overrides moved{"s.aim=selected", "foe.input=[{at: 0.3, teleport: [0, 0, -20]}]"};
  EXPECT_THAT(targets_of(duel(waiting + moved)), ElementsAre(kFoe, kFoe));
  EXPECT_THAT(targets_of(duel(waiting + Overrides{"s.aim=click_position"})), ElementsAre(kFoe, kFoe));
  EXPECT_THAT(targets_of(duel(waiting)), ElementsAre(kFoe, 2));
}

TEST(Aim, APlayerSelectsWhatItsCursorPicked) {
  const Overrides hovering{"s.aim=mouse_over", "skills.t={aim: selected}", "hero.skills=[s, t]",
                           "hero.input[0].hover=foe", "hero.input[1]={at: 1, cast: t}"};
  EXPECT_THAT(refusals_of(duel(hovering)), ElementsAre(Refusal::no_target));
  EXPECT_THAT(targets_of(duel(hovering + Overrides{"hero.kind=player"})), ElementsAre(kFoe, kFoe));
}

TEST(Collecting, GoesSelfSelectedAndThenNearestWithTiesInFileOrder) {
  const Overrides crowd{"+{position: [1.2, 0, 3]}", "+{position: [-1.2, 0, 3]}", "+{position: [0, 0, 2]}",
                        "hero.input[0].select=foe", "s.instant.max_targets=9"};
  EXPECT_THAT(targets_of(duel(crowd)), ElementsAre(4, 2, 3, kFoe));
  EXPECT_THAT(targets_of(duel(crowd + Overrides{"s.targeting=[auto, selected, self]"})), ElementsAre(0, kFoe, 4, 2, 3));
  EXPECT_THAT(targets_of(duel(crowd + Overrides{"s.targeting=[auto, self]", "s.instant.max_targets=2"})),
              ElementsAre(0, 4));
  EXPECT_THAT(targets_of(duel(crowd + Overrides{"s.targeting=selected"})), ElementsAre(kFoe));
  EXPECT_THAT(targets_of(duel(crowd + Overrides{"s.targeting=selected", "foe.faction=a"})), IsEmpty());
  EXPECT_THAT(targets_of(duel({"s.targeting=[self, selected]", "s.valid_targets=friendly", "s.instant.max_targets=2",
                               "hero.input[0].select=hero"})),
              ElementsAre(0));
}

TEST(Collecting, TheConeHasItsAngleAndLengthAndIsAllRoundAtEitherExtreme) {
  const auto is_hit = [](const Overrides& overrides) { return !targets_of(duel(overrides)).empty(); };
  EXPECT_TRUE(is_hit({"hero.yaw=22.5"}));
  EXPECT_FALSE(is_hit({"hero.yaw=22.6"}));
  EXPECT_TRUE(is_hit({"hero.yaw=315", "s.targeting_angle=90"}));
  EXPECT_TRUE(is_hit({"foe.position.y=8"}));
  EXPECT_FALSE(is_hit({"foe.position.y=8.7"}));
  EXPECT_TRUE(is_hit({"s.max_distance=5"}));
  EXPECT_FALSE(is_hit({"s.max_distance=4.99"}));
  for (const auto& [angle, is_all_round] : {std::pair{4.9, true}, {5.0, false}, {355.0, false}, {355.1, true}}) {
    EXPECT_EQ(is_hit({"hero.yaw=180", fmt::format("s.targeting_angle={}", angle)}), is_all_round) << angle;
  }
}

TEST(Collecting, APositionTakesThoseInItsRadiusNearestToItFirst) {
  const Overrides area{"s.aim=click_position", "hero.input[0].mouse=[0, 0, 7]", "+{position: [0, 0, 8]}",
                       "s.instant.max_targets=9"};
  EXPECT_THAT(targets_of(duel(area)), ElementsAre(2, kFoe));
  EXPECT_THAT(targets_of(duel(area + Overrides{"s.targeting_radius=1.99"})), ElementsAre(2));
}

TEST(Collecting, ValidTargetsGoByKindFactionAndRelation) {
  const auto hit_by = [](const std::string& valid, const Overrides& more = {}) {
    return targets_of(
        duel(Overrides{"s.valid_targets=" + valid, "s.instant.max_targets=9", "s.max_distance=20",
                       "+{faction: a, position: [0, 0, 7]}", "+{faction: '', position: [0, 0, 9]}",
                       "+{faction: a, kind: player, position: [0, 0, 11]}", "+{kind: object, position: [0, 0, 13]}"} +
             more));
  };
  EXPECT_THAT(hit_by("hostile"), ElementsAre(kFoe));
  EXPECT_THAT(hit_by("friendly"), ElementsAre(2, 4));
  EXPECT_THAT(hit_by("neutral"), ElementsAre(3));
  EXPECT_THAT(hit_by("[player, object]"), ElementsAre(4, 5));
  EXPECT_THAT(hit_by("neutral", {"relations=[{between: [b, a], status: neutral}]"}), ElementsAre(kFoe, 3));
  EXPECT_THAT(hit_by("hostile", {"relations=[{from: a, to: b, status: friendly}]"}), IsEmpty());
  EXPECT_THAT(hit_by("hostile", {"relations=[{from: b, to: a, status: friendly}]"}), ElementsAre(kFoe));
}

TEST(Collecting, WithNoValidTargetsASkillActivatesAndDeliversNothing) {
  for (const char* delivery : {"s.targeting=self", "shot.count=2"}) {
    const Played played = duel({"s.valid_targets=[]", delivery});
    EXPECT_THAT(played.ticks_of(EventKind::activate), SizeIs(1));
    EXPECT_THAT(played.ticks_of(EventKind::effect), IsEmpty());
  }
}

TEST(Collecting, TheLineToTheHitPointMustBeFreeOfObstacleLayers) {
  // From a height of 1 to one of 2 × share, the line is at 0.5 + share when it is halfway.
  const Overrides low_wall{pane_at(2.5, 1.3)};
  EXPECT_THAT(targets_of(duel(low_wall + Overrides{"s.hit_height=79"})), IsEmpty());
  EXPECT_THAT(targets_of(duel(low_wall + Overrides{"s.targeting=selected", "hero.input[0].select=foe"})), IsEmpty());
  EXPECT_EQ(duel(low_wall + Overrides{"s.hit_height=81"}).all(EventKind::hit).at(0).point, (Vec3{0, 1.62, 5}));
  EXPECT_THAT(targets_of(duel(low_wall + Overrides{"s.obstacle_layers=[]"})), SizeIs(1));
  EXPECT_THAT(targets_of(duel(low_wall + Overrides{"level[1].trigger=true"})), SizeIs(1));
  EXPECT_THAT(targets_of(duel(low_wall + Overrides{"level[1].layer=glass"})), SizeIs(1));
  EXPECT_THAT(targets_of(duel(low_wall + Overrides{"level[1].layer=glass", "s.obstacle_layers=glass"})), IsEmpty());
  EXPECT_THAT(targets_of(duel({"s.hit_height=0", "+{faction: a, position: [0, 0, 2]}"})), ElementsAre(kFoe));
}

}  // namespace
}  // namespace ghostrun::test
