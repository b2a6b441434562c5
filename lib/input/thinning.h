#pragma once

#include <vector>

#include "input/input_item.h"

namespace ghostrun {

// Adds the next item of a log, and leaves the timeline as it would be with all of them. A game logs several values in
// each frame, and often several frames in a step, of which only the last is read. Here that comes to one item a step.
void append_thinned(InputItem item, double tick_rate, std::vector<InputItem>& items);

}  // namespace ghostrun
