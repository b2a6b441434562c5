#include "gate/goals.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>

#include "config/reader.h"
#include "config/writer.h"
#include "run/runner.h"
#include "settings/settings_tree.h"
#include "unity_files/unity_yaml.h"
#include "yaml/overrides.h"

namespace ghostrun {
namespace {

constexpr double kSecondsBetweenMarks = 0.2;
// An old route has broken where it is this far from where it was.
constexpr double kAstray = 1;

bool is_plain(const InputItem& item) {
  return !item.camera && !item.mouse && !item.hover && !item.control && !item.yaw && !item.select && !item.cast &&
         !item.queue_if_empty && !item.move_to && !item.set_velocity && !item.teleport && !item.attack;
}

// One that has got a little slower may still be on its way when its time is up.
RouteRun play_again(const Scenario& scenario, const GoalConfig& goal, const Walkthrough& route) {
  return play_route(scenario, goal, route.inputs,
                    route.ticks + std::max(route.ticks / 4, first_tick_from(2, scenario.config.rules.tick_rate)));
}

RouteBreak break_of(const StoredRoute& old, const RouteRun& run) {
  Tick last = 0;
  for (const auto& [tick, position] : old.marks) {
    if (tick > run.ticks || length(run.path[static_cast<std::size_t>(tick)] - position) > kAstray) break;
    last = tick;
  }
  return {last, run.path[static_cast<std::size_t>(last)], run.fault};
}

RouteOptions options_for(const Scenario& scenario, const GoalResult& result, unsigned jobs) {
  return {static_cast<Tick>(result.goal.ticks), scenario.config.rules.seed, jobs,
          result.old ? result.old->route.inputs : std::vector<InputItem>()};
}

}  // namespace

std::optional<StoredRoute> stored_route(const Trace& golden, const std::string& id, double tick_rate) {
  const NodePtr routes =
      golden.routes.empty() ? nullptr : field_at(tree_of(golden.routes), std::string(kRouteSettings));
  const NodePtr own = routes ? routes->find(id) : nullptr;
  if (!own) return std::nullopt;
  Errors errors;
  StoredRoute stored{{own->find("input") ? read_inputs(*own->find("input"), errors) : std::vector<InputItem>()}};
  for (const NodePtr& mark : items_at(own, "marks")) {
    const auto part = [&](std::size_t index) {
      return index < mark->items.size()
                 ? std::clamp(number_at(mark->items[index], ""), -limits::kMagnitude, limits::kMagnitude)
                 : 0;
    };
    stored.marks.push_back({std::clamp<Tick>(first_tick_from(part(0), tick_rate), 0, static_cast<Tick>(limits::kTicks)),
                            {part(1), part(2), part(3)}});
  }
  if (errors.count() > 0 || stored.marks.empty() || !std::ranges::all_of(stored.route.inputs, is_plain) ||
      !std::ranges::is_sorted(stored.marks, {}, &std::pair<Tick, Vec3>::first))
    throw InputError({}, fmt::format("the golden's route for '{}' is damaged", id),
                     "restore the golden, or bless it again");
  std::tie(stored.route.ticks, stored.route.end) = stored.marks.back();
  return stored;
}

GoalResult pursue_goal(const Scenario& scenario, std::size_t goal, const Trace* golden, unsigned jobs) {
  GoalResult result{scenario.config.reach[goal]};
  result.actor = scenario.config.actors[choose_actor(scenario.config, result.goal.actor, scenario.path)].actor.id;
  if (const Location where = scenario.tree->find("reach")->items[goal]->where();
      where.file == std::filesystem::path(scenario.path).lexically_normal())
    result.line = std::max<std::size_t>(where.line, 1);
  if (golden != nullptr) result.old = stored_route(*golden, result.goal.id, scenario.config.rules.tick_rate);
  if (result.old) {
    const RouteRun run = play_again(scenario, result.goal, result.old->route);
    if (run.arrives) result.search.found = {result.old->route.inputs, run.ticks, run.path.back()};
    if (run.arrives && result.goal.possible) return result;
    if (!run.arrives) result.old_break = break_of(*result.old, run);
  }
  if (!result.search.found) result.search = find_route(scenario, result.goal, options_for(scenario, result, jobs));
  result.status = result.goal.possible ? (result.search.found ? GoalStatus::rerouted : GoalStatus::lost)
                                       : (result.search.found ? GoalStatus::found : GoalStatus::not_found);
  return result;
}

// A harmless change may break the old route too, so a change is blamed only if no other is found with it.
void find_causes(GoalResult& result, const Scenario& scenario, const Trace& golden, unsigned jobs,
                 LoadContext& context) {
  const bool is_lost = result.status == GoalStatus::lost && result.old;
  if (!is_lost && result.status != GoalStatus::found) return;
  const Walkthrough& route = is_lost ? result.old->route : *result.search.found;
  RouteOptions options = options_for(scenario, result, jobs);
  options.is_cursory = true;
  const auto holds = [&](const Scenario& blend) {
    const auto goal = std::ranges::find(blend.config.reach, result.goal.id, &GoalConfig::id);
    if (goal == blend.config.reach.end() || goal->possible != is_lost) return true;
    return play_again(blend, *goal, route).arrives ? is_lost
                                                   : !is_lost || find_route(blend, *goal, options).found.has_value();
  };
  result.causes = find_causes(scenario, golden, holds, is_lost ? result.search.nearest.end : route.end, context);
}

void store_routes(const Scenario& scenario, std::span<const GoalResult> goals, Trace& trace, LoadContext& context) {
  const double rate = scenario.config.rules.tick_rate;
  for (const GoalResult& result : goals) {
    const bool is_stored = result.goal.possible && result.search.found;
    const Walkthrough& route = result.search.found ? *result.search.found : result.search.nearest;
    if (!is_stored && !scenario.scripts) continue;
    const Trace own = record(load_scenario_tree(route_tree(scenario, result.goal, route, false, std::nullopt),
                                                scenario.path, context))
                          .trace;
    for (const Setting& script : own.scripts) {
      if (std::ranges::count(trace.scripts, script) == 0) trace.scripts.push_back(script);
    }
    if (!is_stored) continue;
    const std::string path = std::string(kRouteSettings) + path_segment(result.goal.id);
    for (std::size_t index = 0; index < route.inputs.size(); ++index)
      trace.routes.push_back(
          {fmt::format("{}.input[{}]", path, index), flow_text(*Writer::write(route.inputs[index]))});
    std::vector<std::string> marks;
    for (Tick next = 0, tick = -1; tick < route.ticks;
         next += std::max<Tick>(first_tick_from(kSecondsBetweenMarks, rate), 1)) {
      tick = std::min(next, route.ticks);
      const Vec3 at = own.find_track(result.actor)->position_at(tick);
      marks.push_back(fmt::format("[{}, {}, {}, {}]", exact_text(time_of(tick, rate)), rounded_text(at.x, 2),
                                  rounded_text(at.y, 2), rounded_text(at.z, 2)));
    }
    trace.routes.push_back({path + ".marks", fmt::format("[{}]", fmt::join(marks, ", "))});
  }
  std::ranges::sort(trace.scripts, {}, &Setting::path);
}

Comparison compare_routes(const Scenario& scenario, const GoalResult& result, const Trace* golden,
                          LoadContext& context) {
  const Walkthrough& route = result.search.found ? *result.search.found : result.search.nearest;
  const Scenario stage =
      load_scenario_tree(route_tree(scenario, result.goal, route, false, std::nullopt), scenario.path, context);
  Comparison both{.actual = {record(stage).trace, stage}, .ground = result.search.ground};
  if (result.status == GoalStatus::lost) {
    if (result.old_break)
      both.goal_faults.push_back({std::min(result.old_break->tick, route.ticks), result.actor, "the old route breaks"});
    both.goal_faults.push_back({route.ticks, result.actor, "this is the nearest that the search got"});
  }
  if (golden == nullptr) return both;

  // The golden has only marks of the old route, so its ghost goes straight from each to the next.
  Trace& ghost = both.expected.trace = {.tick_rate = both.actual.trace.tick_rate,
                                        .settings = golden->settings,
                                        .made_by = golden->made_by,
                                        .lost_settings = golden->lost_settings};
  const double height = scenario.model->capsule(choose_actor(scenario.config, result.actor, scenario.path)).height;
  if (result.old) {
    Track& track = ghost.tracks.emplace_back(Track{result.actor, {"x", "y", "z", "height"}});
    for (const auto& [tick, position] : result.old->marks) {
      if (!track.ticks.empty() && tick == track.ticks.back()) continue;
      const Tick since = track.ticks.empty() ? tick - 1 : track.ticks.back();
      const Vec3 from = track.ticks.empty() ? position : track.position_at(since);
      for (Tick now = since + 1; now <= tick; ++now) {
        const Vec3 at =
            from + (position - from) * (static_cast<double>(now - since) / static_cast<double>(tick - since));
        track.ticks.push_back(track.ticks.empty() ? 0 : now);
        track.values.insert(track.values.end(), {at.x, at.y, at.z, height});
      }
    }
    ghost.last_tick = result.old->route.ticks;
  }
  both.expected.stage = stage_of(ghost, KnownFiles(scenario.config), context, both.expected.lost_files);
  return both;
}

}  // namespace ghostrun
