#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/diagnostic.h"
#include "input/controls.h"
#include "input/input_item.h"
#include "input/timeline.h"

namespace ghostrun {

// Where the game saw the actor. A log need not have all three parts.
struct LoggedPosition {
  double seconds = 0;
  std::array<std::optional<double>, 3> parts;
};

// A recording, as it stands in its file.
struct InputLog {
  std::vector<InputItem> items;  // What needs no bindings.
  ControlLog controls;
  std::vector<LoggedPosition> positions;
  double rounding = 0;  // How far off the printed positions may be.
  double seconds = 0;   // Of its last row.
  Diagnostics warnings;
};

// Takes each of a log's `items` as it is read, which are then not kept.
using ItemSink = std::function<void(InputItem)>;

// Any format, told apart by the extension of `path`. These throw InputError.
InputLog parse_input_log(std::string bytes, const std::string& path, double tick_rate, const InputNames& names,
                         const ItemSink& sink = {});
InputLog read_input_log(const std::string& path, double tick_rate, const InputNames& names, const ItemSink& sink = {});

}  // namespace ghostrun
