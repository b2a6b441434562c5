#include <map>

#include "core/text.h"
#include "files/json_file.h"
#include "input/control_map.h"
#include "input/controls.h"

namespace ghostrun {
namespace {

// `<Gamepad>/dpad/up` is `dpad_up`.
std::string control_of(const std::string& path) { return control_name(path.substr(path.find('/') + 1)); }

Stick stick_of(const std::string& control) {
  if (control == "leftstick") return Stick::left_stick;
  return control == "rightstick" ? Stick::right_stick : Stick::none;
}

// From such as `StickDeadzone(min=0.2,max=0.9)`.
void read_dead_zone(const std::string& processors, ControlMap& map) {
  const std::size_t start = processors.find("stickdeadzone(");
  for (const auto& [key, value] : {std::pair{"min=", &map.dead_zone}, {"max=", &map.full_tilt}}) {
    const std::size_t at = start == std::string::npos ? start : processors.find(key, start);
    if (at >= processors.find(')', start)) continue;
    *value = std::clamp(
        parse_number(processors.substr(at + 4, processors.find_first_of(",)", at) - at - 4)).value_or(*value), 0.0,
        1.0);
  }
}

void bind_move(const nlohmann::json& binding, const std::string& control, ControlMap& map) {
  const std::string part = lower_case(binding.value("name", ""));
  read_dead_zone(lower_case(binding.value("processors", "")), map);
  AxisSource& sideways = map.axes[0].front();
  AxisSource& lengthways = map.axes[1].front();
  const std::map<std::string, std::vector<std::string>*> parts{{"left", &sideways.negative},
                                                               {"right", &sideways.positive},
                                                               {"down", &lengthways.negative},
                                                               {"up", &lengthways.positive}};
  if (binding.value("isComposite", false)) {
    const std::string path = lower_case(binding.value("path", ""));
    map.normalizes_keys = path.find("mode=1") == std::string::npos && path.find("mode=2") == std::string::npos &&
                          path.find("normalize=false") == std::string::npos;
  } else if (binding.value("isPartOfComposite", false) && parts.contains(part)) {
    // Some assets make the composite out of a stick's four directions.
    const Stick stick = stick_of(control.substr(0, control.find('/')));
    stick != Stick::none ? void(map.move_stick = stick) : parts.at(part)->push_back(control);
  } else if (control == "dpad") {
    for (const auto& [name, controls] : parts) controls->push_back("dpad_" + name);
  } else if (stick_of(control) != Stick::none) {
    map.move_stick = stick_of(control);
  }
}

}  // namespace

ControlMap parse_input_actions(std::string_view text, const std::string& file, Diagnostics& warnings) {
  ControlMap map{.is_legacy = false, .normalizes_keys = true, .look_stick = Stick::none, .crouch = {}, .walk = {}};
  map.axes = {{{AxisSource{}}, {AxisSource{}}}};
  const std::map<std::string, std::vector<std::string>*> buttons{
      {"jump", &map.jump}, {"crouch", &map.crouch}, {"walk", &map.walk}};
  bool has_move = false;
  try {
    const nlohmann::json asset = parse_json_file(text, file);
    for (const nlohmann::json& actions : asset.at("maps")) {
      if (has_move) break;  // The player's map comes first, and a menu's may reuse its names.
      for (const nlohmann::json& binding : actions.value("bindings", nlohmann::json::array())) {
        const std::string action = lower_case(binding.value("action", ""));
        const std::string control = control_of(binding.value("path", ""));
        if (action == "move" || action == "movement") {
          has_move = true;
          bind_move(binding, control, map);
        }
        if (action == "look" && stick_of(control) != Stick::none) map.look_stick = stick_of(control);
        if (buttons.contains(action)) buttons.at(action)->push_back(control);
      }
    }
  } catch (const nlohmann::json::exception& error) {
    throw InputError({file}, "this is not an .inputactions asset: " + reason_of(error),
                     "name the file that Unity saved");
  }
  if (!has_move)
    warnings.push_back(
        {{file}, "no action here is called Move", "give 'forward', 'back', 'left' and 'right' under 'bindings'"});
  return map;
}

}  // namespace ghostrun
