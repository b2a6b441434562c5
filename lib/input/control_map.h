#pragma once

#include <array>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/diagnostic.h"
#include "input/bindings_config.h"

namespace ghostrun {

inline constexpr double kLegacyDeadZone = 0.19;

// One source of an axis of `move`: keys, or an analogue control.
struct AxisSource {
  std::vector<std::string> negative;
  std::vector<std::string> positive;
  std::optional<Smoothing> smoothing;
  std::string analogue;
  double scale = 1;
  double dead = 0;
};

// Bindings, with every default settled.
struct ControlMap {
  bool is_legacy = true;
  std::array<std::vector<AxisSource>, 2> axes;  // Of each, the source that is furthest from 0 wins.
  bool normalizes_keys = false;                 // So that a diagonal has length 1.
  Stick move_stick = Stick::none;               // With a round dead zone, as the Input System has.
  Stick look_stick = Stick::right_stick;
  double dead_zone = 0.125;
  double full_tilt = 0.925;
  std::vector<std::string> jump;
  std::vector<std::string> crouch{"c"};
  std::vector<std::string> walk{"left_shift"};
  std::map<std::string, std::string> cast;
  std::map<std::string, std::string> select;
  LookConfig look;
};

// `from_file` is what `config.file` holds.
ControlMap settle_bindings(const BindingsConfig& config, std::optional<ControlMap> from_file, bool is_input_system_log);

std::set<std::string> bound_controls(const ControlMap& map);

// From the text of an `.inputactions`. Throws InputError.
ControlMap parse_input_actions(std::string_view text, const std::string& file, Diagnostics& warnings);

}  // namespace ghostrun
