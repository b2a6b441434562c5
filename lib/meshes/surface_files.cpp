#include "meshes/surface_files.h"

#include <fmt/format.h>

#include <set>

#include "core/diagnostic.h"
#include "core/digest.h"
#include "meshes/asset_bytes.h"
#include "meshes/assimp_import.h"
#include "meshes/assimp_scene.h"
#include "meshes/model_bytes.h"
#include "meshes/triangle_count.h"
#include "platform/isolation.h"
#include "world/surface.h"

namespace ghostrun {
namespace {

bool is_within_bounds(const ModelNode& node) {
  const auto is_near = [](Vec3 point) { return length(point) <= limits::kMagnitude; };
  const auto& [position, linear] = node.transform;
  return std::ranges::all_of(std::array{position, linear.right, linear.up, linear.forward}, is_near) &&
         std::ranges::all_of(node.mesh.vertices, is_near) && std::ranges::all_of(node.children, is_within_bounds);
}

// Its first 80 bytes may be anything, a byte-order mark too. Then come a count, and 50 bytes for each triangle.
bool is_binary_stl(std::string_view bytes) {
  std::uint32_t triangles = 0;
  if (bytes.size() >= 84) bytes.copy(reinterpret_cast<char*>(&triangles), sizeof triangles, 80);
  return bytes.size() == 84 + std::size_t{50} * triangles;
}

template <ModelFile (AssimpScene::*Convert)() const>
std::string decode_as(const std::string& path, std::string_view bytes, const platform::Allowance& allow) {
  const std::string extension = extension_of(path);
  allow(bytes.size());
  if (extension == ".obj" && obj_triangles(bytes) > limits::kTriangles) refuse_triangles(path);
  PlainGltf gltf = is_gltf(extension) ? plain_gltf(path, bytes, allow) : PlainGltf{};
  const AssimpImport imported(
      path, {{name_in(path), gltf.bytes.empty() ? bytes : gltf.bytes}, {std::string(kPositionsBuffer), gltf.positions}},
      allow);
  ModelFile model = (AssimpScene(imported.scene(), gltf.instanced, path, allow).*Convert)();
  model.buffer_files = std::move(gltf.buffer_files);
  if (!is_within_bounds(model.root) || !(std::abs(model.metres_a_unit) <= limits::kMagnitude)) {
    throw InputError({path}, fmt::format("the mesh '{}' has a vertex that is not a number, or is beyond 1e9", path),
                     "export it again");
  }
  return bytes_of_model(model);
}

constexpr platform::Decoder kDecodeNodes = decode_as<&AssimpScene::as_nodes>;
constexpr platform::Decoder kDecodeOneMesh = decode_as<&AssimpScene::as_one_mesh>;

ModelFile decode_model(const std::string& path, platform::Decoder decoder) {
  const std::string extension = extension_of(path);
  if (!std::set<std::string>{".obj", ".gltf", ".glb", ".fbx", ".stl"}.contains(extension)) {
    throw InputError({path}, fmt::format("'{}' is not a kind of mesh that can be read", path),
                     "export it as OBJ, glTF, GLB, FBX or STL");
  }
  std::string bytes = read_asset(path);
  if (extension == ".stl" && is_binary_stl(bytes)) bytes.replace(0, 80, 80, ' ');
  // After a byte-order mark, Assimp drops an OBJ's first vertex in silence.
  bytes = text_of(std::move(bytes), path);
  load_assimp(path);
  const std::optional<std::string> decoded = platform::decode_in_isolation(decoder, path, bytes);
  if (!decoded) {
    throw InputError(
        {path}, fmt::format("cannot read the mesh '{}': it is so damaged that its reader crashed or ran away", path),
        "export it again");
  }
  return model_from_bytes(*decoded);
}

}  // namespace

std::span<const platform::Decoder> mesh_decoders() {
  static constexpr std::array kAll{kDecodeNodes, kDecodeOneMesh, decode_heights};
  return kAll;
}

ModelFile read_model(const std::string& path) { return decode_model(path, kDecodeNodes); }

SurfaceFile read_mesh(const std::string& path, const std::function<void(const std::string&)>& note_file) {
  ModelFile model = decode_model(path, kDecodeOneMesh);
  std::ranges::for_each(model.buffer_files, note_file);
  Triangles& triangles = model.root.mesh;
  Digest contents;
  for (const Corners& corners : triangles.corners) {
    for (const std::uint32_t corner : corners) contents.add(triangles.vertices[corner]);
  }
  SurfaceFile file{{path, contents.text()}, make_mesh(std::move(triangles.vertices), std::move(triangles.corners))};
  if (file.surface->triangle_count() == 0) {
    throw InputError({path}, fmt::format("the mesh '{}' has no triangles", path), "export it with its faces");
  }
  return file;
}

}  // namespace ghostrun
