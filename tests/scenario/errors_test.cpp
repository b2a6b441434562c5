#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/played.h"
#include "support/project.h"

namespace ghostrun::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

struct Mistake {
  const char* yaml;       // Follows a first line, `duration: 1`.
  const char* offending;  // The last place where this stands is where the error must point.
  const char* message;
  const char* help;
};

void expect_only(const Mistake& mistake) {
  const std::string yaml = std::string("duration: 1\n") + mistake.yaml;
  SCOPED_TRACE(yaml);
  const Diagnostics errors = errors_of(yaml);
  ASSERT_EQ(errors.size(), 1U) << (errors.empty() ? "" : errors.back().message);
  const std::size_t at = yaml.rfind(mistake.offending);
  EXPECT_EQ(errors[0].where.file, "test.yaml");
  EXPECT_EQ(errors[0].where.line, 1 + std::count(yaml.data(), yaml.data() + at, '\n'));
  EXPECT_EQ(errors[0].where.column, at - yaml.rfind('\n', at));
  EXPECT_THAT(errors[0].message, HasSubstr(mistake.message));
  EXPECT_THAT(errors[0].help, HasSubstr(mistake.help));
}

TEST(LoadErrors, AWrongValueIsPointedAt) {
  for (const Mistake& mistake : std::initializer_list<Mistake>{
           {"tick_rat: 60", "tick_rat", "unknown key 'tick_rat'", "'tick_rate'"},
           {"actors: [{id: a, controller: {type: motor, jumping: {base_hieght: 1}}}]", "base_h", "unknown key",
            "'base_height'"},
           {"actors: [{id: a, yaw:90}]", "yaw", "unknown key 'yaw:90'", "space after the colon"},
           {"actors: [{id: a, yaw: 1,5}]", "5", "unknown key '5'", "point"},
           {"gravity: 9,81", "9,81", "must be a number, not '9,81'", "point"},
           {"gravity: '9'", "'9'", "must be a number", "quotes"},
           {"gravity: .nan", ".nan", "must be a number", ""},
           {"gravity:\nseed: 2", "gravity", "not nothing", ""},
           {"gravity: -1", "-1", "at least 0", ""},
           {"tick_rate: 0", "0", "at least 0.001", ""},
           {"seed: 1.5", "1.5", "whole number", ""},
           {"queries: stok", "stok", "can't be 'stok'", "'stock'"},
           {"quirks: [cold_strat]", "cold", "can't be", "'cold_start'"},
           {"tags: fast", "fast", "must be a list", ""},
           {"version: 2\nnew_key: 1", "2", "version 2", "upgrade"},
           {"actors: [{id: a, position: [0, 1]}]", "[0", "3 numbers, not a list of 2", "[x, y, z]"},
           {"actors: [{id: a, position: [0, 1e30, 0]}]", "1e30", "at most", ""},
           {"actors: [{id: a, controller: {type: moter, radius: 1}}]", "moter", "can't be", "'motor'"},
           {"actors: [{id: a, controller: motor}]", "motor", "must be a map", "{type: NAME}"},
           {"actors: [{yaw: 1}]", "{", "needs the key 'id'", ""},
           {"level: [{box: {size: [1, 1, 1]}, trigger: 1}]", "1", "true or false", ""},
       }) {
    expect_only(mistake);
  }
}

TEST(LoadErrors, SoAreKeysThatContradictEachOther) {
  for (const Mistake& mistake : std::initializer_list<Mistake>{
           {"level: [{id: a}]", "{", "no shape", "box, sphere"},
           {"level: [{box: {size: [1, 1, 1]}, sphere: {radius: 1}}]", "sphere", "both", ""},
           {"level: [{box: {size: [1, 0, 0]}}]", "[1", "no area", ""},
           {"level: [{sphere: {radius: 1}, scale: 0}]", "0", "scale of 0", ""},
           {"level: [{id: a, sphere: {radius: 1}}, {id: a, sphere: {radius: 2}}]", "a, sphere", "already has the id",
            "line 2"},
           {"level: [{mesh: {vertices: [[0, 0, 0], [1, 0, 0], [0, 1, 0]], triangles: [[0, 3, 1]]}}]", "3",
            "no vertex 3", "0 to 2"},
           {"level: [{mesh: {file: gone.obj}}]", "gone", "No such file", ""},
           {"level: [{mesh: {file: level.blend}}]", "level.", "not a kind of mesh", "OBJ"},
           {"level: [{heightfield: {heights: [[0, 0], [7]], size: [1, 1, 1]}}]", "[7", "this row has 1", ""},
           {"level: [{sphere: {radius: 1}, motion: {path: {points: [[0, 0, 0]], speed: 1}}}]", "[[", "two points", ""},
           {"actors: [{id: a, input: [{jump: true}]}]", "{j", "no time", "at:"},
           {"actors: [{id: a, input: [{at: 0, tick: 0}]}]", "tick", "both", ""},
           {"actors: [{id: abc, input: [{at: 0, select: abd}]}]", "abd", "no actor", "'abc'"},
           {"actors: [{id: a, attributes: {speed: 1}}]", "speed", "can't be called", ""},
           {"actors: [{id: a, controller: {type: motor, movement: {slope_speed_curve: [[5, 1], [4, 1]]}}}]", "[4",
            "not above", ""},
           {"actors: [{id: a, controller: {type: third_person, animator: {clips: {rnu: {speed: 1}}}}}]", "rnu",
            "one position", "'run'"},
           {"actors: [{id: a, controller: {type: third_person}}]\nexpect: [{when: end, anim_state: air}]", "air",
            "can never be", "airborne"},
           {"relations: [{from: a, status: hostile}]", "{", "two factions", ""},
           {"tolerance: {ignore: [yaww]}", "yaww", "no column", "'yaw'"},
       }) {
    expect_only(mistake);
  }
}

TEST(LoadErrors, AnExpectationThatCouldCheckNothingIsOne) {
  for (Mistake mistake : std::initializer_list<Mistake>{
           {"{when: end, actor: heor, y: 0}", "heor", "no actor 'heor'", "'hero'"},
           {"{when: end, y: 0}", "{when", "names no actor", ""},
           {"{when: 1.01, actor: hero, y: 0}", "1.01", "past the end", ""},
           {"{when: never, from: 2, actor: hero, y: 0}", "2", "past the end", ""},
           {"{when: always, from: 0.505, to: 0.51, actor: hero, y: 0}", "0.51", "no tick", ""},
           {"{when: end, actor: hero}", "{when", "checks nothing", ""},
           {"{when: end, actor: hero, y: {}}", "{}", "checks nothing", ""},
           {"{when: end, actor: hero, y: {near: 1}}", "{near", "go together", ""},
           {"{when: never, actor: hero, y: {min: 2, max: 1}}", "{min", "above 'max'", ""},
           {"{when: never, actor: hero, grounded: flase}", "flase", "can never be", ""},
           {"{when: never, actor: hero, groundd: true}", "groundd", "unknown key", "'grounded'"},
           {"{when: never, actor: post, grounded: true}", "grounded", "'post' has no 'grounded'", ""},
           {"{actor: hero, y: 0}", "{actor", "neither", ""},
           {"{event: jump, actor: post, count: 0}", "jump", "can never emit", ""},
           {"{event: jump, to: 0, count: 0}", "0, c", "no tick", ""},
           {"{event: violation, invariant: min_y, count: 0}", "min_y", "no invariant", ""},
           {"{event: lnad, count: 0}", "lnad", "can't be", "'land'"},
           {"{event: land, count: {min: 0}}", "{min", "checks nothing", ""},
           {"{event: enter, collider: goal, count: 0}", "goal", "no trigger 'goal'", ""},
       }) {
    const std::string yaml =
        fmt::format("actors: [{{id: hero, controller: {{type: motor}}}}, {{id: post}}]\nexpect: [{}]", mistake.yaml);
    mistake.yaml = yaml.c_str();
    expect_only(mistake);
  }
}

TEST(LoadErrors, WhatYamlCppLetsThroughIsCaught) {
  for (const Mistake& mistake : std::initializer_list<Mistake>{
           {"seed: 1\nseed: 2", "seed", "appears twice", "line 2"},
           {"description: \"open\nseed: 2\n", "\"", "never closed", ""},
           {"description: 'it''s open\nseed: 2\n", "'it", "never closed", ""},
           {"---\nseed: 2", "seed", "outside the scenario", "one document"},
           {"anchors: &loop [*loop]", "*", "its own anchor", ""},
           {"level: *nowhere", "*", "not valid YAML", "'&name'"},
           {"actors: [{<<: 3, id: a}]", "3", "merges maps", ""},
       }) {
    expect_only(mistake);
  }
  EXPECT_THAT(errors_of("{duration: 1},").at(0).help, HasSubstr("stray ','"));
  EXPECT_THAT(errors_of("  duration: 1\nseed: 2").at(0).message, HasSubstr("outside the scenario"));
  EXPECT_THAT(errors_of("duration: 1\nanchors: " + std::string(5000, '[')).at(0).help, HasSubstr("bracket"));
  EXPECT_THAT(errors_of("# nothing").at(0).message, HasSubstr("must be a map"));
}

TEST(LoadErrors, AnAliasBombIsRefusedWithoutBeingExpanded) {
  std::string yaml = "duration: 1\nanchors:\n  a0: &a0 [1, 1]\n";
  for (int level = 1; level < 40; ++level) yaml += fmt::format("  a{0}: &a{0} [*a{1}, *a{1}]\n", level, level - 1);
  EXPECT_THAT(errors_of(yaml).at(0).message, HasSubstr("limit"));
}

TEST(LoadErrors, AllOfAFilesComeAtOnceInOrder) {
  const Diagnostics errors = errors_of(R"(tick_rate: fast
expect: [{when: end, actor: nobody, y: 0}]
level: [{box: {size: [1, 1]}}, {mesh: {file: gone.obj}, positon: [0, 0, 0]}]
actors: [{id: a, kind: boss}, {id: a}]
seed: 1
seed: 2
duration: 1
)");
  std::vector<std::size_t> lines;
  for (const Diagnostic& error : errors) lines.push_back(error.where.line);
  EXPECT_THAT(lines, ElementsAre(1, 2, 3, 3, 3, 4, 4, 6));
}

TEST(LoadWarnings, NameWhatIsAllowedButLikelyASlip) {
  EXPECT_THAT(load(kYard).warnings, IsEmpty());
  EXPECT_THAT(load(kYard, {"actors=[]"}).warnings.at(0).message, HasSubstr("no actors"));
  EXPECT_THAT(load(kYard, {"hero.controller={}", "hero.input=[{at: 0, move: [0, 1]}]"}).warnings.at(0).message,
              HasSubstr("is static"));
  EXPECT_THAT(load(kYard, {"expect=[{event: jump, to: 2}]"}).warnings.at(0).message, HasSubstr("past the end"));
}

TEST(LoadErrors, ColumnsCountCharacters) {
  EXPECT_EQ(errors_of("{duration: 1, description: 跳跃, sed: 1}").at(0).where.column, 32U);
}

TEST(LoadErrors, ADamagedAssetIsNamedWhereItIsUsed) {
  const Project project;
  project.write("a.glb", "glTF and then nothing");
  project.write("b.fbx", "version https://git-lfs.github.com/spec/v1\n");
  project.write("c.obj", "v 0 0 0\n");
  project.write("d.raw", "12345");
  project.write("e.png", "not one");
  for (const auto& [shape, file] : {std::pair("mesh", "a.glb"),
                                    {"mesh", "b.fbx"},
                                    {"mesh", "c.obj"},
                                    {"heightfield", "d.raw"},
                                    {"heightfield", "e.png"}}) {
    const Diagnostics errors =
        errors_of(fmt::format("duration: 1\nlevel: [{{{}: {{file: {}{}}}}}]", shape, project.path(file),
                              shape == std::string("mesh") ? "" : ", size: [1, 1, 1]"));
    ASSERT_EQ(errors.size(), 1U) << file;
    EXPECT_EQ(errors[0].where.line, 2U);
    EXPECT_THAT(errors[0].message, HasSubstr(file));
  }
}

}  // namespace
}  // namespace ghostrun::test
