#include "trace/recorder.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/diagnostic.h"
#include "core/inlining.h"
#include "trace/compare.h"
#include "trace/event_fields.h"
#include "trace/version.h"

namespace ghostrun {
namespace {

// Gives the same bits as writing the value to a trace and reading it back.
double rounded(double value) {
  constexpr double kScale = 1e5;
  static_assert(kTraceDecimals == 5);
  return std::nearbyint(value * kScale) / kScale + 0.0;
}

Vec3 rounded(Vec3 v) { return {rounded(v.x), rounded(v.y), rounded(v.z)}; }

Vec3 rounded_angles(const Rotation& rotation) {
  const Vec3 angles = rounded(euler_angles(rotation));
  return {wrap_degrees(angles.x), wrap_degrees(angles.y), wrap_degrees(angles.z)};
}

[[noreturn]] void refuse_trace(Tick tick, std::size_t limit, std::string_view noun) {
  throw InputError({}, fmt::format("at tick {}, the trace passes the limit of {} {}", tick, limit, noun),
                   "shorten 'duration', or split the scenario; 'run' with CSV, JSON Lines or a hash has no such limit");
}

}  // namespace

RunDigest::RunDigest(const Model& model) : model_(model), has_scene_(!model.scene().is_empty()) {
  digest_.add(model.rules().tick_rate);
  for (const Layout& layout : layouts_of(model)) {
    digest_.add(layout.actor());
    for (const std::string& name : layout.names()) digest_.add(name);
  }
  if (!has_scene_) return;
  for (const Collider& collider : model.level()->built()) {
    Digest key;
    key.add(collider.name);
    collider_keys_.push_back(key.value());
  }
}

void RunDigest::observe(const Moment& moment) {
  for (const std::vector<double>& values : moment.values) digest_.add(values);
  digest_.add(std::uint64_t{moment.events.size()});
  if (!moment.events.empty() || !moment.projectiles.empty()) add_happenings(moment);
  if (has_scene_) add_level(*moment.simulation);
}

// A level that is as it was built adds nothing. Colliders go by name, so that one more in the file changes no digest.
[[GHOSTRUN_NOINLINE]] void RunDigest::add_level(const Simulation& simulation) {
  enum class Mark : std::uint8_t { disabled = 1, placed, stopped, running, inactive, reshaped };
  const auto add = [&](Mark mark, std::uint64_t key) {
    digest_.add(static_cast<std::uint64_t>(mark));
    digest_.add(key);
  };
  const auto key_of = [&](BodyId body) { return body < collider_keys_.size() ? collider_keys_[body] : 0; };
  const auto add_posed = [&](Mark mark, BodyId body) {
    add(mark, key_of(body));
    const auto [position, rotation] = simulation.world().pose_of(body);
    for (const Vec3 part : {position, rotation.right, rotation.up, rotation.forward}) digest_.add(part);
  };
  const State& state = simulation.state();
  const LevelState& level = state.scene.level;
  for (const BodyId body : level.disabled) add(Mark::disabled, collider_keys_[body]);
  for (const Placement& placement : level.placed) add_posed(Mark::placed, placement.body);
  for (const MotionClock& clock : level.clocks) add_posed(clock.is_running ? Mark::running : Mark::stopped, clock.body);
  for (const auto& [body, collider] : level.reshaped) {
    add(Mark::reshaped, collider->trigger ? 1 : 0);
    digest_.add(collider->name);
    digest_.add(collider->bounds.max - collider->bounds.min);
  }
  for (ActorIndex actor = 0; actor < state.actors.size(); ++actor) {
    if (!state.actors[actor].is_active) add(Mark::inactive, actor);
  }
}

// Apart, since most ticks have none.
[[GHOSTRUN_NOINLINE]] void RunDigest::add_happenings(const Moment& moment) {
  for (const Event& event : moment.events) {
    digest_.add(name_of(event.kind));
    digest_.add(std::uint64_t{event.actor});
    for (const EventField& field : fields_of(event.kind)) {
      field.text != nullptr ? digest_.add(field.text(event, model_)) : digest_.add(field.number(event));
    }
  }
  for (const Projectile& projectile : moment.projectiles) {
    digest_.add(projectile.id);
    digest_.add(std::uint64_t{projectile.caster});
    digest_.add(model_.rulebook().skill(projectile.skill).name);
    digest_.add(prefab_of(projectile, model_));
    digest_.add(projectile.shot.position);
  }
}

TraceEvent describe(const Event& event, const Model& model) {
  TraceEvent described{event.tick, model.actors()[event.actor].id, std::string(name_of(event.kind))};
  for (const EventField& field : fields_of(event.kind)) {
    described.fields.emplace_back(field.name, field.text != nullptr ? std::string(field.text(event, model))
                                                                    : value_text(field.number(event), field.measure));
  }
  return described;
}

Recorder::Recorder(const Model& model, TraceRoom room)
    : model_(model),
      room_(room),
      digest_(model),
      trace_{.tick_rate = model.rules().tick_rate},
      layouts_(layouts_of(model)) {
  for (const Layout& layout : layouts_) {
    trace_.tracks.push_back({layout.actor(), layout.names()});
    yaw_columns_.push_back(layout.find("yaw").value_or(0));
  }
}

void Recorder::observe(const Moment& moment) {
  digest_.observe(moment);
  trace_.last_tick = moment.tick;
  if (trace_.events.size() + moment.events.size() > room_.events) refuse_trace(moment.tick, room_.events, "events");
  for (const Event& event : moment.events) trace_.events.push_back(describe(event, model_));

  for (std::size_t actor = 0; actor < moment.values.size(); ++actor) {
    Track& track = trace_.tracks[actor];
    const std::size_t rows = track.ticks.size();
    for (const double value : moment.values[actor]) track.values.push_back(rounded(value));
    double& yaw = track.values[rows * track.columns.size() + yaw_columns_[actor]];
    yaw = wrap_degrees(yaw);
    keep_if_changed(track, moment.tick);
  }
  for (const Projectile& projectile : moment.projectiles) record_flight(projectile, moment.tick);
  if (has_scene_) record_level(*moment.simulation, moment.tick);
}

void Recorder::observe_end(const Simulation& simulation) {
  const std::shared_ptr<ForeignState>& scripts = simulation.state().scene.foreign;
  for (FileRef& file : scripts ? scripts->sources_run() : std::vector<FileRef>())
    trace_.scripts.push_back({std::move(file.path), std::move(file.contents)});
}

void Recorder::record_level(const Simulation& simulation, Tick tick) {
  level_.update(simulation);
  for (const auto& [body, state] : level_.colliders())
    add_collider_row(collider_track(body, tick), state, model_.level()->colliders()[body].motion.has_value(), tick);
  for (const LevelWatch::Spawn& spawn : level_.spawns()) record_spawn(spawn, tick);
  for (const ActorIndex actor : level_.toggled_actors()) {
    const std::string& id = layouts_[actor].actor();
    Track& track = activity_[id];
    if (track.columns.empty()) track = tick == 0 ? Track{id, {"active"}} : Track{id, {"active"}, {0}, {1}};
    track.values.push_back(simulation.state().actors[actor].is_active ? 1 : 0);
    keep_if_changed(track, tick);
  }
}

void Recorder::record_spawn(const LevelWatch::Spawn& spawn, Tick tick) {
  const auto [known, is_new] = spawned_.try_emplace(spawn.name);
  ColliderTrack& recorded = known->second;
  if (is_new) {
    const auto& [is_round, is_trigger, size] = spawn.shape;
    recorded = {rounded(spawn.state.pose.position),
                rounded_angles(spawn.state.pose.rotation),
                {spawn.name, collider_columns(false)},
                SpawnedShape{is_round, is_trigger, rounded(size)}};
    if (tick > 0) add_collider_row(recorded.track, {false, true, spawn.state.pose}, false, 0);
  }
  add_collider_row(recorded.track, spawn.state, false, tick);
}

// A new one is filled in up to `tick`, so that any two tracks of a collider can be compared throughout.
Track& Recorder::collider_track(BodyId body, Tick tick) {
  const auto [known, is_new] = colliders_.try_emplace(body);
  ColliderTrack& recorded = known->second;
  if (!is_new) return recorded.track;
  const Collider& collider = model_.level()->colliders()[body];
  const bool has_motion = collider.motion.has_value();
  recorded = {rounded(collider.pose.position),
              rounded_angles(collider.pose.rotation),
              {collider.name, collider_columns(has_motion)}};
  for (Tick past = 0; past < tick && (has_motion || past == 0); ++past)
    add_collider_row(recorded.track, state_as_built(model_, body, past), has_motion, past);
  return recorded.track;
}

void Recorder::add_collider_row(Track& track, const ColliderState& state, bool has_motion, Tick tick) {
  track.values.push_back(state.is_enabled ? 1 : 0);
  if (has_motion) track.values.push_back(state.is_running ? 1 : 0);
  for (const Vec3 part : {rounded(state.pose.position), rounded_angles(state.pose.rotation)})
    track.values.insert(track.values.end(), {part.x, part.y, part.z});
  keep_if_changed(track, tick);
}

void Recorder::record_flight(const Projectile& projectile, Tick tick) {
  const auto index =
      static_cast<std::size_t>(std::ranges::lower_bound(flight_ids_, projectile.id) - flight_ids_.begin());
  if (index == flight_ids_.size()) {
    flight_ids_.push_back(projectile.id);
    trace_.flights.push_back({projectile.number,
                              model_.rulebook().skill(projectile.skill).name,
                              std::string(prefab_of(projectile, model_)),
                              tick,
                              {layouts_[projectile.caster].actor(), {"x", "y", "z"}}});
  }
  Flight& flight = trace_.flights[index];
  const Vec3 at = projectile.shot.position;
  flight.last_tick = tick;
  flight.track.values.insert(flight.track.values.end(), {rounded(at.x), rounded(at.y), rounded(at.z)});
  keep_if_changed(flight.track, tick);
}

// Of the values just added to the track.
void Recorder::keep_if_changed(Track& track, Tick tick) {
  const std::size_t rows = track.ticks.size();
  if (rows > 0 && std::ranges::equal(track.row(rows), track.row(rows - 1))) {
    track.values.resize(rows * track.columns.size());
    return;
  }
  track.ticks.push_back(tick);
  values_kept_ += track.columns.size();
  if (values_kept_ > room_.values) refuse_trace(tick, room_.values, "values");
}

Trace Recorder::finish() {
  for (std::size_t actor = 0; actor < layouts_.size(); ++actor) {
    Track& track = trace_.tracks[actor];
    const std::optional<std::size_t> column = layouts_[actor].find("skill");
    for (std::size_t row = 0; column && row < track.ticks.size(); ++row) {
      if (row == 0 || track.row(row)[*column] != track.row(row - 1)[*column]) {
        track.note_skill(cell_text(track.row(row)[*column], Measure::skill, layouts_[actor].skills()));
      }
    }
  }
  for (auto& [body, collider] : colliders_) trace_.colliders.push_back(std::move(collider));
  for (auto& [name, collider] : spawned_) trace_.colliders.push_back(std::move(collider));
  std::ranges::stable_sort(trace_.colliders, {}, &ColliderTrack::name);
  for (auto& [actor, track] : activity_) trace_.activity.push_back(std::move(track));
  trace_.digest = digest_.text();
  trace_.made_by = this_version();
  return std::move(trace_);
}

}  // namespace ghostrun
