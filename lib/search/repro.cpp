#include "search/repro.h"

#include <algorithm>

#include "config/writer.h"
#include "scenario/rewrite.h"

namespace ghostrun {
namespace {

constexpr Tick kLeastStride = 10;
constexpr Tick kMostCheckpoints = 1500;

std::vector<InputSequence> sequences_of(const Scenario& scenario) {
  std::vector<InputSequence> sequences;
  sequences.reserve(scenario.timelines.size());
  for (ActorIndex actor = 0; actor < scenario.timelines.size(); ++actor)
    sequences.push_back(sequence_of(scenario.inputs_of(actor), scenario.config.rules.tick_rate));
  return sequences;
}

}  // namespace

Repro::Repro(const Scenario& scenario, const std::optional<Failure>& only, LoadContext& context)
    : context_(context), ignores_other_kinds_(only.has_value()), playback_(std::make_unique<Playback>(scenario)) {
  std::vector<InputSequence> sequences = sequences_of(scenario);
  set_timelines(sequences);
  original_ = play(*playback_, playback_->start, scenario.last_tick, only);
  if (original_) adopt(std::move(sequences), 0, *original_);
}

std::size_t Repro::input_count() const {
  std::size_t count = 0;
  for (const InputSequence& sequence : sequences_) count += sequence.size();
  return count;
}

void Repro::set_timelines(const std::vector<InputSequence>& sequences) {
  Scenario& scenario = playback_->scenario;
  const double rate = scenario.config.rules.tick_rate;
  for (std::size_t actor = 0; actor < sequences.size(); ++actor) {
    scenario.timelines[actor] =
        Timeline(items_of(sequences[actor], rate), rate, {scenario.actors, scenario.config.actors[actor].actor.skills});
    ticks_spent_ += static_cast<Tick>(sequences[actor].size()) + 1;
  }
}

std::optional<Failure> Repro::play(Playback& playback, const SearchSnapshot& from, Tick deadline,
                                   const std::optional<Failure>& kind) {
  const Runner& runner = playback.monitor.runner();
  for (playback.monitor.restore(from);; playback.monitor.step()) {
    ticks_spent_ += static_cast<Tick>(from.invariant_states.size());
    for (const Failure& failure : playback.monitor.look()) {
      if (!ignores_other_kinds_ || failure.is_of_a_kind_with(*kind)) return failure;
    }
    if (runner.state().tick >= deadline) return std::nullopt;
  }
}

void Repro::adopt(std::vector<InputSequence> sequences, Tick since, Failure failure) {
  sequences_ = std::move(sequences);
  for (InputSequence& sequence : sequences_)
    std::erase_if(sequence, [&](const TimedInput& input) { return input.starts >= failure.tick; });
  failure_ = std::move(failure);

  std::erase_if(checkpoints_, [&](const Checkpoint& point) {
    return point.snapshot.state.tick > since || point.snapshot.state.tick >= failure_->tick;
  });
  FailureMonitor& monitor = playback_->monitor;
  const Runner& runner = monitor.runner();
  if (checkpoints_.empty()) checkpoints_.push_back({playback_->start, true});
  const Tick stride = std::max(kLeastStride, failure_->tick / kMostCheckpoints);
  const ActorIndex actor = subject();
  for (monitor.restore(checkpoints_.back().snapshot); runner.state().tick + 1 < failure_->tick; ++ticks_spent_) {
    monitor.step();
    if (runner.state().tick % stride == 0)
      checkpoints_.push_back({monitor.snapshot(), runner.simulation().stance(actor).grounded});
  }
}

bool Repro::try_sequences(std::vector<InputSequence> sequences, Tick since, Tick deadline) {
  set_timelines(sequences);
  const auto later = std::ranges::upper_bound(checkpoints_, since, {},
                                              [](const Checkpoint& point) { return point.snapshot.state.tick; });
  const std::optional<Failure> failure = play(*playback_, (later - 1)->snapshot, deadline, original_);
  if (!failure || !failure->is_like(*original_)) return false;
  adopt(std::move(sequences), since, *failure);
  return true;
}

bool Repro::try_tree(const NodePtr& tree, Tick deadline) {
  std::unique_ptr<Playback> playback;
  try {
    playback = std::make_unique<Playback>(load_scenario_tree(tree, scenario().path, context_));
  } catch (const InputError&) {
    return false;
  }
  // The tree has no other expectation than the one that failed.
  Failure wanted = *original_;
  if (wanted.expectation) wanted.expectation = 0;
  const std::optional<Failure> failure = play(*playback, playback->start, deadline, wanted);
  if (!failure || !failure->is_like(wanted)) return false;
  original_ = wanted;
  playback_ = std::move(playback);
  checkpoints_.clear();
  adopt(sequences_of(scenario()), 0, *failure);
  return true;
}

std::optional<Tick> Repro::arrival_at(Vec3 place, Tick deadline) {
  std::vector<InputSequence> sequences = sequences_;
  sequences[subject()] = {{.item = {.move_to = Itinerary(place)}}};
  set_timelines(sequences);
  const Runner& runner = playback_->monitor.runner();
  for (playback_->monitor.restore(playback_->start);
       runner.state().tick < deadline && (ignores_other_kinds_ || runner.violations().empty()); ++ticks_spent_) {
    playback_->monitor.step();
    if (!runner.state().actors[subject()].destination) return runner.state().tick;
  }
  return std::nullopt;
}

NodePtr Repro::tree(const std::vector<InputSequence>& sequences, Tick last_tick) const {
  const double rate = scenario().config.rules.tick_rate;
  NodePtr tree =
      with_key(standalone_tree(scenario()), "duration", Writer::write(time_of(std::max<Tick>(last_tick, 1), rate)));
  for (ActorIndex actor = 0; actor < sequences.size(); ++actor) {
    tree = with_actor_key(tree, actor, "input",
                          sequences[actor].empty() ? nullptr : Writer::write(items_of(sequences[actor], rate)));
  }
  if (!failure_->expectation) return with_key(tree, "expect", nullptr);
  NodePtr broken = scenario().tree->find("expect")->items[*failure_->expectation];
  if (scenario().config.expect[*failure_->expectation].scope.to > time_of(last_tick, rate))
    broken = with_key(broken, "to", nullptr);
  return with_key(tree, "expect", share({.kind = Node::Kind::list, .items = {broken}}));
}

}  // namespace ghostrun
