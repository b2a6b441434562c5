#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "sim/landmark.h"
#include "sim/loose_body.h"
#include "support/played.h"

// What only scripts, plug-ins and searches ask of the simulation.
namespace ghostrun::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

MATCHER_P(IsAbout, wanted, "") {
  *result_listener << arg.x << ' ' << arg.y << ' ' << arg.z;
  return length(arg - wanted) < 1e-5;
}

// The yard, whose floor is body 0, with the hero out of the way.
struct AskedYard {
  explicit AskedYard(Overrides changes) : scenario(load(kYard, away(std::move(changes)))), runner(scenario) {}
  static Overrides away(Overrides changes) {
    changes.insert(changes.begin(), "hero.position=[-90, 0.08, 0]");
    return changes;
  }
  std::vector<BodyId> overlap(const Volume& volume) {
    const std::span found = queries.overlap(volume, {});
    return {found.begin(), found.end()};
  }

  Scenario scenario;
  Runner runner;
  SceneQueries queries{runner.state(), runner.world()};
};

TEST(SceneQueries, AnUprightCapsuleIsTheSameFromEitherEnd) {
  for (const Volume& volume : {round_volume({1, 2, 3}, {1, 5, 3}, 0.25), round_volume({1, 5, 3}, {1, 2, 3}, 0.25)})
    EXPECT_EQ(std::get<Capsule>(moved_by(volume, {1, 1, 0})), (Capsule{{2, 2.75, 3}, 0.25, 3.5}));
  EXPECT_THAT(std::get<Convex>(moved_by(round_volume({}, {1, 0, 0}, 1), {0, 2, 0})).points,
              ElementsAre(Vec3{0, 2, 0}, Vec3{1, 2, 0}));
}

TEST(SceneQueries, AVolumeShrinksAboutItsOwnMiddle) {
  AskedYard yard({"level[1]={mesh: {convex: true, vertices: [[1, 2, 3], [5, 2, 3], [1, 8, 3], [1, 2, 3.5]]}}",
                  "level[2]={sphere: {radius: 2}, position: [0, 9, 0], rotation: [30, 45, 0]}",
                  "level[3]={mesh: {vertices: [[0, 0, 0], [1, 0, 0], [0, 1, 0]], triangles: [[0, 1, 2]]}}"});
  // It is thinner along Z than twice the inset.
  const Bounds shrunk = std::get<Convex>(yard.queries.volume_of(1, 0.5).value()).bounds();
  EXPECT_THAT(shrunk.min, IsAbout(Vec3{1.5, 2.5, 3.25}));
  EXPECT_THAT(shrunk.max, IsAbout(Vec3{4.5, 7.5, 3.25}));
  EXPECT_EQ(std::get<Capsule>(yard.queries.volume_of(2, 0.5).value()).radius, 1.5);
  EXPECT_FALSE(yard.queries.volume_of(3));
  EXPECT_THAT(yard.queries.bounds_of(2).max, IsAbout(Vec3{2, 11, 2}));
  EXPECT_THAT(yard.queries.bounds_of(3).max, IsAbout(Vec3{1, 1, 0}));
}

TEST(SceneQueries, ABoxMeetsABallAtTheNearestPointOfItsFaceOrEdge) {
  AskedYard yard({"level[1]={sphere: {radius: 2}, position: [10, 5, 0]}"});
  const Convex cube = convex_box({{0, 5, 0.3}}, {1, 1, 1});
  const Hit face = yard.queries.cast(cube, {1, 0, 0}, 20, {}).value();
  EXPECT_NEAR(face.distance, 7, 1e-5);
  EXPECT_THAT(face.point, IsAbout(Vec3{8, 5, 0}));
  // Its edge passes 1.2 m from the centre, so meets the ball 1.6 m short of that.
  const Hit edge = yard.queries.cast(cube.moved_by({0, 2.2, 0}), {1, 0, 0}, 20, {}).value();
  EXPECT_NEAR(edge.distance, 7.4, 1e-5);
  EXPECT_THAT(edge.point, IsAbout(Vec3{8.4, 6.2, 0}));
  EXPECT_FALSE(yard.queries.cast(cube, {1, 0, 0}, 6.9, {}));
}

TEST(SceneQueries, ATiltedCapsuleMeetsAWallWithItsEnd) {
  AskedYard yard({"level[1]={box: {size: [2, 20, 6]}, position: [10, 4, 0]}"});
  const Volume pole = round_volume({0, 2, 1}, {2, 3, 0.5}, 0.25);
  const Hit hit = yard.queries.cast(pole, {0.8, 0.6, 0}, 20, {}).value();
  EXPECT_NEAR(hit.distance, 6.75 / 0.8, 1e-5);
  EXPECT_THAT(yard.queries.cast(pole, {1, 0, 0}, 20, {}).value().point, IsAbout(Vec3{9, 3, 0.5}));
  EXPECT_THAT(yard.overlap(moved_by(pole, {6.7, 0, 0})), IsEmpty());
  EXPECT_THAT(yard.overlap(moved_by(pole, {6.8, 0, 0})), ElementsAre(1));
  EXPECT_THAT(yard.overlap(convex_box({{10, 4, 0}}, {0.1, 0.1, 0.1})), ElementsAre(1));
}

TEST(SceneQueries, ACastPassesWhatItStartsInAndAnOverlapFindsASheetFromBehind) {
  AskedYard yard(
      {"level[1]={mesh: {one_sided: true, vertices: [[-9, 5, -9], [0, 5, 9], [9, 5, -9]], "
       "triangles: [[0, 1, 2]]}}",
       "level[2]={sphere: {radius: 1}, position: [0, 4.5, 0]}", "level[3]={sphere: {radius: 1}, position: [8, 5, 8]}"});
  EXPECT_THAT(yard.overlap(round_volume({3, 4.7, -5}, {3, 4.7, -5}, 0.5)), ElementsAre(1));
  EXPECT_THAT(yard.overlap(round_volume({8, 4.7, 0}, {8, 4.7, 0}, 0.5)), IsEmpty());
  EXPECT_FALSE(yard.queries.cast(round_volume({30, 0.4, 0}, {30, 0.4, 0}, 0.5), kDown, 1, {}));
  const std::span touched = yard.queries.overlap(BodyId{1}, {});
  EXPECT_THAT(std::vector(touched.begin(), touched.end()), ElementsAre(2));
}

class LooseCrate : public testing::Test {
 protected:
  // A cube of 2 m, with its middle at this height, for half a second.
  LooseBody slide(double height, Vec3 velocity, const std::string& more = "seed=1") {
    AskedYard yard({"level[1]={id: crate, box: {size: [2, 2, 2]}, position: [3, 0, 0]}",
                    "level.crate.position.y=" + std::to_string(height), more});
    LooseBody crate{1, 0.2, velocity, velocity * 0.5};
    slide_loose_body(crate, {.ignored = 1}, yard.queries, yard.runner.world(), hits_);
    return crate;
  }
  std::vector<Hit> hits_;
};

TEST_F(LooseCrate, LandsAndSlidesOnWithWhatFrictionLeaves) {
  // It lands after 0.25 s. The mean friction is 0.4, which takes 0.4 of its 4 m/s of descent from its 3 m/s along.
  const LooseBody crate = slide(2, {3, -4, 0});
  EXPECT_THAT(crate.velocity, IsAbout(Vec3{1.4, 0, 0}));
  EXPECT_THAT(crate.offset, IsAbout(Vec3{0.75 + 0.35, -1, 0}));
  EXPECT_EQ(hits_.size(), 1U);
}

TEST_F(LooseCrate, GoesNoFurtherThanItsTimeAllows) {
  EXPECT_THAT(slide(3.05, {0, -4, 0}).offset, IsAbout(Vec3{0, -2, 0}));
  EXPECT_THAT(hits_, IsEmpty());
  EXPECT_THAT(slide(2.999, {0, -4, 0}).velocity, IsAbout(Vec3{}));
}

TEST_F(LooseCrate, IsLiftedOutOfItsFloorAndToldOfAnythingElseThatItIsIn) {
  EXPECT_THAT(slide(0.7, {}).offset, IsAbout(Vec3{0, 0.3, 0}));
  EXPECT_THAT(hits_, IsEmpty());
  EXPECT_THAT(slide(1.5, {}, "level[2]={box: {size: [1, 90, 1]}, position: [3, 0, 0]}").offset, IsAbout(Vec3{}));
  ASSERT_EQ(hits_.size(), 1U);
  EXPECT_THAT(hits_[0].point, IsAbout(Vec3{3, 1.5, 0}));
}

TEST(Pathfinder, AStraightWalkEndsAtItsGoalOrARadiusFromAWall) {
  const Scenario scenario = load(kYard, {"level.floor.box.size=[20, 1, 20]", "hero.navigate=true",
                                         "level[1]={box: {size: [20, 9, 2]}, position: [0, 0, 6]}"});
  Pathfinder paths(scenario.model->wayfinding().walkable);
  const WalkerShape shape = scenario.model->actors()[0].walker_shape();
  // The mesh is good to a cell or two, each a third of the radius.
  const auto miss = [](std::optional<Vec3> found, Vec3 wanted) { return length(found.value_or(Vec3{99}) - wanted); };
  EXPECT_LT(miss(paths.walk(shape, {2, 0, -3}, {2, 3, 1}), {2, 0, 1}), 0.1);
  EXPECT_LT(miss(paths.walk(shape, {2, 0, -3}, {2, 0, 40}), {2, 0, 5 - shape.radius}), 0.4);
  EXPECT_FALSE(paths.walk(shape, {40, 0, 0}, {}));
  EXPECT_LT(miss(paths.nearest(shape, {3, 1, 2}, 2), {3, 0, 2}), 0.1);
  EXPECT_FALSE(paths.nearest(shape, {3, 1, 2}, 0.5));
}

TEST(Landmark, ATriggerThatWasRunRightThroughIsReachedByThatActorAlone) {
  AskedYard yard(
      {"level[1]={id: gate, box: {size: [1, 1, 1]}, position: [9, 0, 0], trigger: true}", "hero.navigate=true"});
  const Landmark gate({"gate"}, *yard.scenario.model);
  const auto is_reached_by = [&](EventKind kind, ActorIndex actor, BodyId collider) {
    return gate.has(0, 1, yard.runner.simulation(),
                    std::array{Event{.kind = kind, .actor = actor, .collider = collider}});
  };
  EXPECT_TRUE(is_reached_by(EventKind::enter, 0, 1));
  EXPECT_FALSE(is_reached_by(EventKind::exit, 0, 1));
  EXPECT_FALSE(is_reached_by(EventKind::enter, 1, 1));
  EXPECT_FALSE(is_reached_by(EventKind::enter, 0, 0));
}

}  // namespace
}  // namespace ghostrun::test
