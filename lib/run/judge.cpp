#include "run/judge.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>

#include "core/text.h"
#include "trace/compare.h"
#include "trace/event_fields.h"

namespace ghostrun {
namespace {

constexpr std::size_t kEventsListed = 6;

// Roughly how far a value is from meeting a condition, to pick the tick that came closest.
double miss_by(const Interval& interval, double value) {
  return std::max({interval.min.value_or(value) - value, value - interval.max.value_or(value),
                   std::abs(value - interval.near.value_or(value)) - interval.within.value_or(0)});
}

}  // namespace

Judge::Judge(const Expectation& expectation, const Scenario& scenario, const std::vector<Layout>& layouts)
    : expectation_(expectation),
      scenario_(scenario),
      layouts_(layouts),
      span_(ticks_of(expectation.scope, scenario.config.rules.tick_rate, scenario.last_tick)) {
  if (!expectation.scope.actor.empty()) actor_ = scenario.actors.at(expectation.scope.actor);
  if (expectation.scope.when) lookups_ = look_up(layouts[actor_.value_or(0)]);
}

std::vector<Judge::Lookup> Judge::look_up(const Layout& layout) const {
  std::vector<Lookup> lookups;
  const std::optional<EventKind> event = expectation_.scope.event;
  const std::span<const EventField> fields = event ? fields_of(*event) : std::span<const EventField>();
  for (const Expectation::Clause& clause : expectation_.clauses) {
    Lookup lookup{.measure = measure_of(clause.key)};
    const std::optional<std::size_t> column = layout.find(clause.key == "speed" ? "vx" : clause.key);
    if (const auto field = std::ranges::find(fields, clause.key, &EventField::name); field != fields.end()) {
      lookup = {Source::event_field, static_cast<std::size_t>(field - fields.begin())};
    } else if (column) {
      lookup.source = clause.key == "speed" ? Source::speed : Source::value;
      lookup.index = *column;
    } else if (clause.key == "tick" || clause.key == "time") {
      lookup.source = clause.key == "tick" ? Source::tick : Source::time;
    }
    lookups.push_back(lookup);
  }
  return lookups;
}

double Judge::value_of(const Lookup& lookup, const Moment& moment, ActorIndex actor) const {
  const std::vector<double>& values = moment.values[actor];
  switch (lookup.source) {
    case Source::value: return values[lookup.index];
    case Source::speed: return length({values[lookup.index], 0, values[lookup.index + 2]});  // vx, vy, vz
    case Source::tick: return static_cast<double>(moment.tick);
    case Source::time: return time_of(moment.tick, scenario_.config.rules.tick_rate);
    default: return std::numeric_limits<double>::quiet_NaN();
  }
}

void Judge::observe(const Moment& moment) {
  if (moment.tick < span_.first || moment.tick > span_.last) return;
  if (expectation_.scope.when) return observe_state(moment);
  for (const Event& event : moment.events) {
    if (!matches(event, moment)) continue;
    if (++event_count_ <= kEventsListed) event_ticks_.push_back(event.tick);
    if (expectation_.scope.count && allows(event_count_ - 1) && !allows(event_count_)) one_too_many_ = event;
  }
}

bool Judge::applies_at(Tick tick) const {
  const std::optional<double>& to = expectation_.scope.to;
  return tick >= span_.first && (!to || tick <= last_tick_until(*to, scenario_.config.rules.tick_rate));
}

bool Judge::counts(const Event& event, const Moment& moment) const {
  return applies_at(moment.tick) && matches(event, moment);
}

bool Judge::allows(std::size_t count) const { return expectation_.scope.count->holds(static_cast<double>(count)); }

bool Judge::is_broken_by(const Moment& moment) const {
  const Scope& scope = expectation_.scope;
  if (!applies_at(moment.tick)) return false;
  bool holds = true;
  for (std::size_t index = 0; holds && index < lookups_.size(); ++index) {
    holds = expectation_.clauses[index].condition.holds(value_of(lookups_[index], moment, actor()),
                                                        lookups_[index].measure == Measure::angle);
  }
  return holds == (scope.when->quantifier == Quantifier::never);
}

void Judge::observe_state(const Moment& moment) {
  current_.tick = moment.tick;
  current_.values.clear();
  bool holds = true;
  double miss = 0;
  for (std::size_t index = 0; index < lookups_.size(); ++index) {
    const Condition& condition = expectation_.clauses[index].condition;
    const double value = current_.values.emplace_back(value_of(lookups_[index], moment, actor_.value_or(0)));
    if (condition.holds(value, lookups_[index].measure == Measure::angle)) continue;
    holds = false;
    miss += miss_by(condition.interval, value);
  }
  if (holds && !first_held_) first_held_ = current_;
  if (!holds && (!first_failed_ || miss < nearest_miss_)) {
    nearest_ = current_;
    nearest_miss_ = miss;
  }
  if (!holds && !first_failed_) first_failed_ = current_;
}

bool Judge::matches(const Event& event, const Moment& moment) const {
  if (event.kind != expectation_.scope.event || event.actor != actor_.value_or(event.actor)) return false;
  const std::vector<Lookup> lookups = look_up(layouts_[event.actor]);
  for (std::size_t index = 0; index < lookups.size(); ++index) {
    const Lookup& lookup = lookups[index];
    const Condition& condition = expectation_.clauses[index].condition;
    if (lookup.source != Source::event_field) {
      if (!condition.holds(value_of(lookup, moment, event.actor), lookup.measure == Measure::angle)) return false;
      continue;
    }
    const EventField& field = fields_of(event.kind)[lookup.index];
    if (field.text != nullptr ? condition.value != field.text(event, *scenario_.model)
                              : !condition.holds(field.number(event)))
      return false;
  }
  return true;
}

std::string Judge::describe(const Sighting& sighting, bool failures_only) const {
  std::vector<std::string> parts;
  for (std::size_t index = 0; index < lookups_.size(); ++index) {
    const auto& [key, condition] = expectation_.clauses[index];
    const double value = sighting.values[index];
    if (failures_only && condition.holds(value, lookups_[index].measure == Measure::angle)) continue;
    std::string shown = value_text(value, lookups_[index].measure, layouts_[actor_.value_or(0)].skills());
    if (failures_only && condition.holds(parse_number(shown).value_or(value))) shown = exact_text(value);
    parts.push_back(fmt::format("{} is {}{}", key, shown, failures_only ? ", not " + condition.text() : ""));
  }
  return fmt::format("tick {} ({} s), {}: {}", sighting.tick,
                     rounded_text(time_of(sighting.tick, scenario_.config.rules.tick_rate), 3),
                     layouts_[actor_.value_or(0)].actor(), fmt::join(parts, "; "));
}

std::string Judge::reason_for_events() const {
  const Condition wanted = expectation_.scope.count.value_or(Condition{.interval = {.min = 1}});
  if (wanted.holds(static_cast<double>(event_count_))) return "";
  std::string reason = fmt::format("{}, not {}", counted(event_count_, "such event"), wanted.text());
  if (event_count_ == 0) return reason;
  return fmt::format("{} (at tick {}{})", reason, fmt::join(event_ticks_, ", "),
                     event_count_ > kEventsListed ? ", ..." : "");
}

Verdict Judge::verdict() const {
  const std::optional<When>& when = expectation_.scope.when;
  Verdict verdict{.where = expectation_.where, .expectation = expectation_.text, .actor = expectation_.scope.actor};
  const auto fail = [&](const char* words, const Sighting& sighting, bool failures_only) {
    verdict.reason = words + describe(sighting, failures_only);
    verdict.tick = sighting.tick;
    verdict.actor = layouts_[actor()].actor();
  };
  if (!when) {
    verdict.reason = reason_for_events();
    verdict.tick = one_too_many_ ? one_too_many_->tick : span_.last;
    if (one_too_many_) verdict.actor = layouts_[one_too_many_->actor].actor();
  } else if (when->quantifier == Quantifier::sometime) {
    if (!first_held_) fail("it never held; the nearest was at ", nearest_, true);
  } else if (when->quantifier == Quantifier::never) {
    if (first_held_) fail("it held at ", *first_held_, false);
  } else if (first_failed_) {
    fail("at ", *first_failed_, true);
  }
  verdict.is_met = verdict.reason.empty();
  return verdict;
}

}  // namespace ghostrun
