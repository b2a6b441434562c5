#include "input/resample.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

#include "core/diagnostic.h"
#include "core/tick.h"
#include "core/trig.h"

namespace ghostrun {
namespace {

// An analogue button is down from here on.
constexpr double kPressed = 0.5;
constexpr double kSteepestLook = 89;

double smoothed(double before, double push, const Smoothing& smoothing, double dt) {
  if (push == 0) return std::copysign(std::max(std::abs(before) - smoothing.gravity * dt, 0.0), before) + 0.0;
  if (smoothing.snap && before * push < 0) before = 0;
  return std::clamp(before + push * smoothing.sensitivity * dt, -1.0, 1.0);
}

Vec2 longer(Vec2 first, Vec2 second) {
  return length({second.x, second.y}) > length({first.x, first.y}) ? second : first;
}

class Resampler {
 public:
  Resampler(const ControlMap& map, const Driven& driven) : map_(map), driven_(driven), camera_{driven.yaw} {
    for (std::size_t axis = 0; axis < 2; ++axis) smoothed_[axis].resize(map.axes[axis].size());
    smoothed_composites_.resize(map.composites.size());
  }

  std::vector<InputItem> run(std::span<const ControlChange> changes, Tick steps, const std::string& file) {
    std::size_t unseen_steps = 0;
    update_buttons(0);  // A processor may hold one down at rest.
    for (Tick tick = 0; tick < steps; ++tick) {
      // A tap is let go in the step after it.
      const bool had_taps = !std::exchange(tapped_, {}).empty();
      for (; !changes.empty() && tick_of(changes.front()) <= tick; changes = changes.subspan(1)) take(changes.front());
      const std::size_t made = items_.size();
      const bool has_changed = sample(tick);
      const Tick next_change = changes.empty() ? steps : tick_of(changes.front());
      // Smoothing may creep on unseen, and a stick that is held turns the camera in every step.
      if (has_changed && items_.size() == made) ++unseen_steps;
      const Tick foreseen = has_changed && is_stick_turning() ? next_change - tick - 1 : 0;
      if (std::max(items_.size() + static_cast<std::size_t>(foreseen), unseen_steps) > limits::kInputs)
        throw InputError({file}, fmt::format("this log makes more than the limit of {} inputs", limits::kInputs),
                         "split the recording");
      if (!has_changed && !had_taps && tapped_.empty()) tick = next_change - 1;
    }
    // The camera starts behind the actor, if it is ever turned.
    if (has_looked_) items_.insert(items_.begin(), {.at = 0, .camera = Camera{driven_.yaw}});
    return std::move(items_);
  }

  [[nodiscard]] double fastest_stick_turn() const { return fastest_stick_turn_; }

 private:
  [[nodiscard]] Tick tick_of(const ControlChange& change) const {
    return first_tick_from(change.time, driven_.tick_rate);
  }

  [[nodiscard]] double value_of(const std::string& control) const {
    const auto found = values_.find(control);
    return found == values_.end() ? 0 : found->second;
  }

  // A tap that is already over counts as a full press.
  [[nodiscard]] double value_or_tap(const std::string& control) const {
    return tapped_.contains(control) && std::abs(value_of(control)) < kPressed ? 1 : value_of(control);
  }

  [[nodiscard]] bool is_any_down(const std::vector<std::string>& controls) const {
    return std::ranges::any_of(controls, [&](const std::string& control) {
      return value_of(control) >= kPressed || tapped_.contains(control);
    });
  }

  [[nodiscard]] double greatest_of(const std::vector<Binding>& bindings, bool counts_taps) const {
    std::optional<double> greatest;
    for (const auto& [control, processors] : bindings) {
      const double value =
          processed(counts_taps ? value_or_tap(control) : value_of(control), processors, map_.dead_zone);
      greatest = std::max(greatest.value_or(value), value);
    }
    return greatest.value_or(0);
  }

  // Buttons keep their own times, and the timeline makes a short press last a step.
  void take(const ControlChange& change) {
    const auto& [time, control, value] = change;
    const bool is_press = value >= kPressed && value_of(control) < kPressed;
    values_[control] = is_relative(control) ? value_of(control) + value : value;
    if (is_press) tapped_.insert(control);
    if (const std::optional<std::size_t> key = driven_.takes_keys ? key_index(control) : std::nullopt) {
      keys_down_.set(*key, value >= kPressed);
      if (is_press) keys_tapped_.set(*key);
    }
    if (is_press && map_.select.contains(control))
      items_.push_back({.at = time, .select = Name{map_.select.at(control)}});
    if (is_press && map_.cast.contains(control)) items_.push_back({.at = time, .cast = Name{map_.cast.at(control)}});
    update_buttons(time);
  }

  void update_buttons(double time) {
    for (const Button button : kButtons) {
      std::optional<std::size_t>& press = presses_[button];
      if ((greatest_of(map_.buttons[button], false) >= kPressed) == press.has_value()) continue;
      if (press) {
        InputItem& item = items_[*std::exchange(press, std::nullopt)];
        item.lasts = time - *item.at;
      } else {
        press = items_.size();
        items_.push_back({.at = time, .buttons = ButtonChanges::only(button, true)});
      }
    }
  }

  [[nodiscard]] Vec2 tilt_of(const std::vector<StickBinding>& sticks) const {
    Vec2 longest;
    for (const auto& [stick, processors] : sticks) {
      const Vec2 raw{value_of(std::string(name_of(stick)) + "_x"), value_of(std::string(name_of(stick)) + "_y")};
      longest = longer(longest, processed(processed(raw, own_dead_zone_, map_.dead_zone), processors, map_.dead_zone));
    }
    return longest;
  }

  [[nodiscard]] bool is_stick_turning() const { return map_.look.stick != 0 && tilt_of(map_.look_sticks) != Vec2{}; }

  // Returns whether the smoothing has yet to settle.
  bool read_axis(std::size_t axis, double& keys, double& analogue) {
    bool is_settling = false;
    for (std::size_t index = 0; const AxisSource& source : map_.axes[axis]) {
      double& kept = smoothed_[axis][index++];
      double value = (is_any_down(source.positive) ? 1 : 0) - (is_any_down(source.negative) ? 1 : 0);
      if (source.smoothing) {
        value = smoothed(kept, value, *source.smoothing, 1 / driven_.tick_rate);
        is_settling = std::exchange(kept, value) != value || is_settling;
      }
      if (!source.analogue.empty()) value = value_of(source.analogue);
      if (std::abs(value) < (source.smoothing ? source.smoothing->dead : source.dead)) continue;
      double& best = source.analogue.empty() ? keys : analogue;
      if (std::abs(value) > std::abs(best)) best = std::clamp(value * source.scale, -1.0, 1.0);
    }
    return is_settling;
  }

  Vec2 read_composite(const Composite& composite, std::array<double, 2>& kept, bool& is_settling) const {
    const auto part = [&](std::size_t index) {
      const double value = greatest_of(composite.parts[index], true);
      return composite.mode == Composite::Mode::analogue ? value : static_cast<double>(value >= kPressed);
    };
    std::array push{part(1) - part(0), part(3) - part(2)};
    for (std::size_t axis = 0; axis < 2 && composite.smoothing; ++axis) {
      const double value = smoothed(kept[axis], push[axis], *composite.smoothing, 1 / driven_.tick_rate);
      is_settling = std::exchange(kept[axis], value) != value || is_settling;
      push[axis] = std::abs(value) < composite.smoothing->dead ? 0 : value;
    }
    Vec3 vector{push[0], push[1]};
    if (composite.mode == Composite::Mode::normalized && length(vector) > 1) vector = unit_or(vector, {});
    return processed(Vec2{vector.x, vector.y}, composite.processors, map_.dead_zone);
  }

  // Returns whether the next step may read something else, even if no control changes.
  bool sample(Tick tick) {
    Vec2 keys;
    Vec2 analogue;
    bool is_changing = read_axis(0, keys.x, analogue.x);
    is_changing = read_axis(1, keys.y, analogue.y) || is_changing;
    for (std::size_t index = 0; const Composite& composite : map_.composites)
      keys = longer(keys, read_composite(composite, smoothed_composites_[index++], is_changing));
    const auto furthest = [](double a, double b) { return std::abs(b) > std::abs(a) ? b : a; };
    const Vec2 move = longer({furthest(keys.x, analogue.x), furthest(keys.y, analogue.y)}, tilt_of(map_.move_sticks));

    InputItem item{.at = time_of(tick, driven_.tick_rate)};
    if (std::exchange(move_, move) != move) item.move = move;
    const KeySet held = keys_down_ | std::exchange(keys_tapped_, {});
    if (std::exchange(keys_, held) != held) item.keys = held;
    const Vec2 pixels{std::exchange(values_["mouse_x"], 0), std::exchange(values_["mouse_y"], 0)};
    if (driven_.takes_look && std::exchange(look_, pixels) != pixels) item.look = pixels;
    is_changing = turn_camera(pixels, item) || look_ != Vec2{} || is_changing;
    if (item.move || item.camera || item.keys || item.look) items_.push_back(item);
    return is_changing;
  }

  bool turn_camera(Vec2 pixels, InputItem& item) {
    const LookConfig& config = map_.look;
    const Vec2 tilt = tilt_of(map_.look_sticks);
    const Vec2 mouse = processed(pixels, map_.mouse_processors, map_.dead_zone);
    const double yaw = mouse.x * config.mouse + tilt.x * config.stick / driven_.tick_rate;
    const double rise = mouse.y * config.mouse + tilt.y * config.stick / driven_.tick_rate;
    fastest_stick_turn_ = std::max(fastest_stick_turn_, length({tilt.x, tilt.y}) * std::abs(config.stick));
    if (yaw == 0 && rise == 0) return false;
    has_looked_ = true;
    camera_ = {wrap_degrees(camera_.yaw + yaw),
               std::clamp(camera_.pitch + (config.invert_y ? rise : -rise), -kSteepestLook, kSteepestLook)};
    item.camera = camera_;
    if (config.turns_actor.value_or(driven_.is_turned_by_look)) item.yaw = camera_.yaw;
    return true;
  }

  const ControlMap& map_;
  Driven driven_;
  PerButton<std::optional<std::size_t>> presses_;  // Its item, while it is down.
  std::map<std::string, double> values_;
  std::set<std::string> tapped_;  // Since the last step.
  std::array<std::vector<double>, 2> smoothed_;
  std::vector<std::array<double, 2>> smoothed_composites_;
  Processors own_dead_zone_{{Processor::Kind::stick_dead_zone}};
  double fastest_stick_turn_ = 0;
  KeySet keys_down_;
  KeySet keys_tapped_;  // Since the last step.
  // As the last step had them.
  Vec2 move_;
  KeySet keys_;
  Vec2 look_;
  Camera camera_;
  bool has_looked_ = false;
  std::vector<InputItem> items_;
};

std::vector<std::string> unbound_in(std::span<const ControlChange> changes, const ControlMap& map,
                                    const Driven& driven) {
  std::set<std::string> bound = bound_controls(map);
  if (driven.takes_keys) {
    for (const std::string_view key : kKeyNames) bound.emplace(key);
  }
  if (driven.takes_look) bound.insert({"mouse_x", "mouse_y"});
  std::map<std::string, std::pair<std::size_t, bool>> presses;
  for (const auto& [time, control, value] : changes) {
    // A stick at rest is seldom at exactly 0.
    if (bound.contains(control) || (std::abs(value) <= map.dead_zone && !presses.contains(control))) continue;
    auto& [count, is_down] = presses[control];
    if (!std::exchange(is_down, std::abs(value) >= kPressed) && is_down) ++count;
  }
  std::vector<std::string> unbound;
  for (const auto& [control, use] : presses) {
    const bool is_button =
        use.first > 0 && !is_relative(control) && !control.ends_with("_x") && !control.ends_with("_y");
    unbound.push_back(is_button ? fmt::format("{} ({} press{})", control, use.first, use.first == 1 ? "" : "es")
                                : control);
  }
  return unbound;
}

}  // namespace

Resampled resample(const ControlLog& log, const ControlMap& map, const Driven& driven, const std::string& file) {
  // Long enough for keys that were let go at the very end to come to rest.
  constexpr double kAftermath = 2;
  const std::vector<ControlChange> changes = log.changes();
  const Tick steps = first_tick_from(log.end() + kAftermath, driven.tick_rate) + 1;
  if (static_cast<double>(steps) > limits::kTicks) {
    throw InputError({file}, fmt::format("this log lasts {} ticks, and the limit is {:.0f}", steps, limits::kTicks),
                     "count its times from the start of the recording");
  }
  Resampler resampler(map, driven);
  return {resampler.run(changes, steps, file), unbound_in(changes, map, driven), resampler.fastest_stick_turn()};
}

}  // namespace ghostrun
