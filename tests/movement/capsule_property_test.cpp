#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/oracle.h"
#include "support/played.h"

namespace ghostrun::test {
namespace {

using testing::IsEmpty;

// A closed cell with walls that have no thickness: a leaning polygon of flat boxes, between two mesh sheets.
struct Cell {
  static constexpr double kCeiling = 7;
  std::vector<Pose> walls;  // Each faces outward.
  std::string yaml;

  explicit Cell(Random& random) {
    const auto sides = static_cast<int>(3 + random.below(4));
    for (int side = 0; side < sides; ++side) {
      const Vec3 euler{random.below(2) == 0 ? 0 : random.between(-20, 20),
                       360.0 * side / sides + random.between(-15, 15), 0};
      const Vec3 position = yaw_rotation(euler.y).forward * random.between(4, 7);
      walls.push_back({position, euler_rotation(euler)});
      yaml += fmt::format("{{box: {{size: [200, 200, 0]}}, position: [{}, 0, {}], rotation: [{}, {}, 0]}},", position.x,
                          position.z, euler.x, euler.y);
    }
    for (const double height : {0.0, kCeiling}) {
      yaml += fmt::format(
          "{{heightfield: {{heights: [[0, 0, 0], [0, 0, 0], [0, 0, 0]], size: [200, 1, 200]}}, position: [-100, {}, "
          "-100]}},",
          height);
    }
  }

  [[nodiscard]] double gap_to(const Capsule& capsule) const {
    double gap = std::min(capsule.base.y, kCeiling - capsule.base.y - capsule.height);
    for (const Pose& wall : walls) {
      for (const double rise : {0.0, capsule.core_length()}) {
        gap = std::min(gap, -to_local(wall, raised(capsule.core_bottom(), rise)).z - capsule.radius);
      }
    }
    return gap;
  }
};

void wander_in_a_random_level(std::uint64_t seed, const std::string& controller) {
  Random random{seed};
  const Cell cell(random);
  const Capsule capsule{{0, 0.5, 0}, random.between(0.2, 0.6), random.between(1.2, 2.2)};
  std::vector<Specimen> clutter;
  std::string level = cell.yaml;
  while (clutter.size() < 14) {
    Specimen specimen =
        random_specimen(random, {random.between(-5, 5), random.between(0, 2.5), random.between(-5, 5)}, 4);
    if (specimen.gap_to(capsule) < 0.1) continue;
    level += specimen.yaml + ',';
    clutter.push_back(std::move(specimen));
  }

  const std::array rates{20, 50, 50, 120};
  const Played run =
      play({"level=[" + level + "]", "duration=10", "hero.position=[0, 0.5, 0]", "hero.controller=" + controller,
            fmt::format("motor.radius={}", capsule.radius), fmt::format("motor.height={}", capsule.height),
            fmt::format("tick_rate={}", rates.at(random.below(rates.size()))),
            "hero.input=" + random_input(random, 10, 300), "invariants.max_penetration=1e-6"});
  EXPECT_THAT(run.outcome().violations, IsEmpty()) << "seed " << seed;
  for (Tick tick = 1; tick <= run.last_tick(); ++tick) {
    const Capsule now{run.position(tick), capsule.radius, run.at(tick, "height")};
    ASSERT_GT(cell.gap_to(now), -1e-6) << "seed " << seed << ", tick " << tick;
    if (tick % 5 != 0) continue;
    for (const Specimen& specimen : clutter)
      ASSERT_GT(specimen.gap_to(now), -1e-6) << "seed " << seed << ", tick " << tick;
  }
}

constexpr std::uint64_t kLevels = 40;

TEST(CapsuleProperties, AMotorNeverEndsInsideOrPassesThroughAFixedCollider) {
  for (std::uint64_t seed = 0; seed < kLevels; ++seed) wander_in_a_random_level(seed, "{type: motor}");
}

TEST(CapsuleProperties, NorDoesItWithEveryQuirkKept) {
  for (std::uint64_t seed = 0; seed < kLevels; ++seed)
    wander_in_a_random_level(1000 + seed, "{type: motor, quirks: original}");
}

TEST(CapsuleProperties, NorDoesASimpleMotor) {
  for (std::uint64_t seed = 0; seed < kLevels; ++seed) wander_in_a_random_level(2000 + seed, "{type: simple_motor}");
}

TEST(CapsuleProperties, NorDoesAThirdPersonCharacter) {
  for (std::uint64_t seed = 0; seed < kLevels; ++seed) {
    wander_in_a_random_level(3000 + seed, "{type: third_person}");
    wander_in_a_random_level(
        4000 + seed,
        "{type: third_person, friction: 0.8, quirks: [downhill_hop, centre_ray_ground, tall_auto_crouch]}");
  }
}

TEST(Recovery, ACapsuleInAWallComesOutOneSkinClearWithNoVelocity) {
  const Played run = play({"level[1]={box: {size: [4, 9, 4]}, position: [0, 0, 2.2]}"});
  EXPECT_NEAR(length(run.position(1) - Vec3{0, 0.08, 0.2 - 0.58}), 0, 1e-9);
  EXPECT_EQ(run.least("vz"), 0);
}

TEST(Recovery, InASharpCornerItClearsBothWalls) {
  const Played run =
      play({"level[1]={box: {size: [0, 9, 40]}, rotation: [0, 15, 0]}",
            "level[2]={box: {size: [0, 9, 40]}, rotation: [0, -15, 0]}", "hero.position=[0, 0.08, 1.5]"});
  EXPECT_NEAR(run.at(1, "z"), 0.58 / sin_cos(15).sin, 1e-6);
}

TEST(Recovery, DeepAmongFlushSolidsItComesOutOnTop) {
  std::string planks;
  for (int plank = -40; plank <= 40; ++plank) {
    planks += fmt::format("{{box: {{size: [20, 4, 0.25]}}, position: [0, -2, {}]}},", plank * 0.25);
  }
  const Played run = play({"level=[" + planks + "]", "hero.position=[0, -1.2, 0.1]"});
  EXPECT_NEAR(length(run.position(1) - Vec3{0, 0.08, 0.1}), 0, 1e-9);
}

TEST(Recovery, TwoActorsOnOneSpotAreParted) {
  const Played run = play({"actors[1]={id: twin, position: [0, 0.08, 0], controller: {type: motor}}"});
  EXPECT_NEAR(length(run.position(1) - run.position(1, 1)), 1.08, 1e-9);
}

}  // namespace
}  // namespace ghostrun::test
