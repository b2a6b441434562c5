#include "input/controls.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/diagnostic.h"
#include "core/text.h"

namespace ghostrun {
namespace {

std::vector<std::string> words_in(std::string_view text) {
  std::vector<std::string> words(1);
  for (const char letter : text) letter == ' ' ? void(words.emplace_back()) : words.back().push_back(letter);
  return words;
}

// `Left Shift`, `leftShift` and `left_shift` are one name.
std::string squashed(std::string_view name) {
  std::string plain = lower_case(trimmed(name));
  if (plain.size() > 1 && plain != "[/]" && plain != "[.]")
    std::erase_if(plain, [](char letter) { return std::string_view(" _/.<>").find(letter) != std::string_view::npos; });
  return plain;
}

std::map<std::string, std::string> make_spellings() {
  std::map<std::string, std::string> spellings;
  for (const std::string_view name : kKeyNames) spellings[squashed(name)] = name;
  for (const std::string& name :
       words_in("mouse_x mouse_y scroll left_stick_x left_stick_y right_stick_x right_stick_y"))
    spellings[squashed(name)] = name;
  for (std::size_t number = 0; number < 10; ++number) {
    const std::string digit = std::to_string(number);
    spellings["alpha" + digit] = spellings["digit" + digit] = digit;
    spellings["keypad" + digit] = spellings['[' + digit + ']'] = "numpad_" + digit;
    spellings["joystickbutton" + digit] = spellings["joystick1button" + digit] = key_name(kFirstPadButton + number);
  }
  for (std::size_t number = 0; const char* button : {"left", "right", "middle", "back", "forward"}) {
    const std::string digit = std::to_string(number++);
    spellings["mouse" + digit] = spellings["mousebutton" + digit] = spellings[std::string(button) + "button"] =
        std::string("mouse_") + button;
  }
  for (const char* key : {"enter", "divide", "multiply", "plus", "minus", "period", "equals"})
    spellings[std::string("keypad") + key] = std::string("numpad_") + key;
  const std::vector<std::string> pairs = words_in(
      "leftarrow left rightarrow right uparrow up downarrow down return enter esc escape spacebar space shift "
      "left_shift ctrl left_ctrl alt left_alt leftcontrol left_ctrl rightcontrol right_ctrl leftcmd left_meta "
      "rightcmd right_meta contextmenu menu [/] numpad_divide [*] numpad_multiply [+] numpad_plus [-] numpad_minus "
      "[.] numpad_period lefttriggerbutton left_trigger righttriggerbutton right_trigger "
      "buttonsouth south buttoneast east buttonwest west buttonnorth north mousescrollwheel scroll ` backquote ' quote "
      "; semicolon , comma . period / slash \\ backslash [ left_bracket ] right_bracket - minus = equals");
  for (std::size_t index = 0; index < pairs.size(); index += 2) spellings[pairs[index]] = pairs[index + 1];
  return spellings;
}

}  // namespace

std::optional<std::string> known_control(std::string_view name) {
  static const std::map<std::string, std::string> spellings = make_spellings();
  std::string plain = squashed(name);
  for (const std::string_view prefix : {"keycode", "key"}) {
    if (!spellings.contains(plain) && plain.starts_with(prefix)) plain.erase(0, prefix.size());
  }
  const auto found = spellings.find(plain);
  return found == spellings.end() ? std::nullopt : std::optional(found->second);
}

std::string control_name(std::string_view name) { return known_control(name).value_or(lower_case(trimmed(name))); }

std::optional<std::size_t> known_key(std::string_view name) { return key_index(control_name(name)); }

std::string help_for_key(std::string_view name) {
  if (known_control(name)) return "that is an axis: use 'move' for a stick, and 'look' for the mouse";
  return suggest(name, kKeyNames);
}

std::vector<std::string> names_of(const KeySet& keys) {
  std::vector<std::string> held;
  for (std::size_t key = 0; key < keys.size(); ++key) {
    if (keys[key]) held.emplace_back(key_name(key));
  }
  return held;
}

std::string unity_key_name(std::size_t key) {
  // Its numbers start at 1, and the one before F13's is no key.
  constexpr std::size_t kGap = *key_index("f13") + 1;
  if (key == 0 || key == kGap || key > kFirstMouseButton + 1) return "";
  return std::string(key_name(key - (key < kGap ? 1 : 2)));
}

std::string keysym_name(std::uint32_t keysym) {
  static const std::map<std::uint32_t, const char*> special{
      {0x20, "space"},        {0xff08, "backspace"},  {0xff09, "tab"},         {0xff0d, "enter"},
      {0xff1b, "escape"},     {0xff50, "home"},       {0xff51, "left"},        {0xff52, "up"},
      {0xff53, "right"},      {0xff54, "down"},       {0xff55, "page_up"},     {0xff56, "page_down"},
      {0xff57, "end"},        {0xffe1, "left_shift"}, {0xffe2, "right_shift"}, {0xffe3, "left_ctrl"},
      {0xffe4, "right_ctrl"}, {0xffe9, "left_alt"},   {0xffea, "right_alt"},   {0xffff, "delete"}};
  constexpr std::uint32_t kF1 = 0xffbe;
  if (const auto found = special.find(keysym); found != special.end()) return found->second;
  if (keysym > 0x20 && keysym < 0x7f) return control_name(std::string(1, static_cast<char>(keysym)));
  return keysym >= kF1 && keysym < kF1 + 24 ? fmt::format("f{}", keysym - kF1 + 1) : fmt::format("keysym_{:x}", keysym);
}

bool is_relative(std::string_view control) {
  return control == "mouse_x" || control == "mouse_y" || control == "scroll";
}

bool is_stick_axis(std::string_view control) { return control.ends_with("_stick_x") || control.ends_with("_stick_y"); }

void ControlLog::set(double time, const std::string& control, double value) {
  end_at(time);
  auto& [since, current] = latest_[control];
  if (value == current) return;
  since = std::max(since, time);
  if (!is_relative(control)) current = value;
  changes_.push_back({since, control, value});
}

std::vector<ControlChange> ControlLog::changes() const {
  std::vector<ControlChange> sorted = changes_;
  std::ranges::stable_sort(sorted, {}, &ControlChange::time);
  return sorted;
}

}  // namespace ghostrun
