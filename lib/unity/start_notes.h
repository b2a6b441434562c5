#pragma once

#include <string>

#include "scenario/scenario.h"

namespace ghostrun {

// Lines for an import's summary, on characters that start where they will be thrown out of a collider.
std::string start_notes(const Scenario& scenario);

}  // namespace ghostrun
