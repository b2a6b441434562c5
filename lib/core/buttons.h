#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <limits>
#include <string_view>
#include <utility>

#include "core/enum_table.h"
#include "core/field.h"

// The buttons of a game, as against the keys that they are bound to. Inputs, bindings, logs and the schema follow this
// table.
namespace ghostrun {

enum class Button : std::uint8_t { jump, crouch, walk };

struct ButtonRow {
  const char* name = nullptr;  // Of its key in `input` and `bindings`, its column in a log, and its action in Unity.
  std::string_view help;
  std::string_view bindings_help;
  std::string_view key;         // Its default controls: on the keyboard,
  std::string_view legacy_pad;  // on a pad under the Input Manager,
  std::string_view pad;         // and on a pad under the Input System.
  bool is_stock_axis = false;   // A new Input Manager has it. Scripts read any other's key by name, whatever the axes.
};

constexpr ButtonRow row_of(Button button) {
  switch (button) {
    case Button::jump:
      return {.name = "jump",
              .help = "Held. The jump button.",
              .bindings_help = "By default `space`, and `north` (legacy) or `south`.",
              .key = "space",
              .legacy_pad = "north",
              .pad = "south",
              .is_stock_axis = true};
    case Button::crouch: return {"crouch", "Held. The crouch button. For `third_person`.", "By default `c`.", "c"};
    case Button::walk:
      return {"walk", "Held. The walk button. For `third_person`.", "By default `left_shift`.", "left_shift"};
  }
  return {};
}

inline constexpr auto kButtons = values_of<Button>();

constexpr auto names(Of<Button> /*tag*/) { return names_in_rows<Button>(); }

class ButtonSet {
 public:
  constexpr ButtonSet() = default;
  constexpr ButtonSet(std::initializer_list<Button> buttons) {
    for (const Button button : buttons) set(button, true);
  }

  [[nodiscard]] constexpr bool has(Button button) const { return (bits_ & bit_of(button)) != 0; }
  constexpr void set(Button button, bool is_in) {
    bits_ = static_cast<Bits>(is_in ? bits_ | bit_of(button) : bits_ & ~bit_of(button));
  }

  constexpr ButtonSet operator|(ButtonSet other) const { return of_bits(bits_ | other.bits_); }
  constexpr ButtonSet operator&(ButtonSet other) const { return of_bits(bits_ & other.bits_); }
  constexpr ButtonSet operator~() const { return of_bits(bits_ ^ ((1U << kButtons.size()) - 1)); }
  constexpr bool operator==(const ButtonSet&) const = default;

 private:
  using Bits = std::uint16_t;
  static_assert(kButtons.size() <= std::numeric_limits<Bits>::digits);

  static constexpr unsigned bit_of(Button button) { return 1U << static_cast<unsigned>(button); }
  static constexpr ButtonSet of_bits(unsigned bits) {
    ButtonSet made;
    made.bits_ = static_cast<Bits>(bits);
    return made;
  }

  Bits bits_ = 0;
};

template <class T>
struct PerButton {
  std::array<T, kButtons.size()> items{};

  static PerButton only(Button button, T value) {
    PerButton made;
    made[button] = std::move(value);
    return made;
  }
  static PerButton all(const T& value) {
    PerButton made;
    made.items.fill(value);
    return made;
  }

  T& operator[](Button button) { return items[static_cast<std::size_t>(button)]; }
  const T& operator[](Button button) const { return items[static_cast<std::size_t>(button)]; }
  bool operator==(const PerButton&) const = default;
};

// The row of a field table that gives each button a key.
template <class Owner, class T>
constexpr auto button_fields(PerButton<T> Owner::*member, std::string_view ButtonRow::*help) {
  return std::apply(
      [&](auto... button) {
        return FieldPerItem<Owner, PerButton<T>, kButtons.size()>{
            {Field{row_of(button).name, member, row_of(button).*help}...}};
      },
      kButtons);
}

}  // namespace ghostrun
