#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>

#include "support/duel.h"

namespace ghostrun::test {
namespace {

using testing::ElementsAre;
using testing::SizeIs;

// Half of them round, so that frames often end exactly on a surface.
double any_of_scale(Random& random, double least, int doublings) {
  const double scale =
      least * static_cast<double>(std::uint64_t{1} << random.below(static_cast<std::uint64_t>(doublings)));
  return random.below(2) == 0 ? scale : scale * random.between(1, 2);
}

Overrides any_shot(Random& random) {
  return {"duration=4",
          "shot.max_live_time=0",
          "shot.fizzle_distance=40",
          fmt::format("shot.speed={}", any_of_scale(random, 6.25, 18)),
          fmt::format("frame_rate={}", any_of_scale(random, 1.5625, 9)),
          fmt::format("shot.ray_width={}", random.below(2) == 0 ? 0 : random.between(0, 0.9))};
}

std::string any_wall(Random& random) {
  const std::array shapes{"box: {size: [60, 60, 0.001]}", "box: {size: [60, 60, 0]}",
                          // Every shot along the axis goes through the corner that all four triangles share.
                          "mesh: {vertices: [[0, 1, 0], [-30, -30, 0], [30, -30, 0], [30, 30, 0], [-30, 30, 0]], "
                          "triangles: [[0, 1, 2], [0, 2, 3], [0, 3, 4], [0, 4, 1]]}"};
  const double tilt = random.below(2) == 0 ? 0 : random.between(-40, 40);
  return fmt::format("#{{{}, position: [0, 0, {}], rotation: [0, {}, 0]}}", shapes.at(random.below(3)),
                     random.below(2) == 0 ? 4 : random.between(2, 4), tilt);
}

TEST(Tunnelling, NoShotPassesAWallAtAnySpeedOrFrameRate) {
  Random random{21};
  for (int round = 0; round < 250; ++round) {
    Overrides shot = any_shot(random) + Overrides{any_wall(random), "foe.position.z=5.5"};
    if (round % 2 == 1) {
      // From far off, so that it is the wall that does the crossing.
      shot = shot + Overrides{"level[1].position.z=30", "foe.position.z=300", "shot.create_delay=0",
                              fmt::format("level[1].motion={{velocity: [0, 0, -{}]}}", random.between(8, 28))};
    }
    const Played played = duel(shot);
    ASSERT_THAT(played.all(EventKind::fizzle), SizeIs(1)) << testing::PrintToString(shot);
    ASSERT_TRUE(played.all(EventKind::fizzle).front().obstacle) << testing::PrintToString(shot);
  }
}

TEST(Tunnelling, NorATargetEvenOneThatRunsAtIt) {
  Random random{22};
  for (int round = 0; round < 250; ++round) {
    Overrides shot = any_shot(random) + Overrides{fmt::format("foe.position=[{}, 0, {}]", random.between(-0.49, 0.49),
                                                              any_of_scale(random, 1.25, 4))};
    if (round % 2 == 1) {
      shot = shot + Overrides{"foe.position=[0, 0.08, 35]", "foe.input=[{at: 0.7, move: [0, -1]}]",
                              fmt::format("foe.controller={{type: simple_motor, radius: 0.1, speed: {}}}",
                                          any_of_scale(random, 5, 6))};
    }
    ASSERT_THAT(targets_of(duel(shot)), ElementsAre(kFoe)) << testing::PrintToString(shot);
  }
}

TEST(Tunnelling, BouncingShotsStayInAClosedRoomWithASpinningPaddle) {
  Random random{23};
  for (int round = 0; round < 30; ++round) {
    const Played played =
        duel({"duration=1", "foe.position.x=50", "s.targeting_angle=360", "hero.input[0].camera={pitch: 25}",
              "s.aim=camera_forward",
              fmt::format("s.projectile={{move: angled, count: 8, random_angle: true, logic: {{name: bounce, bounces: "
                          "50}}, fizzle_distance: 900, speed: {}, ray_width: {}}}",
                          any_of_scale(random, 2, 9), round % 2 * 0.2),
              fmt::format("seed={}", round), fmt::format("frame_rate={}", any_of_scale(random, 6.25, 5)),
              "#{mesh: {vertices: [[-9, -1, -5], [9, -1, -5], [0, -1, 10], [0, 9, 0]]}}",
              "level[1].mesh.triangles=[[0, 1, 3], [1, 2, 3], [2, 0, 3]]",
              "#{box: {size: [30, 3, 0.01]}, position: [0, 1, 2], motion: {spin: [0, 200, 0]}}"});
    for (Tick tick = 0; tick <= played.last_tick(); ++tick) {
      for (const Projectile& projectile : played.projectiles(tick)) {
        const Vec3 at = projectile.shot.position;
        const double share = (9 - at.y) / 10;  // Of the base's size, at this height.
        ASSERT_TRUE(at.y >= 0 && at.z >= -5 * share && std::abs(at.x) <= (10 * share - at.z) * 0.6)
            << round << ' ' << tick;
      }
    }
  }
}

}  // namespace
}  // namespace ghostrun::test
