#include "brawl.h"

#include <fmt/format.h>

#include <array>
#include <cmath>

#include "core/random.h"

namespace ghostrun::playback {

Scenario make_brawl(int actors) {
  std::string text = R"(duration: 10
level: [{box: {size: [2000, 1, 2000]}, position: [0, -0.5, 0]}]
anchors:
  - &busy {perform_while_moving: true, auto_queue: true, execution_time: 0.2, cooldown: 0.6, on_hit: [{damage: 1}]}
skills:
  volley: {<<: *busy, projectile: {move: angled, count: 3, random_angle: true, speed: 20, fizzle_distance: 10}}
  bolt: {<<: *busy, targeting_angle: 360, projectile: {move: to_target, follow: true}, secondary: {max_targets: 2}}
  sweep: {<<: *busy, targeting_angle: 120, max_distance: 6, instant: {max_targets: 3}}
actors:
)";
  const auto side = static_cast<int>(std::ceil(std::sqrt(actors)));
  Random random{5};
  for (int actor = 0; actor < actors; ++actor) {
    const char* const skill = std::array{"volley", "bolt", "sweep"}.at(random.below(3));
    std::string input = fmt::format("{{at: {}, cast: {}}}", random.between(0, 0.8), skill);
    for (std::uint64_t leg = 0, turn = random.below(4); leg < 10; ++leg, ++turn) {
      input += fmt::format(", {{at: {}, yaw: {}, move: [0, 0.3]}}", leg, turn * 90);
    }
    text += fmt::format(
        "  - {{id: a{}, faction: f{}, health: 1e6, position: [{}, 0.08, {}], controller: {{type: motor}}, "
        "move_space: actor, skills: [{}], input: [{}]}}\n",
        actor, random.below(2), actor % side * 4, actor / side * 4, skill, input);
  }
  LoadContext context(LoadOptions{});
  return load_scenario_text(text, "brawl", {}, context);
}

Scenario make_siege(bool navigates) {
  std::string text = R"(duration: 10
skills: {jab: {aim: selected, max_distance: 2, cooldown: 0.5, on_hit: [{damage: 1}]}}
level:
  - {box: {size: [120, 1, 120]}, position: [0, -0.5, 0]}
)";
  for (int wall = 0; wall < 60; ++wall) {
    const Vec3 at = yaw_rotation(137.5 * wall).forward * (12 + wall / 2.0);
    text += fmt::format("  - {{box: {{size: [5, 3, 0.5]}}, position: [{}, 1.5, {}], rotation: [0, {}, 0]}}\n", at.x,
                        at.z, 137.5 * wall);
  }
  text +=
      "actors:\n  - {id: prey, faction: prey, health: 1e6, position: [0, 0.08, 0], controller: {type: motor}, "
      "input: [{at: 0, move_to: [[6, 0, 0], [0, 0, 6], [-6, 0, 0], [0, 0, -6], [6, 0, 0], [0, 0, 6]]}]}\n";
  for (int actor = 0; actor < 100; ++actor) {
    const Vec3 at = yaw_rotation(3.6 * actor).forward * 45;
    text += fmt::format(
        "  - {{id: a{}, faction: pack, position: [{}, 0.08, {}], navigate: {}, "
        "controller: {{type: motor, movement: {{max_forward_speed: 8, max_sideways_speed: 8, max_backwards_speed: "
        "8}}}}, "
        "skills: [jab], input: [{{at: 0, attack: {{target: prey, skill: jab}}}}]}}\n",
        actor, at.x, at.z, navigates);
  }
  LoadContext context(LoadOptions{});
  return load_scenario_text(text, "siege", {}, context);
}

}  // namespace ghostrun::playback
