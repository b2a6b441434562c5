#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/duel.h"
#include "support/project.h"

namespace ghostrun::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

// The hero starts in it, so its effects apply at the end of tick 1.
std::string plate(const std::string& keys) {
  return "level[1]={id: plate, box: {size: [1, 1, 1]}, position: [0, 0.5, 0], trigger: true, " + keys + "}";
}

TEST(LevelLogic, APlateStaysPressedWhenOneLeavesAsAnotherStepsOn) {
  const std::string leaver =
      "{id: a, position: [-0.6, 0.08, 0], controller: {type: motor}, input: [{at: 0.5, teleport: [0, 0.08, 5]}]}";
  const std::string comer =
      "{id: b, position: [5, 0.08, 0], controller: {type: motor}, input: [{at: 0.5, teleport: [0.6, 0.08, 0]}]}";
  for (const std::string& pair : {fmt::format("{}, {}", leaver, comer), fmt::format("{}, {}", comer, leaver)}) {
    const Played played =
        play({plate("on_enter: [{start: lift}], on_exit: [{stop: lift}]"),
              "level[2]={id: lift, box: {size: [3, 1, 3]}, position: [16, 0.5, 0], motion: {velocity: [0, 1, 0], "
              "running: false}}",
              "actors=[{id: rider, position: [16, 1.08, 0], controller: {type: motor}}, " + pair + "]"});
    EXPECT_NEAR(played.end("y"), 1.08 + 0.98, 1e-6) << pair;
  }
}

TEST(LevelLogic, ADisabledWallStopsNothingAndAnEnabledOneDoes) {
  const auto reached = [](const std::string& effects, const std::string& starts) {
    return play({plate("on_enter: " + effects), "hero.input=[{at: 0, move: [0, 1]}]", "duration=2",
                 "level[2]={id: wall, box: {size: [9, 9, 2]}, position: [0, 0, 5], " + starts + "}"})
        .end("z");
  };
  EXPECT_NEAR(reached("[]", "enabled: true"), 4 - 0.5 - 0.08, 1e-9);
  EXPECT_NEAR(reached("[{enable: wall}]", "enabled: false"), 4 - 0.5 - 0.08, 1e-9);
  EXPECT_NEAR(reached("[{enable: wall}]", "active: false"), 4 - 0.5 - 0.08, 1e-9);
  EXPECT_GT(reached("[{disable: wall}]", "enabled: true"), 6);
  EXPECT_GT(reached("[{enable: wall}, {disable: wall}]", "enabled: false"), 6);
}

TEST(LevelLogic, AnActorFallsWhenItsFloorIsDisabled) {
  EXPECT_THAT(play({plate("on_enter: [{disable: floor}]")}).ticks_of(EventKind::fall), ElementsAre(2));
}

TEST(LevelLogic, AStoppedMotionKeepsItsPlaceAndGoesOnFromThere) {
  const Played run = play({plate("on_enter: [{start: lift}], on_exit: [{stop: lift}]"), "duration=3",
                           "level[2]={id: lift, box: {size: [3, 1, 3]}, position: [9, 0.5, 0], motion: {velocity: [0, "
                           "1, 0], running: false}}",
                           "actors[1]={id: rider, position: [9, 1.08, 0], controller: {type: motor}}",
                           "hero.input=[{at: 1, teleport: [0, 0.08, 5]}, {at: 2, teleport: [0, 0.08, 0]}]"});
  // It runs in the steps 2 to 51, and from 102.
  EXPECT_NEAR(run.at(60, "y", 1), 1.08 + 50 * 0.02, 1e-6);
  EXPECT_NEAR(run.at(100, "y", 1), 1.08 + 50 * 0.02, 1e-6);
  EXPECT_NEAR(run.end("y", 1), 1.08 + (50 + 49) * 0.02, 0.021);
}

TEST(LevelLogic, EffectsGoToTheActorThatEntered) {
  const Played run = play({plate("on_enter: [{damage: 30}, {heal: 5}, {add: {coins: 2}}, {teleport: [7, 0.08, 0]}]"),
                           "hero.attributes={coins: 1}", "actors[1]={id: other, position: [3, 0, 0]}"});
  EXPECT_EQ(run.at(1, "health"), 75);
  EXPECT_EQ(run.at(1, "coins"), 3);
  EXPECT_EQ(run.at(1, "x"), 7);
  EXPECT_EQ(run.end("health", 1), 100);
  EXPECT_THAT(run.ticks_of(EventKind::exit), ElementsAre(2));
  EXPECT_THAT(play({plate("on_enter: [{damage: 100}]")}).ticks_of(EventKind::death), ElementsAre(1));
}

TEST(LevelLogic, ATriggerThatIsDisabledGivesNoExit) {
  const Played run = play({plate("on_enter: [{disable: plate}], on_exit: [{damage: 1}]")});
  EXPECT_THAT(run.ticks_of(EventKind::exit), IsEmpty());
  EXPECT_EQ(run.end("health"), 100);
}

TEST(LevelLogic, RemoveLeavesOutAColliderAndItsChildren) {
  const Played run = play({"level[1]={id: shelf, box: {size: [9, 1, 9]}, position: [0, -2, 0], parent: floor}",
                           "level.floor.remove=true", "level[2]={box: {size: [1, 1, 1]}, position: [50, 0, 0]}"});
  EXPECT_LT(run.end("y"), -4);
}

TEST(LevelLogic, AnEffectOnSomethingUnknownIsAnError) {
  EXPECT_THAT(errors_of(kYard, {plate("on_enter: [{disable: flor}]")}).at(0).help, HasSubstr("'floor'"));
  EXPECT_THAT(errors_of(kYard, {plate("on_enter: [{start: floor}]")}).at(0).message, HasSubstr("motion"));
  EXPECT_THAT(errors_of(kYard, {"level.floor.on_enter=[{damage: 1}]"}).at(0).message, HasSubstr("trigger"));
}

class LevelGate : public testing::Test {
 protected:
  void SetUp() override {
    game.write("scenarios/a.yaml", R"(duration: 1
level:
  - {id: floor, box: {size: [40, 1, 40]}, position: [0, -0.5, 0]}
  - {id: door, box: {size: [2, 3, 1]}, position: [9, 1.5, 9]}
  - {id: key, box: {size: [1, 1, 1]}, trigger: true, on_enter: [{disable: door}]}
actors: [{id: hero, position: [0, 0.08, 0], controller: {type: motor}, attributes: {mana: 1}}]
)");
    game.must("ghostrun bless");
  }

  Project game;
};

TEST_F(LevelGate, ADoorThatNoLongerOpensFailsThoughNobodyMeetsIt) {
  EXPECT_THAT(game.read("golden/a.trace"), HasSubstr("[collider door]"));
  const Reply shut = game.ghostrun("check --set level.key.on_enter=[]");
  EXPECT_EQ(shut.status, 1);
  EXPECT_THAT(shut.out, AllOf(HasSubstr("`door` is no longer disabled at tick 1"), HasSubstr("cause: level.key")));
  EXPECT_EQ(game.ghostrun("check --set level.key.on_enter=[] --set tolerance.ignore=[colliders]").status, 0);
  EXPECT_THAT(game.ghostrun("run scenarios/a.yaml --format jsonl").out,
              HasSubstr(R"("collider":"door","enabled":false)"));
}

TEST_F(LevelGate, TheCauseNamesTheOneKeyOfAColliderThatChanged) {
  EXPECT_THAT(game.ghostrun("check --set level.door.enabled=false").out,
              HasSubstr("cause: level.door.enabled added: false\n"));
  EXPECT_THAT(game.ghostrun("check --set level.key.on_enter[0].disable=key").out,
              HasSubstr("cause: level.key.on_enter [{disable: door}] → [{disable: key}]\n"));
}

TEST_F(LevelGate, ANewColumnIsNotedAndALostOneFails) {
  const Reply added = game.ghostrun("check --set actors.hero.attributes.rage=0");
  EXPECT_EQ(added.status, 0);
  EXPECT_THAT(added.out, HasSubstr("the golden lacks the column `rage` of hero"));
  EXPECT_EQ(game.ghostrun("check --strict --set actors.hero.attributes.rage=0").status, 1);
  EXPECT_THAT(game.ghostrun("check").out, Not(HasSubstr("note")));

  const Reply lost = game.ghostrun("check --set actors.hero.attributes={}");
  EXPECT_EQ(lost.status, 1);
  EXPECT_THAT(lost.out, HasSubstr("hero has lost the column `mana`"));

  game.must("ghostrun bless --set actors.hero.attributes.rage=0");
  EXPECT_THAT(game.read("golden/a.trace"), HasSubstr(" rage\n"));
}

}  // namespace
}  // namespace ghostrun::test
