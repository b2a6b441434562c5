#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "run/replay.h"
#include "scenario/rewrite.h"
#include "support/duel.h"
#include "support/project.h"

namespace ghostrun::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

// The yard, with a log for the hero, which is a bare body unless `controller` says otherwise.
class BehaviourLogs : public testing::Test, protected Project {
 protected:
  [[nodiscard]] Overrides with_log(const std::string& name, const std::string& log,
                                   const std::string& controller = "character") const {
    write(name, log);
    return {"hero.input_log=" + path(name), "hero.controller={type: " + controller + "}"};
  }

  static Input at(const Scenario& scenario, Tick tick) { return scenario.timelines[0].at(tick).input; }
  static std::vector<std::string> keys_at(const Scenario& scenario, Tick tick) {
    return names_of(at(scenario, tick).held.keys);
  }
};

TEST_F(BehaviourLogs, HeldControlsReachKeysBesideWhatTheBindingsGive) {
  const std::string log =
      "time,key,action\n0,W,down\n0.1,E,down\n0.2,E,up\n0.301,Space,down\n0.302,Space,up\n0.5,W,up\n";
  const Scenario bare = load(kYard, with_log("a.csv", log));
  EXPECT_THAT(keys_at(bare, 4), ElementsAre("w"));
  EXPECT_THAT(keys_at(bare, 5), ElementsAre("e", "w"));
  EXPECT_THAT(keys_at(bare, 15), ElementsAre("w"));
  EXPECT_THAT(keys_at(bare, 16), ElementsAre("space", "w"));
  EXPECT_TRUE(at(bare, 16).held.buttons.has(Button::jump));
  EXPECT_THAT(keys_at(bare, 17), ElementsAre("w"));
  EXPECT_EQ(at(bare, 17).held.move.y, 1);
  EXPECT_THAT(keys_at(bare, 25), IsEmpty());
  EXPECT_THAT(bare.warnings, IsEmpty());

  const Scenario motor = load(kYard, with_log("a.csv", log, "motor"));
  EXPECT_THAT(keys_at(motor, 5), IsEmpty());
  EXPECT_EQ(motor.warnings.at(0).message, "these controls drive nothing: e (1 press)");
}

TEST_F(BehaviourLogs, TheMouseGivesPixelsForOneTickAndNeverTurnsABareBody) {
  const Overrides log = with_log("a.csv", "time,mouse_x,mouse_y\n0.105,3,0\n0.115,4,-2\n0.5,1,0\n");
  for (const char* look : {"{mouse: 0}", "{mouse: 2, invert_y: true, turns_actor: true}"}) {
    const Scenario bare = load(kYard, log + Overrides{std::string("bindings.look=") + look});
    EXPECT_EQ(at(bare, 5).held.look, Vec2{});
    EXPECT_EQ(at(bare, 6).held.look, (Vec2{7, -2}));
    EXPECT_EQ(at(bare, 7).held.look, Vec2{});
    EXPECT_EQ(at(bare, 25).held.look, (Vec2{1, 0}));
    EXPECT_EQ(at(bare, 26).held.look, Vec2{});
    EXPECT_EQ(Played(bare).end("yaw"), 0);
    EXPECT_THAT(bare.warnings, IsEmpty());
  }
}

TEST_F(BehaviourLogs, TablesHaveColumnsForKeysAndLook) {
  for (const auto& [name, log] :
       {std::pair{"a.csv", "time,keys,look_x,look_y\n0,w LeftShift,3,0.5\n0.2,,,\n0.4,none,0,0\n"},
        {"b.csv", "time,keys,look\n0,w LeftShift,3 0.5\n0.4,[],0 0\n"},
        {"c.jsonl", R"({"time": 0, "keys": ["w", "left shift"], "look": [3, 0.5]})"
                    "\n"
                    R"({"time": 0.4, "keys": [], "look": [0, 0]})"}}) {
    const Scenario bare = load(kYard, with_log(name, log));
    EXPECT_THAT(keys_at(bare, 19), ElementsAre("w", "left_shift")) << name;
    EXPECT_EQ(at(bare, 19).held.move.y, 1);
    EXPECT_EQ(at(bare, 19).held.look, (Vec2{3, 0.5}));
    EXPECT_THAT(keys_at(bare, 20), IsEmpty());
    EXPECT_EQ(at(bare, 20).held.look, Vec2{});
    EXPECT_THAT(bare.warnings, IsEmpty());
  }
  const Scenario motor = load(kYard, with_log("a.csv", "time,move_y,look\n0,1,left\n", "motor"));
  EXPECT_EQ(motor.warnings.at(0).message, "these columns drive nothing: look");
  EXPECT_THAT(keys_at(load(kYard, with_log("a.csv", "time,KeyW,KeyS\n0,0,1\n")), 0), ElementsAre("s"));
}

TEST_F(BehaviourLogs, TheGamesOwnAxesAndButtonsWinOverTheKeysThatMadeThem) {
  const Scenario bare = load(kYard, with_log("a.csv", "time,move_y,jump,keys\n0,0.25,0,w space\n0.6,0,1,none\n"));
  EXPECT_EQ(at(bare, 20).held.move.y, 0.25);
  EXPECT_FALSE(at(bare, 20).held.buttons.has(Button::jump));
  EXPECT_THAT(keys_at(bare, 20), ElementsAre("space", "w"));
}

TEST_F(BehaviourLogs, WhatCannotBeReadOrMayBeMisreadIsNamed) {
  const auto refusal = [&](const std::string& log) { return errors_of(kYard, with_log("a.csv", log)).at(0).message; };
  EXPECT_EQ(refusal("time,keys\n0,w lft_shift\n"), "there is no key or button 'lft_shift'");
  EXPECT_EQ(refusal("time,keys\n0,mouse_x\n"), "there is no key or button 'mouse_x'");
  for (const char* look : {"3", "1 2 3", "a b", "1e99 0"})
    EXPECT_THAT(refusal(std::string("time,look\n0,") + look), HasSubstr("must be two numbers")) << look;
  const Diagnostics warnings = load(kYard, with_log("a.csv", "time,keys\n0,w\n1,\n")).warnings;
  ASSERT_THAT(warnings, SizeIs(1));
  EXPECT_THAT(warnings[0].message, HasSubstr("the keys before it stay down"));
}

TEST_F(BehaviourLogs, ASavedReplayHasTheSameKeysAndLook) {
  write("a.yaml", replaced(std::string(kYard), "motor", "rigidbody"));
  write("a.csv", "time,keys,mouse_x\n0,1 y n,0\n0.1,mouse_left,2.5\n0.2,none,0\n");
  LoadContext context(LoadOptions{});
  const Replay replay = load_replay(path("a.csv"), path("a.yaml"), "", {}, context);
  const Scenario saved = load(scenario_text(standalone_tree(replay.scenario), "b.yaml"));
  EXPECT_THAT(keys_at(saved, 0), ElementsAre("n", "y", "1"));
  EXPECT_THAT(keys_at(saved, 9), ElementsAre("mouse_left"));
  EXPECT_THAT(keys_at(saved, 10), IsEmpty());
  EXPECT_EQ(at(saved, 5).held.look, (Vec2{2.5, 0}));
  EXPECT_EQ(at(saved, 6).held.look, Vec2{});
}

}  // namespace
}  // namespace ghostrun::test
