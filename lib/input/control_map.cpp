#include "input/control_map.h"

#include <algorithm>

#include "input/controls.h"

namespace ghostrun {
namespace {

void bind_stick(ControlMap& map, Stick stick) {
  for (std::vector<AxisSource>& axis : map.axes)
    std::erase_if(axis, [](const AxisSource& source) { return !source.analogue.empty(); });
  if (stick == map.look_stick) map.look_stick = Stick::none;
  map.move_stick = map.is_legacy ? Stick::none : stick;
  if (!map.is_legacy || stick == Stick::none) return;
  map.axes[0].push_back({.analogue = std::string(name_of(stick)) + "_x", .dead = kLegacyDeadZone});
  map.axes[1].push_back({.analogue = std::string(name_of(stick)) + "_y", .dead = kLegacyDeadZone});
}

ControlMap default_layout(bool is_legacy) {
  ControlMap map{
      .is_legacy = is_legacy, .normalizes_keys = !is_legacy, .jump = {"space", is_legacy ? "north" : "south"}};
  const std::optional<Smoothing> smoothing = is_legacy ? std::optional(Smoothing{}) : std::nullopt;
  map.axes[0].push_back({{"a", "left"}, {"d", "right"}, smoothing});
  map.axes[1].push_back({{"s", "down"}, {"w", "up"}, smoothing});
  bind_stick(map, Stick::left_stick);
  return map;
}

void bind(const ControlNames& given, std::vector<std::string>& controls) {
  if (!given) return;
  controls.clear();
  for (const std::string& name : given->items) controls.push_back(control_name(name));
}

void bind_axis(const BindingsConfig& config, const ControlNames& negative, const ControlNames& positive,
               std::vector<AxisSource>& sources) {
  if (std::ranges::all_of(sources, [](const AxisSource& source) { return !source.analogue.empty(); }))
    sources.emplace_back();
  for (AxisSource& source : sources) {
    if (!source.analogue.empty()) {
      source.dead = config.dead_zone.value_or(source.dead);
      continue;
    }
    bind(negative, source.negative);
    bind(positive, source.positive);
    if (config.smoothing) source.smoothing = config.smoothing;
  }
}

}  // namespace

ControlMap settle_bindings(const BindingsConfig& config, std::optional<ControlMap> from_file,
                           bool is_input_system_log) {
  const bool is_legacy =
      config.system == InputSystem::automatic ? !is_input_system_log : config.system == InputSystem::legacy;
  ControlMap map = from_file ? std::move(*from_file) : default_layout(is_legacy);
  if (config.stick) bind_stick(map, *config.stick);
  bind_axis(config, config.left, config.right, map.axes[0]);
  bind_axis(config, config.back, config.forward, map.axes[1]);
  bind(config.jump, map.jump);
  bind(config.crouch, map.crouch);
  bind(config.walk, map.walk);
  for (const auto& [control, skill] : config.cast) map.cast[control_name(control)] = skill;
  for (const auto& [control, actor] : config.select) map.select[control_name(control)] = actor;
  map.dead_zone = config.dead_zone.value_or(map.dead_zone);
  map.look = config.look;

  // A log may also hold the game's own axes and buttons, which are ready for use.
  map.axes[0].insert(map.axes[0].end(), {{.analogue = "horizontal"}, {.analogue = "move_x"}});
  map.axes[1].insert(map.axes[1].end(), {{.analogue = "vertical"}, {.analogue = "move_y"}});
  map.jump.emplace_back("jump");
  map.crouch.emplace_back("crouch");
  map.walk.emplace_back("walk");
  return map;
}

std::set<std::string> bound_controls(const ControlMap& map) {
  std::set<std::string> bound;
  const auto add = [&](const std::vector<std::string>& controls) { bound.insert(controls.begin(), controls.end()); };
  for (const std::vector<AxisSource>& axis : map.axes) {
    for (const AxisSource& source : axis) {
      add(source.negative);
      add(source.positive);
      bound.insert(source.analogue);
    }
  }
  for (const Stick stick : {map.move_stick, map.look_stick})
    add({std::string(name_of(stick)) + "_x", std::string(name_of(stick)) + "_y"});
  for (const auto* controls : {&map.jump, &map.crouch, &map.walk}) add(*controls);
  for (const auto* deeds : {&map.cast, &map.select}) {
    for (const auto& [control, name] : *deeds) bound.insert(control);
  }
  if (map.look.mouse != 0) add({"mouse_x", "mouse_y"});
  return bound;
}

}  // namespace ghostrun
