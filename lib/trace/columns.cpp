#include "trace/columns.h"

#include <algorithm>

#include "core/text.h"
#include "trace/trace.h"

namespace ghostrun {
namespace {

bool everyone(const ActorConfig& /*actor*/) { return true; }
bool movers(const ActorConfig& actor) { return actor.can_move(); }
bool motors(const ActorConfig& actor) { return actor.can_move() && !actor.is_third_person(); }
bool animated(const ActorConfig& actor) { return actor.is_third_person(); }
bool nobody(const ActorConfig& /*actor*/) { return false; }

constexpr double flag(bool value) { return value ? 1 : 0; }

// The order and the values are part of the digest, so of every stored golden.
constexpr std::array kColumns{
    Column{"x", Measure::position, everyone, [](const Probe& at) { return at.actor.body.position.x; }},
    Column{"y", Measure::position, everyone, [](const Probe& at) { return at.actor.body.position.y; }},
    Column{"z", Measure::position, everyone, [](const Probe& at) { return at.actor.body.position.z; }},
    Column{"vx", Measure::velocity, everyone, [](const Probe& at) { return at.actor.body.velocity.x; }},
    Column{"vy", Measure::velocity, everyone, [](const Probe& at) { return at.actor.body.velocity.y; }},
    Column{"vz", Measure::velocity, everyone, [](const Probe& at) { return at.actor.body.velocity.z; }},
    Column{"yaw", Measure::angle, everyone, [](const Probe& at) { return at.actor.body.yaw; }},
    Column{"grounded", Measure::flag, movers, [](const Probe& at) { return flag(at.stance.grounded); }},
    Column{"jumping", Measure::flag, movers, [](const Probe& at) { return flag(at.stance.jumping); }},
    Column{"sliding", Measure::flag, motors, [](const Probe& at) { return flag(at.stance.sliding); }},
    Column{"crouching", Measure::flag, animated, [](const Probe& at) { return flag(at.stance.crouching); }},
    Column{"height", Measure::position, everyone, [](const Probe& at) { return at.actor.body.height; }},
    Column{"health", Measure::amount, everyone, [](const Probe& at) { return at.actor.health; }},
    Column{"skill", Measure::amount, nobody},
    Column{"anim_state", Measure::anim_state, animated,
           [](const Probe& at) { return static_cast<double>(at.stance.anim_state); }},
    Column{"anim_forward", Measure::velocity, animated, [](const Probe& at) { return at.stance.anim.forward; }},
    Column{"anim_turn", Measure::velocity, animated, [](const Probe& at) { return at.stance.anim.turn; }},
    Column{"anim_jump", Measure::velocity, animated, [](const Probe& at) { return at.stance.anim.jump; }},
    Column{"anim_jump_leg", Measure::velocity, animated, [](const Probe& at) { return at.stance.anim.jump_leg; }},
};

const Column* find_column(std::string_view name) {
  const auto* const found = std::ranges::find(kColumns, name, &Column::name);
  return found == kColumns.end() ? nullptr : found;
}

}  // namespace

std::span<const Column> all_columns() { return kColumns; }

std::span<const std::string_view> labels_of(Measure measure) {
  static constexpr std::array kAnimStates{name_of(AnimState::grounded), name_of(AnimState::crouching),
                                          name_of(AnimState::airborne)};
  return measure == Measure::anim_state ? kAnimStates : std::span<const std::string_view>();
}

std::optional<double> value_of_label(std::string_view label, Measure measure) {
  const std::span labels = labels_of(measure);
  const auto found = std::ranges::find(labels, label);
  return found == labels.end() ? std::nullopt : std::optional(static_cast<double>(found - labels.begin()));
}

std::string cell_text(double value, Measure measure) {
  const std::span labels = labels_of(measure);
  const bool has_label = value >= 0 && value < static_cast<double>(labels.size());
  return has_label ? std::string(labels[static_cast<std::size_t>(value)]) : rounded_text(value, kTraceDecimals);
}

Measure measure_of(std::string_view name) {
  const Column* const column = find_column(name);
  return column != nullptr ? column->measure : Measure::amount;
}

bool is_reserved_name(std::string_view name) {
  constexpr std::array kOthers{"tick", "time", "actor", "type", "speed", "when", "event", "from", "to", "count"};
  return find_column(name) != nullptr || std::ranges::find(kOthers, name) != kOthers.end();
}

Layout::Layout(const ActorConfig& actor) : actor_(actor.id) {
  for (const Column& column : kColumns) {
    if (!column.applies_to(actor)) continue;
    columns_.push_back(&column);
    names_.emplace_back(column.name);
  }
  for (const auto& [name, value] : actor.attributes) names_.push_back(name);
}

std::optional<std::size_t> Layout::find(std::string_view name) const {
  const auto found = std::ranges::find(names_, name);
  return found == names_.end() ? std::nullopt : std::optional<std::size_t>(found - names_.begin());
}

void Layout::sample(const Probe& probe, std::vector<double>& values) const {
  values.resize(names_.size());
  auto next = values.begin();
  for (const Column* column : columns_) *next++ = column->read(probe);
  std::ranges::copy(probe.actor.attributes, next);
}

std::vector<Layout> layouts_of(const Model& model) { return {model.actors().begin(), model.actors().end()}; }

}  // namespace ghostrun
