#include "meshes/triangle_count.h"

#include <fmt/format.h>

#include "core/diagnostic.h"
#include "core/limits.h"

namespace ghostrun {

std::size_t obj_triangles(std::string_view text) {
  std::size_t triangles = 0;
  for (std::size_t at = 0; (at = text.find("\nf ", at)) != std::string_view::npos;) {
    std::size_t corners = 0;
    for (at += 3; at < text.size() && text[at] != '\n'; ++at) {
      if (text[at - 1] == ' ' && text[at] > ' ') ++corners;
    }
    if (corners > 2) triangles += corners - 2;
  }
  return triangles;
}

void refuse_triangles(const std::string& path) {
  throw InputError({path}, fmt::format("the mesh '{}' passes the limit of {} triangles", path, limits::kTriangles),
                   "use a simpler mesh for collision");
}

}  // namespace ghostrun
