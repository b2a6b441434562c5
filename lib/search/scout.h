#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "search/archive.h"
#include "search/failure.h"

namespace ghostrun {

struct Sighting {
  Failure failure;
  Vec3 foothold;  // Where the actor last stood, which tells one hole from another better than where it fell to.
  std::shared_ptr<const Route> route;
};

// What one trip from a visit found.
struct Trip {
  std::vector<std::pair<CellKey, Visit>> visits;
  std::optional<Sighting> sighting;
  Tick ticks = 0;
};

// A few seconds of runs, jumps, crouches and casts from the tick `from`. It starts by letting go of all that was held.
Script improvise(const Scenario& scenario, ActorIndex actor, Tick from, Tick ticks, Random& random);

// Plays improvised input for one actor. Its trips depend on their arguments alone. One thread at a time.
class Scout {
 public:
  Scout(Scenario scenario, ActorIndex actor) : scenario_(std::move(scenario)), actor_(actor) {}

  [[nodiscard]] Visit start() {
    return {lookout_.runner().snapshot(), std::make_shared<const Route>(nullptr, Script())};
  }
  Trip go(const Visit& from, Random random, const Archive& archive);

 private:
  [[nodiscard]] std::uint64_t mood_of(const State& state, const Stance& stance) const;

  Scenario scenario_;
  ActorIndex actor_;
  Lookout lookout_{scenario_};
};

}  // namespace ghostrun
