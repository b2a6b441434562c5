#include <fmt/format.h>

#include <algorithm>

#include "core/text.h"
#include "scenario/checks.h"
#include "trace/columns.h"
#include "trace/event_fields.h"
#include "world/level.h"

namespace ghostrun {
namespace {

std::vector<std::string_view> columns_of_any_actor(const ScenarioConfig& config, const WatchedFields& watched) {
  std::vector<std::string_view> names;
  for (const Column& column : all_columns()) names.push_back(column.name);
  for (std::size_t actor = 0; actor < config.actors.size(); ++actor) {
    for (const auto& [name, value] : config.actors[actor].actor.attributes) names.push_back(name);
    for (const WatchedField& field : watched[actor]) names.push_back(field.column);
  }
  return names;
}

void check_ignored(const ScenarioConfig& config, const WatchedFields& watched, const NodeCursor& list) {
  if (config.tolerance.ignore.empty() || !list.is_sound()) return;
  std::vector<std::string_view> known = columns_of_any_actor(config, watched);
  known.insert(known.begin(), {"projectiles", "colliders"});
  for (std::size_t index = 0; index < config.tolerance.ignore.size(); ++index) {
    const std::string& name = config.tolerance.ignore[index];
    if (std::ranges::count(known, name) > 0) continue;
    list[index].lack(fmt::format("there is no column '{}' to ignore", name), suggest(name, known));
  }
}

// One item of `expect`. Whatever could never fail, or never pass, is an error.
class ExpectationCheck {
 public:
  ExpectationCheck(const ScenarioConfig& config, const ActorIndices& actors, const WatchedFields& watched,
                   std::size_t index, const NodeCursor& root)
      : config_(config),
        actors_(actors),
        watched_(watched),
        item_(config.expect[index]),
        root_(root),
        place_(root["expect"][index]) {}

  void run(std::optional<Tick> last_tick) const {
    if (!place_.is_map()) return;
    check_form();
    const bool times_are_sound = place_["when"].is_sound() && place_["from"].is_sound() && place_["to"].is_sound();
    if (last_tick && times_are_sound) check_times(*last_tick);
    if (!place_["event"].is_sound()) return;
    const std::optional<std::vector<std::size_t>> subjects = find_subjects();
    if (subjects) check_event_is_possible(*subjects);
    for (const Expectation::Clause& clause : item_.clauses) {
      if (check_event_field(clause)) continue;
      if (!check_key(clause.key, subjects) || !place_[clause.key].is_sound()) continue;
      if (measure_of(clause.key) != Measure::skill) {
        check_condition(clause.condition, clause.key, measure_for(clause.key, subjects), place_[clause.key]);
      } else if (place_[clause.key].is_given()) {
        check_name(clause);
      }
    }
  }

 private:
  [[nodiscard]] const ActorConfig& actor(std::size_t index) const { return config_.actors[index].actor; }

  [[nodiscard]] Measure measure_for(const std::string& key,
                                    const std::optional<std::vector<std::size_t>>& subjects) const {
    for (std::size_t index = 0; index < watched_.size(); ++index) {
      if (subjects && std::ranges::count(*subjects, index) == 0) continue;
      const auto field = std::ranges::find(watched_[index], key, &WatchedField::column);
      if (field != watched_[index].end() && field->type == WatchedField::Type::flag) return Measure::flag;
    }
    return measure_of(key);
  }

  void check_form() const {
    const Scope& scope = item_.scope;
    if (scope.when && scope.event)
      place_.key("event").error("this item has both 'when' and 'event'", "limit an event's time with 'from' and 'to'");
    if (!scope.when && !scope.event)
      place_.error("this item has neither 'when' nor 'event'", "add one, such as 'when: end'");
    if (scope.when && !scope.event && item_.clauses.empty()) {
      place_.error("this item checks nothing", "add a condition, such as 'grounded: true'");
    }
    if (!scope.count || !place_["count"].is_sound()) return;
    if (!scope.event) place_.key("count").error("'count' goes with 'event'", "remove it, or name an event");
    check_condition(*scope.count, "count", Measure::amount, place_["count"]);
    const Interval& count = scope.count->interval;
    if (count.min && *count.min <= 0 && !count.max && !count.near) {
      place_["count"].error("every count is at least 0, so this checks nothing", "raise 'min', or add 'max'");
    }
  }

  void check_times(Tick last_tick) const {
    const Scope& scope = item_.scope;
    const bool is_one_tick = scope.when && (scope.when->seconds || scope.when->quantifier == Quantifier::end);
    if (is_one_tick && (scope.from || scope.to)) {
      place_.key(scope.from ? "from" : "to")
          .error("'from' and 'to' don't go with a single moment", "use 'when: always', 'sometime' or 'never'");
    }
    const double rate = config_.rules.tick_rate;
    const TickSpan span = ticks_of(scope, rate, last_tick);
    if (span.first > last_tick) {
      const double seconds = scope.when && scope.when->seconds ? *scope.when->seconds : scope.from.value_or(0);
      place_[is_one_tick ? "when" : "from"].error(
          fmt::format("{} s is past the end of the run, at {} s", exact_text(seconds),
                      exact_text(time_of(last_tick, rate))),
          "choose an earlier time, or a longer 'duration'");
    } else if (span.first > span.last || (scope.event && scope.to && span.last == 0)) {
      place_["to"].error("no tick that could count lies between 'from' and 'to'",
                         "widen the span; the first events are in tick 1");
    } else if (scope.to && last_tick_until(*scope.to, rate) > last_tick) {
      place_["to"].warn("'to' is past the end of the run, so only the time up to the end is checked",
                        "leave 'to' out, or lengthen 'duration'");
    }
  }

  void check_event_is_possible(const std::vector<std::size_t>& subjects) const {
    const std::optional<EventKind> event = item_.scope.event;
    if (!event || std::ranges::any_of(subjects, [&](std::size_t index) { return can_emit(actor(index), *event); }))
      return;
    place_["event"].error(fmt::format("'{}' can never emit '{}'", actor(subjects.front()).id, name_of(*event)),
                          "its controller and its skills decide which events an actor has");
  }

  // Nothing where it isn't known who is meant, or what they are.
  [[nodiscard]] std::optional<std::vector<std::size_t>> find_subjects() const {
    const Scope& scope = item_.scope;
    if (place_["actor"].is_given() && !check_actor_name(scope.actor, actors_, place_["actor"], root_))
      return std::nullopt;
    if (place_.is_partial()) return std::nullopt;
    if (config_.actors.empty() || (scope.actor.empty() && scope.when && config_.actors.size() > 1)) {
      if (root_["actors"].is_sound() && place_["actor"].is_sound())
        place_.error("this item names no actor", "add 'actor: ID'");
      return std::nullopt;
    }
    std::vector<std::size_t> subjects;
    for (std::size_t index = 0; index < config_.actors.size(); ++index) {
      if (!scope.actor.empty() && actor(index).id != scope.actor) continue;
      const NodeCursor type = root_["actors"][index]["controller"];
      if (!type.is_sound() && !actor(index).can_move()) return std::nullopt;
      subjects.push_back(index);
    }
    return subjects;
  }

  // False where the key is not one of the event's own fields.
  [[nodiscard]] bool check_event_field(const Expectation::Clause& clause) const {
    const std::span fields = item_.scope.event ? fields_of(*item_.scope.event) : std::span<const EventField>();
    const auto field = std::ranges::find(fields, clause.key, &EventField::name);
    if (field == fields.end()) return false;
    if (!place_[clause.key].is_sound()) return true;
    field->text != nullptr ? check_name(clause)
                           : check_condition(clause.condition, clause.key, field->measure, place_[clause.key]);
    return true;
  }

  void check_name(const Expectation::Clause& clause) const {
    const std::string value = clause.condition.value.value_or("");
    if (clause.key == "target") return void(check_actor_name(value, actors_, place_[clause.key], root_));
    // What scripts spawn has a number after its name, and is known only in the run.
    if (clause.key == "collider" && !config_.scripts.empty() && value.find('#') != std::string::npos) return;
    const std::vector<std::string> known = names_for(clause.key);
    if (std::ranges::count(known, value) > 0 && place_[clause.key].is_given()) return;
    const bool is_actors_own = clause.key == "skill" && actors_.contains(item_.scope.actor);
    place_[clause.key].lack(
        fmt::format("{} has no {} '{}'", is_actors_own ? "'" + item_.scope.actor + "'" : "this scenario",
                    clause.key == "collider" ? "trigger" : clause.key, value),
        suggest(value, known));
  }

  [[nodiscard]] std::vector<std::string> names_for(const std::string& key) const {
    std::vector<std::string> values;
    if (key == "invariant") {
      const Invariants& limits = config_.invariants;
      values = {"finite", "max_penetration"};
      if (limits.min_y) values.emplace_back("min_y");
      if (limits.max_speed) values.emplace_back("max_speed");
      if (limits.exception && !config_.scripts.empty()) values.emplace_back("exception");
      if (limits.stuck_for) values.emplace_back("stuck_for");
    } else if (key == "reason") {
      for (const char* reason : names(Of<Refusal>{})) values.emplace_back(reason);
    } else if (key == "collider") {
      for (std::size_t index = 0; index < config_.level.size(); ++index) {
        if (config_.level[index].trigger || !config_.scripts.empty())
          values.push_back(collider_name(config_.level[index], index));
      }
    } else if (const auto found = actors_.find(item_.scope.actor); found != actors_.end()) {
      values = actor(found->second).skills;
    } else {
      for (const auto& [name, skill] : config_.skills) values.push_back(name);
    }
    return values;
  }

  [[nodiscard]] bool check_key(const std::string& key, const std::optional<std::vector<std::size_t>>& subjects) const {
    std::vector<std::string_view> known{"speed", "tick", "time"};
    if (std::ranges::count(known, key) > 0) return true;
    if (subjects && std::ranges::any_of(*subjects, [&](std::size_t index) {
          return Layout(actor(index), watched_[index]).find(key).has_value();
        })) {
      return true;
    }
    std::ranges::copy(columns_of_any_actor(config_, watched_), std::back_inserter(known));
    if (std::ranges::count(known, key) > 0) {
      if (subjects) {
        place_.key(key).error(
            fmt::format("'{}' has no '{}'", actor(subjects->front()).id, key),
            "its controller, skills, attributes and watched fields decide which columns an actor has");
      }
      return !subjects;
    }
    known.insert(known.end(), {"when", "event", "actor", "from", "to", "count"});
    for (const EventField& field : item_.scope.event ? fields_of(*item_.scope.event) : std::span<const EventField>()) {
      known.push_back(field.name);
    }
    place_.key(key).lack(fmt::format("unknown key '{}'", key), suggest(key, known));
    return false;
  }

  const ScenarioConfig& config_;
  const ActorIndices& actors_;
  const WatchedFields& watched_;
  const Expectation& item_;
  const NodeCursor& root_;
  NodeCursor place_;
};

}  // namespace

void check_condition(const Condition& condition, const std::string& key, Measure measure, const NodeCursor& cursor) {
  const auto& [min, max, near, within] = condition.interval;
  if (measure == Measure::anim_state) {
    const std::string label = condition.value.value_or("");
    constexpr auto kStates = names(Of<AnimState>{});
    if (!value_of_label(label, measure))
      cursor.error(fmt::format("'{}' can never be this", key),
                   suggest(label, std::vector<std::string_view>(kStates.begin(), kStates.end())));
  } else if (condition.value) {
    const bool is_flag = measure == Measure::flag;
    if (is_flag ? near == 0.0 || near == 1.0 : near && !parse_truth(*condition.value)) return;
    cursor.error(fmt::format("'{}' can never be '{}'", key, *condition.value),
                 is_flag ? "write true or false" : "write a number, {min: A, max: B} or {near: A, within: B}");
  } else if (near.has_value() != within.has_value()) {
    cursor.error("'near' and 'within' go together", "write {near: A, within: B}");
  } else if (!near && !min && !max) {
    cursor.error(fmt::format("this condition on '{}' checks nothing", key),
                 "give 'min', 'max', or 'near' and 'within'");
  } else if (min && max && *min > *max && measure != Measure::angle) {
    cursor.error(fmt::format("'min' is {}, which is above 'max'", exact_text(*min)), "swap them");
  }
}

void check_expectations(const ScenarioConfig& config, const ActorIndices& actors, const WatchedFields& watched,
                        std::optional<Tick> last_tick, const NodeCursor& root) {
  check_ignored(config, watched, root["tolerance"]["ignore"]);
  for (std::size_t index = 0; index < config.expect.size(); ++index) {
    ExpectationCheck(config, actors, watched, index, root).run(last_tick);
  }
}

}  // namespace ghostrun
