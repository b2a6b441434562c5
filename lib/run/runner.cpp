#include "run/runner.h"

#include <algorithm>

#include "settings/settings.h"
#include "trace/recorder.h"

namespace ghostrun {

Runner::Runner(const Scenario& scenario)
    : scenario_(scenario),
      simulation_(scenario.model),
      guard_(scenario.config.invariants),
      invariant_states_(scenario.timelines.size()),
      inputs_(invariant_states_.size()),
      inputs_end_(invariant_states_.size()),
      layouts_(layouts_of(*scenario.model)),
      values_(invariant_states_.size()) {}

void Runner::step() {
  for (std::size_t actor = 0; actor < inputs_.size(); ++actor) {
    if (state().tick < inputs_end_[actor]) continue;
    const Timeline::Stretch stretch = scenario_.timelines[actor].at(state().tick);
    inputs_[actor] = stretch.input;
    inputs_end_[actor] = stretch.ends;
  }
  for (auto& [actor, source] : sources_) {
    inputs_[actor] = source.next({scenario_, simulation_, actor, inputs_[actor]});
    inputs_end_[actor] = 0;
  }
  events_.clear();
  simulation_.step(inputs_, events_);
  guard_.inspect(simulation_, inputs_, invariant_states_, events_, violations_);
}

void Runner::reread_timelines() { std::ranges::fill(inputs_end_, 0); }

Moment Runner::moment() {
  for (ActorIndex actor = 0; actor < layouts_.size(); ++actor) {
    layouts_[actor].sample(simulation_, actor, values_[actor]);
  }
  return {state().tick, values_, events_, state().combat.projectiles, &simulation_};
}

void Runner::restore(const Snapshot& snapshot) {
  simulation_.restore(snapshot.state);
  invariant_states_ = snapshot.invariant_states;
  sources_ = snapshot.sources;
  reread_timelines();
  events_.clear();
  violations_.clear();
}

bool Outcome::is_clean() const { return violations.empty() && std::ranges::all_of(verdicts, &Verdict::is_met); }

Outcome run(const Scenario& scenario, std::initializer_list<Observer*> observers) {
  Runner runner(scenario);
  std::vector<Judge> judges;
  judges.reserve(scenario.config.expect.size());
  for (const Expectation& expectation : scenario.config.expect)
    judges.emplace_back(expectation, scenario, runner.layouts());

  Outcome outcome;
  for (std::size_t told = 0;; runner.step()) {
    const Moment moment = runner.moment();
    // Those of the start are still there after the first tick.
    const std::span notes = runner.state().scene.notes;
    for (const Note& note : notes.subspan(moment.tick == 1 ? told : 0)) outcome.log.push_back({moment.tick, note});
    told = notes.size();
    for (Judge& judge : judges) judge.observe(moment);
    for (Observer* observer : observers) {
      if (observer != nullptr) observer->observe(moment);
    }
    if (runner.is_finished()) break;
  }

  for (Observer* observer : observers) {
    if (observer != nullptr) observer->observe_end(runner.simulation());
  }
  outcome.violations = runner.violations();
  for (const Judge& judge : judges) outcome.verdicts.push_back(judge.verdict());
  return outcome;
}

Recording record(const Scenario& scenario, Observer* also) {
  Recorder recorder(*scenario.model);
  Recording recording{run(scenario, {&recorder, also}), recorder.finish()};
  recording.trace.settings = settings_of(scenario);
  return recording;
}

}  // namespace ghostrun
