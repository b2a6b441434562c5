#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "files/read_file.h"
#include "support/duel.h"
#include "support/project.h"
#include "trace/compare.h"
#include "trace/trace_text.h"

namespace ghostrun::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::SizeIs;

TEST(SkillErrors, SayWhichSkillContradictsItselfOrNamesWhatIsUnknown) {
  for (const auto& [changes, message] : std::initializer_list<std::pair<Overrides, const char*>>{
           {{"s.instant={}", "s.projectile={}"}, "'s' has both 'instant' and 'projectile'"},
           {{"s.pulse=1"}, "'s' has a 'pulse' but is not passive"},
           {{"s.auto_queue=true", "s.queueable=false"}, "'s' has 'auto_queue' but is not 'queueable'"},
           {{"s.auto_queue=true", "s.activation=passive"}, "'s' has 'auto_queue' but is passive"},
           {{"s.targeting=[]"}, "'s' has no 'targeting'"},
           {{"s.targeting=self", "shot.move=to_target"}, "never hits its caster"},
           {{"shot.follow=true"}, "'s' has 'follow', which needs"},
           {{"shot.random_angle=true"}, "'s' has 'random_angle', which needs"},
           {{"shot.socket=hand"}, "'s' starts at the socket 'hand', which 'hero' doesn't have"},
           {{"shot.logic=balistic"}, "'s' names the unknown logic 'balistic'"},
           {{"shot.logic={bounces: 1}"}, "'logic' needs the key 'name'"},
           {{"shot.logic={name: bounce, bonces: 1}"}, "unknown parameter 'bonces'"},
           {{"shot.logic={name: bounce, restitution: 2}"}, "at most 1"},
           {{"shot.count=1001"}, "at most 1000"},
           {{"s.obstacle_layers=[wals]"}, "'s' names the layer 'wals'"},
           {{"s.require={knows: t}"}, "'s' requires the unknown skill 't'"},
           {{"s.require={mana: 1}"}, "'s' names the attribute 'mana', which no actor has"},
           {{"s.require={health: {min: 2, max: 1}}"}, "above 'max'"},
           {{"s.on_effect=[{add: {mana: 1}}]", "foe.attributes={mana: 1}"}, "its caster 'hero' doesn't have"},
           {{"s.on_hit=[{}]"}, "'s' has an effect that does nothing"},
           {{"s.on_effect=[{heal: 1, to: target}]"}, "where there is no target"},
           {{"s.aim=mouse"}, "'aim' can't be 'mouse'"},
           {{"foe.skills=[t]"}, "there is no skill 't'"},
           {{"hero.skills=[s, s]"}, "listed twice"},
           {{"foe.input=[{at: 0, cast: s}]"}, "'foe' has no skill 's'"},
           {{"expect=[{event: hit, skill: t}]"}, "no skill 't'"},
           {{"expect=[{event: hit, target: fo}]"}, "no actor 'fo'"},
           {{"expect=[{event: hit, actor: foe}]"}, "'foe' can never emit 'hit'"},
           {{"expect=[{event: rejected, reason: tired}]"}, "no reason 'tired'"},
           {{"expect=[{event: fizzle, obstacle: 3}]"}, "can never be '3'"},
           {{"expect=[{when: end, actor: hero, skill: t}]"}, "'hero' has no skill 't'"}}) {
    const Diagnostics errors = errors_of(kDuel, duel_overrides(changes));
    ASSERT_THAT(errors, SizeIs(1)) << message;
    EXPECT_THAT(errors.front().message, HasSubstr(message));
  }
  EXPECT_THAT(load(kDuel, duel_overrides({"s.on_fizzle=[{heal: 1}]"})).warnings.at(0).message,
              HasSubstr("does nothing"));
}

TEST(SkillExpectations, SeeTheSkillColumnAndTheFieldsOfEvents) {
  const auto holds = [](const std::string& item) {
    return duel({"shot.count=1", "expect=[" + item + "]"}).outcome().is_clean();
  };
  EXPECT_TRUE(holds("{when: 0.2, actor: hero, skill: s}"));
  EXPECT_FALSE(holds("{when: 0.2, actor: hero, skill: null}"));
  EXPECT_TRUE(holds("{when: end, actor: hero, skill: null}"));
  EXPECT_TRUE(holds("{event: hit, skill: s, target: foe, z: {near: 4.5, within: 0.001}, count: 1}"));
  EXPECT_FALSE(holds("{event: hit, z: 0}"));
  EXPECT_FALSE(holds("{event: hit, target: hero}"));
}

Trace duel_trace(const Overrides& overrides) {
  return record(load(kDuel, duel_overrides(Overrides{"shot.prefabs=['-']"} + overrides))).trace;
}

TEST(SkillTraces, ReadBackWholeWhateverTheNames) {
  const Trace trace = duel_trace({R"(skills["火 \"x\""]={projectile: {count: 2}})", "skills.-={}",
                                  R"(hero.skills=[s, "火 \"x\"", "-"])", R"(hero.input[1]={at: 0.1, cast: "火 \"x\""})",
                                  "hero.input[2]={at: 1.2, cast: '-'}"});
  EXPECT_THAT(trace.flights, SizeIs(3));
  EXPECT_THAT(trace.tracks.front().skills, SizeIs(3));
  EXPECT_TRUE(parse_trace(trace_text(trace), "a.trace") == trace);
}

TEST(SkillTraces, DifferInProjectilesAttributesAndTheSkillBeingExecuted) {
  const auto differs = [](const Overrides& both, const Overrides& after, const Tolerance& tolerance = {}) {
    const std::optional<Divergence> found =
        first_divergence(duel_trace(both), duel_trace(both + after), tolerance, false);
    return found ? fmt::format("{} {} {}: {} / {}", *found->tick, found->actor, found->field, found->expected,
                               found->actual)
                 : "";
  };
  EXPECT_EQ(differs({}, {"shot.speed=10.1"}), "2 hero projectile 1 z: 0.2 / 0.202");
  EXPECT_EQ(differs({}, {"shot.speed=10.1"}, {.ignore = {"projectiles"}}), "");
  EXPECT_EQ(differs({}, {"shot.offset.y=1.0009"}), "");
  EXPECT_EQ(differs({}, {"shot.prefabs=[b]"}),
            "1 hero projectile 1: s (-) from tick 1 to 23 / s (b) from tick 1 to 23");
  EXPECT_EQ(differs({}, {"s.execution_time=0.4"}), "21 hero skill: s / none");
  EXPECT_EQ(differs({"foe.attributes={mana: 5}"}, {"s.on_hit[0].add={mana: -1}"}), "24 foe mana: 5 / 4");
  EXPECT_THAT(differs({}, {"foe.controller={radius: 0.49}"}), HasSubstr("z=4.51"));
  EXPECT_NE(duel_trace({}).digest, duel_trace({"foe.position.x=9", "shot.speed=10.0000001"}).digest);
}

TEST(SkillOutputs, JsonLinesHasProjectilesAndTypedFieldsAndALogCanCast) {
  const Project project;
  project.write("a.yaml", kDuel);
  project.write("a.csv", "time,cast\n0,\n0.1,s\n");
  const Reply reply = project.ghostrun(
      "run a.yaml --format jsonl --set actors.hero.input=[] --set actors.hero.input_log=a.csv --set "
      "'skills.s.projectile={fizzle_distance: 1}'");
  std::vector<nlohmann::json> rows;
  for (const std::string_view line : split_lines(reply.out)) rows.push_back(nlohmann::json::parse(line));
  EXPECT_THAT(
      rows,
      Contains(
          R"({"type":"projectile","tick":6,"id":1,"actor":"hero","skill":"s","prefab":null,"x":0,"y":1,"z":0})"_json));
  EXPECT_THAT(
      rows,
      Contains(
          R"({"type":"event","tick":11,"time":0.22,"event":"fizzle","actor":"hero","skill":"s","obstacle":false,"x":0,"y":1,"z":1})"_json));
  project.must("ghostrun run a.yaml -o a.trace && ghostrun run a.yaml -o b.csv && ghostrun diff a.trace b.csv");
  EXPECT_THAT(project.read("b.csv"), HasSubstr(",100,s,"));
}

}  // namespace
}  // namespace ghostrun::test
