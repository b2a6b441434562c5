#include "coverage.h"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <cstdlib>
#include <set>

#include "files/quoting.h"
#include "search/explore.h"
#include "search/improvise.h"
#include "workloads.h"

namespace ghostrun::playback {
namespace {

constexpr int kSeeds = 5;

// The same moves as `explore` makes, but each go starts again from the start.
std::size_t cells_by_random_input(Scenario scenario, Tick budget, Tick ticks_a_go, std::uint64_t seed) {
  std::set<CellKey> cells;
  Random random{seed};
  const double rate = scenario.config.rules.tick_rate;
  Runner runner(scenario);
  const Snapshot start = runner.snapshot();
  while (budget > 0) {
    scenario.timelines[0] =
        Timeline(items_of(improvise(scenario, 0, {}, true, 0, ticks_a_go, random), rate), rate, {scenario.actors});
    for (runner.restore(start); runner.state().tick < ticks_a_go && runner.violations().empty() && budget > 0;
         --budget) {
      runner.step();
      if (runner.simulation().stance(0).grounded) cells.insert(cell_at(runner.state().actors[0].body.position));
    }
  }
  return cells.size();
}

// Each count is the mean over the seeds.
void measure_coverage(benchmark::State& state, const Scenario& scenario) {
  const Tick budget = state.range(0);
  LoadContext context(LoadOptions{});
  std::uint64_t seeds = 0;
  std::size_t explored = 0;
  for ([[maybe_unused]] auto iteration : state)
    explored += explore(scenario, {.budget = budget, .seed = ++seeds, .jobs = 1}, context).cells.size();
  std::size_t restarted = 0;
  std::size_t unbroken = 0;
  for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
    restarted += cells_by_random_input(scenario, budget, 500, seed);
    unbroken += cells_by_random_input(scenario, budget, budget, seed);
  }
  for (const auto& [name, cells] :
       {std::pair{"cells", explored}, {"random_10s", restarted}, {"random_unbroken", unbroken}})
    state.counters[name] = benchmark::Counter(static_cast<double>(cells), benchmark::Counter::kAvgIterations);
  state.counters["ticks"] =
      benchmark::Counter(static_cast<double>(budget), benchmark::Counter::kIsIterationInvariantRate);
}

}  // namespace

void register_coverage() {
  benchmark::RegisterBenchmark("explore/boxes",
                               [](benchmark::State& state) {
                                 measure_coverage(state, make_workloads().front().scenario(
                                                             "{type: motor, jumping: {extra_height: 0}}", "exact"));
                               })
      ->Arg(1'000'000)
      ->Iterations(kSeeds)
      ->Unit(benchmark::kMillisecond);
  const char* const mesh = std::getenv("GHOSTRUN_BENCH_MESH");  // NOLINT(concurrency-mt-unsafe): nothing sets one.
  if (mesh == nullptr) return;
  benchmark::RegisterBenchmark(
      "explore/mesh",
      [mesh](benchmark::State& state) {
        LoadContext context(LoadOptions{});
        const std::string text = fmt::format(
            "{{duration: 1, invariants: {{min_y: -10}}, level: [{{mesh: {{file: {}}}}}], actors: [{{id: a, position: "
            "[-12, 10.1, -40], controller: "
            "{{type: motor, jumping: {{extra_height: 0}}, movement: {{max_forward_speed: 6, max_sideways_speed: 6, "
            "max_backwards_speed: 6}}}}}}]}}",
            json_string(mesh));
        measure_coverage(state, load_scenario_text(text, "mesh", {}, context));
      })
      ->Arg(10'000)
      ->Arg(30'000)
      ->Arg(100'000)
      ->Arg(300'000)
      ->Arg(1'000'000)
      ->Arg(3'000'000)
      ->Iterations(kSeeds)
      ->Unit(benchmark::kMillisecond);
}

}  // namespace ghostrun::playback
