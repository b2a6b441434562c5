#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "support/duel.h"
#include "trace/event_fields.h"

namespace ghostrun::test {
namespace {

using testing::AllOf;
using testing::DoubleNear;
using testing::Each;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

using enum EventKind;

constexpr const char* kNoFoe = "foe.position=[90, 0, 0]";

void expect_at(Vec3 actual, Vec3 expected) {
  EXPECT_NEAR(length(actual - expected), 0, 1e-9) << actual.x << ' ' << actual.y << ' ' << actual.z;
}

Vec3 only_point(const Played& played, EventKind kind) {
  const Events events = played.all(kind);
  EXPECT_THAT(events, SizeIs(1));
  return events.at(0).point;
}

std::vector<double> angles_of(const Played& played, ActorIndex caster = 0) {
  std::vector<double> angles;
  for (const Projectile& projectile : played.projectiles(1)) {
    if (projectile.caster == caster) angles.push_back(yaw_of(projectile.shot.destination - projectile.shot.position));
  }
  return angles;
}

TEST(Projectile, FliesAtItsSpeedFromTheFrameAfterItsCreationAndHitsTheNearSide) {
  const Played played = duel({"shot.speed=10"});
  expect_at(played.projectiles(1).at(0).shot.position, {0, 1, 0});
  expect_at(played.projectiles(11).at(0).shot.position, {0, 1, 2});
  EXPECT_THAT(played.ticks_of(hit), ElementsAre(1 + 23));
  expect_at(only_point(played, hit), {0, 1, 4.5});
  EXPECT_THAT(played.projectiles(24), IsEmpty());
  EXPECT_THAT(duel({"shot.speed=45"}).ticks_of(hit), ElementsAre(1 + 5));
}

TEST(Projectile, FizzlesByDistanceTimeOrObstacle) {
  const Played far = duel({kNoFoe, "shot.fizzle_distance=8", "s.on_fizzle=[{heal: 1}]"});
  EXPECT_THAT(far.ticks_of(fizzle), ElementsAre(41));
  expect_at(only_point(far, fizzle), {0, 1, 8});
  EXPECT_FALSE(far.all(fizzle).front().obstacle);
  EXPECT_EQ(far.end("health"), 101);
  expect_at(only_point(duel({kNoFoe, "shot.max_live_time=0.3"}), fizzle), {0, 1, 3});
  EXPECT_THAT(duel({kNoFoe, "duration=9", "shot.speed=1"}).ticks_of(fizzle), ElementsAre(251));
  EXPECT_THAT(duel({kNoFoe, "duration=9", "shot.speed=1", "shot.max_live_time=0"}).ticks_of(fizzle), IsEmpty());

  const Played walled = duel({"shot.count=1", pane_at(3.1)});
  expect_at(only_point(walled, fizzle), {0, 1, 3.1});
  EXPECT_TRUE(walled.all(fizzle).front().obstacle);
  EXPECT_THAT(targets_of(duel({"shot.count=1", pane_at(3.1), "s.obstacle_layers=[]"})), ElementsAre(kFoe));
}

TEST(Projectile, EachIsCreatedAfterItsDelayWithItsOwnEffectAndTheNextPrefab) {
  const Overrides volley{kNoFoe,
                         "shot.count=3",
                         "shot.create_delay=0.2",
                         "shot.between_delay=0.1",
                         "shot.prefabs=[red, blue]",
                         "s.on_effect=[{damage: 1}]"};
  const Played played = duel(volley);
  EXPECT_THAT(played.ticks_of(effect), ElementsAre(11, 16, 21));
  EXPECT_EQ(played.end("health"), 97);
  const Scenario scenario = load(kDuel, duel_overrides(volley));
  std::vector<std::string_view> prefabs;
  for (const Projectile& projectile : played.projectiles(21)) prefabs.push_back(prefab_of(projectile, *scenario.model));
  EXPECT_THAT(prefabs, ElementsAre("red", "blue", "red"));
}

TEST(Projectile, StartsAtItsOffsetOrSocketInTheCastersFrameAndHeadsForTheEndOfItsAxis) {
  const Overrides turned{kNoFoe, "hero.yaw=90", "hero.sockets={hand: [-0.3, 1.5, 0.2]}", "shot.offset=[0.5, 1.2, 1]",
                         "duration=3"};
  const Played offset = duel(turned);
  expect_at(offset.projectiles(1).at(0).shot.position, {1, 1.2, -0.5});
  expect_at(offset.projectiles(1).at(0).shot.destination, {20, 1.2, 0});
  const Played socket = duel(turned + Overrides{"shot.socket=hand"});
  expect_at(socket.projectiles(1).at(0).shot.position, {0.2, 1.5, 0.3});
  expect_at(socket.projectiles(1).at(0).shot.destination, {20, 1.5, 0});
  const Played late = duel({kNoFoe, "shot.create_delay=0.1", "hero.input[1]={at: 0.04, teleport: [3, 0, 0]}"});
  expect_at(late.projectiles(6).at(0).shot.position, {3, 1, 0});
  expect_at(late.projectiles(6).at(0).shot.destination, {0, 1, 20});
  EXPECT_FALSE(duel({kNoFoe, "shot.offset=[0, 0, 0]", "shot.fizzle_distance=5"}).all(fizzle).at(0).obstacle);
}

TEST(Projectile, ASphereCastHitsWhatARayMisses) {
  const Overrides aside{"foe.position.x=0.6", "shot.count=1"};
  EXPECT_THAT(targets_of(duel(aside)), IsEmpty());
  EXPECT_THAT(targets_of(duel(aside + Overrides{"shot.ray_width=0.09"})), IsEmpty());
  // The centres are 1 apart when they are 0.8 apart along z, and the contact is halfway between them.
  expect_at(only_point(duel(aside + Overrides{"shot.ray_width=0.5"}), hit), {0.3, 1, 4.6});
  EXPECT_THAT(duel({"shot.ray_width=0.2", pane_at(2, 0.9)}).ticks_of(hit), IsEmpty());
  EXPECT_THAT(duel({"shot.ray_width=0.09", pane_at(2, 0.9)}).ticks_of(hit), SizeIs(1));
}

TEST(Projectile, APiercingOneHitsEachInOrderOnceAndPassesItsCasterAndFriends) {
  const Overrides row{"+{position: [0, 0, 3]}", "+{faction: a, position: [0, 0, 1.5]}", "shot.offset=[0, 1, -2]"};
  for (const char* speed : {"shot.speed=10", "shot.speed=5000"}) {
    EXPECT_THAT(targets_of(duel(row + Overrides{speed})), ElementsAre(2));
    EXPECT_THAT(targets_of(duel(row + Overrides{speed, "shot.destroy_on_hit=false"})), ElementsAre(2, kFoe));
    EXPECT_THAT(targets_of(duel(row + Overrides{speed, "s.valid_targets=friendly"})), ElementsAre(3));
  }
}

TEST(Projectile, AnAngledVolleyFansEvenlyOrAtRandomWithinItsAngle) {
  const Overrides fan{"shot.move=angled", "shot.count=3", "s.targeting_angle=60", "hero.yaw=10"};
  EXPECT_THAT(angles_of(duel(fan)), ElementsAre(DoubleNear(-20, 1e-9), DoubleNear(10, 1e-9), DoubleNear(40, 1e-9)));
  EXPECT_THAT(angles_of(duel(fan + Overrides{"shot.count=1"})), ElementsAre(DoubleNear(10, 1e-9)));
  const Overrides scatter = fan + Overrides{"shot.random_angle=true", "shot.count=300", "duration=0.1"};
  const std::vector<double> angles = angles_of(duel(scatter));
  EXPECT_THAT(angles, Each(DoubleNear(10, 30)));
  EXPECT_GT(std::ranges::max(angles) - std::ranges::min(angles), 55);
  EXPECT_NE(angles, angles_of(duel(scatter + Overrides{"seed=2"})));
}

TEST(Projectile, AddingAnActorChangesNobodyElsesRandomShots) {
  const Overrides scatter{"shot.move=angled", "shot.random_angle=true", "shot.count=5"};
  const std::string hero = "{id: hero, faction: a, skills: [s], input: [{at: 0, cast: s}]}";
  const Played second =
      duel(scatter + Overrides{"actors=[{id: other, position: [50, 0, 0], skills: [s], input: [{at: 0, cast: s}]}, " +
                               hero + "]"});
  EXPECT_THAT(angles_of(second, 1), AllOf(SizeIs(5), angles_of(duel(scatter)), Not(angles_of(second, 0))));
}

TEST(Projectile, ToTargetSharesItsCountOutAndScattersWhereItFindsNone) {
  const Overrides seeking{"shot.move=to_target", "shot.count=3", "s.hit_height=75", "+{position: [2, 0, 8]}",
                          "shot.fizzle_distance=2"};
  const Played played = duel(seeking);
  EXPECT_THAT(targets_of(played), ElementsAre(kFoe, kFoe, 2));
  expect_at(played.projectiles(1).at(1).shot.destination, {2, 1.5, 8});

  const Played alone = duel(seeking + Overrides{"hero.yaw=90"});
  EXPECT_THAT(angles_of(alone), AllOf(SizeIs(3), Each(DoubleNear(90, 22.5))));
  EXPECT_NE(angles_of(alone).at(0), angles_of(alone).at(1));
  EXPECT_THAT(alone.ticks_of(fizzle), ElementsAre(11, 11, 11));
}

TEST(Projectile, OnlyOneThatFollowsHitsATargetThatStepsAside) {
  const Overrides dodge{"shot.move=to_target", "foe.input=[{at: 0.1, teleport: [4, 0, 5]}]"};
  EXPECT_NEAR(only_point(duel(dodge), fizzle).z, 5, 0.1);
  EXPECT_THAT(targets_of(duel(dodge + Overrides{"shot.follow=true"})), ElementsAre(kFoe));
}

TEST(Projectile, LockYHoldsTheHeightOfCreation) {
  const Overrides above{"shot.move=to_target", "shot.follow=true", "foe.position.y=3"};
  EXPECT_THAT(targets_of(duel(above)), SizeIs(1));
  expect_at(only_point(duel(above + Overrides{"shot.lock_y=true"}), fizzle), {0, 1, 5});
  EXPECT_EQ(duel({"shot.lock_y=true", "shot.logic=ballistic"}).projectiles(20).at(0).shot.position.y, 1);
}

TEST(Projectile, OneSentToTheTopOfAHeadHitsItWhereverItsLastFrameEnds) {
  for (int centimetres = 0; centimetres < 20; ++centimetres) {
    const Overrides headshot{"shot.move=to_target", "s.hit_height=100", "shot.offset.y=2.5",
                             fmt::format("foe.position.z={}", 6 + centimetres / 100.0)};
    EXPECT_THAT(targets_of(duel(headshot)), SizeIs(1)) << centimetres;
  }
}

TEST(Projectile, ASphereThatStartsInTheFloorPassesItsSeamsButNotAWall) {
  const Overrides wave{"shot.ray_width=0.6", "shot.offset.y=0.5", "#{box: {size: [4, 1, 4]}, position: [0, -0.5, 4]}"};
  EXPECT_THAT(targets_of(duel(wave)), SizeIs(1));
  EXPECT_THAT(targets_of(duel(wave + Overrides{pane_at(3, 0.2)})), IsEmpty());
}

TEST(Projectile, ItsOffsetAndSocketAreMeasuredFromTheCastersPivot) {
  const Overrides raised_pivot{kNoFoe, "hero.pivot_height=0.75", "hero.sockets={hand: [0, 0.5, 0]}", "shot.count=1"};
  expect_at(duel(raised_pivot).projectiles(11).at(0).shot.position, {0, 1.75, 2});
  expect_at(duel(raised_pivot + Overrides{"shot.socket=hand"}).projectiles(11).at(0).shot.position, {0, 1.25, 2});
}

// The foe fills z = 0.6 to 1.6, and the muzzle is beyond it.
Overrides point_blank() { return {"foe.position.z=1.1", "shot.offset=[0, 1, 3]"}; }

TEST(PointBlank, AnEnemyBetweenTheCasterAndTheMuzzleIsHitOnItsNearSideAsTheShotIsMade) {
  for (const char* kind : {"shot.move=straight", "shot.move=angled", "shot.move=to_target", "shot.logic=ballistic",
                           "shot.ray_width=0.2", "shot.ray_width=0.9", "shot.socket=tip", "queries=stock"}) {
    const Played played = duel(point_blank() + Overrides{"hero.sockets={tip: [0, 1, 2]}", kind});
    EXPECT_THAT(played.ticks_of(hit), ElementsAre(1)) << kind;
    EXPECT_NEAR(only_point(played, hit).z, 0.6, 0.01) << kind;
    EXPECT_THAT(played.projectiles(1), IsEmpty()) << kind;
  }
  EXPECT_THAT(duel(point_blank() + Overrides{"shot.create_delay=0.1"}).ticks_of(hit), ElementsAre(6));
  EXPECT_THAT(targets_of(duel({"foe.position=[1.1, 0, 0]", "shot.offset=[2, 1, 0]"})), ElementsAre(kFoe));
  EXPECT_THAT(targets_of(duel(point_blank() + Overrides{"quirks=[muzzle_past_target]"})), IsEmpty());
}

TEST(PointBlank, TheNearestComesFirstAndAPiercingShotFliesOn) {
  const Overrides row = point_blank() + Overrides{"+{position: [0, 0, 2.8]}", "+{position: [0, 0, 6]}"};
  EXPECT_THAT(targets_of(duel(row)), ElementsAre(kFoe));
  EXPECT_THAT(targets_of(duel(row + Overrides{"shot.destroy_on_hit=false"})), ElementsAre(kFoe, 2, 3));
  EXPECT_THAT(targets_of(duel(row + Overrides{"foe.faction=a"})), ElementsAre(2));
}

TEST(PointBlank, AWallSheltersOnlyThoseBehindIt) {
  for (const char* width : {"shot.ray_width=0", "shot.ray_width=0.8"}) {
    const Played pinned = duel(point_blank() + Overrides{width, pane_at(1.7)});
    EXPECT_THAT(targets_of(pinned), ElementsAre(kFoe));
    EXPECT_THAT(pinned.all(fizzle), IsEmpty());
    EXPECT_THAT(targets_of(duel(point_blank() + Overrides{width, pane_at(0.52)})), IsEmpty());
  }
}

TEST(PointBlank, ThoseThatTheFlightMeetsAreLeftToItAndThoseBehindAreSpared) {
  EXPECT_THAT(duel({"foe.position.z=1.1", "shot.offset=[0, 1, 1]"}).ticks_of(hit), ElementsAre(2));
  // From -3 to the foe's far side at -1.6 takes 7 frames.
  EXPECT_THAT(duel({"foe.position.z=-1.1", "shot.offset=[0, 1, -3]"}).ticks_of(hit), ElementsAre(8));
  EXPECT_THAT(targets_of(duel({"foe.position.z=-1.1", "shot.offset=[0, 1, 2]", "shot.ray_width=0.9"})), IsEmpty());
}

TEST(PointBlank, AKnockbackPushesAwayFromTheCaster) {
  for (const char* muzzle : {"shot.offset.z=3", "shot.offset.z=1.4"}) {
    const Overrides shove{muzzle, "shot.move=to_target", "s.on_hit=[{knockback: 9}]", "foe.controller={type: motor}"};
    EXPECT_NEAR(duel(point_blank() + shove).end("z", kFoe), 1.1 + 81.0 / 60, 9 * 0.02) << muzzle;
  }
}

TEST(Ballistic, EndsAtItsRangeAtAnyFrameRateAndCanSteer) {
  const Overrides flat{kNoFoe, "shot.logic={name: ballistic, gravity: 0}", "shot.speed=100",
                       "shot.fizzle_distance=10.5"};
  for (const char* rate : {"frame_rate=30", "frame_rate=144"})
    expect_at(only_point(duel(flat + Overrides{rate}), fizzle), {0, 1, 10.5});
  const Overrides dodge{"shot.move=to_target", "shot.logic=ballistic", "foe.input=[{at: 0.1, teleport: [2, 0, 4.5]}]"};
  EXPECT_THAT(targets_of(duel(dodge)), IsEmpty());
  EXPECT_THAT(targets_of(duel(dodge + Overrides{"shot.follow=true"})), SizeIs(1));
}

TEST(Ballistic, FollowsTheParabolaAndIsThrownSoAsToMeetATarget) {
  // 0.3 s at 10 m/s, from 3 along and 4 up.
  const Played thrown = duel({kNoFoe, "shot.logic={name: ballistic, gravity: 10, lift: 0.75}"});
  expect_at(thrown.projectiles(16).at(0).shot.position, {0, 1 + 6 * 0.3 - 5 * 0.09, 8 * 0.3});
  EXPECT_NEAR(only_point(duel({kNoFoe, "shot.logic=ballistic"}), fizzle).z, 10 * std::sqrt(2 / 9.81), 0.005);
  EXPECT_FALSE(duel({kNoFoe, "shot.logic=ballistic", "shot.fizzle_distance=2"}).all(fizzle).at(0).obstacle);

  const Overrides seeking{"shot.move=to_target", "foe.position.z=9", "duration=3",
                          "#{box: {size: [4, 1, 1]}, position: [0, 2.2, 4.5]}"};
  EXPECT_THAT(targets_of(duel(seeking + Overrides{"shot.logic=ballistic"})), IsEmpty());
  EXPECT_THAT(targets_of(duel(seeking + Overrides{"shot.logic=ballistic", "level[1].trigger=true"})), SizeIs(1));
  EXPECT_THAT(targets_of(duel(seeking + Overrides{"shot.logic={name: ballistic, lob: 1}"})), SizeIs(1));
}

TEST(Bounce, ReflectsAsOftenAsItMayAndKeepsItsRange) {
  const Overrides corridor{kNoFoe,         pane_at(3), pane_at(-1.05), "shot.logic=bounce", "shot.fizzle_distance=9",
                           "shot.speed=12"};
  for (const char* rate : {"frame_rate=50", "frame_rate=1"}) {
    EXPECT_NEAR(only_point(duel(corridor + Overrides{rate}), fizzle).z, 1, 0.1);
    expect_at(only_point(duel(corridor + Overrides{rate, "shot.logic={name: bounce, bounces: 1}"}), fizzle),
              {0, 1, -1});
  }
  // 0.25 s to the wall, and as long again at half the speed.
  EXPECT_NEAR(
      duel(corridor + Overrides{"shot.logic={name: bounce, restitution: 0.5}"}).projectiles(26).at(0).shot.position.z,
      1.5, 1e-4);
}

TEST(SkillQuirks, AUnitRayHitsEarlyWhenSlowAndTunnelsWhenFast) {
  EXPECT_THAT(duel({"shot.speed=10", "quirks=[unit_ray]"}).ticks_of(hit), ElementsAre(1 + 18 + 1));
  EXPECT_THAT(duel({"shot.speed=150", "quirks=[unit_ray]"}).ticks_of(hit), IsEmpty());
  EXPECT_THAT(duel({"shot.speed=150", "quirks=[unit_ray]", "s.quirks=none"}).ticks_of(hit), ElementsAre(3));
}

TEST(SkillQuirks, TargetsBeforeObstaclesHitsThroughAThinWall) {
  const Overrides sheltered{"shot.speed=150", pane_at(4)};
  EXPECT_THAT(targets_of(duel(sheltered)), IsEmpty());
  EXPECT_THAT(targets_of(duel(sheltered + Overrides{"quirks=[targets_before_obstacles]"})), ElementsAre(kFoe));
}

TEST(SkillQuirks, FirstColliderOnlyLetsAFriendShieldATarget) {
  const Overrides shielded{"shot.speed=300", "+{faction: a, position: [0, 0, 3]}"};
  EXPECT_THAT(targets_of(duel(shielded)), ElementsAre(kFoe));
  EXPECT_THAT(targets_of(duel(shielded + Overrides{"quirks=[first_collider_only]"})), IsEmpty());
}

TEST(SkillQuirks, FirstColliderOnlyIsBlockedOnlyByTheKindsThatItLooksFor) {
  const Overrides fast{"shot.speed=300", "quirks=[first_collider_only]"};
  EXPECT_THAT(targets_of(duel(fast + Overrides{"+{kind: object, position: [0, 0, 3]}"})), ElementsAre(kFoe));
  const Overrides hunting = fast + Overrides{"s.valid_targets=player", "foe.kind=player"};
  EXPECT_THAT(targets_of(duel(hunting + Overrides{"+{position: [0, 0, 3]}"})), ElementsAre(kFoe));
  const Overrides wrecking = fast + Overrides{"s.valid_targets=object", "foe.kind=object"};
  EXPECT_THAT(targets_of(duel(wrecking + Overrides{"+{position: [0, 0, 3]}"})), ElementsAre(kFoe));
}

TEST(SkillQuirks, AUnitSpherePassesEveryColliderThatItStartsInButNotTheNext) {
  const Overrides buried{"quirks=[unit_ray]", "shot.ray_width=0.7", "shot.offset.y=0.5", pane_at(0.55), pane_at(0.62)};
  EXPECT_THAT(targets_of(duel(buried)), ElementsAre(kFoe));
  EXPECT_NEAR(only_point(duel(buried + Overrides{pane_at(1.5)}), fizzle).z, 1.5, 1e-9);
}

TEST(SkillQuirks, TriggersStopShotsOnlyOnTheObstacleLayersAndFromOutside) {
  const Overrides zone{"shot.count=1", "quirks=[triggers_stop_shots]",
                       "#{box: {size: [3, 3, 1]}, position: [0, 1.5, 3], trigger: true}"};
  expect_at(only_point(duel(zone), fizzle), {0, 1, 2.5});
  expect_at(only_point(duel(zone + Overrides{pane_at(2.45)}), fizzle), {0, 1, 2.45});
  EXPECT_THAT(targets_of(duel(zone + Overrides{"level[1].layer=zones"})), ElementsAre(kFoe));
  EXPECT_THAT(targets_of(duel(zone + Overrides{"level[1].position.z=0"})), ElementsAre(kFoe));
}

TEST(SkillQuirks, AFanFromASocketIsCentredOnTheOffsetOnlyWithTheQuirk) {
  const Overrides fan{"shot.move=angled", "shot.count=3", "shot.socket=staff", "hero.sockets={staff: [1, 3, 0]}"};
  expect_at(duel(fan).projectiles(1).at(1).shot.destination, {1, 3, 20});
  expect_at(duel(fan + Overrides{"quirks=[socket_aims_by_offset]"}).projectiles(1).at(1).shot.destination, {0, 1, 20});
}

TEST(SkillQuirks, AHitHeightStartsAtThePivotOnlyWithTheQuirk) {
  const Overrides homing{"shot.move=to_target", "shot.follow=true", "foe.pivot_height=0.4"};
  expect_at(duel(homing).projectiles(5).at(0).shot.destination, {0, 1, 5});
  expect_at(duel(homing + Overrides{"quirks=[hit_height_from_pivot]"}).projectiles(5).at(0).shot.destination,
            {0, 1.4, 5});
}

TEST(SkillQuirks, ADriftingLiveTimeOfZeroIsStillNoLimit) {
  EXPECT_THAT(targets_of(duel({"shot.max_live_time=0", "quirks=[live_time_drift]"})), ElementsAre(kFoe));
}

TEST(SkillQuirks, AMuzzlePastAWallFizzlesOnItUnlessKept) {
  const Overrides poking{"shot.offset=[0, 1, 1]", pane_at(0.7)};
  expect_at(only_point(duel(poking), fizzle), {0, 1, 0.7});
  EXPECT_THAT(targets_of(duel(poking + Overrides{"quirks=[muzzle_past_wall]"})), ElementsAre(kFoe));
}

TEST(SkillQuirks, AFizzlePastAWallSpreadsFromBehindIt) {
  const Overrides blast{"shot.speed=100", pane_at(2.5), "shot.secondary_on_fizzle=true",
                        "s.secondary={max_targets: 1, obstacle_check: true}"};
  EXPECT_THAT(targets_of(duel(blast), secondary_hit), IsEmpty());
  const Played kept = duel(blast + Overrides{"quirks=[fizzle_past_wall]"});
  expect_at(only_point(kept, fizzle), {0, 1, 4});
  EXPECT_THAT(targets_of(kept, secondary_hit), ElementsAre(kFoe));
}

TEST(SkillQuirks, ASingleAngledShotSkipsItsDelayOnlyWithTheQuirk) {
  const Overrides single{"shot.move=angled", "shot.create_delay=0.2"};
  EXPECT_THAT(duel(single).ticks_of(effect), ElementsAre(11));
  EXPECT_THAT(duel(single + Overrides{"quirks=[single_shot_no_delay]"}).ticks_of(effect), ElementsAre(1));
}

}  // namespace
}  // namespace ghostrun::test
