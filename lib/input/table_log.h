#pragma once

#include <array>

#include "files/table.h"
#include "input/input_log.h"

namespace ghostrun {

// These columns are read only where `InputNames::controls` has them.
inline constexpr std::array kBehaviourColumns{"keys", "look", "look_x", "look_y"};

// A row for each frame, with inputs or keys in its columns, or a row for each press and release.
InputLog read_table_log(Table table, double tick_rate, const InputNames& names, const ItemSink& sink = {});

}  // namespace ghostrun
