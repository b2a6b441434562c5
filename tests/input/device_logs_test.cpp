#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <sstream>

#include "files/read_file.h"
#include "input/device_logs.h"
#include "input/input_log.h"
#include "run/replay.h"
#include "support/duel.h"
#include "support/project.h"

namespace ghostrun::test {
namespace {

using testing::AllOf;
using testing::Each;
using testing::EndsWith;
using testing::HasSubstr;
using testing::SizeIs;

// The yard, with the hero driven by a log.
class Logs : public testing::Test, protected Project {
 protected:
  [[nodiscard]] Scenario driven(const std::string& name, const std::string& log, const Overrides& more = {}) const {
    write(name, log);
    return load(kYard, Overrides{"hero.input_log=" + path(name)} + more);
  }

  [[nodiscard]] std::string refusal_of(const std::string& name, const std::string& log) const {
    write(name, log);
    return errors_of(kYard, {"hero.input_log=" + path(name)}).at(0).message;
  }
};

Input input_at(const Scenario& scenario, Tick tick) { return scenario.timelines[0].at(tick).input; }

// Builds an .inputtrace.
struct TraceBytes {
  std::string events;
  std::uint64_t count = 0;

  template <class... Numbers>
  static std::string bytes_of(Numbers... numbers) {
    return (std::string(reinterpret_cast<const char*>(&numbers), sizeof numbers) + ...);
  }

  TraceBytes& add(std::string_view type, double time, std::string_view format = "", const std::string& state = "") {
    const std::string payload = std::string(format.rbegin(), format.rend()) + state;
    const std::uint16_t device = static_cast<unsigned char>(format.empty() ? 'G' : format.front());
    events += std::string(type.rbegin(), type.rend()) +
              bytes_of(static_cast<std::uint16_t>(20 + payload.size()), device, 900 + time, 0) + payload;
    ++count;
    return *this;
  }

  [[nodiscard]] std::string file() const {
    return "TVEI" + bytes_of(1, 0, 0, count, std::uint64_t{events.size()}) + events + "old bytes";
  }
};

TEST_F(Logs, LegacyKeysAreSmoothedAndATapBetweenStepsCounts) {
  const Scenario scenario = driven(
      "a.csv",
      "time,key,action\n0,W,down\n0.5,W,up\n0.5,S,down\n0.701,D,down\n0.702,D,up\n0.801,Space,down\n0.802,Space,up\n");
  EXPECT_NEAR(input_at(scenario, 0).held.move.y, 0.06, 1e-12);
  EXPECT_NEAR(input_at(scenario, 15).held.move.y, 0.96, 1e-12);
  EXPECT_EQ(input_at(scenario, 16).held.move.y, 1);
  EXPECT_NEAR(input_at(scenario, 25).held.move.y, -0.06, 1e-12);
  EXPECT_NEAR(input_at(scenario, 36).held.move.x, 0.06, 1e-12);
  EXPECT_EQ(input_at(scenario, 37).held.move.x, 0);
  EXPECT_TRUE(input_at(scenario, 41).held.buttons.has(Button::jump));
  EXPECT_FALSE(input_at(scenario, 42).held.buttons.has(Button::jump));
}

TEST_F(Logs, EveryShapeOfTheSameKeysGivesTheSameBits) {
  const std::string expected =
      hash_of(driven("a.csv", "time,key,action\n0.1,w,down\n0.3,space,down\n0.4,space,up\n0.5,w,up\n"));
  EXPECT_EQ(
      hash_of(driven("b.csv",
                     "\xEF\xBB\xBFQA run\r\n\r\n# Frame; Time; UpArrow; "
                     "Space\r\n0;0,1;True;False\r\n1;0,3;TRUE;true\r\n\r\n2;0,4;True;False\r\n3;0,5;False;False\r\n")),
      expected);
  EXPECT_EQ(
      hash_of(driven(
          "a.jsonl",
          "{\"time\":0.1,\"w\":1}\n{\"time\":0.3,\"jump\":1}\n{\"time\":0.4,\"jump\":0}\n{\"time\":0.5,\"w\":0}\n")),
      expected);
  std::string frames;
  for (const auto& [time, key, is_down] :
       {std::tuple{0.1, "w", true}, {0.3, "Jump", true}, {0.4, "Jump", false}, {0.5, "w", false}}) {
    frames += fmt::format(R"(,{{"time":{},"inputManagerStates":[{{"inputId":"{}","buttonState":{},"axisValue":0}}]}})",
                          time, key, is_down);
  }
  EXPECT_EQ(hash_of(driven("a.json", "{\"frames\":[" + frames.substr(1) + "]}")), expected);
  write("config.ini", "[General]\nframerate_num=20\nframerate_den=2\n");
  for (const char* inputs : {"|\n|K77|\n|K77|\n|K77:20|\n|K77|\n|K|\n", "||\n|77|0:0:.....|\n|77|\n|20:77|\n|77|\n||\n",
                             "|\n|K77|T5:1|\n|K77:20|\n|K77|\n|\n"}) {
    write("inputs", inputs);
    must("tar czf movie inputs config.ini");
    EXPECT_EQ(hash_of(driven("a.ltm", read_bytes(path("movie")))), expected) << inputs;
  }
  EXPECT_THAT(refusal_of("a.ltm", read_bytes(path("movie")).substr(0, 90)), HasSubstr("at byte"));
  for (const char* packing :
       {"tar --format=pax -czf movie ./config.ini ./inputs", "tar --format=v7 -czf movie inputs config.ini",
        "mkdir -p in && cp inputs config.ini in && tar -czf movie in",
        "tar -cf whole inputs config.ini && (head -c 700 whole | gzip; tail -c +701 whole | gzip) >movie"}) {
    must(packing);
    EXPECT_EQ(hash_of(driven("a.ltm", read_bytes(path("movie")))), expected) << packing;
  }
  must("head -c 520 whole | gzip >movie");
  EXPECT_THAT(refusal_of("a.ltm", read_bytes(path("movie"))), HasSubstr("ends within a file"));
  EXPECT_THAT(refusal_of("a.json", "{\n\"frames\":[" + frames.substr(1)), HasSubstr("line 2"));
}

TEST_F(Logs, TheInputSystemHasNoSmoothingARoundDeadZoneAndMouseLook) {
  TraceBytes trace;
  const auto pad = [](float x, float y, std::uint32_t buttons = 0) { return TraceBytes::bytes_of(buttons, x, y); };
  trace.add("FRME", 0)
      .add("STAT", 0.01, "KEYS", TraceBytes::bytes_of(std::uint64_t{1} << 37U | 1U << 18U))  // W and D
      .add("STAT", 0.11, "KEYS", std::string(16, '\0'))
      .add("STAT", 0.21, "GPAD", pad(0.08F, 0.08F))
      .add("STAT", 0.31, "GPAD", pad(0, 0.525F, 1U << 5U))
      .add("DLTA", 0.41, "GPAD", TraceBytes::bytes_of(0, 1U << 6U))
      .add("DREM", 0.51)
      .add("STAT", 0.605, "MOUS", TraceBytes::bytes_of(0.0, 10.0F, 4.0F))
      .add("STAT", 0.61, "MOUS", TraceBytes::bytes_of(0.0, 10.0F, 0.0F));
  const Scenario scenario = driven("a.inputtrace", trace.file(), {"hero.yaw=90", "bindings.look.mouse=0.5"});
  EXPECT_NEAR(input_at(scenario, 1).held.move.x, std::sqrt(0.5), 1e-12);
  EXPECT_EQ(input_at(scenario, 11).held.move, Vec2{});
  EXPECT_NEAR(input_at(scenario, 21).held.move.y, 0.5, 1e-6);
  EXPECT_TRUE(input_at(scenario, 21).held.buttons.has(Button::jump));
  EXPECT_EQ(input_at(scenario, 26).held.move, Vec2{});
  EXPECT_EQ(input_at(scenario, 0).held.camera.yaw, 90);
  EXPECT_EQ(input_at(scenario, 31).held.camera, (Camera{100, -2}));
  EXPECT_EQ(input_at(scenario, 31).once.yaw, 100);
  EXPECT_THAT(scenario.warnings.at(0).message, EndsWith("nothing: east (1 press)"));
  EXPECT_THAT(refusal_of("a.inputtrace", trace.file().substr(0, 70)),
              "at byte 52: the recording is cut off in event 2 of 9");
}

std::map<std::string, double> controls_after(const InputLog& log) {
  std::map<std::string, double> controls;
  for (const auto& [time, control, value] : log.controls.changes()) controls[control] = value;
  std::erase_if(controls, [](const auto& control) { return std::abs(control.second) < 0.01; });
  return controls;
}

// One bit at a time, from the byte `first` on. A dash is a bit that is no control.
void expect_bits(const char* format, const std::string& at_rest, std::size_t first, const std::string& names) {
  std::istringstream words(names);
  std::string name;
  for (std::size_t bit = 0; words >> name; ++bit) {
    if (name == "-") continue;
    std::string state = at_rest;
    state[first + bit / 8] = static_cast<char>(state[first + bit / 8] | 1 << bit % 8);
    EXPECT_THAT(
        controls_after(parse_input_log(TraceBytes().add("STAT", 0, format, state).file(), "a.inputtrace", 50, {{}})),
        testing::ElementsAre(std::pair<const std::string, double>(name, 1)))
        << format;
  }
}

TEST(DeviceLayouts, EachButtonIsAtItsOwnBit) {
  const std::string sticks(4, '\x80');
  const std::string sony =
      "- - - - west south east north left_shoulder right_shoulder - - select start left_stick_press right_stick_press";
  expect_bits("D4VS", sticks + std::string{8, 0, 0, 0, 0}, 4, sony);
  expect_bits("DSVS", sticks + std::string{0, 0, 8, 0, 0}, 6, sony);
  expect_bits("XINP", std::string(12, '\0'), 0,
              "dpad_up dpad_down dpad_left dpad_right start select left_stick_press right_stick_press left_shoulder "
              "right_shoulder - - south east west north");
  expect_bits("GPAD", std::string(28, '\0'), 0,
              "dpad_up dpad_down dpad_left dpad_right north east south west left_stick_press right_stick_press "
              "left_shoulder right_shoulder start select");
  expect_bits("MOUS", std::string(32, '\0'), 24, "mouse_left mouse_right mouse_middle mouse_forward mouse_back");
  expect_bits("KEYS", std::string(16, '\0'), 6, "8 9 0 left_shift right_shift left_alt right_alt left_ctrl");
}

TEST(DeviceLayouts, SticksTriggersAndHatsAreAtTheirOwnBytes) {
  const auto decoded = [](const char* type, const char* format, const std::string& state) {
    return controls_after(parse_input_log(TraceBytes().add(type, 0, format, state).file(), "a.inputtrace", 50, {{}}));
  };
  const auto near = [](const char* control, double value) {
    return testing::Pair(control, testing::DoubleNear(value, 1e-4));
  };
  const auto pushed = testing::UnorderedElementsAre(
      near("left_stick_x", 1), near("left_stick_y", 0.6), near("right_stick_x", -1), near("right_stick_y", -0.2),
      near("left_trigger", 0.2), near("right_trigger", 0.4), near("dpad_down", 1), near("dpad_left", 1));
  const std::string sticks{'\xFF', 51, 0, '\x99'};
  EXPECT_THAT(decoded("STAT", "D4VS", sticks + std::string{5, 0, 0, 51, 102}), pushed);
  EXPECT_THAT(decoded("STAT", "DSVS", sticks + std::string{51, 102, 5, 0, 0}), pushed);
  using Short = std::int16_t;
  EXPECT_THAT(
      decoded("STAT", "XINP",
              TraceBytes::bytes_of(Short{6}, '\x33', '\x66', Short{32767}, Short{19660}, Short{-32768}, Short{-6554})),
      pushed);
  EXPECT_THAT(decoded("STAT", "GPAD", TraceBytes::bytes_of(6, 1.0F, 0.6F, -1.0F, -0.2F, 0.2F, 0.4F)), pushed);
  // A partial state that comes first leaves the rest of the pad at rest.
  EXPECT_THAT(decoded("DLTA", "DSVS", TraceBytes::bytes_of(7, '\1')), testing::ElementsAre(near("left_shoulder", 1)));
}

TEST(TasMovies, TheFlagsOfOlderVersionsAreReadAndOnlyARestartIsNamed) {
  const auto warnings_of = [](const std::string& config, const std::string& inputs, const char* pressed) {
    InputLog log;
    log.controls = parse_tas_inputs("framerate=60\n" + config, inputs, "a.ltm", log.warnings);
    EXPECT_THAT(controls_after(log), testing::ElementsAre(testing::Key(pressed))) << inputs;
    return log.warnings.size();
  };
  for (const char* flags : {"1", "24", "I", "3LO", ".", "F1"})
    EXPECT_EQ(warnings_of("", fmt::format("|77|0:0:.....|{0}|\n|77|{0}|", flags), "w"), 0U);
  for (const char* flags : {"R", "R1", "FR"}) EXPECT_EQ(warnings_of("", fmt::format("|77|{}|", flags), "w"), 1U);
  EXPECT_EQ(warnings_of("", "||0:0:0:0:0:0:A..............|1|", "south"), 0U);
  EXPECT_EQ(warnings_of("keyboard_support=false", "|0:0:1....|1|", "mouse_left"), 0U);
}

TEST(InputVcr, ItsOwnExtensionAndNamesOfControlsAreRead) {
  for (const auto& [id, control] : {std::pair{"MOUSE_BUTTON_0", "mouse_left"},
                                    {"MOUSE_BUTTON_1", "mouse_right"},
                                    {"MOUSE_BUTTON_2", "mouse_middle"},
                                    {"mouse 3", "mouse_back"},
                                    {"[/]", "numpad_divide"},
                                    {"[.]", "numpad_period"},
                                    {"joystick 1 button 0", "south"}}) {
    const std::string text = fmt::format(
        R"( {{"frames": [{{"time": 0, "inputManagerStates": [{{"inputId": "{}", "buttonState": true}}]}}]}})", id);
    EXPECT_THAT(controls_after(parse_input_log(text, "a.txt", 50, {{}})), testing::ElementsAre(testing::Key(control)));
  }
}

TEST_F(Logs, BindingsGiveOtherKeysSkillsAndAProjectsOwnSettings) {
  const std::string log = "time,key,action\n0,I,down\n0.1,Alpha1,down\n0.2,Enter,down\n";
  const Scenario keyed = driven("a.csv", log,
                                {"skills.s={}", "hero.skills=[s]",
                                 "bindings={forward: i, jump: [return], cast: {1: s}, smoothing: {sensitivity: 10}}"});
  EXPECT_NEAR(input_at(keyed, 0).held.move.y, 0.2, 1e-12);
  EXPECT_EQ(input_at(keyed, 5).once.cast, Cast(0));
  EXPECT_TRUE(input_at(keyed, 10).held.buttons.has(Button::jump));

  write("InputManager.asset",
        "%YAML 1.1\n--- !u!13 &1\nInputManager:\n  m_Axes:\n  - {m_Name: Horizontal, altNegativeButton: i, "
        "sensitivity: 5, type: 0}\n  - {m_Name: Jump, positiveButton: return}\n");
  const Scenario legacy = driven("a.csv", log, {"bindings.file=" + path("InputManager.asset")});
  EXPECT_NEAR(input_at(legacy, 0).held.move.x, -0.1, 1e-12);
  EXPECT_TRUE(input_at(legacy, 10).held.buttons.has(Button::jump));

  write("a.inputactions", R"({"maps": [{"bindings": [{"action": "Move", "path": "2DVector", "isComposite": true},
      {"action": "Move", "name": "down", "path": "<Keyboard>/i", "isPartOfComposite": true}, {"action": "Jump", "path": "<Keyboard>/1"}]}]})");
  const Scenario modern = driven("a.csv", log, {"bindings.file=" + path("a.inputactions")});
  EXPECT_EQ(input_at(modern, 0).held.move.y, -1);
  EXPECT_TRUE(input_at(modern, 5).held.buttons.has(Button::jump));
}

TEST_F(Logs, ReplayStartsWhereTheGameWasSavesTheSameBitsAndReportsADeparture) {
  write("game/_level.yaml",
        "level: [{mesh: {file: floor.obj}}]\ndescription: one, two\nactors: [{id: post, position: [9, 0, 0]}, {id: a, "
        "pivot_height: 1, controller: {type: simple_motor, speed: 5}}]");
  write("game/floor.obj", "v 0 0 -99\nv -99 0 99\nv 99 0 99\nf 1 2 3\n");
  const std::string log = "time,Vertical,x,y,z\n0,1,3,1.08,2\n0.2,1,3,1.08,3\n0.31,1,3,1.08,3.5\n0.4,0,3,1.08,";
  write("same.csv", log + "4\n");
  const Reply same = ghostrun("replay same.csv --scenario game/_level.yaml --save out/a.yaml --format hash");
  EXPECT_EQ(same.status, 0) << same.err;
  EXPECT_EQ(shell("rm same.csv game/_level.yaml; cd / && ghostrun run --format hash " + path("out/a.yaml")).out,
            same.out);

  write("other.csv", log + "4.5\n");
  const Reply other = ghostrun("replay other.csv --scenario out/a.yaml");
  EXPECT_EQ(other.status, 1);
  EXPECT_THAT(other.out, AllOf(HasSubstr("departs from the game at tick 20"), HasSubstr("largest 0.5 m")));
}

TEST_F(Logs, AFirstPositionThatComesOnTheMoveIsNoDeparture) {
  write("a.yaml",
        "level: [{box: {size: [90, 1, 90]}, position: [0, -0.5, 0]}]\n"
        "actors: [{id: a, controller: {type: simple_motor, speed: 5}}]");
  // Early, late, and between two ticks. It goes 0.1 m a tick.
  for (const auto& [first, second] : {std::pair{0.2, 0.4}, {1.0, 1.2}, {1.01, 1.2}}) {
    write("a.csv", fmt::format("time,move_y,x,y,z\n0,1,,,\n{},1,3,0.08,2\n{},1,3,0.08,3\n", first, second));
    const Reply reply = ghostrun("replay a.csv --scenario a.yaml");
    EXPECT_THAT(reply.out, HasSubstr("follows the game at all 2 logged positions")) << first;
  }
}

TEST_F(Logs, WhatCannotBeTakenAtItsWordIsNamed) {
  write("a.yaml", std::string(kYard));
  for (const auto& [log, status, words] :
       {std::tuple{"time,key,action\n0,W,down\n1,,up", 2, "a.csv:3:4: error: this row doesn't say which key"},
        {"time,key,action\n0,W,u", 2, "write 'down' or 'up'"},
        {"frame,move_y\n0,1", 2, "call it 'tick' if each is one fixed step"},
        {"time,move_y\n0,1\n1,100", 0, "a.csv:3:1: warning: an axis is far outside"}}) {
    write("a.csv", log);
    const Reply reply = ghostrun("replay a.csv --scenario a.yaml");
    EXPECT_EQ(reply.status, status) << log;
    EXPECT_THAT(reply.err, HasSubstr(words));
  }
}

TEST_F(Logs, NoCommandWritesOverWhatItReads) {
  write("a.yaml", std::string(kYard));
  write("a.csv", "time,move_y\n0,1\n");
  for (const char* command :
       {"replay a.csv --scenario a.yaml -o ./a.csv", "replay a.csv --scenario a.yaml --save a.yaml",
        "run a.yaml --set actors.hero.input_log=a.csv -o a.csv", "view a.yaml -o a.yaml",
        "sweep a.yaml --vary seed=1,2 -o a.yaml", "minimize a.yaml -o a.yaml", "import unity a.csv -o a.csv"}) {
    EXPECT_THAT(ghostrun(command).err, HasSubstr("won't write over it")) << command;
  }
  EXPECT_EQ(read("a.yaml") + read("a.csv"), std::string(kYard) + "time,move_y\n0,1\n");
}

TEST_F(Logs, WhatTheRecorderWritesWithEitherInputSystemOrBothUnderADecimalCommaLocaleReplaysWithNoDrift) {
  if (shell("command -v mcs").status != 0) GTEST_SKIP() << "Mono is not installed";
  write("a.yaml",
        "level: [{box: {size: [90, 1, 90]}, position: [0, -0.5, 0]}]\nskills: {'-a \"b\"': {perform_while_moving: "
        "true}}\nactors: [{id: a, skills: ['-a \"b\"'], pivot_height: 1, controller: {type: simple_motor}}]");
  const auto expect_replay = [&](const char* symbols, const std::string& source) {
    SCOPED_TRACE(fmt::format("{} {}", symbols, source));
    must("mono game.exe log.csv " + source);
    const Reply reply = ghostrun("replay log.csv --scenario a.yaml");
    EXPECT_EQ(reply.status, 0) << reply.out << reply.err;
    EXPECT_THAT(reply.out, AllOf(HasSubstr("follows the game at all 121 logged positions"), HasSubstr("a activate")));
    // The last frame but one crouches, where there is a keyboard, and the last jumps.
    const bool has_keys = source == "axes" || source == "keyboard";
    EXPECT_THAT(shell("tail -n 2 log.csv | cut -d, -f5,6").out,
                has_keys ? testing::Matcher<std::string>("0,1\n1,0\n") : EndsWith("\n1,0\n"));
  };
  for (const auto& [symbols, sources] : {std::pair<const char*, std::vector<std::string>>{"UNITY_2017", {"axes"}},
                                         {"ENABLE_LEGACY_INPUT_MANAGER", {"axes"}},
                                         {"ENABLE_INPUT_SYSTEM", {"keyboard", "gamepad", "actions"}},
                                         {"ENABLE_INPUT_SYSTEM,ENABLE_LEGACY_INPUT_MANAGER", {"axes", "actions"}}}) {
    must(fmt::format("mcs -warnaserror -define:{} -out:game.exe {} {}", symbols,
                     source_path("cli/share/GhostrunRecorder.cs"), source_path("tests/input/FakeUnity.cs")));
    for (const std::string& source : sources) expect_replay(symbols, source);
  }
}

// Other people's recordings, which are not in the repository.
class SampleLogs : public testing::Test {
 protected:
  static std::string sample(const std::string& name) { return source_path("../shared/samples/input-logs/" + name); }
  void SetUp() override {
    if (!std::filesystem::exists(sample(""))) GTEST_SKIP() << "../shared has no sample logs";
  }

  static std::vector<double> presses(const std::string& name, const std::string& control) {
    std::vector<double> times;
    for (const ControlChange& change : read_input_log(sample(name), 50, {{}}).controls.changes()) {
      if (change.control == control && change.value == 1) times.push_back(change.time);
    }
    return times;
  }

  static void expect_presses(const std::string& name, const std::string& control, std::size_t count, double first) {
    ASSERT_THAT(presses(name, control), SizeIs(count)) << name << ' ' << control;
    EXPECT_NEAR(presses(name, control).front(), first, 5e-5) << name << ' ' << control;
  }
};

TEST_F(SampleLogs, GiveTheirKnownPressesAndTimes) {
  for (const char* name : {"fps-keyboard-mouse.inputtrace", "derived-key-edges.csv"}) {
    expect_presses(name, "w", 6, 0.4336);
    expect_presses(name, "space", 1, 9.5974);
    for (const char* key : {"a", "s"}) EXPECT_THAT(presses(name, key), SizeIs(1));
  }
  expect_presses("roguelike-dualshock4.inputtrace", "east", 6, 1.4121);
  expect_presses("roguelike-dualshock4.inputtrace", "south", 5, 2.3243);
  for (const auto& [key, count, frame] : {std::tuple{"space", 2, 108},
                                          {"down", 56, 199},
                                          {"left", 14, 238},
                                          {"right", 34, 244},
                                          {"z", 24, 257},
                                          {"up", 19, 259},
                                          {"mouse_left", 1, 21}}) {
    expect_presses("trapped5.ltm", key, count, frame / 20.0);
  }
  for (const auto& [key, count] : {std::pair{"a", 4}, {"d", 3}}) {
    expect_presses("inputvcr-side-to-side.json", key, count, presses("derived-frame-table.csv", key).at(0));
    EXPECT_THAT(presses("derived-frame-table.csv", key), SizeIs(count));
  }
  const Scenario walk = load(kYard, {"hero.input_log=" + sample("fps-keyboard-mouse.inputtrace"),
                                     "bindings.file=" + sample("fps-project/PlayerInputActions.inputactions")});
  EXPECT_NEAR(input_at(walk, 700).held.camera.yaw, 174.75, 1e-3);
  const Scenario pad = load(kYard, {"hero.input_log=" + sample("roguelike-dualshock4.inputtrace")});
  EXPECT_THAT(pad.logs[0].items, Each(testing::Field(&InputItem::camera, std::nullopt)));
}

}  // namespace
}  // namespace ghostrun::test
