#pragma once

#include <string>
#include <vector>

#include "core/diagnostic.h"
#include "input/input_item.h"
#include "input/timeline.h"

namespace ghostrun {

struct InputLog {
  std::vector<InputItem> items;
  Tick steps = 0;  // Enough for the last row to be read.
  Diagnostics warnings;
};

// Reads CSV or JSON Lines, told apart by extension. Throws InputError.
InputLog read_input_log(const std::string& path, double tick_rate, const InputNames& names);

}  // namespace ghostrun
