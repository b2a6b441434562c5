#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/played.h"

namespace ghostrun::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

// The hero speeds up by 0.6 m/s a tick along Z, facing just left of it, and jumps in tick 26.
Verdict verdict_on(const std::string& expectation) {
  return play({"hero.input=[{at: 0, move: [0, 1]}, {at: 0.5, jump: true}]", "hero.yaw=359", "hero.attributes={mana: 5}",
               "level[1]={id: gate, box: {size: [4, 9, 1]}, position: [0, 0, 4], trigger: true}",
               "expect=[" + expectation + "]"})
      .outcome()
      .verdicts.at(0);
}

TEST(Expectations, PassAndFailAsWritten) {
  for (const auto& [met, unmet] : std::initializer_list<std::pair<const char*, const char*>>{
           {"{when: 0.1, vz: 3}", "{when: 0.101, vz: 3}"},
           {"{when: 0, z: 0}", "{when: 0.02, z: 0}"},
           {"{when: end, tick: 50, mana: 5}", "{when: end, tick: 50, mana: 4}"},
           {"{when: always, to: 0.1, speed: {max: 3}}", "{when: always, to: 0.12, speed: {max: 3}}"},
           {"{when: always, from: 0.1, speed: {min: 3}}", "{when: always, from: 0.08, speed: {min: 3}}"},
           {"{when: sometime, vz: 10, grounded: true}", "{when: sometime, vz: 3, grounded: false}"},
           {"{when: never, vz: 3, grounded: false}", "{when: never, vz: 10, grounded: false}"},
           {"{when: end, yaw: {near: 1, within: 2}}", "{when: end, yaw: {near: 1, within: 1.9}}"},
           {"{when: end, yaw: {min: -5, max: 5}}", "{when: end, yaw: {min: 0, max: 5}}"},
           {"{when: end, yaw: {min: 350, max: 10}}", "{when: end, yaw: {min: 10, max: 350}}"},
           {"{event: jump}", "{event: land}"},
           {"{event: land, count: 0}", "{event: jump, count: 0}"},
           {"{event: jump, count: {max: 1}}", "{event: jump, count: {min: 2}}"},
           {"{event: jump, from: 0.52, to: 0.52}", "{event: jump, to: 0.5}"},
           {"{event: jump, time: 0.52, vz: 10}", "{event: jump, tick: 25}"},
           {"{event: enter, actor: hero, collider: gate}", "{event: enter, collider: gate, z: {min: 4}}"},
       }) {
    EXPECT_TRUE(verdict_on(met).is_met) << met << ": " << verdict_on(met).reason;
    EXPECT_FALSE(verdict_on(unmet).is_met) << unmet;
  }
}

TEST(Expectations, AFailureSaysWhenAndWhatWasSeen) {
  EXPECT_EQ(verdict_on("{when: always, vz: {max: 1}, grounded: true}").reason,
            "at tick 2 (0.04 s), hero: vz is 1.2, not at most 1");
  EXPECT_EQ(verdict_on("{when: sometime, vz: {near: 3.2, within: 0.1}}").reason,
            "it never held; the nearest was at tick 5 (0.1 s), hero: vz is 3, not 3.2 ± 0.1");
  EXPECT_EQ(verdict_on("{event: jump, count: 2}").reason, "1 such event, not 2 (at tick 26)");
}

std::vector<std::pair<Tick, Invariant>> breaches(const Overrides& overrides) {
  std::vector<std::pair<Tick, Invariant>> found;
  const Played run = play(overrides);
  for (const Violation& violation : run.outcome().violations) found.emplace_back(violation.tick, violation.invariant);
  EXPECT_EQ(run.ticks_of(EventKind::violation).size(), found.size());
  EXPECT_EQ(run.outcome().is_clean(), found.empty());
  return found;
}

TEST(Invariants, ABreachIsReportedOnceAtItsStart) {
  // After n ticks of falling it is 0.002 n (n + 1) lower.
  EXPECT_THAT(breaches({"level=[]", "invariants.min_y=-0.92"}), ElementsAre(std::pair(22, Invariant::min_y)));
  EXPECT_THAT(breaches({"level=[]"}), IsEmpty());
  EXPECT_THAT(
      breaches({"hero.input=[{at: 0, for: 0.2, move: [0, 1]}, {at: 0.6, move: [1, 0]}]", "invariants.max_speed=3"}),
      ElementsAre(std::pair(6, Invariant::max_speed), std::pair(36, Invariant::max_speed)));
}

Overrides between_walls(double gap, double height) {
  Overrides walls{"duration=4", "hero.input=[{at: 0, move: [0, 1]}]"};
  for (int side = 0; side < 4; ++side) {
    const Vec3 centre = yaw_rotation(90 * side).forward * (gap / 2 + 2);
    walls.push_back(fmt::format("level[{}]={{box: {{size: [20, {}, 4]}}, position: [{}, 0, {}], rotation: [0, {}, 0]}}",
                                side + 1, 2 * height, centre.x, centre.z, 90 * side));
  }
  return walls;
}

Overrides with(Overrides overrides, const std::string& change) {
  overrides.push_back(change);
  return overrides;
}

TEST(Invariants, PenetrationIsAlwaysCheckedAndIsOfTheBareCapsule) {
  EXPECT_THAT(breaches(between_walls(0.8, 9)), ElementsAre(std::pair(1, Invariant::max_penetration)));
  EXPECT_THAT(breaches(with(between_walls(0.8, 9), "invariants.max_penetration=0.11")), IsEmpty());
  EXPECT_THAT(breaches(with(between_walls(1.02, 9), "invariants.max_penetration=0")), IsEmpty());
}

TEST(Invariants, OnlyAnActorWithNoWayOutIsStuck) {
  const std::string stuck = "invariants.stuck_for=1";
  EXPECT_THAT(breaches(with(between_walls(1.4, 20), stuck)), ElementsAre(std::pair(50, Invariant::stuck_for)));
  EXPECT_THAT(breaches(with(between_walls(1.4, 2), stuck)), IsEmpty()) << "it can jump out";
  EXPECT_THAT(breaches(with(between_walls(6, 20), stuck)), IsEmpty()) << "it can walk away";
  EXPECT_THAT(breaches(with(with(between_walls(1.4, 20), stuck), "hero.input=[]")), IsEmpty())
      << "it isn't asked to move";
  EXPECT_THAT(breaches({stuck, "duration=3", "hero.input=[{at: 0, move: [0, 1]}]", "motor.jumping.enabled=false",
                        "motor.movement={max_forward_speed: 0.1, max_sideways_speed: 0.1, max_backwards_speed: 0.1}"}),
              IsEmpty())
      << "it is only slow";
}

TEST(Invariants, TrialInputsLeaveTheRunAsItWas) {
  EXPECT_EQ(hash_of(load(kYard, with(between_walls(6, 20), "invariants.stuck_for=0.2"))),
            hash_of(load(kYard, between_walls(6, 20))));
}

TEST(Triggers, FireOnTheTicksThatTheBareCapsuleEntersAndLeaves) {
  // The trigger comes at 0.1 m a tick, from 2.05 m away, and takes 2 m more to pass.
  const Played run = play(
      {"level[1]={box: {size: [4, 4, 1]}, position: [0, 0, -3.05], trigger: true, motion: {velocity: [0, 0, 5]}}"});
  EXPECT_THAT(run.ticks_of(EventKind::enter), ElementsAre(21));
  EXPECT_THAT(run.ticks_of(EventKind::exit), ElementsAre(41));
  EXPECT_EQ(run.most("z"), 0);
}

TEST(Triggers, OneThatHoldsTheStartFiresInTickOneAndATeleportCrossesNone) {
  const Played run = play({"level[1]={box: {size: [9, 9, 9]}, trigger: true}",
                           "level[2]={sphere: {radius: 2}, position: [0, 0, 20], trigger: true}",
                           "hero.input=[{tick: 9, teleport: [0, 0.08, 40]}]"});
  EXPECT_THAT(run.ticks_of(EventKind::enter), ElementsAre(1));
  EXPECT_THAT(run.ticks_of(EventKind::exit), ElementsAre(10));
}

TEST(Expectations, ABoundOnAnAngleIsInclusiveAndMayStandAlone) {
  for (const char* met : {"{when: end, yaw: {min: 359, max: 359}}", "{when: end, yaw: {min: 300}}",
                          "{when: end, yaw: {max: 359}}", "{event: jump, yaw: {near: 0, within: 1}}"})
    EXPECT_TRUE(verdict_on(met).is_met) << met;
  EXPECT_FALSE(verdict_on("{event: jump, vz: {near: 370, within: 1}}").is_met);
  EXPECT_EQ(verdict_on("{when: 0, yaw: {near: 0, within: 2}, x: 360}").reason,
            "at tick 0 (0 s), hero: x is 0, not 360");
}

TEST(Expectations, TheNearestMissIsMeasuredFromTheEdgeOfWhatIsAllowed) {
  // Tick 5 misses both, by 0.01 and 0.5. Tick 4 misses `vz` alone, by 0.61.
  EXPECT_THAT(verdict_on("{when: sometime, vz: {near: 3.21, within: 0.2}, tick: {near: 2, within: 2.5}}").reason,
              testing::HasSubstr("nearest was at tick 5 "));
}

TEST(Expectations, ACountFailsAtTheEventThatIsOneTooMany) {
  const auto tick_of = [](const std::string& count) {
    return play({"hero.input=[{tick: 5, set_velocity: [1, 0, 0]}, {tick: 15, set_velocity: [1, 0, 0]}, "
                 "{tick: 25, set_velocity: [1, 0, 0]}]",
                 "expect=[{event: external_velocity, count: " + count + "}]"})
        .outcome()
        .verdicts.at(0)
        .tick;
  };
  EXPECT_EQ(tick_of("{max: 1}"), 16);
  EXPECT_EQ(tick_of("0"), 6);
  EXPECT_EQ(tick_of("{min: 4}"), 50);
}

// As a search asks, of any tick.
TEST(Expectations, AStandingOneIsBrokenOnlyInItsOwnSpan) {
  const auto ticks_that_break = [](const std::string& expectation) {
    const Scenario scenario =
        load(kYard, {"hero.input=[{at: 0, move: [0, 1]}]", "hero.yaw=359", "expect=[" + expectation + "]"});
    Runner runner(scenario);
    const Judge judge(scenario.config.expect[0], scenario, runner.layouts());
    std::vector<Tick> ticks;
    for (; runner.state().tick <= 6 && scenario.config.expect[0].is_standing(); runner.step()) {
      if (judge.is_broken_by(runner.moment())) ticks.push_back(runner.state().tick);
    }
    return ticks;
  };
  EXPECT_THAT(ticks_that_break("{when: always, from: 0.04, to: 0.08, vz: {max: 0.1}, x: 0}"), ElementsAre(2, 3, 4));
  EXPECT_THAT(ticks_that_break("{when: never, yaw: {near: 0, within: 2}, vz: {min: 2.9}}"), ElementsAre(5, 6));
  EXPECT_THAT(ticks_that_break("{when: sometime, x: 5}"), IsEmpty());
  for (const auto& [count, is_standing] : {std::pair{"{max: 2}", true}, {"{min: 1}", false}}) {
    EXPECT_EQ(load(kYard, {fmt::format("expect=[{{event: jump, count: {}}}]", count)}).config.expect[0].is_standing(),
              is_standing);
  }
}

}  // namespace
}  // namespace ghostrun::test
