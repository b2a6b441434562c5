#include "explain/goal_text.h"

#include <fmt/format.h>

#include "config/writer.h"
#include "core/text.h"
#include "files/quoting.h"

namespace ghostrun {
namespace {

std::string point_text(Vec3 point) {
  return fmt::format("[{}, {}, {}]", rounded_text(point.x, 1), rounded_text(point.y, 1), rounded_text(point.z, 1));
}
std::string place_text(const Place& place) { return place.id.empty() ? point_text(place.point) : place.id; }
std::string seconds_text(Tick tick, double rate) { return rounded_text(time_of(tick, rate), 2) + " s"; }

}  // namespace

std::string route_size_text(const Walkthrough& route, double tick_rate) {
  return fmt::format("{} and {}", counted(route.inputs.size(), "input"), seconds_text(route.ticks, tick_rate));
}

std::string jump_window_text(const JumpWindow& window, double tick_rate) {
  return fmt::format("the tightest jump is at {}, from {}: it may be {} early or {} late{}",
                     seconds_text(window.tick, tick_rate), point_text(window.from),
                     counted(static_cast<std::size_t>(window.early), "tick"), window.late,
                     window.early + window.late == 0 ? ", so it needs one exact tick" : "");
}

std::string goal_headline(const GoalResult& result, double tick_rate) {
  const std::string to = place_text(result.goal.to);
  const std::string size = result.search.found ? route_size_text(*result.search.found, tick_rate) : "";
  const std::string none = fmt::format(
      "no route to {}{} was found in {}", to,
      result.goal.within ? fmt::format(" within {} s", exact_text(*result.goal.within)) : "",
      counted(std::min<std::size_t>(static_cast<std::size_t>(result.search.ticks), result.goal.ticks), "tick"));
  const std::string& id = result.goal.id;
  switch (result.status) {
    case GoalStatus::kept: return fmt::format("{} is kept: its route of {} still gets to {}", id, size, to);
    case GoalStatus::rerouted:
      return result.old ? fmt::format("{} is rerouted: its stored route doesn't get to {}, and a new one of {} does",
                                      id, to, size)
                        : fmt::format("{} has no stored route, and one of {} gets to {}", id, size, to);
    case GoalStatus::lost: return fmt::format("{}{}", id.empty() ? "" : id + " is lost: ", none);
    case GoalStatus::not_found: return fmt::format("{}: {}, which is evidence and not proof", id, none);
    case GoalStatus::found: return fmt::format("{} should be impossible, and a route of {} gets to {}", id, size, to);
  }
  return {};
}

std::string goal_note(const GoalResult& result, double tick_rate) {
  const RouteSearch& search = result.search;
  if (result.status == GoalStatus::rerouted) return goal_headline(result, tick_rate) + "; 'ghostrun bless' stores it";
  if (result.status != GoalStatus::not_found) return {};
  std::string doubts;
  if ((search.has_ground_left || search.was_full) && !search.too_slow)
    doubts += "; the search was cut short with ground still untried: raise 'ticks'";
  if (!search.violation.empty()) doubts += "; ways were given up because " + search.violation;
  return doubts.empty() ? "" : goal_headline(result, tick_rate) + doubts;
}

std::string goal_story(const GoalResult& result, double tick_rate) {
  constexpr std::size_t kMostInputsShown = 12;
  std::string text;
  const auto say = [&](const std::string& line) { text += "  " + printable(line) + '\n'; };
  if (const std::optional<RouteBreak>& old = result.old_break)
    say(fmt::format("the old route goes as before until {}, at {}{}", seconds_text(old->tick, tick_rate),
                    point_text(old->position), old->fault.empty() ? "" : "; later " + old->fault));
  const RouteSearch& search = result.search;
  if (result.status == GoalStatus::found) {
    for (const InputItem& item :
         search.found->inputs.size() <= kMostInputsShown ? search.found->inputs : std::vector<InputItem>())
      say("  - " + flow_text(*Writer::write(item)));
    if (!result.saved_as.empty()) say("it is saved as " + result.saved_as);
  }
  if (search.found) return text;
  const Place& next =
      search.stage < result.goal.via.items.size() ? result.goal.via.items[search.stage] : result.goal.to;
  if (search.too_slow) {
    say(fmt::format("the quickest that was found takes {} s", rounded_text(*search.too_slow, 2)));
  } else if (!search.has_stood && !search.violation.empty()) {
    say(fmt::format("{} at the start, so no route can be clean: mend that, or allow it under 'invariants'",
                    search.violation));
    return text;
  } else if (!search.has_stood) {
    say(fmt::format("{} never gets to stand anywhere: from its start it falls, dies or is at a place to avoid, by {}",
                    result.actor, point_text(search.nearest.end)));
  } else {
    say(fmt::format("the nearest that {} stood is {}, {} m from {}", result.actor, point_text(search.nearest.end),
                    rounded_text(search.distance, 1), place_text(next)));
  }
  if (search.is_place_disabled) say(fmt::format("{} was disabled at that time", place_text(next)));
  if (!search.violation.empty()) say("ways were given up because " + search.violation);
  if (search.was_interrupted) say("the search was interrupted");
  if (search.was_full) say("the search was cut short: it can keep no more places");
  if (search.has_ground_left && !search.was_interrupted && !search.too_slow)
    say("the search was cut short by its budget, with ground still untried: raise 'ticks'");
  return text;
}

}  // namespace ghostrun
