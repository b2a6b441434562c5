#include <fmt/format.h>

#include "commands.h"
#include "config/writer.h"
#include "explain/diagnostics_text.h"
#include "explain/goal_text.h"
#include "files/quoting.h"
#include "platform/system.h"
#include "scenario/rewrite.h"

namespace ghostrun::cli {
namespace {

// As YAML: three numbers are a point, with or without their brackets, and all else is an id.
std::string place_yaml(std::string_view given) {
  std::string_view inner = trimmed(given);
  if (inner.starts_with('[') && inner.ends_with(']')) inner = inner.substr(1, inner.size() - 2);
  const bool is_a_point =
      std::ranges::count(inner, ',') == 2 && inner.find_first_not_of("0123456789+-.eE, ") == std::string_view::npos;
  return is_a_point ? fmt::format("[{}]", inner) : json_string(given);
}

std::string goal_yaml(const RouteArguments& arguments) {
  std::string text = fmt::format("{{id: route, to: {}", place_yaml(arguments.to));
  for (const auto& [key, places] : {std::pair{"via", &arguments.via}, {"avoid", &arguments.avoid}}) {
    text += fmt::format(", {}: [", key);
    for (const std::string& place : *places) text += place_yaml(place) + ", ";
    text += ']';
  }
  for (const std::string& key : arguments.keys)
    text += fmt::format("{}{}{}", &key == &arguments.keys.front() ? ", keys: [" : "", json_string(key),
                        &key == &arguments.keys.back() ? "]" : ", ");
  if (!arguments.search.actor.empty()) text += ", actor: " + json_string(arguments.search.actor);
  if (arguments.search.ticks > 0) text += fmt::format(", ticks: {}", arguments.search.ticks);
  if (arguments.within) text += ", within: " + exact_text(*arguments.within);
  if (arguments.radius) text += ", radius: " + exact_text(*arguments.radius);
  return text + '}';
}

// The goal goes in as a `--set`, which its errors must not speak of.
Scenario load_with_goal(const RouteArguments& arguments, LoadContext& context) {
  const std::string goals = fmt::format("[{}]", goal_yaml(arguments));
  std::vector<std::string> overrides = arguments.search.overrides;
  overrides.push_back("reach=" + goals);
  try {
    return load_scenario(arguments.search.scenario, overrides, context);
  } catch (const InputError& error) {
    Diagnostics faults = error.diagnostics();
    for (Diagnostic& fault : faults) {
      if (fault.where.source_line.ends_with(goals)) fault.where = {};
    }
    throw InputError(faults);
  }
}

}  // namespace

Exit route_command(const RouteArguments& arguments) {
  const SearchArguments& search = arguments.search;
  LoadContext context(load_options());
  const Scenario scenario = load_with_goal(arguments, context);
  tell(warnings_text(scenario.warnings, tell_style()));
  protect_files({{search.output, FileKind::scenario}}, context.files, {search.scenario});

  GoalResult result{scenario.config.reach.front()};
  RouteOptions options{static_cast<Tick>(result.goal.ticks), search.seed.value_or(scenario.config.rules.seed),
                       search.jobs};
  options.on_progress = follow_search;
  platform::catch_interrupt();
  result.search = find_route(scenario, result.goal, options);
  show_progress(1, 1);
  const double rate = scenario.config.rules.tick_rate;
  if (!result.search.found) {
    result.actor = scenario.config.actors[choose_actor(scenario.config, result.goal.actor, scenario.path)].actor.id;
    result.status = GoalStatus::lost;
    result.goal.id.clear();
    print(fmt::format("{}, which is evidence and not proof\n{}", printable(goal_headline(result, rate)),
                      goal_story(result, rate)));
    return Exit::failed;
  }

  const Walkthrough& route = *result.search.found;
  const bool can_include = search.overrides.empty() && search.output != "-";
  Output output(search.output);
  output.write(scenario_text(
      route_tree(scenario, result.goal, route, true, can_include ? std::optional(search.output) : std::nullopt),
      search.output));
  output.finish();
  const std::optional<JumpWindow> window = tightest_jump(scenario, result.goal, route);
  const std::string summary =
      fmt::format("found a route of {}, in {} ticks\n{}\n", route_size_text(route, rate), result.search.ticks,
                  window ? jump_window_text(*window, rate) : "it has no jump to time");
  output.is_stdout() ? tell(summary) : print(summary);
  return Exit::ok;
}

}  // namespace ghostrun::cli
