#include <fmt/format.h>
#include <gtest/gtest.h>

#include "support/played.h"
#include "support/project.h"
#include "trace/recorder.h"

namespace ghostrun::test {
namespace {

// Of every tick from here to the end.
std::string digest_of_the_rest(Runner& runner, const Scenario& scenario) {
  RunDigest digest(*scenario.model);
  while (!runner.is_finished()) {
    runner.step();
    digest.observe(runner.moment());
  }
  return digest.text();
}

void expect_restores(const Scenario& scenario, const Scenario& loaded_again) {
  for (const double share : {0.0, 0.13, 0.37, 0.5, 0.81}) {
    Runner original(scenario);
    while (static_cast<double>(original.state().tick) < share * static_cast<double>(scenario.last_tick))
      original.step();
    const Snapshot snapshot = original.snapshot();
    const std::string expected = digest_of_the_rest(original, scenario);
    const Snapshot last = original.snapshot();

    Runner fresh(loaded_again);
    for (Runner* runner : {&fresh, &original}) {
      runner->restore(snapshot);
      ASSERT_EQ(digest_of_the_rest(*runner, scenario), expected)
          << scenario.path << " from tick " << snapshot.state.tick;
      ASSERT_TRUE(runner->snapshot() == last) << scenario.path << " from tick " << snapshot.state.tick;
    }
  }
}

TEST(Restore, EveryShippedScenarioGivesTheSameBitsInAFreshWorldAndWhenRewound) {
  const std::vector<std::string> paths = source_files("scenarios", ".yaml");
  ASSERT_GT(paths.size(), 50U);
  for (const std::string& path : paths) expect_restores(load_file(path), load_file(path));
}

TEST(Restore, SoDoesACrowdAmongMovingCollidersOnEitherKindOfQuery) {
  for (const char* queries : {"exact", "stock"}) {
    Random random{11};
    Overrides crowd{fmt::format("queries={}", queries),
                    "duration=3",
                    "frame_rate=37",
                    "invariants={stuck_for: 0.3, max_speed: 9}",
                    "level[1]={box: {size: [7, 1, 0.3]}, motion: {spin: [0, 80, 0]}, position: [0, 0.5, 3]}",
                    "level[2]={sphere: {radius: 2}, trigger: true, motion: {velocity: [1, 0, 1]}}"};
    const std::array controllers{"motor", "motor, use_fixed_update: false", "simple_motor", "third_person"};
    for (int actor = 1; actor < 9; ++actor) {
      crowd.push_back(
          fmt::format("actors[{0}]={{id: a{0}, position: [{1}, 0.08, 1.5], controller: {{type: {2}}}, input: {3}}}",
                      actor, actor * 1.2 - 4, controllers.at(actor % 4), random_input(random, 3)));
    }
    expect_restores(load(kYard, crowd), load(kYard, crowd));
  }
}

}  // namespace
}  // namespace ghostrun::test
