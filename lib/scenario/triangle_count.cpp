#include "scenario/triangle_count.h"

#include <cstdint>
#include <nlohmann/json.hpp>

#include "core/limits.h"

namespace ghostrun {
namespace {

double obj_triangles(std::string_view text) {
  std::size_t triangles = 0;
  for (std::size_t at = 0; (at = text.find("\nf ", at)) != std::string_view::npos;) {
    std::size_t corners = 0;
    for (at += 3; at < text.size() && text[at] != '\n'; ++at) {
      if (text[at - 1] == ' ' && text[at] > ' ') ++corners;
    }
    if (corners > 2) triangles += corners - 2;
  }
  return static_cast<double>(triangles);
}

double gltf_triangles(std::string_view text) {
  using nlohmann::json;
  constexpr int kListOfTriangles = 4;
  try {
    const json file = json::parse(text);
    double corners = 0;
    for (const json& mesh : file.at("meshes")) {
      for (const json& part : mesh.at("primitives")) {
        if (part.contains("mode") && part.at("mode") != kListOfTriangles) continue;
        const json& accessor = part.contains("indices") ? part.at("indices") : part.at("attributes").at("POSITION");
        if (accessor.is_number_unsigned())
          corners += file.at("accessors").at(accessor.get<std::size_t>()).at("count").get<double>();
      }
    }
    return corners / 3;
  } catch (const json::exception&) {
    return 0;
  }
}

// The first chunk of a GLB, whose size is at byte 12.
std::string_view json_of_glb(std::string_view bytes) {
  constexpr std::size_t kStart = 20;
  if (bytes.size() < kStart) return {};
  std::uint32_t size = 0;
  bytes.copy(reinterpret_cast<char*>(&size), sizeof size, 12);
  return bytes.substr(kStart, size);
}

}  // namespace

bool has_too_many_triangles(std::string_view extension, std::string_view bytes) {
  constexpr auto kMost = static_cast<double>(limits::kTriangles);
  if (extension == ".obj") return obj_triangles(bytes) > kMost;
  if (extension == ".gltf") return gltf_triangles(bytes) > kMost;
  return extension == ".glb" && gltf_triangles(json_of_glb(bytes)) > kMost;
}

}  // namespace ghostrun
