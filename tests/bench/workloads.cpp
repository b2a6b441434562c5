#include "workloads.h"

#include <fmt/format.h>

#include <cmath>
#include <numbers>
#include <random>

namespace ghostrun::playback {
namespace {

// The levels are defined by the numbers of Python's random.Random(seed): a Mersenne Twister, seeded from an array.
class PythonRandom {
 public:
  explicit PythonRandom(std::uint32_t seed) {
    ArraySeed sequence{seed};
    twister_.seed(sequence);
  }

  double uniform(double low, double high) {
    const auto upper = static_cast<double>(twister_() >> 5U);
    const auto lower = static_cast<double>(twister_() >> 6U);
    return low + (high - low) * ((upper * 0x1p26 + lower) * 0x1p-53);
  }

 private:
  struct ArraySeed {
    using result_type = std::uint32_t;
    std::uint32_t key;

    void generate(std::uint32_t* state, const std::uint32_t* end) const {
      const auto size = static_cast<std::uint32_t>(end - state);
      const auto spread = [&](std::uint32_t at) { return state[at - 1] ^ (state[at - 1] >> 30U); };
      state[0] = 19650218;
      for (std::uint32_t at = 1; at < size; ++at) state[at] = 1812433253U * spread(at) + at;
      for (std::uint32_t turn = 0; turn < 2 * size - 1; ++turn) {
        const std::uint32_t at = 1 + turn % (size - 1);
        state[at] =
            turn < size ? (state[at] ^ spread(at) * 1664525U) + key : (state[at] ^ spread(at) * 1566083941U) - at;
        if (at == size - 1) state[0] = state[at];
      }
      state[0] = 0x80000000U;
    }
  };

  std::mt19937 twister_;
};

Workload walled(const std::string& name, double half) {
  Workload workload{name};
  for (const double side : {half, -half}) workload.boxes.push_back({{2 * half, 30, 1}, {0, 5, side}});
  for (const double side : {half, -half}) workload.boxes.push_back({{1, 30, 2 * half}, {side, 5, 0}});
  PythonRandom random(3);
  for (Tick tick = 0; tick < kTicks; tick += kTicksAHeading) {
    const double angle = random.uniform(0, 2 * std::numbers::pi);
    workload.headings.push_back({std::round(std::sin(angle) * 1e4) / 1e4, std::round(std::cos(angle) * 1e4) / 1e4});
  }
  return workload;
}

Workload cluttered() {
  Workload workload = walled("boxes", 30);
  workload.boxes.push_back({{200, 1, 200}, {0, -0.5, 0}});
  PythonRandom random(7);
  while (workload.boxes.size() < 200) {
    const Vec3 position{random.uniform(-29, 29), 0, random.uniform(-29, 29)};
    const Vec3 size = random.uniform(0, 1) < 0.3
                          ? Vec3{random.uniform(0.4, 1.2), 8, random.uniform(0.4, 1.2)}
                          : Vec3{random.uniform(1, 4), random.uniform(0.16, 0.44), random.uniform(1, 4)};
    if (length(position) > 4) workload.boxes.push_back({size, position, random.uniform(0, 180)});
  }
  return workload;
}

Workload terrain(const std::string& name, double cell) {
  constexpr std::uint32_t kCells = 256;
  Workload workload = walled(name, 120 * cell);
  for (std::uint32_t row = 0; row <= kCells; ++row) {
    for (std::uint32_t column = 0; column <= kCells; ++column) {
      const double x = (column - kCells / 2.0) * cell;
      const double z = (row - kCells / 2.0) * cell;
      const double y = 2 * std::sin(x * 0.11) * std::cos(z * 0.09) + 0.4 * std::sin(x * 0.5 + 1) * std::sin(z * 0.43) +
                       0.05 * std::sin(x * 2.1) * std::sin(z * 1.7);
      workload.vertices.push_back({x, std::round(y * 1e5) / 1e5, z});
      if (row == kCells || column == kCells) continue;
      const std::uint32_t corner = row * (kCells + 1) + column;
      workload.triangles.push_back({corner, corner + kCells + 1, corner + 1});
      workload.triangles.push_back({corner + 1, corner + kCells + 1, corner + kCells + 2});
    }
  }
  return workload;
}

}  // namespace

std::string Workload::timeline() const {
  std::string input;
  for (Tick tick = 0; const Vec2 heading : headings) {
    input += fmt::format("{{tick: {}, move: [{}, {}]}}, {{tick: {}, for: 0.02, jump: true}},", tick, heading.x,
                         heading.y, tick + kTicksAHeading / 2);
    tick += kTicksAHeading;
  }
  return input;
}

Scenario Workload::scenario(const std::string& controller, const std::string& queries) const {
  LoadContext context(LoadOptions{});
  Scenario made =
      load_scenario_text(fmt::format("{{duration: {}, queries: {}, invariants: {{min_y: -10}}, "
                                     "actors: [{{id: hero, position: [0, 3, 0], controller: {}, input: [{}]}}]}}",
                                     kTicks / 50, queries, controller, timeline()),
                         name, {}, context);

  std::vector<ColliderConfig>& level = made.config.level.edit();
  for (const Box& box : boxes)
    level.push_back({.box = BoxConfig{box.size}, .position = box.position, .rotation = {0, box.yaw, 0}});
  if (!triangles.empty()) level.push_back({.mesh = MeshConfig{.vertices = vertices, .triangles = triangles}});
  made.model = std::make_shared<const Model>(made.config.rules, std::make_shared<const Level>(level),
                                             std::vector{made.config.actors.front().actor});
  return made;
}

Scenario Workload::scripted() const {
  std::string level;
  for (const auto& [size, at, yaw] : boxes) {
    level += fmt::format("{{box: {{size: [{}, {}, {}]}}, position: [{}, {}, {}], rotation: [0, {}, 0]}},", size.x,
                         size.y, size.z, at.x, at.y, at.z, yaw);
  }
  LoadContext context(LoadOptions{});
  return load_scenario_text(
      fmt::format("{{include: '{}/examples/scripts/scenarios/_first_person.yaml', duration: {}, level: [{}], "
                  "invariants: {{min_y: -10}}, actors: [{{id: hero, position: [0, 3, 0], input: [{}], behaviours: "
                  "[{{class: FirstPersonController, fields: {{walkSpeed: 6, jumpHeight: 0.9}}}}]}}]}}",
                  GHOSTRUN_SOURCE, kTicks / 50, level, timeline()),
      name, {}, context);
}

std::vector<Workload> make_workloads() { return {cluttered(), terrain("terrain", 1), terrain("dense", 0.25)}; }

}  // namespace ghostrun::playback
