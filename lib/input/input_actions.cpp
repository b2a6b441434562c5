#include <map>

#include "core/text.h"
#include "files/json_file.h"
#include "input/control_map.h"
#include "input/controls.h"

namespace ghostrun {
namespace {

constexpr std::array kPartNames{"left", "right", "down", "up"};

std::string text_in(const nlohmann::json& object, const char* key) {
  return object.contains(key) && !object.at(key).is_null() ? object.at(key).get<std::string>() : "";
}

// `<Gamepad>/dpad/up` is `dpad_up`.
std::string control_of(const std::string& path) {
  static const std::map<std::string, std::string> pad_aliases{
      {"a", "south"},     {"b", "east"},      {"x", "west"},      {"y", "north"},
      {"cross", "south"}, {"circle", "east"}, {"square", "west"}, {"triangle", "north"}};
  const std::string device = lower_case(path.substr(0, path.find('/')));
  const std::string control = control_name(path.substr(path.find('/') + 1));
  const bool is_pad = device.find("gamepad") != std::string::npos || device.find("controller") != std::string::npos;
  return is_pad && pad_aliases.contains(control) ? pad_aliases.at(control) : control;
}

Stick stick_of(std::string_view control) {
  if (control == "leftstick") return Stick::left_stick;
  return control == "rightstick" ? Stick::right_stick : Stick::none;
}

// With the control's own processors: an axis of a stick has a dead zone, and a direction is half of an axis.
Binding number_binding(const std::string& control) {
  using Kind = Processor::Kind;
  if (is_stick_axis(control)) return {control, {{Kind::axis_dead_zone}}};
  const Stick stick = stick_of(control.substr(0, control.find('/')));
  const auto part = std::ranges::find(kPartNames, control.substr(control.find('/') + 1));
  if (stick == Stick::none || part == kPartNames.end()) return {control};
  const auto index = part - kPartNames.begin();
  return {std::string(name_of(stick)) + (index < 2 ? "_x" : "_y"),
          {{Kind::scale, {index % 2 == 0 ? -1.0 : 1.0, 1}}, {.kind = Kind::clamp, .max = 1}, {Kind::axis_dead_zone}}};
}

Composite::Mode mode_of(const Invocation& composite) {
  const auto has = [&](const char* name, const char* value) {
    return std::ranges::count(composite.parameters, std::pair<std::string, std::string>(name, value)) > 0;
  };
  if (has("mode", "2") || has("mode", "analog")) return Composite::Mode::analogue;
  return has("mode", "1") || has("mode", "digital") || has("normalize", "false") ? Composite::Mode::digital
                                                                                 : Composite::Mode::normalized;
}

// Reads the bindings of one action, and names what of them has no effect.
class ActionReader {
 public:
  ActionReader(const nlohmann::json& action, const std::string& file, ControlMap& map, Diagnostics& warnings)
      : action_(action), name_(text_in(action, "name")), file_(file), map_(map), warnings_(warnings) {}

  void read(const std::vector<const nlohmann::json*>& bindings) {
    const std::string action = lower_case(name_);
    for (const nlohmann::json* binding : bindings) {
      const std::string path = text_in(*binding, "path");
      if (path.empty()) continue;
      own_ = listed_in(*binding);
      if (binding->value("isComposite", false)) {
        begin_composite(path, is_move(action));
      } else if (is_move(action)) {
        bind_move(*binding, control_of(path));
      } else if (action == "look") {
        bind_look(control_of(path));
      } else {
        bind_button(action, control_of(path));
      }
      name_unapplied(*binding, own_, fmt::format("{}'s binding '{}'", name_, path));
    }
    name_unapplied(action_, shared_, "the action " + name_);
  }

  static bool is_move(std::string_view action) { return action == "move" || action == "movement"; }

 private:
  struct Listed {
    std::string text;
    std::optional<Processor> processor;
    bool is_applied = false;
  };

  static std::vector<Listed> listed_in(const nlohmann::json& owner) {
    std::vector<Listed> listed;
    for (const std::string& item : list_items(text_in(owner, "processors")))
      listed.push_back({item, parse_processor(item)});
    return listed;
  }

  // After the control's own come the binding's, and then the action's.
  Processors chain(bool of_vector, Processors processors = {}) {
    for (std::vector<Listed>* list : {&own_, &shared_}) {
      for (Listed& listed : *list) {
        if (!listed.processor || listed.processor->takes_vector() != of_vector) continue;
        listed.is_applied = true;
        processors.push_back(*listed.processor);
      }
    }
    return processors;
  }

  Binding number_from(const std::string& control) {
    Binding binding = number_binding(control);
    binding.processors = chain(false, std::move(binding.processors));
    return binding;
  }

  // Composites that differ only in their keys are one, so that the keys can be mixed.
  std::size_t composite_with(Composite::Mode mode, const Processors& processors) {
    const auto same = std::ranges::find_if(
        map_.composites, [&](const Composite& other) { return other.mode == mode && other.processors == processors; });
    const auto index = static_cast<std::size_t>(same - map_.composites.begin());
    if (same == map_.composites.end()) map_.composites.push_back({.mode = mode, .processors = processors});
    return index;
  }

  void begin_composite(const std::string& path, bool moves) {
    const Invocation call = parse_invocation(path);
    composite_.reset();
    if (moves && (call.name == "2dvector" || call.name == "dpad")) {
      composite_ = composite_with(mode_of(call), chain(true));
    } else {
      warn(fmt::format("the composite '{}' of {} is not read as one", path, name_), kRecordInstead);
    }
  }

  void bind_move(const nlohmann::json& binding, const std::string& control) {
    const auto part = std::ranges::find(kPartNames, lower_case(text_in(binding, "name")));
    if (binding.value("isPartOfComposite", false) && part != kPartNames.end()) {
      if (!composite_) composite_ = composite_with(Composite::Mode::normalized, {});
      Composite& composite = map_.composites[*composite_];
      // A digital composite asks a button whether it is down, which no processor has a say in.
      const bool reads_value = composite.mode == Composite::Mode::analogue || is_stick_axis(control);
      composite.parts[static_cast<std::size_t>(part - kPartNames.begin())].push_back(
          reads_value ? number_from(control) : number_binding(control));
    } else if (control == "dpad") {
      Composite& composite = map_.composites[composite_with(Composite::Mode::normalized, chain(true))];
      for (std::size_t index = 0; index < kPartNames.size(); ++index)
        composite.parts[index].push_back({std::string("dpad_") + kPartNames[index]});
    } else if (stick_of(control) != Stick::none) {
      map_.move_sticks.push_back({stick_of(control), chain(true)});
    }
  }

  void bind_look(const std::string& control) {
    if (stick_of(control) != Stick::none) map_.look_sticks.push_back({stick_of(control), chain(true)});
    if (control == "delta" && !std::exchange(has_mouse_, true)) map_.mouse_processors = chain(true);
  }

  void bind_button(std::string_view action, const std::string& control) {
    for (const Button button : kButtons) {
      if (action == name_of(button)) map_.buttons[button].push_back(number_from(control));
    }
  }

  void name_unapplied(const nlohmann::json& owner, const std::vector<Listed>& processors, const std::string& where) {
    for (const Listed& listed : processors) {
      if (listed.is_applied) continue;
      warn(fmt::format("the processor '{:.80}' of {} is not applied", listed.text, where),
           listed.processor ? "it is for another type of value, or for a binding that isn't read through processors"
                            : "only Unity's own are, for numbers and Vector2s; GhostrunRecorder.cs logs final values");
    }
    for (const std::string& item : list_items(text_in(owner, "interactions"))) {
      if (parse_invocation(item).name != "press" || item.find('=') != std::string::npos)
        warn(fmt::format("the interaction '{:.80}' of {} is not applied", item, where), kRecordInstead);
    }
  }

  void warn(std::string message, const char* help) { warnings_.push_back({{file_}, std::move(message), help}); }

  static constexpr const char* kRecordInstead = "name plain controls under 'bindings', or use GhostrunRecorder.cs";

  const nlohmann::json& action_;
  std::string name_;
  const std::string& file_;
  ControlMap& map_;
  Diagnostics& warnings_;
  std::vector<Listed> shared_ = listed_in(action_);
  std::vector<Listed> own_;  // Of the binding that is being read.
  std::optional<std::size_t> composite_;
  bool has_mouse_ = false;
};

// Returns whether one of its actions moves.
bool read_action_map(const nlohmann::json& actions, const std::string& file, ControlMap& map, Diagnostics& warnings) {
  if (!actions.contains("bindings")) return false;
  bool has_move = false;
  std::vector<std::string_view> wanted{"move", "movement", "look"};
  for (const Button button : kButtons) wanted.push_back(name_of(button));
  for (const std::string_view name : wanted) {
    std::vector<const nlohmann::json*> bindings;
    for (const nlohmann::json& binding : actions.at("bindings")) {
      if (lower_case(text_in(binding, "action")) == name) bindings.push_back(&binding);
    }
    if (bindings.empty()) continue;
    const nlohmann::json undeclared{{"name", text_in(*bindings.front(), "action")}};
    const nlohmann::json* action = &undeclared;
    if (actions.contains("actions")) {
      for (const nlohmann::json& declared : actions.at("actions")) {
        if (lower_case(text_in(declared, "name")) == name) action = &declared;
      }
    }
    ActionReader(*action, file, map, warnings).read(bindings);
    has_move = has_move || ActionReader::is_move(name);
  }
  return has_move;
}

}  // namespace

ControlMap parse_input_actions(std::string_view text, const std::string& file, Diagnostics& warnings) {
  ControlMap map{.is_legacy = false, .look_sticks = {}};
  bool has_move = false;
  try {
    const nlohmann::json asset = parse_json_file(text, file);
    // The player's map comes first, and a menu's may reuse its names.
    for (const nlohmann::json& actions : asset.at("maps"))
      has_move = has_move || read_action_map(actions, file, map, warnings);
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
