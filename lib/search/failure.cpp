#include "search/failure.h"

#include <fmt/format.h>

#include "core/text.h"

namespace ghostrun {

bool Failure::is_like(const Failure& other) const {
  constexpr double kSamePlace = 3;
  // Put so that a position which is no number is like any other.
  return is_of_a_kind_with(other) && (!site.empty() || !(length(position - other.position) > kSamePlace));
}

std::string failure_text(const Failure& failure, const ScenarioConfig& config) {
  const Vec3 at = failure.position;
  return fmt::format(
      "{} breaks {}{} at [{}, {}, {}]", failure.actor,
      failure.expectation ? std::string_view(config.expect[*failure.expectation].text) : name_of(failure.invariant),
      failure.site.empty() ? "" : " in " + failure.site, rounded_text(at.x, 1), rounded_text(at.y, 1),
      rounded_text(at.z, 1));
}

FailureMonitor::FailureMonitor(const Scenario& scenario) : scenario_(scenario), runner_(scenario) {
  for (std::size_t index = 0; const Expectation& expectation : scenario.config.expect) {
    if (expectation.is_standing())
      (expectation.scope.event ? counters_ : judges_)
          .emplace_back(index, Judge(expectation, scenario, runner_.layouts()));
    ++index;
  }
  counts_.resize(counters_.size());
}

void FailureMonitor::step() {
  runner_.step();
  excesses_.clear();
  if (counters_.empty() || runner_.events().empty()) return;
  const Moment moment = runner_.moment();
  for (std::size_t counter = 0; counter < counters_.size(); ++counter) {
    const auto& [index, judge] = counters_[counter];
    for (const Event& event : moment.events) {
      if (!judge.counts(event, moment)) continue;
      if (judge.allows(counts_[counter] + 1)) {
        ++counts_[counter];
      } else {
        excesses_.push_back(breach_of(index, event.actor));
      }
    }
  }
}

void FailureMonitor::restore(const SearchSnapshot& snapshot) {
  runner_.restore(snapshot);
  counts_ = snapshot.counts;
  excesses_.clear();
}

Failure FailureMonitor::breach_of(std::size_t expectation, ActorIndex actor) const {
  const State& state = runner_.state();
  return {expectation, {}, scenario_.model->actors()[actor].id, state.tick, state.actors[actor].body.position};
}

const std::vector<Failure>& FailureMonitor::look() {
  failures_.clear();
  for (const Violation& violation : runner_.violations()) {
    if (violation.tick == runner_.state().tick)
      failures_.push_back(
          {std::nullopt, violation.invariant, violation.actor, violation.tick, violation.position, violation.site});
  }
  failures_.insert(failures_.end(), excesses_.begin(), excesses_.end());
  if (judges_.empty()) return failures_;
  const Moment moment = runner_.moment();
  for (const auto& [index, judge] : judges_) {
    if (judge.is_broken_by(moment)) failures_.push_back(breach_of(index, judge.actor()));
  }
  return failures_;
}

}  // namespace ghostrun
