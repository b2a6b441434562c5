#include "trace/compare.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/text.h"
#include "trace/compare_level.h"
#include "trace/trace_text.h"

namespace ghostrun {
namespace {

// Two roundings of one value can differ by one in the last decimal.
constexpr double kAmountTolerance = 2e-5;
// So that a difference of exactly the tolerance is within it.
constexpr double kSlack = 1e-9;

// Keeps the earliest, and of those the first offered.
void offer(std::optional<Divergence>& first, std::optional<Divergence> found) {
  if (found && (!first || found->tick < first->tick)) first = std::move(found);
}

Divergence only_in_one(const std::string& actor, const std::string& field, bool is_expected) {
  return {0, actor, field, is_expected ? "present" : "absent", is_expected ? "absent" : "present"};
}

struct ColumnPair {
  std::size_t expected = 0;
  std::size_t actual = 0;
  Measure measure = Measure::amount;
};

std::optional<Divergence> compare_rows(const Track& expected, const Track& actual, std::span<const ColumnPair> pairs,
                                       Tick last_tick, const Tolerance& tolerance) {
  const auto next_change = [&](const Track& track, std::size_t row) {
    return row + 1 < track.ticks.size() ? track.ticks[row + 1] : last_tick + 1;
  };
  const Tick first_tick = std::max(expected.ticks.front(), actual.ticks.front());
  std::size_t expected_row = expected.row_at(first_tick);
  std::size_t actual_row = actual.row_at(first_tick);
  for (Tick tick = first_tick; tick <= last_tick;) {
    const Tick expected_changes = next_change(expected, expected_row);
    const Tick actual_changes = next_change(actual, actual_row);
    Tick next = std::min(expected_changes, actual_changes);
    for (const ColumnPair& pair : pairs) {
      const double wanted = expected.row(expected_row)[pair.expected];
      const double found = actual.row(actual_row)[pair.actual];
      if (agree(wanted, found, pair.measure, tolerance)) continue;
      if (!agrees_with(expected, pair.expected, tick, found, tolerance) ||
          !agrees_with(actual, pair.actual, tick, wanted, tolerance)) {
        return Divergence{tick, expected.actor, expected.columns[pair.expected],
                          value_text(wanted, pair.measure, expected.skills),
                          value_text(found, pair.measure, actual.skills)};
      }
      next = tick + 1;  // A flag that is only late now may be too late by the next change.
    }
    tick = next;
    if (tick == expected_changes) ++expected_row;
    if (tick == actual_changes) ++actual_row;
  }
  return std::nullopt;
}

std::optional<Divergence> compare_tracks(const Track& expected, const Track& actual, Tick last_tick,
                                         const Tolerance& tolerance) {
  std::vector<ColumnPair> pairs;
  for (std::size_t column = 0; column < expected.columns.size(); ++column) {
    const std::string& name = expected.columns[column];
    if (is_ignored(name, tolerance)) continue;
    const auto twin = std::ranges::find(actual.columns, name);
    if (twin == actual.columns.end()) return only_in_one(expected.actor, name, true);
    pairs.push_back({column, static_cast<std::size_t>(twin - actual.columns.begin()), measure_of(name)});
  }
  return compare_rows(expected, actual, pairs, last_tick, tolerance);
}

using EventList = std::vector<const TraceEvent*>;

std::optional<Divergence> compare_events(const std::string& actor, const EventList& expected, const EventList& actual,
                                         const Tolerance& tolerance) {
  const auto [wanted, found] = std::ranges::mismatch(expected, actual, [&](const TraceEvent* a, const TraceEvent* b) {
    return agree(*a, *b, tolerance) && std::abs(a->tick - b->tick) <= tolerance.event_ticks;
  });
  if (wanted == expected.end() && found == actual.end()) return std::nullopt;

  Divergence divergence{.actor = actor, .field = "event", .expected = "none", .actual = "none"};
  const auto show = [&](const TraceEvent& event, std::string& text) {
    text = fmt::format("{} at tick {}", event_text(event), event.tick);
    divergence.tick = std::min(divergence.tick.value_or(event.tick), event.tick);
  };
  if (wanted != expected.end()) show(**wanted, divergence.expected);
  if (found != actual.end()) show(**found, divergence.actual);
  return divergence;
}

std::string flight_text(const Flight* flight) {
  if (flight == nullptr) return "none";
  return fmt::format("{}{} from tick {} to {}", flight->skill,
                     flight->prefab.empty() ? "" : " (" + flight->prefab + ")", flight->track.ticks.front(),
                     flight->last_tick);
}

// One of the two may be missing.
std::optional<Divergence> compare_flights(const Flight* expected, const Flight* actual, const Tolerance& tolerance) {
  const Flight& either = expected != nullptr ? *expected : *actual;
  Divergence whole{either.track.ticks.front(), either.track.actor, fmt::format("projectile {}", either.number),
                   flight_text(expected), flight_text(actual)};
  if (expected == nullptr || actual == nullptr) return whole;
  const auto are_close = [&](Tick a, Tick b) { return std::abs(a - b) <= tolerance.event_ticks; };
  whole.tick = std::min(expected->track.ticks.front(), actual->track.ticks.front());
  if (expected->skill != actual->skill || expected->prefab != actual->prefab ||
      !are_close(expected->track.ticks.front(), actual->track.ticks.front()))
    return whole;

  const Tick last_tick = std::min(expected->last_tick, actual->last_tick);
  if (std::optional<Divergence> apart = compare_tracks(expected->track, actual->track, last_tick, tolerance)) {
    apart->field = whole.field + ' ' + apart->field;
    return apart;
  }
  whole.tick = last_tick + 1;
  return are_close(expected->last_tick, actual->last_tick) ? std::nullopt : std::optional(whole);
}

std::optional<Divergence> compare_projectiles(const Trace& expected, const Trace& actual, const Tolerance& tolerance) {
  std::map<std::pair<std::string_view, std::size_t>, std::pair<const Flight*, const Flight*>> pairs;
  for (const Flight& flight : expected.flights) pairs[{flight.track.actor, flight.number}].first = &flight;
  for (const Flight& flight : actual.flights) pairs[{flight.track.actor, flight.number}].second = &flight;
  std::optional<Divergence> first;
  for (const auto& [key, pair] : pairs) offer(first, compare_flights(pair.first, pair.second, tolerance));
  return first;
}

struct Side {
  const Track* track = nullptr;
  EventList events;
};

std::map<std::string_view, Side> by_actor(const Trace& trace) {
  std::map<std::string_view, Side> actors;
  for (const Track& track : trace.tracks) actors[track.actor].track = &track;
  for (const TraceEvent& event : trace.events) actors[event.actor].events.push_back(&event);
  return actors;
}

std::optional<Divergence> compare_values(const Trace& expected, const Trace& actual, const Tolerance& tolerance) {
  if (expected.tick_rate != actual.tick_rate) {
    return Divergence{0, "", "tick_rate", exact_text(expected.tick_rate), exact_text(actual.tick_rate)};
  }
  const Tick last_tick = std::min(expected.last_tick, actual.last_tick);
  std::map<std::string_view, Side> wanted = by_actor(expected);
  std::map<std::string_view, Side> found = by_actor(actual);

  std::optional<Divergence> first;
  for (const Track& track : expected.tracks) {
    const Track* const twin = found[track.actor].track;
    offer(first, twin != nullptr ? compare_tracks(track, *twin, last_tick, tolerance)
                                 : only_in_one(track.actor, "actor", true));
  }
  for (const Track& track : actual.tracks) {
    if (wanted[track.actor].track == nullptr) offer(first, only_in_one(track.actor, "actor", false));
  }
  if (expected.last_tick != actual.last_tick) {
    offer(first,
          Divergence{last_tick + 1, "", "ticks", std::to_string(expected.last_tick), std::to_string(actual.last_tick)});
  }
  for (const auto& [actor, side] : wanted) {
    offer(first, compare_events(std::string(actor), side.events, found[actor].events, tolerance));
  }
  if (!is_ignored("projectiles", tolerance)) offer(first, compare_projectiles(expected, actual, tolerance));
  for (Divergence& apart : level_divergences(expected, actual, tolerance)) offer(first, std::move(apart));
  return first;
}

}  // namespace

bool agree(double a, double b, Measure measure, const Tolerance& tolerance) {
  if (!std::isfinite(a) || !std::isfinite(b)) return !std::isfinite(a) && !std::isfinite(b);
  switch (measure) {
    case Measure::position: return std::abs(a - b) <= tolerance.position + kSlack;
    case Measure::velocity: return std::abs(a - b) <= tolerance.velocity + kSlack;
    case Measure::angle: return degrees_apart(a, b) <= tolerance.angle + kSlack;
    default: return std::abs(a - b) <= kAmountTolerance;
  }
}

bool agree(const TraceEvent& a, const TraceEvent& b, const Tolerance& tolerance) {
  return a.name == b.name && std::ranges::equal(a.fields, b.fields, [&](const auto& first, const auto& second) {
           if (first == second) return true;
           if (first.first != second.first || measure_of(first.first) != Measure::position) return false;
           const std::optional<double> wanted = parse_number(first.second);
           const std::optional<double> found = parse_number(second.second);
           return is_ignored(first.first, tolerance) ||
                  (wanted && found && agree(*wanted, *found, Measure::position, tolerance));
         });
}

bool agrees_with(const Track& track, std::size_t column, Tick tick, double value, const Tolerance& tolerance) {
  const Measure measure = measure_of(track.columns[column]);
  const Tick leeway = measure == Measure::flag || is_labelled(measure) ? tolerance.event_ticks : 0;
  return has_value_near(track, column, tick, leeway, value, measure, tolerance);
}

bool has_value_near(const Track& track, std::size_t column, Tick tick, Tick leeway, double value, Measure measure,
                    const Tolerance& tolerance) {
  for (std::size_t row = track.row_at(std::max(tick - leeway, track.ticks.front())); row <= track.row_at(tick + leeway);
       ++row) {
    if (agree(track.row(row)[column], value, measure, tolerance)) return true;
  }
  return false;
}

bool is_ignored(const std::string& column, const Tolerance& tolerance) {
  return std::ranges::count(tolerance.ignore, column) > 0;
}

std::string value_text(double value, Measure measure, std::span<const std::string> skills) {
  if (measure == Measure::skill && value == 0) return "none";
  if (measure == Measure::flag && (value == 0 || value == 1)) return value == 1 ? "true" : "false";
  return cell_text(value, measure, skills);
}

std::vector<NewColumn> new_columns(const Trace& expected, const Trace& actual, const Tolerance& tolerance) {
  std::map<std::string_view, const Track*> known;
  for (const Track& track : expected.tracks) known[track.actor] = &track;
  std::vector<NewColumn> added;
  for (const Track& track : actual.tracks) {
    const Track* const twin = known[track.actor];
    if (twin == nullptr || twin->columns == track.columns) continue;
    for (const std::string& name : track.columns) {
      if (!twin->find(name) && !is_ignored(name, tolerance)) added.push_back({track.actor, name});
    }
  }
  return added;
}

std::optional<Divergence> first_divergence(const Trace& expected, const Trace& actual, const Tolerance& tolerance,
                                           bool strict) {
  if (!strict) return compare_values(expected, actual, tolerance);
  std::optional<Divergence> first = compare_values(expected, actual, {.position = 0, .velocity = 0, .angle = 0});
  if (const std::vector<NewColumn> added = new_columns(expected, actual, {}); !added.empty())
    offer(first, only_in_one(added.front().actor, added.front().column, false));
  if (!first && expected.digest != actual.digest) first = {std::nullopt, "", "digest", expected.digest, actual.digest};
  return first;
}

}  // namespace ghostrun
