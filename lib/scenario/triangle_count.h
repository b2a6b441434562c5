#pragma once

#include <string_view>

namespace ghostrun {

// Whether a mesh file plainly passes the limit, which is told far sooner than Assimp can read it. False where in doubt.
bool has_too_many_triangles(std::string_view extension, std::string_view bytes);

}  // namespace ghostrun
