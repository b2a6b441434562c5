#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>

#include "support/duel.h"

namespace ghostrun::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

using enum EventKind;

Overrides as_walker(const std::string& type) {
  return {"hero.controller={type: " + type + "}",
          type == "third_person" ? "hero.position.y=0" : "hero.position.y=0.08"};
}

constexpr std::array kWalkers{"motor", "motor, use_fixed_update: false", "simple_motor", "third_person"};

TEST(SkillQueue, ACastIsQueuedActivatedAndDeliveredInItsTickAndFinishesAfterItsExecutionTime) {
  const Played played = duel({"s.execution_time=0.3"});
  std::vector<std::pair<Tick, EventKind>> seen;
  for (const Event& event : played.events()) seen.emplace_back(event.tick, event.kind);
  using Seen = std::pair<Tick, EventKind>;
  EXPECT_THAT(seen, ElementsAre(Seen(1, queued), Seen(1, activate), Seen(1, effect), Seen(1, hit), Seen(16, finish)));
  EXPECT_EQ(cell_text(played.at(15, "skill"), Measure::skill, std::array{std::string("s")}), "s");
  EXPECT_EQ(played.at(16, "skill"), 0);
}

TEST(SkillQueue, AutoQueueRepeatsAtTheSumOfTheTimersUntilItIsCleared) {
  const Overrides repeat{"s.auto_queue=true", "s.execution_time=0.2", "s.cooldown=0.3"};
  EXPECT_THAT(duel(repeat).ticks_of(activate), ElementsAre(1, 26, 51, 76));
  EXPECT_THAT(duel(repeat + Overrides{"s.cooldown=0", "duration=0.7"}).ticks_of(activate), ElementsAre(1, 11, 21, 31));
  EXPECT_THAT(duel(repeat + Overrides{"hero.input[1]={at: 0.7, cast: null}"}).ticks_of(activate), ElementsAre(1, 26));
  // At 10 frames a second the first frame is the one at 0.1 s.
  EXPECT_THAT(duel(repeat + Overrides{"frame_rate=10"}).ticks_of(activate), ElementsAre(5, 30, 55, 80));
  EXPECT_THAT(duel(repeat + Overrides{"frame_rate=200"}).ticks_of(activate), ElementsAre(1, 26, 51, 76));
}

TEST(SkillQueue, AutoQueueEndsWhenItsTargetDies) {
  const Played played = duel(
      {"skills.s={auto_queue: true, cooldown: 0, aim: selected, on_hit: [{damage: 50}]}", "hero.input[0].select=foe"});
  EXPECT_THAT(played.ticks_of(activate), ElementsAre(1, 26));
  EXPECT_THAT(refusals_of(played), ElementsAre(Refusal::no_target));
}

TEST(SkillQueue, ItHoldsOneSkillWhichStartsTheFrameAfterTheOtherFinishes) {
  const Played played = duel({"skills.t={}", "skills.u={}", "hero.skills=[s, t, u]", "hero.input[1]={at: 0.1, cast: t}",
                              "hero.input[2]={at: 0.2, cast: u}"});
  ASSERT_THAT(played.ticks_of(activate), ElementsAre(1, 27));
  EXPECT_EQ(played.all(activate).back().skill, 2U);
}

TEST(SkillQueue, OneThatIsNotQueueableIsRejectedWhereAnotherWouldWait) {
  const Overrides thrice{"hero.input[1]={at: 0.2, cast: s}", "hero.input[2]={at: 1.48, cast: s}"};
  EXPECT_THAT(duel(thrice).ticks_of(activate), ElementsAre(1, 76));
  const Played strict = duel(thrice + Overrides{"s.queueable=false", "hero.input[3]={at: 1.5, cast: s}"});
  EXPECT_THAT(refusals_of(strict), ElementsAre(Refusal::busy, Refusal::cooldown));
  EXPECT_THAT(strict.ticks_of(queued), ElementsAre(1, 76));
}

TEST(SkillQueue, BeingBusyAlsoDropsWhatWasQueued) {
  const Played played = duel({"skills.t={queueable: false}", "hero.skills=[s, t]", "hero.input[1]={at: 0.1, cast: s}",
                              "hero.input[2]={at: 0.2, cast: t}"});
  EXPECT_THAT(played.ticks_of(activate), ElementsAre(1));
}

TEST(SkillQueue, AMovingCasterIsStoppedOrCastsOnTheMoveOrIsRejected) {
  for (const char* type : kWalkers) {
    SCOPED_TRACE(type);
    const Overrides running =
        as_walker(type) +
        Overrides{"foe.position.x=9",
                  "hero.input=[{at: 0, move: [0, 1]}, {at: 1, cast: s}, {at: 1.1, for: 0.1, jump: true}]"};
    const Played stopped = duel(running);
    EXPECT_THAT(stopped.ticks_of(activate), ElementsAre(51));
    EXPECT_NEAR(stopped.at(76, "z"), stopped.at(51, "z"), 1e-9);
    EXPECT_GT(stopped.end("z"), stopped.at(76, "z") + 0.5);
    EXPECT_THAT(stopped.ticks_of(jump), IsEmpty());

    const Played on_the_move = duel(running + Overrides{"s.perform_while_moving=true"});
    EXPECT_THAT(on_the_move.ticks_of(activate), ElementsAre(51));
    EXPECT_EQ(on_the_move.end("z"), duel(running + Overrides{"hero.input[1]={at: 1}"}).end("z"));

    for (const char* queueable : {"s.queueable=true", "s.queueable=false"}) {
      EXPECT_THAT(refusals_of(duel(running + Overrides{"s.force_stop=false", queueable})),
                  ElementsAre(Refusal::moving));
    }
    EXPECT_THAT(duel(as_walker(type) + Overrides{"s.force_stop=false", "hero.input[0].at=0.2"}).ticks_of(hit),
                ElementsAre(11));
  }
}

TEST(SkillQueue, StandingOnASlopeOrALiftIsNotMovingAndAStopEndsAKnockback) {
  for (const char* type : kWalkers) {
    for (const char* ground : {"level.floor.rotation.x=20", "level.floor.motion={velocity: [0, 0.5, 0]}"}) {
      const Overrides idle{ground, "hero.position.y=0.2", "s.force_stop=false", "s.queueable=false",
                           "hero.input[0].at=1"};
      EXPECT_THAT(refusals_of(duel(as_walker(type) + idle)), IsEmpty()) << type << ground;
    }
    const Played pushed = duel(
        as_walker(type) +
        Overrides{
            "skills.t={on_hit: [{knockback: 10}]}",
            "actors.foe={id: foe, faction: b, position: [0, 0, 5], yaw: 180, skills: [t], input: [{at: 0, cast: t}]}",
            "hero.input[0].at=0.06"});
    EXPECT_LT(pushed.at(4, "z"), -0.4) << type;
    EXPECT_NEAR(pushed.end("z"), pushed.at(4, "z"), 1e-9) << type;
  }
}

Overrides far_target() {
  return {"duration=5", "s.aim=selected", "s.max_distance=3", "foe.position=[6, 0, -8]", "hero.input[0].select=foe"};
}

TEST(SkillQueue, TheCasterWalksStraightUntilItIsInRange) {
  for (const char* type : kWalkers) {
    SCOPED_TRACE(type);
    const Played played = duel(as_walker(type) + far_target());
    ASSERT_THAT(played.ticks_of(hit), SizeIs(1));
    const Tick tick = played.ticks_of(hit).front();
    EXPECT_LE(length(played.position(tick) - Vec3{6, 0, -8}), 3);
    EXPECT_GT(length(played.position(tick - 1) - Vec3{6, 0, -8}), 3);
    EXPECT_NEAR(length(played.position(played.last_tick()) - played.position(tick)), 0, 1e-4);
  }
  // 0.12 m a step, from the step after the cast, until 7.001 m of the 10 are done.
  EXPECT_THAT(duel(as_walker("simple_motor") + far_target()).ticks_of(hit), ElementsAre(1 + 59));
}

TEST(SkillQueue, ATargetAtTheVeryLimitIsInRange) {
  const Overrides aimed{"s.aim=selected", "hero.input[0].select=foe"};
  EXPECT_THAT(targets_of(duel(aimed + Overrides{"s.max_distance=5"})), ElementsAre(kFoe));
  EXPECT_THAT(duel(aimed + Overrides{"s.max_distance=4.99"}).ticks_of(rejected), ElementsAre(1));
}

TEST(SkillQueue, TheWalkIsGivenUpAtOnceOrAfterASecondWithoutProgress) {
  EXPECT_THAT(duel(far_target()).ticks_of(rejected), ElementsAre(1));
  EXPECT_THAT(duel(as_walker("motor") + far_target() + Overrides{"hero.input[0].control=false"}).ticks_of(rejected),
              ElementsAre(1));
  // It stops a radius and a skin short of the wall: 1.42 m takes 12 steps.
  const Played walled =
      duel(as_walker("simple_motor") + far_target() + Overrides{"foe.position=[0, 0, 9]", pane_at(2)});
  EXPECT_THAT(refusals_of(walled), ElementsAre(Refusal::unreachable));
  EXPECT_THAT(walled.ticks_of(rejected), ElementsAre(1 + 12 + 50));
}

TEST(SkillQueue, AMoveInputCancelsTheWalk) {
  const Played played =
      duel(as_walker("simple_motor") + far_target() + Overrides{"hero.input[1]={at: 0.2, move: [0, 0]}"});
  EXPECT_THAT(refusals_of(played), ElementsAre(Refusal::moving));
  EXPECT_EQ(played.at(10, "z"), played.end("z"));
}

TEST(SkillQueue, TheCasterTurnsTheShortWayAt720DegreesASecond) {
  const Overrides aside{"s.aim=selected", "s.must_face_target=true", "foe.position=[-5, 0, 0]",
                        "hero.input[0].select=foe"};
  for (const char* type : kWalkers) {
    const Played played = duel(as_walker(type) + aside);
    // Six frames of 14.4 degrees leave 3.6 of the 90.
    EXPECT_THAT(played.ticks_of(activate), ElementsAre(7)) << type;
    EXPECT_NEAR(played.end("yaw"), 273.6, 1e-9) << type;
  }
  EXPECT_THAT(duel(aside + Overrides{"hero.yaw=275"}).ticks_of(activate), ElementsAre(1));
  EXPECT_THAT(refusals_of(duel(aside + Overrides{"hero.yaw=275.1"})), ElementsAre(Refusal::facing));
  EXPECT_THAT(duel(aside + Overrides{"s.must_face_target=false"}).ticks_of(activate), ElementsAre(1));
  const Overrides fleeing{"hero.input[0].move=[1, 0]", "hero.yaw=90"};
  EXPECT_THAT(duel(as_walker("third_person") + aside + fleeing).ticks_of(activate), ElementsAre(14));
}

TEST(SkillQueue, ARequirementThatFailsStartsNoTimer) {
  const Played played =
      duel({"s.require={mana: {min: 10}}", "s.on_activate=[{add: {mana: -10}}]", "hero.attributes={mana: 5}",
            "skills.t={execution_time: 0, valid_targets: [], on_activate: [{add: {mana: 5}}]}", "hero.skills=[s, t]",
            "hero.input[1]={at: 0.1, cast: t}", "hero.input[2]={at: 0.2, cast: s}"});
  EXPECT_THAT(refusals_of(played), ElementsAre(Refusal::require));
  EXPECT_THAT(played.ticks_of(hit), ElementsAre(11));
  EXPECT_EQ(played.end("mana"), 0);
}

TEST(SkillQueue, ARequirementCanNameASkillOrTheCastersState) {
  const auto casts = [](const Overrides& overrides) { return !duel(overrides).ticks_of(activate).empty(); };
  const Overrides trained{"skills.t={activation: passive}", "s.require={knows: t}"};
  EXPECT_FALSE(casts(trained));
  EXPECT_TRUE(casts(trained + Overrides{"hero.skills=[t, s]"}));
  EXPECT_FALSE(casts({"s.require={health: {max: 99}}"}));
  const Overrides footed = as_walker("motor") + Overrides{"s.require={grounded: true, speed: 0}"};
  EXPECT_TRUE(casts(footed));
  EXPECT_FALSE(casts(footed + Overrides{"hero.position.y=3"}));
  EXPECT_FALSE(casts(footed + Overrides{"hero.input[0].move=[0, 1]"}));
}

TEST(SkillQueue, OnlyWithTheQuirkDoesARefusedCastStopTheCaster) {
  const Overrides refused =
      as_walker("motor") + Overrides{"s.require={health: 1}", "hero.input=[{at: 0, move: [1, 0]}, {at: 1, cast: s}]"};
  EXPECT_NEAR(duel(refused).at(51, "vx"), 10, 1e-9);
  EXPECT_EQ(duel(refused + Overrides{"s.quirks=[stops_when_refused]"}).at(51, "vx"), 0);
}

TEST(SkillQueue, OnlyWithTheQuirkDoesARefusedCastOccupyTheNextFrame) {
  const Overrides refused{"s.require={health: 1}", "s.perform_while_moving=true", "skills.t={}", "hero.skills=[s, t]",
                          "hero.input[1]={tick: 1, cast: t}"};
  EXPECT_THAT(duel(refused).ticks_of(activate), ElementsAre(2));
  const Played kept = duel(refused + Overrides{"quirks=[stops_when_refused]"});
  EXPECT_THAT(kept.ticks_of(activate), ElementsAre(3));
  EXPECT_THAT(kept.ticks_of(finish), ElementsAre(28));
}

TEST(SkillQueue, CastsAtTheDeadKeepsAQueuedCastButTakesNoNewOne) {
  const Played played = duel({"skills.s={aim: selected, cooldown: 0, on_hit: [{damage: 100}]}",
                              "quirks=[casts_at_the_dead]", "s.instant.hit_delay=0.3",
                              "hero.input=[{at: 0, select: foe, cast: s}, {at: 0.1, cast: s}, {at: 1.5, cast: s}]"});
  EXPECT_THAT(played.ticks_of(activate), ElementsAre(1, 26));
  EXPECT_THAT(played.ticks_of(rejected), ElementsAre(76));
}

TEST(QueueIfEmpty, WaitsBehindASkillThatExecutesButGivesWayToOneThatIsQueued) {
  const Overrides offered{"skills.t={}", "hero.skills=[s, t]", "hero.input[1]={at: 0.2, queue_if_empty: {skill: t}}"};
  EXPECT_THAT(duel(offered).ticks_of(activate), ElementsAre(1, 27));
  for (const char* rival : {"hero.input[2]={at: 0.1, cast: s}", "hero.input[1].cast=s", "s.auto_queue=true"})
    EXPECT_THAT(duel(offered + Overrides{rival}).ticks_of(activate), ElementsAre(1, 76)) << rival;
  EXPECT_THAT(duel(offered + Overrides{"s.auto_queue=true", "hero.input[1].cast=null"}).ticks_of(activate),
              ElementsAre(1, 27));
  EXPECT_THAT(refusals_of(duel(offered + Overrides{"skills.t.queueable=false"})), ElementsAre(Refusal::busy));
}

TEST(QueueIfEmpty, EveryAimThatNeedsATargetTakesTheForcedActorOrPoint) {
  for (const char* aim :
       {"mouse_direction", "selected_direction", "click_position", "selected", "mouse_over", "crosshair"}) {
    const auto forcing = [&](const std::string& target) {
      return duel({std::string("s.aim=") + aim, "+{position: [5, 0, 0]}",
                   "hero.input=[{at: 0, select: foe, hover: foe, mouse: [0, 0, 5], queue_if_empty: {skill: s, " +
                       target + "}}]"});
    };
    EXPECT_THAT(targets_of(forcing("target: a2")), ElementsAre(2)) << aim;
    EXPECT_THAT(targets_of(forcing("point: [5, 0, 0.5]")), ElementsAre(2)) << aim;
    EXPECT_THAT(refusals_of(forcing("")), ElementsAre(Refusal::no_target)) << aim;
  }
}

TEST(QueueIfEmpty, AnUnknownSkillOrTargetIsAnError) {
  for (const auto& [cast, message] : {std::pair("{skill: z}", "'hero' has no skill 'z'"),
                                      {"{skill: s, target: fo}", "there is no actor 'fo'"},
                                      {"{target: foe}", "'skill'"}}) {
    const Diagnostics errors = errors_of(kDuel, {std::string("hero.input[0].queue_if_empty=") + cast});
    ASSERT_THAT(errors, SizeIs(1)) << cast;
    EXPECT_THAT(errors.front().message, testing::HasSubstr(message));
  }
}

TEST(PassiveSkill, IsRejectedWhenCastAndPulsesWithoutOccupyingTheActor) {
  const Played played = duel({"s.activation=passive", "s.pulse=0.6", "skills.t={valid_targets: [], execution_time: 1}",
                              "hero.skills=[s, t]", "hero.input[1]={at: 0.58, cast: t}"});
  EXPECT_THAT(refusals_of(played), ElementsAre(Refusal::passive));
  EXPECT_THAT(played.ticks_of(hit), ElementsAre(30, 60, 90));
  EXPECT_THAT(played.ticks_of(activate), ElementsAre(30));
  EXPECT_THAT(duel({"s.activation=passive"}).ticks_of(hit), IsEmpty());
  EXPECT_THAT(duel({"s.activation=passive", "s.pulse=0.25", "frame_rate=1"}).ticks_of(hit), SizeIs(8));
}

}  // namespace
}  // namespace ghostrun::test
