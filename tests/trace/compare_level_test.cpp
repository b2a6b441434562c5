#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cmath>

#include "trace/compare.h"
#include "trace/compare_level.h"

// Traces that are made by hand, so that each differs from its twin in one thing.
namespace ghostrun::test {
namespace {

Trace still() { return {.tick_rate = 50, .last_tick = 20, .tracks = {{"hero", {"x"}, {0}, {0}}}}; }

std::string told(const Trace& expected, const Trace& actual, const Tolerance& tolerance = {}) {
  const std::optional<Divergence> found = first_divergence(expected, actual, tolerance, false);
  if (!found) return "none";
  return fmt::format("{} {}{} {}: {} / {}", found->tick.value_or(-1), found->actor, found->collider, found->field,
                     found->expected, found->actual);
}

struct DoorRow {
  Tick tick = 0;
  double enabled = 1;
  double x = 0;
  Vec3 angles;
};

Trace with_door(const std::vector<DoorRow>& rows, bool is_spawned = false) {
  Trace trace = still();
  ColliderTrack& door = trace.colliders.emplace_back(ColliderTrack{.track = {"door", collider_columns(false)}});
  if (is_spawned) door.spawned.emplace();
  for (const auto& [tick, enabled, x, angles] : rows) {
    door.track.ticks.push_back(tick);
    door.track.values.insert(door.track.values.end(), {enabled, x, 0, 0, angles.x, angles.y, angles.z});
  }
  return trace;
}

TEST(CompareLevel, AColliderWithNoTrackIsAsItWasBuilt) {
  EXPECT_EQ(told(with_door({{0}}), still()), "none");
  EXPECT_EQ(told(with_door({{0}, {5, 0}}), still()), "5 door enabled: false / true");
  EXPECT_EQ(told(still(), with_door({{0}, {3}, {20, 1, 2}})), "20 door x: 0 / 2");
  EXPECT_EQ(told(still(), with_door({{0}, {5, 0}}), {.ignore = {"colliders"}}), "none");
}

TEST(CompareLevel, OnlyTheTicksOfBothRunsCount) {
  Trace longer = with_door({{0}, {22, 0}});
  longer.last_tick = 30;
  EXPECT_EQ(level_divergences(longer, still(), {}).size(), 0U);
}

TEST(CompareLevel, AFlagMayShiftByEventTicksAndAPositionMayNot) {
  const Trace early = with_door({{0}, {5, 0}});
  EXPECT_EQ(told(early, with_door({{0}, {7, 0}}), {.event_ticks = 2}), "none");
  EXPECT_EQ(told(early, with_door({{0}, {8, 0}}), {.event_ticks = 2}), "5 door enabled: false / true");
  // It is excused at first, since the golden had been enabled a moment before.
  EXPECT_EQ(told(with_door({{0}, {5, 0}}), with_door({{0}, {4, 0}, {6, 1}}), {.event_ticks = 2}),
            "7 door enabled: false / true");
  EXPECT_EQ(told(with_door({{0}, {5, 1, 3}}), with_door({{0}, {6, 1, 3}}), {.event_ticks = 2}), "5 door x: 3 / 0");
}

TEST(CompareLevel, IgnoringAPositionGoesForCollidersButAnAttributesNameDoesNot) {
  EXPECT_EQ(told(still(), with_door({{0, 1, 2}}), {.ignore = {"x"}}), "none");
  EXPECT_EQ(told(still(), with_door({{0, 0}}), {.ignore = {"enabled"}}), "0 door enabled: true / false");
  EXPECT_EQ(told(still(), with_door({{0, 1, 0, {0, 0, 5}}}), {.ignore = {"roll"}}), "0 door roll: 0 / 5");
  EXPECT_EQ(told(still(), with_door({{0, 1, 0, {5, 0, 0}}}), {.ignore = {"pitch"}}), "0 door pitch: 0 / 5");
}

TEST(CompareLevel, AnglesAgreeWhereTheirRotationsDo) {
  // Facing straight down, only yaw less roll matters.
  const Trace down = with_door({{0, 1, 0, {90, 50, 20}}});
  EXPECT_EQ(told(down, with_door({{0, 1, 0, {90, 80, 50.9}}}), {.angle = 1}), "none");
  EXPECT_EQ(told(down, with_door({{0, 1, 0, {90, 80, 51.1}}}), {.angle = 1}), "0 door yaw: 50 / 80");
  const Trace level = with_door({{0, 1, 0, {20, 50, 30}}});
  EXPECT_EQ(told(level, with_door({{0, 1, 0, {21.1, 50, 30}}}), {.angle = 1}), "0 door pitch: 20 / 21.1");
  EXPECT_EQ(told(level, with_door({{0, 1, 0, {20, 51.1, 30}}}), {.angle = 1}), "0 door yaw: 50 / 51.1");
}

TEST(CompareLevel, WhatIsNotYetSpawnedIsNowhere) {
  const auto spawned = [](Tick tick, double x) { return with_door({{0, 0, x}, {tick, 1, x}}, true); };
  EXPECT_EQ(told(spawned(6, 1), spawned(6, 2)), "6 door x: 1 / 2");
  EXPECT_EQ(told(spawned(6, 1), spawned(9, 1)), "6 door enabled: true / false");
  EXPECT_EQ(told(spawned(6, 1), still()), "6 door enabled: true / false");
  EXPECT_EQ(told(with_door({{0, 1, 1}, {6, 0, 1}}, true), with_door({{0, 1, 2}, {6, 0, 2}}, true)), "0 door x: 1 / 2");
  EXPECT_EQ(told(with_door({{0, 0, 1}, {6, 1, 1}}), with_door({{0, 0, 2}, {6, 1, 2}})), "0 door x: 1 / 2");
}

TEST(CompareLevel, AMotionThatStopsAndAnActorThatIsSwitchedOffAreFlags) {
  Trace stopped = still();
  stopped.colliders.push_back({.track = {"lift", {"enabled", "running"}, {0, 4}, {1, 1, 1, 0}}});
  EXPECT_EQ(told(still(), stopped), "4 lift running: true / false");
  Trace gone = still();
  gone.activity.push_back({"hero", {"active"}, {0, 8}, {1, 0}});
  EXPECT_EQ(told(still(), gone), "8 hero active: true / false");
  EXPECT_EQ(told(gone, still()), "8 hero active: false / true");
  EXPECT_EQ(told(gone, gone), "none");
}

Trace with_shot(Tick first, Tick last, const std::string& skill = "bolt", const std::string& prefab = "") {
  Trace trace = still();
  Flight& flight = trace.flights.emplace_back(Flight{1, skill, prefab, last, {"hero", {"x", "y", "z"}}});
  for (Tick tick = first; tick <= last; ++tick) {
    flight.track.ticks.push_back(tick);
    flight.track.values.insert(flight.track.values.end(), {0, 1, static_cast<double>(tick)});
  }
  return trace;
}

TEST(CompareProjectiles, TheirLivesMayShiftByEventTicks) {
  const Trace shot = with_shot(3, 9);
  EXPECT_EQ(told(shot, with_shot(4, 8), {.event_ticks = 1}), "none");
  EXPECT_EQ(told(shot, with_shot(5, 9), {.event_ticks = 1}),
            "3 hero projectile 1: bolt from tick 3 to 9 / bolt from tick 5 to 9");
  EXPECT_EQ(told(shot, with_shot(3, 6), {.event_ticks = 1}),
            "7 hero projectile 1: bolt from tick 3 to 9 / bolt from tick 3 to 6");
}

TEST(CompareProjectiles, AnotherSkillOrPrefabOrNoneIsADifference) {
  const Trace shot = with_shot(3, 9);
  EXPECT_EQ(told(shot, with_shot(3, 9, "lob")), "3 hero projectile 1: bolt from tick 3 to 9 / lob from tick 3 to 9");
  EXPECT_EQ(told(shot, with_shot(3, 9, "bolt", "red")),
            "3 hero projectile 1: bolt from tick 3 to 9 / bolt (red) from tick 3 to 9");
  EXPECT_EQ(told(shot, still()), "3 hero projectile 1: bolt from tick 3 to 9 / none");
  EXPECT_EQ(told(still(), shot), "3 hero projectile 1: none / bolt from tick 3 to 9");
}

TEST(CompareEvents, OnlyAPointHasATolerance) {
  const auto hit = [](const char* key, const char* value) { return TraceEvent{1, "hero", "hit", {{key, value}}}; };
  EXPECT_TRUE(agree(hit("x", "1"), hit("x", "1.0009"), {}));
  EXPECT_FALSE(agree(hit("x", "1"), hit("x", "1.0011"), {}));
  EXPECT_TRUE(agree(hit("x", "1"), hit("x", "7"), {.ignore = {"x"}}));
  EXPECT_FALSE(agree(hit("x", "1"), hit("y", "1"), {}));
  EXPECT_FALSE(agree(hit("x", "0"), hit("x", "nan"), {}));
  EXPECT_FALSE(agree(hit("x", "nan"), hit("x", "0"), {}));
  EXPECT_FALSE(agree(hit("target", "1"), hit("target", "1.0"), {}));
}

TEST(CompareValues, WhatIsNoNumberAgreesOnlyWithItsLike) {
  EXPECT_TRUE(agree(NAN, NAN, Measure::amount, {}));
  EXPECT_FALSE(agree(NAN, 1, Measure::amount, {}));
  EXPECT_FALSE(agree(1, NAN, Measure::amount, {}));
  EXPECT_EQ(value_text(0, Measure::skill), "none");
}

TEST(CompareValues, AColumnIsNewUnlessTheGoldenHasItOrItIsIgnored) {
  Trace wider = still();
  wider.tracks = {{"hero", {"x", "mana", "rage"}, {0}, {0, 1, 2}}, {"orc", {"x"}, {0}, {0}}};
  const std::vector<NewColumn> added = new_columns(still(), wider, {.ignore = {"rage"}});
  ASSERT_EQ(added.size(), 1U);
  EXPECT_EQ(added.front().column, "mana");
}

TEST(CompareValues, ALeewayLooksBothWaysAndNoFurther) {
  const Track track{"hero", {"grounded"}, {0, 5, 6}, {0, 1, 0}};
  for (const auto& [tick, is_near] : {std::pair{2, false}, {3, true}, {7, true}, {8, false}})
    EXPECT_EQ(has_value_near(track, 0, tick, 2, 1, Measure::flag, {}), is_near) << tick;
}

}  // namespace
}  // namespace ghostrun::test
