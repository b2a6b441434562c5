#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/played.h"
#include "support/project.h"

namespace ghostrun::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

// The stick's x in each of the first ten steps.
std::string sticks(const std::string& items) {
  const Scenario scenario = load(kYard, {"hero.input=[" + items + "]"});
  std::string steps;
  for (Tick tick = 0; tick < 10; ++tick) steps += fmt::format("{}", scenario.timelines[0].at(tick).input.held.move.x);
  return steps;
}

TEST(Timeline, AnItemIsReadByTheFirstStepAtOrAfterIt) {
  EXPECT_EQ(sticks("{at: 0, move: [1, 0]}"), "1111111111");
  EXPECT_EQ(sticks("{at: 0.14, move: [1, 0]}"), "0000000111");
  EXPECT_EQ(sticks("{at: 0.141, move: [1, 0]}"), "0000000011");
  EXPECT_EQ(sticks("{tick: 7, move: [1, 0]}"), "0000000111");
}

TEST(Timeline, AnItemWithALengthUncoversTheOneBeforeIt) {
  EXPECT_EQ(sticks("{at: 0.02, move: [1, 0]}, {at: 0.06, for: 0.04, move: [2, 0]}"), "0112211111");
  EXPECT_EQ(sticks("{tick: 1, for: 0.14, move: [1, 0]}, {tick: 3, for: 0.04, move: [2, 0]}"), "0112211100");
  EXPECT_EQ(sticks("{tick: 1, for: 0.06, move: [1, 0]}, {tick: 3, for: 0.06, move: [2, 0]}"), "0112220000");
}

TEST(Timeline, NoTapIsLost) { EXPECT_EQ(sticks("{at: 0.045, for: 0.001, move: [1, 0]}"), "0001000000"); }

TEST(Timeline, ItemsNeedNoOrderAndTheLaterWinsATie) {
  EXPECT_EQ(sticks("{tick: 5, move: [2, 0]}, {tick: 2, move: [1, 0]}, {at: 0.1, move: [3, 0]}"), "0011133333");
  EXPECT_EQ(sticks("{at: 0.035, move: [2, 0]}, {at: 0.03, move: [1, 0]}"), "0022222222");
}

TEST(Timeline, APressOfAnyButtonIsSeenOnceHoweverBrief) {
  for (const Button button : kButtons) {
    const Scenario scenario = load(kYard, {fmt::format("hero.input=[{{at: 0.041, {0}: true}}, {{at: 0.042, {0}: "
                                                       "false}}, {{tick: 5, {0}: true}}, {{tick: 7, {0}: true}}]",
                                                       name_of(button))});
    for (Tick tick = 0; tick < 10; ++tick) {
      const Input input = scenario.timelines[0].at(tick).input;
      EXPECT_EQ(input.once.pressed, tick == 3 || tick == 5 ? ButtonSet{button} : ButtonSet{}) << tick;
      EXPECT_EQ(input.held.buttons, tick >= 5 ? ButtonSet{button} : ButtonSet{}) << tick;
    }
  }
}

TEST(ButtonSet, IsASetOfTheButtonsAlone) {
  const ButtonSet two{Button::jump, Button::walk};
  EXPECT_EQ(two & ButtonSet({Button::walk, Button::crouch}), ButtonSet{Button::walk});
  EXPECT_EQ(two & ~two, ButtonSet{});
  ButtonSet all;
  for (const Button button : kButtons) all.set(button, true);
  EXPECT_EQ(two | ~two, all);
}

TEST(Timeline, KeysAndLookAreHeldAndTheLatestItemReplacesThem) {
  const Scenario scenario =
      load(kYard, {"hero.input=[{tick: 1, keys: [Left Shift, KeyCode.Alpha1, Mouse0], look: [3, -1]}, "
                   "{tick: 2, for: 0.02, keys: buttonSouth, look: [0, 2]}, {tick: 4, keys: []}]"});
  const auto held = [&](Tick tick) {
    const HeldInput input = scenario.timelines[0].at(tick).input.held;
    return fmt::format("{}; {} {}", fmt::join(names_of(input.keys), " "), input.look.x, input.look.y);
  };
  EXPECT_EQ(held(0), "; 0 0");
  EXPECT_EQ(held(1), "1 left_shift mouse_left; 3 -1");
  EXPECT_EQ(held(2), "south; 0 2");
  EXPECT_EQ(held(3), held(1));
  EXPECT_EQ(held(4), "; 3 -1");
}

TEST(Timeline, AnUnknownKeyIsAnErrorThatSuggestsTheNearest) {
  const auto error_of = [](const std::string& key) {
    return errors_of(kYard, {"hero.input=[{at: 0, keys: [w, " + key + "]}]"}).at(0).help;
  };
  EXPECT_THAT(error_of("left_shfit"), HasSubstr("did you mean 'left_shift'?"));
  EXPECT_THAT(error_of("mouse_x"), HasSubstr("that is an axis"));
}

TEST(Timeline, ASelectionLastsUntilItIsCleared) {
  const Scenario scenario = load(kYard, {"actors[1]={id: goblin, position: [5, 0, 0]}",
                                         "hero.input=[{tick: 0, select: goblin}, {tick: 2, select: null}]"});
  Runner runner(scenario);
  for (const Target expected : {Target(1), Target(1), Target()}) {
    runner.step();
    EXPECT_EQ(runner.state().combat.fighters[0].selection, expected);
  }
}

Scenario driven_by(const std::string& name, const std::string& log) {
  const Project project;
  project.write(name, log);
  return load(kYard, {"hero.input_log=" + project.path(name)});
}

constexpr const char* kCleanLog = "time,move_x,move_y,jump\n0,0,0.5,0\n0.105,0,0.5,1\n0.11,-1,0,0\n";

TEST(InputLog, GivesTheSameBitsAsTheTimelineItStandsFor) {
  const std::string expected = hash_of(load(
      kYard, {"hero.input=[{at: 0, move: [0, 0.5]}, {at: 0.105, for: 0, jump: true}, {at: 0.11, move: [-1, 0]}]"}));
  EXPECT_EQ(hash_of(driven_by("a.csv", kCleanLog)), expected);
  EXPECT_EQ(hash_of(driven_by(
                "a.CSV",
                "\xEF\xBB\xBFRecorded by QA\r\n\r\nTime; Horizontal ;VERTICAL;Jump;\r\n0;0;0,5;False;\r\n;;;;\r\n"
                "0,105;0;\"0,5\";True;\r\n\r\n0,11;-1;0;FALSE;")),
            expected);
  EXPECT_EQ(hash_of(driven_by("a.jsonl",
                              "{\"time\": 0, \"move_y\": 0.5}\n{\"time\": 0.105, \"jump\": true}\n"
                              "{\"time\": 0.11, \"move_x\": -1, \"move_y\": 0, \"jump\": false}\n")),
            expected);
}

TEST(InputLog, NamesTheColumnsThatDriveNothing) {
  EXPECT_THAT(driven_by("a.csv", "tick,jump,fire,x\n0,1,1,0\n").warnings.at(0).message, EndsWith("nothing: fire"));
}

TEST(InputLog, WhatCannotBeReadForSureIsRefusedWithItsLine) {
  for (const auto& [log, line, message] : std::initializer_list<std::tuple<const char*, std::size_t, const char*>>{
           {"time,jump\n0,1\n0.5", 3, "has 1 cell"},
           {"time,move_x\n0,0,5\n", 2, "has 3 cells"},
           {"time;jump\n0,5;1\n1.234;0\n", 3, "ambiguous"},
           {"time,jump\n1,1\n0.5,0\n", 3, "earlier"},
           {"time,jump\n0,maybe\n", 2, "'maybe'"},
           {"time,select\n0,heor\n", 2, "no actor 'heor'"},
           {"time,jump\n0,\"1\n1,0\n", 2, "quote"},
           {"when,jump\n0,1\n", 1, "no header"},
       }) {
    try {
      driven_by("a.csv", log);
      ADD_FAILURE() << log;
    } catch (const InputError& error) {
      EXPECT_THAT(error.what(), HasSubstr(message));
      EXPECT_EQ(error.diagnostics().front().where.line, line) << log;
    }
  }
}

}  // namespace
}  // namespace ghostrun::test
