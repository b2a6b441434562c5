#include "trace/level_watch.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace ghostrun {
namespace {

// A behaviour that places a collider takes it off its motion.
bool follows_its_motion(const LevelState& level, BodyId body) {
  if (std::ranges::binary_search(level.placed, body, {}, &Placement::body)) return false;
  const auto clock = std::ranges::lower_bound(level.clocks, body, {}, &MotionClock::body);
  return clock == level.clocks.end() || clock->body != body || clock->is_running;
}

}  // namespace

ColliderState state_as_built(const Model& model, BodyId body, Tick tick) {
  return {.pose = model.level()->colliders()[body].pose_at(time_of(tick, model.rules().tick_rate))};
}

void LevelWatch::update(const Simulation& simulation) {
  update_colliders(simulation);
  update_spawns(simulation);
  const std::vector<ActorState>& actors = simulation.state().actors;
  was_active_.resize(actors.size(), true);
  toggled_.clear();
  for (ActorIndex actor = 0; actor < actors.size(); ++actor) {
    if (was_active_[actor] != actors[actor].is_active) toggled_.push_back(actor);
    was_active_[actor] = actors[actor].is_active;
  }
}

void LevelWatch::update_colliders(const Simulation& simulation) {
  const LevelState& level = simulation.state().scene.level;
  suspects_ = with_motion_;
  if (level.disabled != disabled_) {
    std::ranges::set_symmetric_difference(level.disabled, disabled_, std::back_inserter(suspects_));
    disabled_ = level.disabled;
  }
  // Loading the scene again puts back what was placed.
  suspects_.insert(suspects_.end(), placed_.begin(), placed_.end());
  placed_.clear();
  for (const Placement& placement : level.placed) {
    if (!simulation.world().level().is_spare(placement.body)) placed_.push_back(placement.body);
  }
  suspects_.insert(suspects_.end(), placed_.begin(), placed_.end());
  for (const MotionClock& clock : level.clocks) suspects_.push_back(clock.body);
  std::ranges::sort(suspects_);
  suspects_.erase(std::unique(suspects_.begin(), suspects_.end()), suspects_.end());

  changes_.clear();
  const World& world = simulation.world();
  for (const BodyId body : suspects_) {
    const bool has_motion = world.level().colliders()[body].motion.has_value();
    const ColliderState now{world.is_present(body), !has_motion || follows_its_motion(level, body),
                            world.pose_of(body)};
    const auto [known, is_new] = followed_.try_emplace(body, now);
    if (is_new && has_motion) with_motion_.push_back(body);
    if (is_new || known->second != now) changes_.push_back({body, now});
    known->second = now;
  }
}

void LevelWatch::update_spawns(const Simulation& simulation) {
  const World& world = simulation.world();
  const std::vector<Spawn> before = std::exchange(spawns_, {});
  for (const auto& [body, collider] : simulation.state().scene.level.reshaped) {
    if (!world.level().is_spare(body)) continue;
    const bool is_round = std::holds_alternative<Round>(collider->own_parts->front().shape());
    spawns_.push_back({collider->name,
                       {.pose = world.pose_of(body)},
                       {is_round, collider->trigger, collider->bounds.max - collider->bounds.min}});
  }
  std::ranges::stable_sort(spawns_, {}, &Spawn::name);

  spawn_changes_.clear();
  const auto find = [](std::span<const Spawn> all, const Spawn& one) {
    const auto found = std::ranges::lower_bound(all, one.name, {}, &Spawn::name);
    return found != all.end() && found->name == one.name ? &*found : nullptr;
  };
  for (const Spawn& old : before) {
    if (find(spawns_, old) == nullptr) spawn_changes_.push_back({old.name, {false, true, old.state.pose}, old.shape});
  }
  for (const Spawn& now : spawns_) {
    const Spawn* const old = find(before, now);
    if (old == nullptr || old->state != now.state) spawn_changes_.push_back(now);
  }
}

}  // namespace ghostrun
