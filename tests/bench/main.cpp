#include <benchmark/benchmark.h>

#include "brawl.h"
#include "bullet_walker.h"
#include "commands.h"
#include "coverage.h"
#include "jolt/jolt_walker.h"
#include "large.h"
#include "refusals.h"
#include "run/runner.h"
#include "scripts.h"
#include "scripts/dotnet.h"
#include "trace/recorder.h"
#include "workloads.h"

namespace ghostrun::playback {
namespace {

constexpr const char* kMotor =
    "{type: motor, jumping: {base_height: 0.9, extra_height: 0}, "
    "movement: {max_forward_speed: 6, max_sideways_speed: 6, max_backwards_speed: 6, gravity: 20}}";

// Our whole tick: inputs, controller, invariants and digest.
class OurWalker {
 public:
  explicit OurWalker(Scenario scenario)
      : scenario_(std::move(scenario)), runner_(scenario_), digest_(*scenario_.model) {}

  void step() {
    runner_.step();
    digest_.observe(runner_.moment());
  }

  [[nodiscard]] Vec3 position() const { return runner_.state().actors.front().body.position; }

 private:
  Scenario scenario_;
  Runner runner_;
  RunDigest digest_;
};

// An iteration is a tick. The distance shows that each controller did like work.
template <class Walker>
void measure(benchmark::State& state, Walker walker) {
  double walked = 0;
  for ([[maybe_unused]] auto iteration : state) {
    const Vec3 before = walker.position();
    walker.step();
    walked += length(horizontal(walker.position() - before));
  }
  state.counters["metres"] = walked;
  if (walker.position().y < -10) state.SkipWithError("it fell out of the level");
}

// An iteration is a tick of the whole crowd. The hits show that each size does like work an actor.
void measure_crowd(benchmark::State& state, const Scenario& scenario) {
  Runner{scenario}.step();  // Builds any navigation mesh.
  Runner runner(scenario);
  RunDigest digest(*scenario.model);
  double hits = 0;
  for ([[maybe_unused]] auto iteration : state) {
    runner.step();
    const Moment moment = runner.moment();
    digest.observe(moment);
    hits += static_cast<double>(std::ranges::count(moment.events, EventKind::hit, &Event::kind));
  }
  state.counters["hits_an_actor"] = hits / static_cast<double>(scenario.config.actors.size());
}

template <class Make>
void add_crowd(const char* name, Make make) {
  benchmark::RegisterBenchmark(name, [make](benchmark::State& state) { measure_crowd(state, make()); })
      ->Iterations(kBrawlTicks)
      ->Repetitions(9)
      ->Unit(benchmark::kMicrosecond)
      ->DisplayAggregatesOnly();
}

template <class Make>
void add(const std::string& name, Make make) {
  benchmark::RegisterBenchmark(name.c_str(), [make](benchmark::State& state) { measure(state, make()); })
      ->Iterations(kTicks)
      ->Repetitions(15)
      ->ComputeStatistics("least", [](const std::vector<double>& values) { return std::ranges::min(values); })
      ->DisplayAggregatesOnly();
}

}  // namespace
}  // namespace ghostrun::playback

int main(int argc, char** argv) {
  using namespace ghostrun::playback;
  const std::vector<Workload> workloads = make_workloads();
  for (const Workload& workload : workloads) {
    add(workload.name + "/motor", [&] { return OurWalker(workload.scenario(kMotor, "exact")); });
    add(workload.name + "/third_person", [&] { return OurWalker(workload.scenario("{type: third_person}", "exact")); });
    add(workload.name + "/simple_motor", [&] { return OurWalker(workload.scenario("{type: simple_motor}", "exact")); });
    add(workload.name + "/motor_on_stock_queries", [&] { return OurWalker(workload.scenario(kMotor, "stock")); });
    add(workload.name + "/btKinematicCharacterController", [&] { return BulletWalker(workload); });
#ifdef GHOSTRUN_WITH_JOLT
    add(workload.name + "/CharacterVirtual", [&] { return JoltWalker(workload); });
#endif
  }
  if (!ghostrun::engine_assembly().empty()) {
    add("boxes/scripts", [&] { return OurWalker(workloads.front().scripted()); });
    register_scripts();
  }
  add_crowd("fight/100", [] { return make_brawl(100); });
  add_crowd("fight/1000", [] { return make_brawl(1000); });
  add_crowd("siege/straight", [] { return make_siege(false); });
  add_crowd("siege/navigating", [] { return make_siege(true); });
  register_commands();
  register_large_files();
  register_refusals();
  register_coverage();
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
}
