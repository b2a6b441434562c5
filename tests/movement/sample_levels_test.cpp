#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/played.h"
#include "support/project.h"

namespace ghostrun::test {
namespace {

using testing::IsEmpty;

// Other people's levels, which are not part of the project. Points are in each file's own axes.
struct SampleLevel {
  const char* name;
  const char* file;
  std::array<Vec3, 2> floor_points;
};

class SampleLevels : public testing::TestWithParam<SampleLevel> {
 protected:
  void SetUp() override {
    if (!std::filesystem::exists(path_)) GTEST_SKIP() << "../shared has no sample level at " << path_;
  }

  Scenario placed_over(Vec3 point, double drop, Overrides overrides) {
    overrides.push_back("level=[{mesh: {file: '" + path_ + "'}}]");
    overrides.push_back(fmt::format("actors.hero.position=[{}, {}, {}]", -point.x, point.y + drop, point.z));
    return load_scenario_text(std::string(kYard), "sample.yaml", overrides, context_);
  }

 private:
  std::string path_ = source_path("../shared/samples/meshes/") + GetParam().file;
  LoadContext context_{LoadOptions{}};
};

TEST_P(SampleLevels, AMotorRestsOnTheFloorPointsAndWandersForAMinute) {
  Random random{7};
  for (const Vec3 point : GetParam().floor_points) {
    for (const double drop : {0.0, 0.15}) {
      const Played rest(placed_over(point, drop, {}));
      // On the steepest, 7.8 degrees, the round foot stands 5 mm higher.
      EXPECT_NEAR(length(rest.position(rest.last_tick()) - Vec3{-point.x, point.y + 0.08, point.z}), 0, 0.006);
      EXPECT_EQ(rest.end("grounded"), 1);
    }
    for (const char* type : {"motor", "simple_motor", "third_person"}) {
      const Played wander(placed_over(
          point, 0.1,
          {"duration=60", "actors.hero.input=" + random_input(random, 60),
           fmt::format("actors.hero.controller.type={}", type), "invariants={max_penetration: 1e-6, stuck_for: 3}"}));
      EXPECT_THAT(wander.outcome().violations, IsEmpty()) << type;
      EXPECT_GT(wander.ticks_of(EventKind::land).size(), 0U) << type;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Meshes, SampleLevels,
                         testing::Values(SampleLevel{"Obj", "dungeon.obj", {{{-2.5, 0, 1}, {12, 9.998, -40}}}},
                                         SampleLevel{"Glb", "zdm2.glb", {{{12, -2.016, 7.5}, {10, -3.616, 0}}}},
                                         SampleLevel{
                                             "Gltf", "town_model.gltf", {{{35.5, 8.674, 14.5}, {-16, 5.182, 12.5}}}},
                                         SampleLevel{"Fbx", "DemoZone.FBX", {{{0, 0, 0}, {-14.5, 0.609, 39}}}}),
                         [](const auto& test) { return test.param.name; });

}  // namespace
}  // namespace ghostrun::test
