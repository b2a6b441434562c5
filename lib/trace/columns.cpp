#include "trace/columns.h"

#include <algorithm>

#include "core/digest.h"
#include "core/text.h"
#include "trace/trace.h"

namespace ghostrun {
namespace {

bool everyone(const ActorConfig& /*actor*/) { return true; }
bool movers(const ActorConfig& actor) { return actor.can_move(); }
bool jumpers(const ActorConfig& actor) { return actor.traits().jumps; }
bool sliders(const ActorConfig& actor) { return actor.traits().slides; }
bool crouchers(const ActorConfig& actor) { return actor.traits().crouches; }
bool casters(const ActorConfig& actor) { return !actor.skills.empty(); }

constexpr double flag(bool value) { return value ? 1 : 0; }

// The order and the values are part of the digest, so of every stored golden.
constexpr std::array kCommonColumns{
    Column{"x", Measure::position, everyone, [](const Probe& at) { return at.actor.body.position.x; }},
    Column{"y", Measure::position, everyone, [](const Probe& at) { return at.actor.body.position.y; }},
    Column{"z", Measure::position, everyone, [](const Probe& at) { return at.actor.body.position.z; }},
    Column{"vx", Measure::velocity, everyone, [](const Probe& at) { return at.actor.body.velocity.x; }},
    Column{"vy", Measure::velocity, everyone, [](const Probe& at) { return at.actor.body.velocity.y; }},
    Column{"vz", Measure::velocity, everyone, [](const Probe& at) { return at.actor.body.velocity.z; }},
    Column{"yaw", Measure::angle, everyone, [](const Probe& at) { return at.actor.body.yaw; }},
    Column{"grounded", Measure::flag, movers, [](const Probe& at) { return flag(at.stance.grounded); }},
    Column{"jumping", Measure::flag, jumpers, [](const Probe& at) { return flag(at.stance.jumping); }},
    Column{"sliding", Measure::flag, sliders, [](const Probe& at) { return flag(at.stance.sliding); }},
    Column{"crouching", Measure::flag, crouchers, [](const Probe& at) { return flag(at.stance.crouching); }},
    Column{"height", Measure::position, everyone, [](const Probe& at) { return at.actor.body.height; }},
    Column{"health", Measure::amount, everyone, [](const Probe& at) { return at.fighter.health; }},
    Column{"skill", Measure::skill, casters, [](const Probe& at) { return at.skill; }},
};

template <class Type, std::size_t... Index>
constexpr auto own_columns(std::index_sequence<Index...> /*all*/) {
  return std::tuple{
      Column{Type::kColumns[Index].name, Type::kColumns[Index].measure,
             [](const ActorConfig& actor) { return std::holds_alternative<typename Type::Config>(actor.controller); },
             [](const Probe& at) {
               return Type::kColumns[Index].read(std::get<typename Type::State>(at.actor.controller));
             }}...};
}

template <class Type>
constexpr auto own_columns() {
  if constexpr (requires { Type::kColumns; }) {
    return own_columns<Type>(std::make_index_sequence<Type::kColumns.size()>{});
  } else {
    return std::tuple{};
  }
}

template <class... Types>
constexpr auto with_own_columns(ControllerList<Types...> /*all*/) {
  return std::apply([](auto... column) { return std::array{column...}; },
                    std::tuple_cat(kCommonColumns, own_columns<Types>()...));
}

constexpr auto kColumns = with_own_columns(Controllers{});

// Unrolled, so that each column's reader is inlined.
template <std::size_t... Index>
double* read_columns(const std::uint8_t* applies, const Probe& probe, double* next,
                     std::index_sequence<Index...> /*all*/) {
  ((applies[Index] != 0 ? void(*next++ = std::get<Index>(kColumns).read(probe)) : void()), ...);
  return next;
}

const Column* find_column(std::string_view name) {
  const auto found = std::ranges::find(kColumns, name, &Column::name);
  return found == kColumns.end() ? nullptr : &*found;
}

// Few enough bits to come through a trace's rounding.
double value_of_skill(std::string_view name) {
  Digest digest;
  digest.add(name);
  return name.empty() ? 0 : static_cast<double>((digest.value() >> 29U) + 1);
}

}  // namespace

std::span<const Column> all_columns() { return kColumns; }

std::optional<double> value_of_label(std::string_view label, Measure measure) {
  if (measure == Measure::skill) return value_of_skill(label);
  if (measure != Measure::anim_state) return std::nullopt;
  constexpr auto kStates = names(Of<AnimState>{});
  const auto found = std::ranges::find(kStates, label);
  return found == kStates.end() ? std::nullopt : std::optional(static_cast<double>(found - kStates.begin()));
}

std::string cell_text(double value, Measure measure, std::span<const std::string> skills) {
  if (measure == Measure::skill) {
    const auto found = std::ranges::find(skills, value, value_of_skill);
    return found == skills.end() ? "" : *found;
  }
  const bool is_state = measure == Measure::anim_state && value >= 0 && value < names(Of<AnimState>{}).size();
  return is_state ? std::string(name_of(static_cast<AnimState>(value))) : rounded_text(value, kTraceDecimals);
}

Measure measure_of(std::string_view name) {
  const Column* const column = find_column(name);
  return column != nullptr ? column->measure : Measure::amount;
}

bool is_reserved_name(std::string_view name) {
  constexpr std::array kOthers{"tick",  "time", "actor", "type",  "speed", "when",
                               "event", "from", "to",    "count", "knows", "projectiles"};
  return find_column(name) != nullptr || std::ranges::find(kOthers, name) != kOthers.end();
}

Layout::Layout(const ActorConfig& actor, std::span<const WatchedField> watched)
    : watched_(watched.begin(), watched.end()), skills_(actor.skills), actor_(actor.id) {
  for (const std::string& skill : skills_) skill_values_.push_back(value_of_skill(skill));
  for (const Column& column : kColumns) {
    applies_.push_back(column.applies_to(actor) ? 1 : 0);
    if (applies_.back() != 0) names_.emplace_back(column.name);
  }
  for (const auto& [name, value] : actor.attributes) names_.push_back(name);
  for (const WatchedField& field : watched_) names_.push_back(field.column);
}

std::optional<std::size_t> Layout::find(std::string_view name) const {
  const auto found = std::ranges::find(names_, name);
  return found == names_.end() ? std::nullopt : std::optional<std::size_t>(found - names_.begin());
}

void Layout::sample(const Simulation& simulation, ActorIndex actor, std::vector<double>& values) const {
  const Fighter& fighter = simulation.state().combat.fighters[actor];
  const Probe probe{simulation.state().actors[actor], fighter, simulation.stance(actor),
                    fighter.executing ? skill_values_[fighter.executing->slot] : 0};
  values.resize(names_.size());
  double* next = read_columns(applies_.data(), probe, values.data(), std::make_index_sequence<kColumns.size()>{});
  next = std::ranges::copy(fighter.attributes, next).out;
  for (const WatchedField& field : watched_) *next++ = field.read(simulation.state().scene.memory);
}

std::vector<Layout> layouts_of(const Model& model) {
  std::vector<Layout> layouts;
  layouts.reserve(model.actors().size());
  for (ActorIndex actor = 0; actor < model.actors().size(); ++actor) layouts.emplace_back(model, actor);
  return layouts;
}

}  // namespace ghostrun
