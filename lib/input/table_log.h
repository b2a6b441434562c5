#pragma once

#include "files/table.h"
#include "input/input_log.h"

namespace ghostrun {

// A row for each frame, with inputs or keys in its columns, or a row for each press and release.
InputLog read_table_log(Table table, double tick_rate, const InputNames& names);

}  // namespace ghostrun
