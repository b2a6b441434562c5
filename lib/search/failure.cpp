#include "search/failure.h"

#include <fmt/core.h>

#include "core/text.h"

namespace ghostrun {

bool Failure::is_like(const Failure& other) const {
  constexpr double kSamePlace = 3;
  // Put so that a position which is no number is like any other.
  return is_of_a_kind_with(other) && !(length(position - other.position) > kSamePlace);
}

std::string failure_text(const Failure& failure, const ScenarioConfig& config) {
  const Vec3 at = failure.position;
  return fmt::format(
      "{} breaks {} at [{}, {}, {}]", failure.actor,
      failure.expectation ? std::string_view(config.expect[*failure.expectation].text) : name_of(failure.invariant),
      rounded_text(at.x, 1), rounded_text(at.y, 1), rounded_text(at.z, 1));
}

Lookout::Lookout(const Scenario& scenario) : scenario_(scenario), runner_(scenario) {
  for (std::size_t index = 0; const Expectation& expectation : scenario.config.expect) {
    if (expectation.is_standing()) judges_.emplace_back(index, Judge(expectation, scenario, runner_.layouts()));
    ++index;
  }
}

const std::vector<Failure>& Lookout::look() {
  failures_.clear();
  for (const Violation& violation : runner_.violations()) {
    if (violation.tick == runner_.state().tick)
      failures_.push_back({std::nullopt, violation.invariant, violation.actor, violation.tick, violation.position});
  }
  if (judges_.empty()) return failures_;
  const Moment moment = runner_.moment();
  for (const auto& [index, judge] : judges_) {
    if (!judge.is_broken_by(moment)) continue;
    const ActorIndex actor = judge.actor();
    failures_.push_back(
        {index, {}, scenario_.model->actors()[actor].id, moment.tick, runner_.state().actors[actor].body.position});
  }
  return failures_;
}

}  // namespace ghostrun
