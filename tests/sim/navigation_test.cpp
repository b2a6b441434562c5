#include <fmt/format.h>
#include <gtest/gtest.h>

#include "support/played.h"

namespace ghostrun::test {
namespace {

// A wall from x = -5 to 5, whose faces are at z = 4.5 and 5.5.
Overrides walled(Overrides more) {
  more.insert(more.begin(), {"duration=8", "hero.navigate=true", "level[0].box.size=[40, 1, 40]",
                             "level[1]={id: wall, box: {size: [10, 3, 1]}, position: [0, 1.5, 5]}"});
  return more;
}

double metres_walked(const Played& run) {
  double sum = 0;
  for (Tick tick = 1; tick <= run.last_tick(); ++tick) sum += length(run.position(tick) - run.position(tick - 1));
  return sum;
}

TEST(Navigation, EachControllerGoesRoundAWallByNearlyTheShortestWay) {
  for (const char* type : {"motor, movement: {max_forward_speed: 4}", "simple_motor", "third_person"}) {
    SCOPED_TRACE(type);
    const Played run(
        walled({fmt::format("hero.controller={{type: {}}}", type), "hero.input=[{at: 0, move_to: [1, 0, 10]}]"}));
    ASSERT_EQ(run.all(EventKind::arrive).size(), 1);
    EXPECT_NEAR(run.end("z"), 10, 0.6);
    // A point's way is by the corners (5, 4.5) and (5, 5.5). A body's is longer by about its radius at each.
    const double shortest = std::hypot(5, 4.5) + 1 + std::hypot(4, 4.5);
    EXPECT_GT(metres_walked(run), shortest - 0.6);
    EXPECT_LT(metres_walked(run), shortest + 2.5);
  }
}

TEST(Errands, AreEqualByTheirPlacesAndTheirProgress) {
  const auto errand_to = [](Vec3 point) { return Errand{.itinerary = {std::make_shared<const Itinerary>(point)}}; };
  Errand later = errand_to({1, 0, 0});
  EXPECT_TRUE(later == errand_to({1, 0, 0}));
  EXPECT_FALSE(later == errand_to({2, 0, 0}));
  EXPECT_FALSE(later == Errand{});
  EXPECT_FALSE(Errand{} == later);
  later.next_place = 1;
  EXPECT_FALSE(later == errand_to({1, 0, 0}));
}

TEST(Navigation, WithoutItAWalkStaysStraightAndHasNoEvent) {
  const Played run(walled({"hero.navigate=false", "hero.input=[{at: 0, move_to: [0, 0, 10]}]"}));
  EXPECT_EQ(run.end("x"), 0);
  EXPECT_NEAR(run.end("z"), 4.5 - 0.58, 0.01);
  EXPECT_TRUE(run.all(EventKind::arrive).empty());
}

TEST(Navigation, AGapIsTakenOnlyByABodyThatFits) {
  const Overrides gap =
      walled({"level.wall.position.x=-5.9", "level[2]={box: {size: [10, 3, 1]}, position: [5.9, 1.5, 5]}",
              "duration=12", "hero.input=[{at: 0, move_to: [0, 0, 10]}]"});
  EXPECT_LT(metres_walked(Played(gap)), 11);
  Overrides stout = gap;
  stout.emplace_back("motor.radius=1");
  const Played run(stout);
  EXPECT_EQ(run.all(EventKind::arrive).size(), 1);
  EXPECT_GT(metres_walked(run), 2 * 10.9);
}

TEST(Navigation, WhereThereIsNoWayItNeverArrives) {
  const Played run(walled({"level.wall.box.size.x=40", "hero.input=[{at: 0, move_to: [0, 0, 10]}]"}));
  EXPECT_TRUE(run.all(EventKind::arrive).empty());
  EXPECT_NEAR(run.end("z"), 3.8, 0.5);
}

TEST(Navigation, ItStopsAtTheEdgeForAPlaceBeyondIt) {
  for (const double x : {21.5, 30.0, 90.0, 5000.0}) {
    const Played run(walled({"duration=12", fmt::format("hero.input=[{{at: 0, move_to: [{}, 0, 0]}}]", x)}));
    EXPECT_TRUE(run.all(EventKind::arrive).empty()) << x;
    // The floor ends at 20, and the mesh a radius before that.
    EXPECT_NEAR(run.end("x"), 19.3, 0.5) << x;
    EXPECT_GT(run.end("y"), 0) << x;
  }
}

TEST(Navigation, AFallPastThePlaceIsNoArrival) {
  const Played run(walled({"hero.position=[30, 0, 0]", "hero.input=[{at: 0, move_to: [30, 0, 15]}]"}));
  EXPECT_NEAR(run.end("z"), 15, 0.5);
  EXPECT_TRUE(run.all(EventKind::arrive).empty());
}

TEST(Navigation, PlacesAreVisitedInTurn) {
  const Scenario scenario = load(kYard, walled({"duration=14", "objects=[{id: well, position: [0, 0, 9]}]",
                                                "hero.input=[{at: 0, move_to: [well, [-3, 0, 0], wall]}]"}));
  const Played run(scenario);
  const Events arrivals = run.all(EventKind::arrive);
  ASSERT_EQ(arrivals.size(), 3);
  EXPECT_EQ(arrivals[0].name, "well");
  EXPECT_NEAR(length(horizontal(run.position(arrivals[0].tick) - Vec3{0, 0, 9})), 1, 0.2);
  EXPECT_NEAR(run.at(arrivals[1].tick, "x"), -3, 0.5);
  EXPECT_NEAR(run.at(arrivals[2].tick, "z"), 4.5 - 0.58, 0.2);
  expect_restores(scenario, scenario);
}

Overrides hunt(const std::string& on_hit, const std::string& more_input = "") {
  return walled(
      {"hero.faction=heroes", "actors[1]={id: prey, faction: beasts, position: [0, 0, 7]}",
       "skills.jab={aim: selected, max_distance: 20, execution_time: 0, cooldown: 0.5, on_hit: [" + on_hit + "]}",
       "hero.skills=[jab]", "hero.input=[{at: 0, attack: {target: prey, skill: jab}}" + more_input + "]"});
}

TEST(Attack, ChasesUntilInSightAndCastsAtEachCooldown) {
  const Played run(hunt("{damage: 25}"));
  const std::vector<Tick> hits = run.ticks_of(EventKind::hit);
  ASSERT_EQ(hits.size(), 4);
  EXPECT_EQ(run.all(EventKind::death).size(), 1);
  // It is in range from the start, but the wall hides the prey from all that is between its ends.
  EXPECT_GT(std::abs(run.at(hits[0], "x")), 5);
  EXPECT_NEAR(static_cast<double>(hits[3] - hits[2]), 25, 1);
}

TEST(Attack, WastesNoProjectileOnACornerOrOnTheDistance) {
  for (const char* projectile :
       {"ray_width: 0.45", "offset: [0.9, 1, 0]", "offset: [-0.9, 1, 0]", "max_live_time: 0.3"}) {
    Overrides overrides = hunt("{damage: 25}");
    overrides.insert(overrides.end(),
                     {"duration=12", fmt::format("skills.jab.projectile={{move: to_target, {}}}", projectile)});
    const Played run(overrides);
    ASSERT_EQ(run.all(EventKind::death).size(), 1) << projectile;
    const auto is_before_the_kill = [&](Tick tick) { return tick < run.ticks_of(EventKind::hit).back(); };
    EXPECT_EQ(std::ranges::count_if(run.ticks_of(EventKind::fizzle), is_before_the_kill), 0) << projectile;
  }
}

TEST(Attack, NullEndsIt) {
  const std::vector<Tick> hits = Played(hunt("{damage: 1}", ", {at: 5, attack: null}")).ticks_of(EventKind::hit);
  ASSERT_FALSE(hits.empty());
  EXPECT_NEAR(static_cast<double>(hits.back()), 250 - 13, 13);
}

TEST(Attack, ChancesAndRangesHaveTheirMeans) {
  const auto mean_damage = [](const std::string& effect) {
    Overrides overrides = hunt(effect);
    overrides.insert(overrides.end(), {"level.wall.position.z=-5", "hero.navigate=false", "skills.jab.cooldown=0.02",
                                       "duration=60", "actors.prey.health=1e6"});
    const Played run(overrides);
    EXPECT_GT(run.all(EventKind::hit).size(), 1000);
    return (1e6 - run.end("health", 1)) / static_cast<double>(run.all(EventKind::hit).size());
  };
  // Each is within four standard errors of 1,000 draws.
  EXPECT_NEAR(mean_damage("{damage: {min: 10, max: 20}}"), 15, 4 * 10 / std::sqrt(12 * 1000));
  EXPECT_NEAR(mean_damage("{damage: 1, chance: 0.25}"), 0.25, 4 * std::sqrt(0.25 * 0.75 / 1000));
  EXPECT_EQ(mean_damage("{damage: 1, chance: 0}"), 0);
  EXPECT_EQ(mean_damage("{damage: 1, chance: 1}"), 1);
}

}  // namespace
}  // namespace ghostrun::test
