#include "run/replay.h"

#include <algorithm>
#include <limits>

#include "config/writer.h"
#include "files/checkout.h"
#include "scenario/logs.h"
#include "scenario/rewrite.h"

namespace ghostrun {
namespace {

// A game prints its times to a few decimals, so one this near to a tick is on it.
constexpr double kNearTick = 0.1;
// A log that starts later than this is put in its place then, since the actor may have been carried off by now.
constexpr double kLateStart = 0.5;

Vec3 base_at(const LoggedPosition& logged, Vec3 otherwise, double pivot_height) {
  return {logged.parts[0].value_or(otherwise.x), logged.parts[1] ? *logged.parts[1] - pivot_height : otherwise.y,
          logged.parts[2].value_or(otherwise.z)};
}

// What must be known of a log before its scenario can be made.
struct LogOutline {
  double seconds = 0;
  std::optional<LoggedPosition> first_position;
  double first_input = std::numeric_limits<double>::infinity();
};

LogOutline outline_of(const std::string& path, double tick_rate, const InputNames& names) {
  LogOutline outline;
  const InputLog log = read_input_log(path, tick_rate, names, [&](const InputItem& item) {
    outline.first_input = std::min(outline.first_input, item.at.value_or(0));
  });
  if (const std::vector<ControlChange> changes = log.controls.changes(); !changes.empty())
    outline.first_input = std::min(outline.first_input, changes.front().time);
  if (!log.positions.empty()) outline.first_position = log.positions.front();
  outline.seconds = log.seconds;
  return outline;
}

}  // namespace

Replay load_replay(const std::string& log, const std::string& scenario, const std::string& actor,
                   std::span<const std::string> overrides, LoadContext& context) {
  const Draft draft = draft_scenario(scenario, overrides, context);
  const ActorIndex index = choose_actor(draft.config, actor, scenario);
  NodePtr tree =
      with_actor_key(with_actor_key(draft.tree, index, "input", nullptr), index, "input_log", Writer::write(log));

  const ActorConfig& config = draft.config.actors[index].actor;
  const double rate = draft.config.rules.tick_rate;
  ActorIndices actors;
  for (const ActorEntry& entry : draft.config.actors)
    actors.emplace(entry.actor.id, static_cast<ActorIndex>(actors.size()));
  const std::vector<std::string> controls = controls_in(draft.config, may_be_read_by_behaviours(draft.config, index));
  refuse_unfinished_file(log);
  const LogOutline recording = outline_of(log, rate, {actors, config.skills, controls});
  const bool is_fixed =
      std::ranges::any_of(overrides, [](const std::string& change) { return change.starts_with("duration="); });
  if (!is_fixed && draft.config.duration < recording.seconds) tree = with_key(tree, "duration", nullptr);
  std::optional<Tick> placed_at;
  if (recording.first_position) {
    const LoggedPosition& first = *recording.first_position;
    const Vec3 start = base_at(first, config.position, config.pivot_height);
    tree = with_actor_key(tree, index, "position", Writer::write(start));
    const auto tick = static_cast<Tick>(first.seconds * rate + kNearTick);
    if (tick > 0 && (first.seconds > kLateStart || recording.first_input < first.seconds)) {
      placed_at = tick;
      tree =
          with_actor_key(tree, index, "input", Writer::write(std::vector{InputItem{.tick = tick, .teleport = start}}));
    }
  }
  return {load_scenario_tree(tree, scenario, context), index, placed_at};
}

GameDrift::GameDrift(const Replay& replay) : replay_(replay), left_(replay.scenario.logs[replay.actor].positions) {}

void GameDrift::observe(const Moment& moment) {
  const ScenarioConfig& config = replay_.scenario.config;
  const std::vector<double>& values = moment.values[replay_.actor];
  Vec3 now{values[0], values[1], values[2]};
  // The teleport comes at the start of the next step.
  if (moment.tick == replay_.placed_at) now = config.actors[replay_.actor].actor.position;
  if (moment.tick == replay_.placed_at.value_or(0)) before_ = now;
  const auto tick = static_cast<double>(moment.tick);
  for (; !left_.empty() && left_.front().seconds * config.rules.tick_rate <= tick + kNearTick;
       left_ = left_.subspan(1)) {
    const Vec3 game = base_at(left_.front(), now, config.actors[replay_.actor].actor.pivot_height);
    // A frame shows the last step before it, or something on the way to the next, if the game interpolates.
    const double early = tick - left_.front().seconds * config.rules.tick_rate;
    const Vec3 stride = now - before_;
    const double share = early < 1e-3 || stride == Vec3{}
                             ? 1
                             : std::clamp(dot(game - before_, stride) / length_squared(stride), 0.0, 1.0);
    last = {early > kNearTick ? moment.tick - 1 : moment.tick, game, before_ + stride * share};
    ++compared;
    if (last.distance() > largest.distance()) largest = last;
    const Vec3 apart = absolute(last.game - last.ours);
    const double allowed = config.tolerance.position + replay_.scenario.logs[replay_.actor].rounding + 1e-9;
    if (!first && std::max({apart.x, apart.y, apart.z}) > allowed) first = last;
  }
  before_ = now;
}

}  // namespace ghostrun
