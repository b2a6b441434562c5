#pragma once

#include <optional>
#include <string>
#include <vector>

#include "run/runner.h"

namespace ghostrun {

// A breach of an invariant, or of an `always` or `never` expectation. `minimize` and `explore` share this identity.
struct Failure {
  std::optional<std::size_t> expectation;  // Its place in `expect`. Otherwise it is the invariant.
  Invariant invariant = Invariant::finite;
  std::string actor;
  Tick tick = 0;
  Vec3 position;

  [[nodiscard]] bool is_of_a_kind_with(const Failure& other) const {
    return expectation == other.expectation && invariant == other.invariant && actor == other.actor;
  }
  // Of a kind, and in roughly the same place.
  [[nodiscard]] bool is_like(const Failure& other) const;
};

// Such as "hero breaks min_y at [1, -5, 2]".
std::string failure_text(const Failure& failure, const ScenarioConfig& config);

// Steps a scenario for as long as it is asked to, past its duration too, and looks out for failures.
class Lookout {
 public:
  // Its timelines are read afresh after each restore.
  explicit Lookout(const Scenario& scenario);

  // Those that are there at this tick. They last until the next call.
  const std::vector<Failure>& look();
  [[nodiscard]] Runner& runner() { return runner_; }

 private:
  const Scenario& scenario_;
  Runner runner_;
  std::vector<std::pair<std::size_t, Judge>> judges_;
  std::vector<Failure> failures_;
};

}  // namespace ghostrun
