#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/played.h"
#include "support/project.h"
#include "trace/compare.h"
#include "trace/trace_text.h"

namespace ghostrun::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::SizeIs;

Trace trace_of(const Overrides& overrides) { return record(load(kYard, overrides)).trace; }

constexpr const char* kHop = "hero.input=[{tick: 2, for: 0, jump: true}]";

TEST(TraceText, ReadsBackAsItWasWhateverTheNames) {
  const Trace trace =
      trace_of({"hero.position.x=1e8", "hero.yaw=359.9999999", R"(hero.attributes={"a b=\"c\"": 0.1234567})",
                R"(level[1]={id: "[end] = 跳\n", box: {size: [9, 9, 9]}, position: [1e8, 0, 0], trigger: true})",
                R"(hero.id="[states \"x\"]\r")"});
  EXPECT_TRUE(parse_trace(trace_text(trace), "a.trace") == trace) << trace_text(trace);
  EXPECT_THAT(trace.events, SizeIs(1));
}

TEST(TraceText, LeavesOutUnchangedTicks) { EXPECT_THAT(trace_of({"duration=100"}).tracks.at(0).ticks, ElementsAre(0)); }

bool is_refused(std::string_view text) {
  try {
    parse_trace(text, "a.trace");
    return false;
  } catch (const InputError&) {
    return true;
  }
}

TEST(TraceText, CutAtAnyByteIsRefused) {
  const std::string text = trace_text(trace_of({kHop, "duration=0.1"}));
  for (std::size_t size = 0; size + 1 < text.size(); ++size) ASSERT_TRUE(is_refused(text.substr(0, size))) << size;
}

TEST(TraceText, WithoutAnyOneLineOfStatesOrEventsItNoLongerMatches) {
  const Trace trace = trace_of({kHop, "duration=0.3"});
  const std::string text = trace_text(trace);
  for (std::size_t at = text.find("[events]"); at < text.size(); at = text.find('\n', at) + 1) {
    if (text[at] == '\n') continue;
    const std::string damaged = text.substr(0, at) + text.substr(text.find('\n', at) + 1);
    EXPECT_TRUE(is_refused(damaged) || first_divergence(parse_trace(damaged, "a.trace"), trace, {}, false))
        << text.substr(at, 20);
  }
}

TEST(TraceText, ALaterVersionIsRefused) {
  EXPECT_TRUE(is_refused(replaced(trace_text(trace_of({})), "ghostrun trace 1", "ghostrun trace 3")));
}

std::string divergence_between(const Overrides& before, const Overrides& after, const Tolerance& tolerance = {},
                               bool strict = false) {
  const std::optional<Divergence> found = first_divergence(trace_of(before), trace_of(after), tolerance, strict);
  if (!found) return "none";
  return fmt::format("{} {} {}: {} / {}", found->tick.value_or(-1), found->actor, found->field, found->expected,
                     found->actual);
}

TEST(Compare, EachMeasureHasItsOwnTolerance) {
  EXPECT_EQ(divergence_between({}, {"hero.position.x=0.001"}), "none");
  EXPECT_EQ(divergence_between({}, {"hero.position.x=0.0011"}), "0 hero x: 0 / 0.0011");
  EXPECT_EQ(divergence_between({}, {"hero.position.x=9"}, {.ignore = {"x"}}), "none");
  EXPECT_EQ(divergence_between({"hero.yaw=0.004"}, {"hero.yaw=-0.004"}), "none");
  EXPECT_EQ(divergence_between({}, {"hero.yaw=-0.02"}), "0 hero yaw: 0 / 359.98");
  EXPECT_EQ(divergence_between({}, {"hero.input=[{tick: 7, for: 0, move: [0.002, 0]}]"}), "8 hero vx: 0 / 0.02");
  EXPECT_EQ(divergence_between({}, {"hero.health=99.999"}), "0 hero health: 100 / 99.999");
}

TEST(Compare, StrictSeesWhatRoundingHides) {
  EXPECT_EQ(divergence_between({}, {"hero.position.x=1e-12"}), "none");
  EXPECT_THAT(divergence_between({}, {"hero.position.x=1e-12"}, {}, true), HasSubstr("digest"));
  EXPECT_EQ(divergence_between({}, {"hero.position.x=1e-4"}, {.position = 1}, true), "0 hero x: 0 / 0.0001");
  EXPECT_EQ(divergence_between({kHop}, {kHop, "description=other", "level.floor.friction=0"}, {}, true), "none");
}

TEST(Compare, TheShapeOfARunCountsEvenWhereNothingMoves) {
  EXPECT_EQ(divergence_between({}, {"duration=0.98"}), "50  ticks: 50 / 49");
  EXPECT_EQ(divergence_between({}, {"duration=0.5", "tick_rate=100"}), "0  tick_rate: 50 / 100");
  EXPECT_EQ(divergence_between({}, {"actors[1]={id: post, position: [9, 0, 0]}"}), "0 post actor: absent / present");
  EXPECT_EQ(divergence_between({"hero.attributes.mana=0"}, {}), "0 hero mana: present / absent");
  EXPECT_EQ(divergence_between({}, {"level[1]={id: zone, sphere: {radius: 1}, trigger: true}"}),
            "1 hero event: none / enter collider=zone at tick 1");
}

TEST(Compare, EventTicksLetsEventsAndFlagsShiftThatFarAndNoFurther) {
  const Overrides later{"hero.input=[{tick: 4, for: 0, jump: true}]"};
  EXPECT_EQ(divergence_between({kHop}, later, {.position = 1, .velocity = 10, .event_ticks = 2}), "none");
  EXPECT_EQ(divergence_between({kHop}, later, {.position = 1, .velocity = 10, .event_ticks = 1}),
            "3 hero grounded: false / true");
  EXPECT_EQ(divergence_between({kHop}, later, {1, 10, 0, 1, {"grounded", "jumping"}}),
            "3 hero event: jump at tick 3 / jump at tick 5");
}

}  // namespace
}  // namespace ghostrun::test
