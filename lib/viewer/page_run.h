#pragma once

#include "gate/comparison.h"
#include "viewer/page_scenery.h"

namespace ghostrun {

// The viewer's `Run`. `both.actual` must have its stage.
Json run_json(const Comparison& both, bool has_golden, Scenery& scenery, LoadContext& context);

}  // namespace ghostrun
