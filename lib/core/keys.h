#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <cstddef>
#include <optional>
#include <string_view>

// Every control that is either down or up. Other spellings of these names are in input/controls.h.
namespace ghostrun {

// clang-format off
inline constexpr auto kKeyNames = std::to_array<std::string_view>({
    // The keyboard, in the Input System's order.
    "space", "enter", "tab", "backquote", "quote", "semicolon", "comma", "period", "slash", "backslash", "left_bracket",
    "right_bracket", "minus", "equals", "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p",
    "q", "r", "s", "t", "u", "v", "w", "x", "y", "z", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "left_shift",
    "right_shift", "left_alt", "right_alt", "left_ctrl", "right_ctrl", "left_meta", "right_meta", "menu", "escape",
    "left", "right", "up", "down", "backspace", "page_down", "page_up", "home", "end", "insert", "delete", "caps_lock",
    "num_lock", "print_screen", "scroll_lock", "pause", "numpad_enter", "numpad_divide", "numpad_multiply",
    "numpad_plus", "numpad_minus", "numpad_period", "numpad_equals", "numpad_0", "numpad_1", "numpad_2", "numpad_3",
    "numpad_4", "numpad_5", "numpad_6", "numpad_7", "numpad_8", "numpad_9", "f1", "f2", "f3", "f4", "f5", "f6", "f7",
    "f8", "f9", "f10", "f11", "f12", "oem1", "oem2", "oem3", "oem4", "oem5", "f13", "f14", "f15", "f16", "f17", "f18",
    "f19", "f20", "f21", "f22", "f23", "f24",
    // The mouse, as the Input Manager numbers its buttons.
    "mouse_left", "mouse_right", "mouse_middle", "mouse_back", "mouse_forward",
    // A pad: first the ten that the Input Manager numbers, as it does an Xbox pad's on Windows.
    "south", "east", "west", "north", "left_shoulder", "right_shoulder", "select", "start", "left_stick_press",
    "right_stick_press", "left_trigger", "right_trigger", "dpad_up", "dpad_down", "dpad_left", "dpad_right", "guide",
});
// clang-format on

// A bit for each of those that is down.
using KeySet = std::bitset<kKeyNames.size()>;

constexpr std::optional<std::size_t> key_index(std::string_view canonical_name) {
  const auto found = std::ranges::find(kKeyNames, canonical_name);
  return found == kKeyNames.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - kKeyNames.begin()));
}

constexpr std::string_view key_name(std::size_t key) { return kKeyNames.at(key); }

inline constexpr std::size_t kFirstMouseButton = *key_index("mouse_left");
inline constexpr std::size_t kFirstPadButton = *key_index("south");

}  // namespace ghostrun
