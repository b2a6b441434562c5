// A program apart, because it replaces the allocator that the sanitizers watch in the other tests.
#include <LinearMath/btAlignedAllocator.h>
#include <gtest/gtest.h>
#include <pthread.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <new>

#include "run/runner.h"
#include "trace/recorder.h"

namespace {

std::size_t allocations = 0;

void* allocate(std::size_t size) {
  ++allocations;
  return std::malloc(size);
}

}  // namespace

void* operator new(std::size_t size) { return allocate(size); }
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace ghostrun::test {
namespace {

std::size_t allocations_until(Tick end, Runner& runner, RunDigest& digest) {
  btAlignedAllocSetCustom(allocate, std::free);
  const std::size_t before = allocations;
  while (runner.state().tick < end) {
    runner.step();
    digest.observe(runner.moment());
  }
  return allocations - before;
}

// The first passes grow the buffers.
TEST(SteadyState, NoTickOfAShippedScenarioAllocates) {
  LoadContext context(LoadOptions{});
  std::size_t while_growing = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(GHOSTRUN_SOURCE "/scenarios")) {
    if (entry.path().extension() != ".yaml" || entry.path().filename().string().starts_with('_')) continue;
    const Scenario scenario = load_scenario(entry.path().string(), {}, context);
    // Bullet's own queries allocate as they please.
    if (scenario.config.rules.queries == Queries::stock) continue;
    Runner runner(scenario);
    RunDigest digest(*scenario.model);
    const Snapshot start = runner.snapshot();
    bool is_piercing = false;
    for (int pass = 0; pass < 4; ++pass) {
      while_growing += allocations_until(scenario.last_tick, runner, digest);
      is_piercing = std::ranges::any_of(runner.state().combat.projectiles,
                                        [](const Projectile& one) { return one.pierced.capacity() > 0; });
      runner.restore(start);
    }
    // Going back drops the list of a projectile that is still in flight, which the next would have reused.
    if (is_piercing) continue;
    EXPECT_EQ(allocations_until(scenario.last_tick, runner, digest), 0U) << scenario.path;
  }
  EXPECT_GT(while_growing, 0U);
}

// It is here since the other tests' program isolates decoders, as the command line does.
TEST(Library, ReadsAMeshWithoutForking) {
  static int forks = 0;
  pthread_atfork([] { ++forks; }, nullptr, nullptr);
  LoadContext context(LoadOptions{});
  const Scenario scenario = load_scenario(GHOSTRUN_SOURCE "/tests/releases/0.1.0/scenarios/hop.yaml", {}, context);
  EXPECT_TRUE(
      std::ranges::any_of(scenario.config.level, [](const ColliderConfig& one) { return one.mesh && one.mesh->file; }));
  EXPECT_EQ(forks, 0);
}

TEST(SteadyState, AnEndlessFightAmongMoversStopsAllocating) {
  LoadContext context(LoadOptions{});
  const Scenario scenario = load_scenario_text(R"(
duration: 200
level:
  - {box: {size: [100, 1, 100]}, position: [0, -0.5, 0]}
  - {box: {size: [3, 1, 0.3]}, position: [4, 0.5, 0], motion: {spin: [0, 90, 0]}}
  - {sphere: {radius: 1}, position: [0, 1, 0], trigger: true}
anchors: [&busy {perform_while_moving: true, auto_queue: true, cooldown: 0.5, on_hit: [{damage: 1}]}]
skills:
  lance: {<<: *busy, projectile: {count: 2, between_delay: 0.1, destroy_on_hit: false}}
  sweep: {<<: *busy, targeting_angle: 360, max_distance: 9, instant: {hit_delay: 0.1}, secondary: {max_targets: 2}}
actors:
  - {id: a, faction: red, health: 1e6, skills: [lance], controller: {type: motor}, input: [{at: 0, cast: lance}]}
  - {id: b, faction: blue, health: 1e6, position: [0, 0, 3], skills: [sweep], controller: {type: third_person},
     input: [{at: 0, cast: sweep}]}
  - {id: c, faction: blue, health: 1e6, position: [0, 0, 6], controller: {type: simple_motor}}
)",
                                               "fight", {}, context);
  Runner runner(scenario);
  RunDigest digest(*scenario.model);
  allocations_until(1000, runner, digest);
  const double health = runner.state().combat.fighters[2].health;
  EXPECT_EQ(allocations_until(scenario.last_tick, runner, digest), 0U);
  EXPECT_LT(runner.state().combat.fighters[2].health, health - 100);
}

}  // namespace
}  // namespace ghostrun::test
