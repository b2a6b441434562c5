#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/played.h"
#include "support/project.h"

namespace ghostrun::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

// The yard, with the probes, and its hero a `character`.
std::string probed_yard() {
  return replaced(std::string(kYard), "type: motor", "type: character") + "plugins: [" + plugin_path("probes") + "]\n";
}

Played probe(const Overrides& overrides) { return Played(load(probed_yard(), overrides)); }

std::string log_of(const Overrides& overrides) {
  const Project project;
  project.write("a.yaml", probed_yard());
  const Reply reply =
      project.ghostrun(fmt::format("run a.yaml --format hash --set '{}'", fmt::join(overrides, "' --set '")));
  EXPECT_EQ(reply.status, 0) << reply.err;
  return reply.err;
}

std::string first_error(const Overrides& overrides) {
  try {
    probe(overrides);
  } catch (const InputError& error) {
    return error.diagnostics().front().message + " / " + error.diagnostics().front().help;
  }
  return "";
}

constexpr std::string_view kReader =
    "hero.behaviours=[{class: Reader, watch: [frames, presses, releases, holds_w, holds_space, holds_e, stick, looked, "
    "last_look, thrown]}]";

TEST(PluginLogic, AnExceptionInItIsAnErrorThatNamesIt) {
  EXPECT_THAT(first_error({"skills.s={aim: actor_direction, projectile: {logic: {name: dud}}}", "hero.skills=[s]",
                           "hero.input=[{at: 0.1, cast: s}]"}),
              HasSubstr("the logic 'dud' failed: it threw: no fuse"));
}

TEST(BehaviourOrder, IsUnitysByExecutionOrderAndThenFileOrder) {
  EXPECT_EQ(
      log_of(
          {"duration=0.02", "level[1]={id: zone, sphere: {radius: 3}, trigger: true}",
           "actors.hero.behaviours=[{class: Logger, fields: {label: a}}, {class: EarlyLogger, fields: {label: b}}]"}),
      "0 b awake\n0 b enable\n0 a awake\n0 a enable\n0 b start\n0 a start\n"
      "1 b fixed\n1 a fixed\n1 b enter zone\n1 a enter zone\n1 b stay zone\n1 a stay zone\n1 b after\n1 a after\n"
      "1 b update\n1 a update\n1 b late\n1 a late\n");
}

TEST(BehaviourOrder, ADisabledOneIsWokenAtOnceAndStartedOnlyOnceItIsEnabled) {
  const std::string log =
      log_of({"duration=0.12", "objects=[{id: o, behaviours: [{class: Logger, enabled: false, fields: {label: o}}]}]",
              "actors.hero.behaviours=[{class: Doer, fields: {deed: wake_logger, other: o}}]"});
  EXPECT_THAT(log, testing::StartsWith("0 o awake\n5 o enable\n5 o start\n5 o update\n5 o late\n6 o fixed\n"));
}

TEST(BehaviourOrder, OneOnTheChildOfAnObjectThatIsHiddenIsDisabled) {
  const std::string log =
      log_of({"objects=[{id: top}, {id: o, parent: top, behaviours: [{class: Logger, fields: {label: o}}]}]",
              "actors.hero.behaviours=[{class: Doer, fields: {deed: hide, other: top}}]"});
  EXPECT_THAT(log, testing::EndsWith("4 o late\n5 o fixed\n5 o disable\n"));
}

TEST(BehaviourOrder, BothSidesHearOfATriggerAndOfACollision) {
  const std::string log =
      log_of({"level[1]={id: zone, box: {size: [1, 4, 1]}, position: [0, 0, 2.05], trigger: true, behaviours: [{class: "
              "Logger, fields: {label: zone}}]}",
              "level.floor.behaviours=[{class: Logger, fields: {label: floor}}]", "gravity=0", "duration=0.7",
              "actors.hero={id: hero, position: [0, 0.05, 0], controller: {type: rigidbody, friction: 0, "
              "friction_combine: minimum}, "
              "input: [{tick: 0, set_velocity: [0, -5, 5]}]}"});
  // At 0.1 m a tick, its side meets the zone after 1.05 m, and leaves it after 3.05.
  EXPECT_THAT(log, HasSubstr("\n11 zone enter hero\n"));
  EXPECT_THAT(log, HasSubstr("\n31 zone exit hero\n"));
  EXPECT_THAT(log, HasSubstr("\n1 floor touch hero\n"));
}

TEST(BehaviourInput, APressIsDownInOneFrameHoweverFewOrManyThereAre) {
  for (const int rate : {7, 30, 50, 144}) {
    const Played run = probe({std::string(kReader), fmt::format("frame_rate={}", rate),
                              "hero.input=[{tick: 3, for: 0.02, jump: true}, {tick: 20, for: 0.3, jump: true}]"});
    EXPECT_EQ(run.end("presses"), 2) << rate;
    EXPECT_EQ(run.end("releases"), 2) << rate;
    EXPECT_EQ(run.end("frames"), rate);
  }
}

TEST(BehaviourInput, LookIsSharedAmongATicksFramesAndNoneIsLost) {
  for (const int rate : {10, 50, 200}) {
    const Played run = probe(
        {std::string(kReader), fmt::format("frame_rate={}", rate), "hero.input=[{at: 0, for: 0.5, look: [8, -2]}]"});
    EXPECT_NEAR(run.end("looked_x"), 25 * 8, 1e-9) << rate;
    EXPECT_NEAR(run.end("looked_y"), 25 * -2, 1e-9) << rate;
    EXPECT_NEAR(run.at(20, "last_look"), 8.0 * 50 / rate, 1e-9) << rate;
    EXPECT_EQ(run.end("yaw"), 0);
  }
}

TEST(BehaviourInput, MoveIsExactAndImpliesKeysPastHalfWayAndLosingControlIdlesAll) {
  const Played run = probe({std::string(kReader),
                            "hero.input=[{tick: 0, move: [0.1, 0.5]}, {tick: 10, move: [0, 0.6], jump: true, keys: "
                            "[e]}, {tick: 20, control: false}]"});
  EXPECT_EQ(run.at(1, "stick_x"), 0.1);
  for (const char* key : {"holds_w", "holds_space", "holds_e"}) {
    EXPECT_THAT((std::array{run.at(10, key), run.at(11, key), run.at(21, key)}), ElementsAre(0, 1, 0)) << key;
  }
  EXPECT_EQ(run.at(21, "stick_z"), 0);
}

TEST(CharacterBody, HasNoGravityAndIsToldOfAThrow) {
  const Played run =
      probe({std::string(kReader), "hero.position=[0, 3, 0]", "hero.input=[{tick: 4, set_velocity: [1, 2, 3]}]"});
  EXPECT_EQ(run.position(50), (Vec3{0, 3, 0}));
  EXPECT_EQ(run.at(4, "thrown_y"), 0);
  EXPECT_EQ(run.at(5, "thrown_y"), 2);
}

TEST(CharacterBody, MovesInFramesLandsAndStopsASkinShortOfAWall) {
  const Played run =
      probe({"hero.behaviours=[{class: Walker}]", "frame_rate=100", "hero.position=[0, 0.47, 0]",
             "level[1]={box: {size: [9, 9, 1]}, position: [0, 0, 4.5]}", "hero.input=[{at: 0, move: [0, 1]}]"});
  EXPECT_NEAR(run.at(5, "z"), 0.5, 1e-9);
  EXPECT_NEAR(run.at(5, "vz"), 5, 1e-9);
  // 0.39 m at 2 m/s.
  EXPECT_THAT(run.ticks_of(EventKind::land), ElementsAre(10));
  EXPECT_NEAR(run.end("z"), 4 - 0.5 - 0.08, 1e-9);
}

TEST(CharacterBody, MoveToWorksItsStickAndDeathStopsItsBehaviours) {
  const Played walk =
      probe({"hero.behaviours=[{class: Walker}]", "duration=2", "hero.input=[{at: 0, move_to: [3, 0, -4]}]"});
  EXPECT_LE(length(horizontal(walk.position(100)) - Vec3{3, 0, -4}), 0.1);

  const Played killed = probe({"hero.behaviours=[{class: Walker}, {class: Doer, fields: {deed: hurt, other: hero}}]",
                               "hero.input=[{at: 0, move: [0, 1]}]"});
  EXPECT_THAT(killed.ticks_of(EventKind::death), ElementsAre(5));
  EXPECT_NEAR(killed.end("z"), 0.5, 1e-9);
}

TEST(CharacterBody, CanBeResized) {
  const Played run =
      probe({"hero.behaviours=[{class: Walker}, {class: Doer, fields: {deed: crouch, other: hero}}]",
             "level[1]={box: {size: [9, 1, 2]}, position: [0, 2, 3]}", "hero.input=[{at: 0, move: [0, 1]}]"});
  EXPECT_EQ(run.end("height"), 1);
  EXPECT_NEAR(run.end("z"), 5, 1e-9);
}

TEST(MovedColliders, CarryAndPushAMotorAsBuiltInMoversDo) {
  const Played lift =
      probe({"motor.type=motor", "level.floor.behaviours=[{class: Slider, fields: {velocity: [1, 2, 0]}}]"});
  EXPECT_NEAR(length(lift.position(50) - Vec3{1, 2.08, 0}), 0, 1e-6);
  EXPECT_THAT(lift.ticks_of(EventKind::fall), IsEmpty());

  const Played wall = probe({"motor.type=motor",
                             "level[1]={box: {size: [9, 9, 0.1]}, position: [0, 0, -2.05], behaviours: [{class: "
                             "Slider, fields: {velocity: [0, 0, 80]}}]}"});
  EXPECT_NEAR(wall.end("z"), 78 + 0.58, 1e-6);
}

TEST(BehaviourQueries, SelectByLayerMeetTriggersOnRequestAndPassWhatTheyStartIn) {
  const auto sensed = [](const std::string& fields) {
    const Played run = probe({"hero.pivot_height=1", "hero.position=[0, 0, 0]",
                              "hero.behaviours=[{class: Sensor, watch: [distance, around], fields: " + fields + "}]",
                              "level=[{sphere: {radius: 0.6}, position: [0, 1, 0], layer: near}, {box: {size: [9, 9, "
                              "1]}, position: [0, 0, 3.5], trigger: true}, "
                              "{box: {size: [9, 9, 1]}, position: [0, 0, 6.5]}, {box: {size: [9, 9, 1]}, position: [0, "
                              "0, 900.5], layer: far}]",
                              "invariants={max_penetration: 9}", "duration=0.02"});
    return std::pair(run.end("distance"), run.end("around"));
  };
  using testing::DoubleNear;
  using testing::Pair;
  EXPECT_THAT(sensed("{}"), Pair(DoubleNear(6, 1e-9), 1));
  EXPECT_THAT(sensed("{radius: 0.25}"), Pair(DoubleNear(5.75, 1e-9), 1));
  EXPECT_THAT(sensed("{with_triggers: true}"), Pair(DoubleNear(3, 1e-9), 2));
  EXPECT_THAT(sensed("{mask: [far]}"), Pair(DoubleNear(900, 1e-9), 0));
  EXPECT_THAT(sensed("{mask: near}"), Pair(-1, 1));
}

TEST(BehaviourFields, EveryKindIsRead) {
  const Played run = probe({"objects=[{id: feet, parent: hero, position: [1, 0, 0]}]", "hero.yaw=90",
                            "hero.behaviours=[{class: Kinds, watch: [found, is_hello], fields: {numbers: [1, 2, 4], "
                            "curve: [[0, 0, 0, 8], [1, 8, 8, 0]], other: feet, word: hello}}]"});
  EXPECT_EQ(run.at(0, "found_x"), 7);
  EXPECT_NEAR(run.at(0, "found_y"), 2, 1e-12);
  EXPECT_NEAR(run.at(0, "found_z"), -1, 1e-12);
  EXPECT_EQ(run.at(0, "is_hello"), 1);
}

TEST(BehaviourFields, RandomNumbersFollowTheSeedAndNoOtherBehaviour) {
  const std::string dice = "hero.behaviours=[{class: Kinds, watch: [luck]}]";
  const double luck = probe({dice}).end("luck");
  EXPECT_NE(probe({dice}).at(49, "luck"), luck);
  EXPECT_NE(probe({dice, "seed=2"}).end("luck"), luck);
  EXPECT_EQ(probe({dice, "level.floor.behaviours=[{class: Kinds}]"}).end("luck"), luck);
}

TEST(SkillHooks, FromAPluginRefuseCastsAndHearOfHits) {
  const Played run = probe({"skills={foul: {}, poke: {valid_targets: neutral, perform_while_moving: true}}",
                            "hero.skills=[foul, poke]", "actors[1]={id: dummy, position: [0, 0, 2]}",
                            "hero.input=[{tick: 1, select: dummy, cast: foul}, {tick: 20, cast: poke}]"});
  EXPECT_EQ(run.all(EventKind::rejected).size(), 1U);
  EXPECT_EQ(run.all(EventKind::hit).size(), 1U);
  EXPECT_EQ(run.end("health"), 101);
}

TEST(BehaviourErrors, AWrongNameSuggestsTheNearest) {
  EXPECT_EQ(first_error({"hero.behaviours=[{class: Walkr}]"}), "there is no class 'Walkr' / did you mean 'Walker'?");
  EXPECT_EQ(first_error({"hero.behaviours=[{class: Walker, fields: {sped: 1}}]"}),
            "'Walker' has no field 'sped' / did you mean 'speed'?");
  EXPECT_EQ(first_error({"hero.behaviours=[{class: Walker, watch: [sped]}]"}),
            "'Walker' has no field 'sped' / did you mean 'speed'?");
  EXPECT_THAT(first_error({"hero.behaviours=[{class: Walker, watch: [speed]}]"}),
              HasSubstr("{field: speed, as: run_speed}"));
  EXPECT_EQ(probe({"hero.behaviours=[{class: Walker, watch: [{field: speed, as: run_speed}]}]"}).end("run_speed"), 5);
  EXPECT_THAT(first_error({"hero.behaviours=[{class: Kinds, fields: {other: flor}}]"}),
              HasSubstr("did you mean 'floor'?"));
  EXPECT_THAT(first_error({"hero.behaviours=[{class: Driver, fields: {mode: Forc}}]"}),
              HasSubstr("did you mean 'Force'?"));
  EXPECT_THAT(first_error({"hero.behaviours=[{class: Kinds, fields: {numbers: [1, 2, 3, 4]}}]"}),
              HasSubstr("at most 3"));
  EXPECT_THAT(first_error({"hero.behaviours=[{class: Walker, fields: {speed: fast}}]"}), Not(IsEmpty()));
  EXPECT_THAT(first_error({"level.floor.behaviours=[{class: Kinds, watch: [luck]}]"}), HasSubstr("this is on none"));
}

TEST(BehaviourErrors, ARequestThatMakesNoSenseStopsTheRunAndSaysWhere) {
  const auto deed = [](const std::string& fields) {
    return first_error({"hero.behaviours=[{class: Doer, fields: " + fields + "}]"});
  };
  EXPECT_THAT(deed("{deed: move, other: floor}"),
              HasSubstr("at tick 5, 'Doer' on 'hero' failed: 'floor' is not an actor"));
  EXPECT_THAT(deed("{deed: move}"), HasSubstr("an object that is none"));
  EXPECT_THAT(deed("{deed: bad_key}"), HasSubstr("did you mean 'left_shift'?"));
  EXPECT_THAT(deed("{deed: no_number}"), HasSubstr("no number"));
  EXPECT_THAT(deed("{deed: throws}"), HasSubstr("out of cheese"));
}

TEST(BehaviourState, RestoringASnapshotGivesTheSameBits) {
  Random random{5};
  const Overrides busy{
      "frame_rate=37",
      "duration=3",
      "hero.behaviours=[{class: Walker}, {class: Kinds, watch: [luck]}, {class: Reader, watch: [presses]}]",
      "hero.input=" + random_input(random, 3, 4),
      "level[1]={box: {size: [3, 1, 3]}, position: [0, 0, -4], behaviours: [{class: Slider, fields: {velocity: [0, 0, "
      "2]}}]}",
      "level[2]={sphere: {radius: 0.5}, parent: hero, position: [0, 1, 1], trigger: true}",
      "actors[1]={id: ball, position: [1, 1, -2], controller: {type: rigidbody}, behaviours: [{class: Driver}], "
      "input: " +
          random_input(random, 3) + "}"};
  expect_restores(load(probed_yard(), busy), load(probed_yard(), busy));
}

}  // namespace
}  // namespace ghostrun::test
