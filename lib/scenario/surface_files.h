#pragma once

#include <string>

#include "world/collider_config.h"

// These throw InputError.
namespace ghostrun {

// In the file's own axes, in metres, with its node transforms applied.
SurfaceFile read_mesh(const std::string& path);

// With heights from 0 to 1.
SurfaceFile read_heightfield(const std::string& path);

}  // namespace ghostrun
