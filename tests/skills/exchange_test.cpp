#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

#include "support/duel.h"

namespace ghostrun::test {
namespace {

using testing::ElementsAre;
using testing::SizeIs;

using enum EventKind;

using Roster = std::vector<std::string>;

// `z` is also its name. It faces the origin, and casts the skill in tick 1.
std::string fighter_at(int z, std::string_view faction, std::string_view skill, std::string_view more = "") {
  return fmt::format(
      "{{id: at{0}, position: [0, 0, {0}], yaw: {1}, faction: {2}, skills: [{3}], input: [{{at: 0, cast: {3}}}], {4}}}",
      z, z > 0 ? 180 : 0, faction, skill, more);
}

Played fight(std::string_view skills, const Roster& actors) {
  return Played(load(fmt::format(
      "{{duration: 1, level: [{{box: {{size: [99, 1, 99]}}, position: [0, -0.5, 0]}}], skills: {}, actors: [{}]}}",
      skills, fmt::join(actors, ", "))));
}

// The actors are listed in this order, and the values come back in their own.
std::vector<double> ends_in_order(std::string_view skills, const Roster& actors, const std::vector<ActorIndex>& order,
                                  std::string_view column) {
  Roster listed;
  for (const ActorIndex actor : order) listed.push_back(actors[actor]);
  const Played played = fight(skills, listed);
  std::vector<double> values(actors.size());
  for (ActorIndex place = 0; place < order.size(); ++place) values[order[place]] = played.end(column, place);
  return values;
}

std::vector<ActorIndex> file_order_of(const Roster& actors) {
  std::vector<ActorIndex> order(actors.size());
  std::iota(order.begin(), order.end(), 0);
  return order;
}

// Each actor's last value, which must be the same however they are listed.
std::vector<double> ends_in_any_order(std::string_view skills, const Roster& actors,
                                      std::string_view column = "health") {
  std::vector<ActorIndex> order = file_order_of(actors);
  std::vector<double> first = ends_in_order(skills, actors, order, column);
  while (std::ranges::next_permutation(order).found)
    EXPECT_EQ(ends_in_order(skills, actors, order, column), first) << skills;
  return first;
}

TEST(SameFrame, LethalBlowsAreTradedByEveryKindOfDelivery) {
  for (const char* delivery :
       {"instant: {}", "instant: {hit_delay: 0.2}", "projectile: {}", "projectile: {create_delay: 0.1}",
        "projectile: {offset: [0, 1, 9]}", "projectile: {offset: [0, 1, 9], create_delay: 0.1}"}) {
    EXPECT_THAT(ends_in_any_order(fmt::format("{{s: {{{}, on_hit: [{{damage: 100}}]}}}}", delivery),
                                  {fighter_at(-2, "a", "s"), fighter_at(2, "b", "s")}),
                ElementsAre(0, 0));
  }
  for (const char* skills :
       {"{s: {activation: passive, pulse: 0.5, on_hit: [{add: {health: -100}}]}}",
        "{s: {projectile: {fizzle_distance: 3, secondary_on_fizzle: true}, secondary: {max_targets: 1}, "
        "on_secondary_hit: [{damage: 100}]}}"}) {
    EXPECT_THAT(ends_in_any_order(skills, {fighter_at(-2, "a", "s"), fighter_at(2, "b", "s")}), ElementsAre(0, 0));
  }
}

TEST(SameFrame, AnOlderBoltDoesNotCancelOneThatArrivesWithIt) {
  // 3.5 m take 18 frames at 0.2 m, and 9 at 0.4 m after a wait of 9.
  EXPECT_THAT(ends_in_any_order("{s: {projectile: {}, on_hit: [{damage: 100}]}, "
                                "t: {projectile: {speed: 20, create_delay: 0.18}, on_hit: [{damage: 100}]}}",
                                {fighter_at(-2, "a", "s"), fighter_at(2, "b", "t")}),
              ElementsAre(0, 0));
}

TEST(SameFrame, HealsAndDamageAreAddedUpBeforeAnyoneDies) {
  const Roster rescue{fighter_at(-2, "a", "s"), "{id: victim, faction: b}", fighter_at(2, "b", "t")};
  for (const char* delivery : {"instant: {}", "instant: {hit_delay: 0.1}", "projectile: {}"}) {
    for (const auto& [damage, left] : {std::pair(120, 10), {130, 0}, {500, 0}}) {
      const std::string skills = fmt::format(
          "{{s: {{{0}, on_hit: [{{damage: {1}}}]}}, t: {{{0}, valid_targets: friendly, on_hit: [{{heal: 30}}]}}}}",
          delivery, damage);
      EXPECT_THAT(ends_in_any_order(skills, rescue), ElementsAre(100, left, 100));
      EXPECT_THAT(fight(skills, rescue).all(death), SizeIs(left == 0 ? 1 : 0));
    }
  }
}

TEST(SameFrame, TwoCastersBothHitTheOneThatEitherWouldKill) {
  for (const char* delivery : {"instant: {}", "projectile: {}"}) {
    EXPECT_THAT(
        ends_in_any_order(fmt::format("{{s: {{{}, on_hit: [{{damage: 100}}, {{heal: 5, to: caster}}]}}}}", delivery),
                          {fighter_at(-2, "a", "s"), "{id: victim, faction: b}", fighter_at(2, "a", "s")}),
        ElementsAre(105, 0, 105));
  }
}

TEST(SameFrame, ARequirementIsNotSpoiltByABlowThatComesWithIt) {
  const Roster mages{fighter_at(-2, "a", "s", "attributes: {mana: 10}"),
                     fighter_at(2, "b", "s", "attributes: {mana: 10}")};
  const char* const skills = "{s: {require: {mana: {min: 10}, health: 100}, on_hit: [{damage: 1, add: {mana: -7}}]}}";
  EXPECT_THAT(ends_in_any_order(skills, mages), ElementsAre(99, 99));
  EXPECT_THAT(ends_in_any_order(skills, mages, "mana"), ElementsAre(3, 3));
}

TEST(SameFrame, AKnockbackNeitherBarsACastNorIsEndedByIt) {
  for (const std::string type : {"motor", "simple_motor", "third_person"}) {
    const std::string body = "controller: {type: " + type + "}";
    const std::vector<double> z =
        ends_in_any_order("{s: {force_stop: false, on_hit: [{knockback: 9}]}}",
                          {fighter_at(-2, "a", "s", body), fighter_at(2, "b", "s", body)}, "z");
    // Braking at 30 m/s², give or take a step at full speed.
    EXPECT_NEAR(z[1] - 2, 81.0 / 60, 9 * 0.02) << type;
    EXPECT_NEAR(z[0], -z[1], 1e-9) << type;
  }
}

TEST(SameFrame, TheKnockbacksOfSeveralCastersGiveTheirMean) {
  const std::vector<double> z = ends_in_any_order(
      "{s: {on_hit: [{knockback: 1}, {knockback: 20}]}, t: {on_hit: [{knockback: 2}]}}",
      {fighter_at(-3, "a", "s"), "{id: victim, faction: b, controller: {type: motor}}", fighter_at(3, "a", "t")}, "z");
  EXPECT_NEAR(z[1], 81.0 / 60, 9 * 0.02);
}

TEST(SameFrame, ACasterSeesItsOwnKillAtOnceAndTheDeathFollowsTheBlow) {
  const Played played = duel({"shot.count=2", "s.on_hit=[{damage: 100}]", "+{position: [0, 0, 7]}",
                              "+{position: [1.5, 0, 5]}", "s.secondary={max_targets: 1, range: 2}"});
  std::vector<EventKind> kinds;
  for (const Event& event : played.events()) {
    if (event.tick == 24) kinds.push_back(event.kind);
  }
  EXPECT_THAT(kinds, ElementsAre(hit, death, secondary_hit));
  EXPECT_THAT(targets_of(played), ElementsAre(kFoe, 2));
}

TEST(SameFrame, ShufflingTheActorsOfARandomBrawlChangesNobodysHealth) {
  const char* const skills = R"({
    a: {auto_queue: true, execution_time: 0.1, cooldown: 0, targeting_angle: 360, on_hit: [{damage: 40}, {heal: 5, to: caster}]},
    b: {auto_queue: true, execution_time: 0.1, cooldown: 0, targeting_angle: 360, instant: {hit_delay: 0.1, max_targets: 2},
        secondary: {max_targets: 2}, on_hit: [{damage: 30}], on_secondary_hit: [{damage: 20}]},
    c: {auto_queue: true, execution_time: 0.1, cooldown: 0, targeting_angle: 360, on_hit: [{damage: 35}], on_effect: [{damage: 4}],
        projectile: {move: to_target, count: 3, speed: 200, offset: [0, 1, 1.5], between_delay: 0.01}},
    d: {auto_queue: true, execution_time: 0.1, cooldown: 0, targeting_angle: 360, valid_targets: friendly, on_hit: [{heal: 25}]},
    e: {activation: passive, pulse: 0.1, targeting_angle: 360, require: {health: {min: 50}}, on_hit: [{damage: 60}]}})";
  Random random{7};
  std::ptrdiff_t deaths = 0;
  for (int round = 0; round < 40; ++round) {
    Roster actors;
    for (int actor = 0; actor < 8; ++actor) {
      actors.push_back(fmt::format(
          "{{id: n{0}, faction: f{1}, position: [{2}, 0, {3}], skills: [{4}], input: [{{at: 0.08, cast: {4}}}]}}",
          actor, actor % 2, 1.5 * actor + random.between(0, 0.4), random.between(0, 4), "abcde"[random.below(5)]));
    }
    std::vector<ActorIndex> order = file_order_of(actors);
    const std::vector<double> health = ends_in_order(skills, actors, order, "health");
    for (std::size_t place = order.size(); place > 1; --place) std::swap(order[place - 1], order[random.below(place)]);
    EXPECT_EQ(ends_in_order(skills, actors, order, "health"), health) << round;
    deaths += std::ranges::count(health, 0);
  }
  EXPECT_GT(deaths, 100);
}

}  // namespace
}  // namespace ghostrun::test
