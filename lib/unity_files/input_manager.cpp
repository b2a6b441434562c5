#include <map>

#include "core/text.h"
#include "input/controls.h"
#include "unity_files/input_manager.h"
#include "unity_files/unity_yaml.h"

namespace ghostrun {
namespace {

std::vector<std::string> buttons_of(const NodePtr& entry, std::initializer_list<const char*> keys) {
  std::vector<std::string> controls;
  for (const char* key : keys) {
    if (!text_at(entry, key).empty()) controls.push_back(control_name(text_at(entry, key)));
  }
  return controls;
}

AxisSource source_of(const NodePtr& entry) {
  AxisSource source{.scale = number_at(entry, "invert") != 0 ? -1.0 : 1.0};
  if (number_at(entry, "type") == 0) {
    source.negative = buttons_of(entry, {"negativeButton", "altNegativeButton"});
    source.positive = buttons_of(entry, {"positiveButton", "altPositiveButton"});
    source.smoothing = {std::abs(number_at(entry, "sensitivity")), std::abs(number_at(entry, "gravity")),
                        number_at(entry, "dead"), number_at(entry, "snap") != 0};
    return source;
  }
  // As it numbers an Xbox pad on Windows, where Y points down.
  static const std::map<double, std::pair<const char*, double>> axes{
      {0, {"left_stick_x", 1}}, {1, {"left_stick_y", -1}}, {3, {"right_stick_x", 1}}, {4, {"right_stick_y", -1}}};
  const auto axis = axes.find(number_at(entry, "axis"));
  if (number_at(entry, "type") != 2 || axis == axes.end()) return {};
  source.analogue = axis->second.first;
  source.scale *= axis->second.second * number_at(entry, "sensitivity", 1);
  source.dead = number_at(entry, "dead");
  return source;
}

}  // namespace

NodePtr find_input_manager(std::string_view text, const std::string& file) {
  const std::vector<UnityObject> objects = parse_unity_file(text, file, [](const UnityObject& object) {
    return object.type == unity_class::kInputManager ? Wanted::all : Wanted::nothing;
  });
  if (objects.empty())
    throw InputError({file}, "this asset has no InputManager", "name ProjectSettings/InputManager.asset");
  return objects.front().fields;
}

ControlMap read_input_axes(const NodePtr& input_manager) {
  ControlMap map;
  std::map<std::string, std::vector<Binding>*> buttons;
  for (const Button button : kButtons) {
    const ButtonRow row = row_of(button);
    buttons[row.name] = &map.buttons[button];
    if (!row.is_stock_axis && !row.key.empty()) map.buttons[button].push_back({std::string(row.key)});
  }
  for (const NodePtr& entry : items_at(input_manager, "m_Axes")) {
    const std::string name = lower_case(text_at(entry, "m_Name"));
    const AxisSource source = source_of(entry);
    if (name == "horizontal" || name == "vertical") map.axes[name == "vertical" ? 1 : 0].push_back(source);
    if (!buttons.contains(name)) continue;
    for (const std::string& control : source.positive) buttons.at(name)->push_back({control});
  }
  return map;
}

}  // namespace ghostrun
