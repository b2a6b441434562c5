#include "viewer/page_run.h"

#include <fmt/format.h>

#include <array>
#include <map>
#include <set>

#include "config/writer.h"
#include "core/text.h"
#include "settings/settings_tree.h"
#include "trace/level_events.h"
#include "trace/trace_text.h"
#include "viewer/page_events.h"
#include "yaml/overrides.h"

namespace ghostrun {
namespace {

// The two runs may have different tick rates, and the page has one.
class RecordingWriter {
 public:
  RecordingWriter(const RecordedRun& recording, double page_rate)
      : recording_(recording), scale_(page_rate / recording.trace.tick_rate) {}

  // `side` picks this run's half of each change.
  [[nodiscard]] Json json(const Contrast& contrast, EventSide side, const Untraced& untraced) const {
    const Trace& trace = recording_.trace;
    Json json{{"last_tick", on_page(trace.last_tick)},
              {"tracks", Json::array()},
              {"colliders", Json::array()},
              {"activity", Json::array()},
              {"events", events_json(trace.events, untraced.gains, contrast.events, side, scale_)},
              {"level_events", events_json(level_events(trace), {}, contrast.level_changes, side, scale_)},
              {"flights", Json::array()}};
    for (const Track& track : trace.tracks) json["tracks"].push_back(track_json(track));
    for (const ColliderTrack& collider : trace.colliders) json["colliders"].push_back(track_json(collider.track));
    for (const Track& track : trace.activity) json["activity"].push_back(track_json(track));
    for (const Flight& flight : recording_.trace.flights) {
      json["flights"].push_back({{"actor", flight.track.actor},
                                 {"number", flight.number},
                                 {"skill", flight.skill},
                                 {"prefab", flight.prefab},
                                 {"radius", radius_of(flight)},
                                 {"last_tick", on_page(flight.last_tick)},
                                 {"ticks", ticks_of(flight.track)},
                                 {"values", packed(flight.track.values)}});
    }
    return json;
  }

  [[nodiscard]] double on_page(Tick tick) const { return std::round(static_cast<double>(tick) * scale_); }

 private:
  [[nodiscard]] std::string ticks_of(const Track& track) const {
    std::vector<double> ticks;
    ticks.reserve(track.ticks.size());
    for (const Tick tick : track.ticks) ticks.push_back(static_cast<double>(tick) * scale_);
    return packed(ticks);
  }

  [[nodiscard]] double radius_of(const Flight& flight) const {
    if (!recording_.stage || !recording_.stage->config.skills.contains(flight.skill)) return 0;
    return recording_.stage->config.skills.at(flight.skill).projectile.value_or(ProjectileConfig{}).ray_width;
  }

  [[nodiscard]] Json track_json(const Track& track) const {
    std::vector<double> values = track.values;
    Json labels = Json::object();
    for (std::size_t column = 0; column < track.columns.size(); ++column) {
      const Measure measure = measure_of(track.columns[column]);
      if (!is_labelled(measure)) continue;
      std::map<double, double> indices;
      Json& words = labels[track.columns[column]];
      for (std::size_t cell = column; cell < values.size(); cell += track.columns.size()) {
        const auto [index, is_new] = indices.emplace(std::isnan(values[cell]) ? -1 : values[cell], indices.size());
        if (is_new) words.push_back(cell_text(values[cell], measure, track.skills));
        values[cell] = index->second;
      }
    }
    return {{"actor", track.actor},
            {"columns", track.columns},
            {"labels", labels},
            {"ticks", ticks_of(track)},
            {"values", packed(values)}};
  }

  const RecordedRun& recording_;
  double scale_;
};

// What an input holds and does, by name. Held values that are at rest are left out.
std::map<std::string, std::string> words_of(const Input& input, const Scenario& stage, const ActorConfig& actor) {
  std::map<std::string, std::string> words;
  const auto say = [&](const char* name, const auto& value) {
    if (value) words[name] = flow_text(*Writer::write(*value));
  };
  const auto id_of = [&](Target target) { return target ? stage.model->actors()[*target].id : "null"; };
  const auto& [held, once] = input;
  if (held.move != Vec2{})
    words["move"] = fmt::format("[{}, {}]", rounded_text(held.move.x, 2), rounded_text(held.move.y, 2));
  for (const Button button : kButtons) {
    if (held.buttons.has(button)) words[row_of(button).name] = "";
  }
  if (!held.control) words["no control"] = "";
  if (held.keys.any()) words["keys"] = flow_text(*Writer::write(held.keys));
  if (held.look != Vec2{})
    words["look"] = fmt::format("[{}, {}]", rounded_text(held.look.x, 2), rounded_text(held.look.y, 2));
  if (held.camera != Camera{})
    words["camera"] =
        fmt::format("yaw {}, pitch {}", rounded_text(held.camera.yaw, 0), rounded_text(held.camera.pitch, 0));
  if (held.hover) words["hover"] = id_of(held.hover);
  if (once.select) words["select"] = id_of(*once.select);
  if (once.cast) words["cast"] = *once.cast ? actor.skills[**once.cast] : "null";
  if (once.queue_if_empty) words["queue_if_empty"] = actor.skills[once.queue_if_empty->slot];
  say("mouse", held.mouse);
  say("yaw", once.yaw);
  say("move_to", once.move_to);
  say("move_to", once.itinerary);
  if (once.attack) words["attack"] = *once.attack ? id_of((*once.attack)->target) : "null";
  say("set_velocity", once.set_velocity);
  say("teleport", once.teleport);
  return words;
}

// In the ticks where they show, which are one after those that they are read at.
Json inputs_json(const Scenario& stage, ActorIndex actor) {
  Json spans = Json::array();
  std::map<std::string, std::size_t> open;
  for (Tick tick = 0; tick < stage.last_tick;) {
    const Timeline::Stretch stretch = stage.timelines[actor].at(tick);
    const Tick end = std::min(stretch.ends, stage.last_tick);
    for (const auto& [name, text] : words_of(stretch.input, stage, stage.model->actors()[actor])) {
      const auto last = open.find(name);
      if (last != open.end() && spans[last->second]["to"] == tick && spans[last->second]["text"] == text) {
        spans[last->second]["to"] = end;
      } else {
        open[name] = spans.size();
        spans.push_back({{"from", tick + 1}, {"to", end}, {"name", name}, {"text", text}});
      }
    }
    tick = end;
  }
  return spans;
}

Json actors_json(std::span<const RecordedRun* const> recordings) {
  Json actors = Json::array();
  std::set<std::string_view> listed;
  for (const RecordedRun* recording : recordings) {
    for (const Track& track : recording->trace.tracks) {
      if (!listed.insert(track.actor).second) continue;
      Json actor{{"id", track.actor},
                 {"radius", 0.5},
                 {"kind", "npc"},
                 {"faction", ""},
                 {"moves", track.find("grounded").has_value()},
                 {"inputs", Json::array()}};
      if (recording->stage && recording->stage->actors.contains(track.actor)) {
        const ActorIndex index = recording->stage->actors.at(track.actor);
        const Model& model = *recording->stage->model;
        actor.update({{"radius", model.capsule(index).radius},
                      {"kind", name_of(model.actors()[index].kind)},
                      {"faction", model.actors()[index].faction},
                      {"inputs", inputs_json(*recording->stage, index)}});
      }
      actors.push_back(std::move(actor));
    }
  }
  return actors;
}

// The colliders of one stage that the other's trace doesn't have just so. A stage that was made from a trace has no
// behaviours, so they go by the two traces' settings.
std::set<BodyId> colliders_only_in(const RecordedRun& recording, const RecordedRun& other, LoadContext& context) {
  if (!recording.stage || !other.trace.lost_settings.empty()) return {};
  const std::vector<NodePtr> own = colliders_of(recording.trace, recording.lost_files, context);
  std::vector<NodePtr> others;
  try {
    others = colliders_of(other.trace, {}, context);
  } catch (const InputError&) {
    return {};
  }
  if (own == others) return {};
  std::ranges::sort(others);
  std::set<BodyId> bodies;
  for (BodyId body = 0; body < std::min(own.size(), recording.stage->config.level.size()); ++body) {
    if (!std::ranges::binary_search(others, own[body])) bodies.insert(body);
  }
  return bodies;
}

// Those of the golden that were built otherwise, or that did something else.
Json ghosts_json(const Comparison& both, Tick last_tick, Scenery& scenery, LoadContext& context) {
  const std::set<BodyId> rebuilt = colliders_only_in(both.expected, both.actual, context);
  std::set<std::string_view> apart;
  for (const Divergence& divergence : both.contrast.level) apart.insert(divergence.collider);
  Json ghosts = Json::array();
  const std::optional<Scenario>& stage = both.expected.stage;
  for (BodyId body = 0; stage && body < stage->config.level.size(); ++body) {
    if (rebuilt.contains(body) || apart.contains(stage->model->level()->colliders()[body].name))
      ghosts.push_back(scenery.collider(*stage, body, rebuilt.contains(body), last_tick));
  }
  for (const ColliderTrack& one : both.expected.trace.colliders) {
    if (one.spawned && apart.contains(one.name())) ghosts.push_back(scenery.spawned(one));
  }
  return ghosts;
}

}  // namespace

Json run_json(const Comparison& both, bool has_golden, Scenery& scenery, LoadContext& context) {
  const Trace& actual = both.actual.trace;
  const std::array recordings{&both.actual, &both.expected};
  const Untraced untraced = replay_for_untraced(both.actual);
  Json run{
      {"tick_rate", actual.tick_rate},
      {"ghost_colliders", Json::array()},
      {"actors", actors_json(std::span(recordings).first(has_golden ? 2 : 1))},
      {"actual", RecordingWriter(both.actual, actual.tick_rate).json(both.contrast, &EventChange::actual, untraced)},
      {"faults", faults_json(both, untraced.outcome)},
      {"is_replayed", untraced.is_known},
      {"log", log_json(untraced.outcome, *both.actual.stage)},
      {"lost_files", both.actual.lost_files},
      {"golden", nullptr},
      {"divergence", nullptr}};

  Tick last_tick = actual.last_tick;
  std::set<std::string> changed;
  if (has_golden) {
    const RecordingWriter golden(both.expected, actual.tick_rate);
    run["golden"] = golden.json(both.contrast, &EventChange::expected, replay_for_untraced(both.expected));
    if (both.expected.trace.tick_rate == actual.tick_rate)
      last_tick = std::max(last_tick, both.expected.trace.last_tick);
    for (const BodyId body : colliders_only_in(both.actual, both.expected, context))
      changed.insert(both.actual.stage->model->level()->colliders()[body].name);
    run["ghost_colliders"] = ghosts_json(both, last_tick, scenery, context);
  }
  run["ground"] = both.ground.empty() ? Json() : scenery.ground(both.ground, *both.actual.stage);
  run["level"] = scenery.add_level(*both.actual.stage, actual, changed, last_tick);
  if (const std::optional<Divergence>& apart = both.divergence; apart && apart->tick) {
    run["divergence"] = {{"tick", std::min(*apart->tick, last_tick)},
                         {"actor", apart->actor},
                         {"collider", apart->collider},
                         {"field", apart->field},
                         {"expected", apart->expected},
                         {"actual", apart->actual}};
  }
  return run;
}

}  // namespace ghostrun
