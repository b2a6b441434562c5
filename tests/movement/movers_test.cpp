#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "support/played.h"

namespace ghostrun::test {
namespace {

using testing::Each;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

struct Walker {
  std::string_view controller;
  double rest = 0;
  double radius = 0;
  double height = 0;
};

constexpr std::array kMoverWalkers{Walker{"{type: motor}", 0.08, 0.5, 2}, Walker{"{type: simple_motor}", 0.08, 0.5, 2},
                                   Walker{"{type: third_person}", 0, 0.3, 1.6},
                                   Walker{"{type: motor, use_fixed_update: false}", 0.08, 0.5, 2}};

std::string actor_at(const Walker& walker, Vec3 position, std::size_t number) {
  return fmt::format("{{id: a{}, position: [{}, {}, {}], controller: {}}}", number, position.x, position.y, position.z,
                     walker.controller);
}

TEST(Pushes, AWallDrivesAWholeRowAheadOfItInAnyFileOrderAndAtAnyFrameRate) {
  Random random{3};
  for (int row = 0; row < 120; ++row) {
    const int frame_rate = row < 60 ? 50 : std::array{10, 30, 144}.at(row % 3);
    const double speed = std::array{0.5, 1.5, 12.0, 90.0}.at(random.below(4));
    std::vector<std::pair<const Walker*, double>> line;
    for (std::size_t count = 2 + random.below(5); line.size() < count;)
      line.emplace_back(&kMoverWalkers.at(random.below(kMoverWalkers.size())), 1.25 * static_cast<double>(line.size()));
    for (std::size_t left = line.size(); left > 1; --left) std::swap(line[left - 1], line[random.below(left)]);
    std::vector<std::string> actors;
    actors.reserve(line.size());
    for (const auto& [walker, z] : line) actors.push_back(actor_at(*walker, {0, walker->rest, z}, actors.size()));

    const Played run =
        play({fmt::format(
                  "level[1]={{box: {{size: [60, 9, 0.1]}}, position: [0, 2, -1.05], motion: {{velocity: [0, 0, {}]}}}}",
                  speed),
              fmt::format("actors=[{}]", fmt::join(actors, ", ")), fmt::format("duration={}", 9 / speed),
              fmt::format("frame_rate={}", frame_rate)});
    EXPECT_THAT(run.outcome().violations, IsEmpty()) << "row " << row;
    const double face = speed * time_of(run.last_tick(), 50) - 1;
    for (ActorIndex actor = 0; actor < line.size(); ++actor) {
      // It has everyone who began behind it between itself and the wall.
      double least = face + line[actor].first->radius;
      for (const auto& [walker, z] : line) least += z < line[actor].second ? 2 * walker->radius : 0;
      // Between frames, a wall may be a little way into one that moves only in them.
      if (frame_rate < 50) least -= kMoverWalkers.back().radius / 2;
      EXPECT_GE(run.end("z", actor), least - 1e-6) << "row " << row << ", actor " << actor;
    }
  }
}

TEST(Pushes, ALiftRaisesAStack) {
  for (const Walker& lower : kMoverWalkers) {
    for (const Walker& upper : kMoverWalkers) {
      for (const double speed : {0.5, 6.0, 30.0}) {
        const std::string below = actor_at(lower, {0, lower.rest, 0}, 0);
        const std::string above = actor_at(upper, {0, lower.rest + lower.height + upper.rest, 0}, 1);
        for (const std::string& actors : {fmt::format("{}, {}", below, above), fmt::format("{}, {}", above, below)}) {
          const Played run = play({fmt::format("level.floor.motion={{velocity: [0, {}, 0]}}", speed), "duration=2",
                                   "actors=[" + actors + "]"});
          EXPECT_THAT(run.outcome().violations, IsEmpty()) << actors << " at " << speed;
          EXPECT_NEAR(std::min(run.end("y", 0), run.end("y", 1)), 2 * speed + lower.rest, 0.01) << actors;
          // A third-person character crouches under another, to half its height.
          const double top = std::max(run.end("y", 0), run.end("y", 1)) - 2 * speed;
          EXPECT_GE(top, lower.height / 2) << actors << " at " << speed;
          EXPECT_LE(top, 2 * lower.rest + lower.height + upper.rest + 0.01) << actors << " at " << speed;
        }
      }
    }
  }
}

TEST(Pushes, ALooseCrowdIsSweptUpWithNobodyCrushed) {
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    Random random{seed};
    std::vector<std::string> actors;
    for (int row = 0; row < 5; ++row) {
      for (int column = 0; column < 5; ++column) {
        const Walker& walker = kMoverWalkers.at(random.below(3));
        actors.push_back(
            actor_at(walker, {1.6 * column + random.between(-0.2, 0.2), walker.rest, 1.4 * row}, actors.size()));
      }
    }
    const double speed = seed % 3 == 0 ? 15 : 3;
    const Played run = play(
        {fmt::format("level[1]={{box: {{size: [99, 9, 1]}}, position: [0, 2, -1.5], motion: {{velocity: [0, 0, {}]}}}}",
                     speed),
         fmt::format("actors=[{}]", fmt::join(actors, ", ")), fmt::format("duration={}", 15 / speed)});
    EXPECT_THAT(run.outcome().violations, IsEmpty()) << "seed " << seed;
    for (ActorIndex actor = 0; actor < actors.size(); ++actor) EXPECT_GT(run.end("z", actor), 14.29) << "seed " << seed;
  }
}

TEST(Pushes, ARowThatCanGoNoFurtherIsCrushedAndWalkingPushesNobody) {
  const std::string next = "actors[1]={id: next, position: [0, 0.08, 1.5], controller: {type: motor}}";
  const std::string wall = "level[1]={box: {size: [9, 9, 1]}, position: [0, 2, -1.5], motion: {velocity: [0, 0, 2]}}";
  const Played crushed = play({next, wall, "duration=3", "actors[2]={id: post, position: [0, 0.08, 3]}"});
  EXPECT_THAT(crushed.outcome().violations, Not(IsEmpty()));
  EXPECT_EQ(crushed.position(crushed.last_tick(), 2), (Vec3{0, 0.08, 3}));

  const Played walked = play({next, "level.floor.motion={velocity: [0, 1, 0]}", "hero.input=[{at: 0, move: [0, 1]}]"});
  EXPECT_EQ(walked.end("z", 1), 1.5);
}

Played beside_trigger(const std::string& trigger, const std::string& input = "[]") {
  return play({"level[1]={id: zone, trigger: true, " + trigger + "}", "hero.input=" + input});
}

TEST(MovingTriggers, OneThatCrossesAnActorWithinAStepIsEnteredAndLeft) {
  for (const double speed : {40.0, 77.0, 500.0, 1e6}) {
    const Played run = beside_trigger(fmt::format(
        "box: {{size: [6, 4, 0]}}, position: [0, 2, {}], motion: {{velocity: [0, 0, {}]}}", -0.21 * speed, speed));
    EXPECT_THAT(run.ticks_of(EventKind::enter), SizeIs(1)) << speed;
    EXPECT_THAT(run.ticks_of(EventKind::exit), SizeIs(1)) << speed;
  }
}

TEST(MovingTriggers, ASpinningBarIsEnteredAtEachPass) {
  // Its two arms each pass once a turn. It starts square to the hero, 4 m from its hub.
  for (const int turns : {1, 5, 12, 20}) {
    const Played run = beside_trigger(
        fmt::format("box: {{size: [10, 1, 0.05]}}, position: [0, 1, -4], motion: {{spin: [0, {}, 0]}}", 360 * turns));
    EXPECT_THAT(run.ticks_of(EventKind::enter), SizeIs(2 * turns)) << turns;
    EXPECT_THAT(run.ticks_of(EventKind::exit), SizeIs(2 * turns)) << turns;
  }
}

TEST(MovingTriggers, OneThatTurnsBackWithinAStepIsMetAndOneThatTrailsIsNot) {
  // There and back takes one step, so at every tick it is 3 m away.
  const Played jabbed =
      beside_trigger("sphere: {radius: 0.2}, motion: {path: {points: [[0, 1, 3], [0, 1, 0]], speed: 300}}");
  EXPECT_THAT(jabbed.ticks_of(EventKind::enter), SizeIs(50));

  // Both go 2 m a step, so it ends each on the path that the hero has just taken.
  const Played chased =
      play({"level[1]={trigger: true, box: {size: [6, 4, 0.1]}, position: [0, 2, -1], motion: {velocity: [0, 0, 100]}}",
            "hero.controller={type: simple_motor, speed: 100}", "hero.input=[{at: 0, move: [0, 1]}]"});
  EXPECT_THAT(chased.events(), IsEmpty());
}

TEST(MaxPenetration, APressThatGoesThroughAnActorBreaksItAtAnySpeed) {
  for (const Walker& walker : kMoverWalkers) {
    for (const double speed : {2.0, 20.0, 60.0, 137.0, 1e3, 1e6}) {
      for (const char* quirks : {"quirks=none", "quirks=original"}) {
        const Played run = play(
            {fmt::format("level[1]={{box: {{size: [9, 0.2, 9]}}, motion: {{path: {{points: [[0, 3, 0], [0, -1, 0]], "
                         "speed: {}, mode: once}}}}}}",
                         speed),
             "actors=[" + actor_at(walker, {0, walker.rest, 0}, 0) + "]", "duration=2", "frame_rate=30", quirks});
        const std::vector<Violation>& found = run.outcome().violations;
        ASSERT_THAT(found, Not(IsEmpty())) << walker.controller << " at " << speed << " with " << quirks;
        EXPECT_THAT(found, Each(testing::Field(&Violation::invariant, Invariant::max_penetration)));
      }
    }
  }
}

TEST(MaxPenetration, RidingAndFollowingFastCollidersBreaksNothing) {
  for (const char* motion :
       {"{velocity: [0, -12, 0]}", "{velocity: [0, 40, 0]}", "{velocity: [70, 0, 0]}", "{spin: [0, 400, 0]}"}) {
    EXPECT_THAT(play({fmt::format("level.floor.motion={}", motion)}).outcome().violations, IsEmpty()) << motion;
  }
  const Played following =
      play({"level[1]={box: {size: [6, 4, 0.1]}, position: [0, 2, 0.8], motion: {velocity: [0, 0, 100]}}",
            "hero.controller={type: simple_motor, speed: 100}", "hero.input=[{at: 0, move: [0, 1]}]"});
  EXPECT_THAT(following.outcome().violations, IsEmpty());
}

}  // namespace
}  // namespace ghostrun::test
