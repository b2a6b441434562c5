#include "scenario/surface_files.h"

#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/core.h>
#include <stb_image.h>

#include <assimp/Importer.hpp>
#include <set>

#include "core/diagnostic.h"
#include "core/digest.h"
#include "files/read_file.h"
#include "world/surface.h"

namespace ghostrun {
namespace {

// Assimp's floats are widened first, and all arithmetic on them is ours, so it is the same on every processor.
Vec3 widened(float x, float y, float z) { return {x, y, z}; }

// A Pose also does for a transform with scale, as long as it is never inverted.
Pose child_transform(const Pose& parent, const aiMatrix4x4& m) {
  const Rotation linear{widened(m.a1, m.b1, m.c1), widened(m.a2, m.b2, m.c2), widened(m.a3, m.b3, m.c3)};
  return {to_world(parent, widened(m.a4, m.b4, m.c4)), parent.rotation * linear};
}

void add_mesh(const aiMesh& mesh, const Pose& transform, Triangles& triangles) {
  const auto first = static_cast<std::uint32_t>(triangles.vertices.size());
  for (const aiVector3D& vertex : std::span(mesh.mVertices, mesh.mNumVertices)) {
    triangles.vertices.push_back(to_world(transform, widened(vertex.x, vertex.y, vertex.z)));
  }
  for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
    if (face.mNumIndices != 3) continue;
    triangles.corners.push_back({first + face.mIndices[0], first + face.mIndices[1], first + face.mIndices[2]});
  }
}

void add_node(const aiScene& scene, const aiNode& node, const Pose& parent, Triangles& triangles) {
  const Pose transform = child_transform(parent, node.mTransformation);
  for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes))
    add_mesh(*scene.mMeshes[mesh], transform, triangles);
  for (const aiNode* child : std::span(node.mChildren, node.mNumChildren))
    add_node(scene, *child, transform, triangles);
}

ModelNode model_node(const aiScene& scene, const aiNode& node) {
  ModelNode own{.name = node.mName.C_Str(), .transform = child_transform({}, node.mTransformation)};
  for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes)) {
    own.mesh_name = scene.mMeshes[mesh]->mName.C_Str();
    add_mesh(*scene.mMeshes[mesh], {}, own.mesh);
  }
  for (const aiNode* child : std::span(node.mChildren, node.mNumChildren))
    own.children.push_back(model_node(scene, *child));
  return own;
}

// An FBX states its unit in centimetres; the other formats are in metres.
Pose into_metres(const aiScene& scene) {
  float centimetres = 100;
  if (scene.mMetaData != nullptr) scene.mMetaData->Get("UnitScaleFactor", centimetres);
  const double metres = static_cast<double>(centimetres) / 100;
  return {{}, {{metres, 0, 0}, {0, metres, 0}, {0, 0, metres}}};
}

std::string read_asset(const std::string& path) {
  std::string bytes = read_bytes(path);
  if (bytes.empty()) throw InputError({path}, fmt::format("'{}' is empty", path), "export it again");
  if (bytes.starts_with("version https://git-lfs")) {
    throw InputError({path}, fmt::format("'{}' is a Git LFS pointer, not the file itself", path), "run 'git lfs pull'");
  }
  return bytes;
}

struct Grid {
  std::vector<std::uint16_t> samples;
  std::size_t columns = 0;
};

Grid read_png(const std::string& path, const std::string& bytes) {
  int columns = 0;
  int rows = 0;
  const std::unique_ptr<std::uint16_t, void (*)(void*)> pixels(
      stbi_load_16_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()), &columns,
                               &rows, nullptr, 1),
      stbi_image_free);
  if (!pixels) {
    throw InputError({path}, fmt::format("cannot read '{}' as a PNG", path), "export it again as 16-bit grey");
  }
  return {{pixels.get(), pixels.get() + static_cast<std::ptrdiff_t>(columns) * rows},
          static_cast<std::size_t>(columns)};
}

Grid read_raw(const std::string& path, const std::string& bytes) {
  Grid grid{.columns = static_cast<std::size_t>(std::sqrt(static_cast<double>(bytes.size()) / 2))};
  if (grid.columns * grid.columns * 2 != bytes.size()) {
    throw InputError({path}, fmt::format("'{}' has {} bytes, which is no square of 16-bit samples", path, bytes.size()),
                     "export it with a depth of 16 bits and Windows byte order");
  }
  for (std::size_t at = 0; at < bytes.size(); at += 2) {
    grid.samples.push_back(static_cast<std::uint8_t>(bytes[at]) + 256 * static_cast<std::uint8_t>(bytes[at + 1]));
  }
  return grid;
}

// It lasts as long as the importer.
const aiScene& read_scene(const std::string& path, Assimp::Importer& importer) {
  const std::string extension = extension_of(path);
  if (!std::set<std::string>{".obj", ".gltf", ".glb", ".fbx", ".stl"}.contains(extension)) {
    throw InputError({path}, fmt::format("'{}' is not a kind of mesh that can be read", path),
                     "export it as OBJ, glTF, GLB, FBX or STL");
  }
  const std::string bytes = read_asset(path);  // Says why a file can't be opened, which Assimp doesn't.
  importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
  importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
  constexpr unsigned kSteps = aiProcess_Triangulate | aiProcess_ValidateDataStructure;
  // After a byte-order mark, Assimp drops an OBJ's first vertex in silence. A glTF needs its path, to find its buffers.
  const std::string_view text = without_byte_order_mark(bytes);
  const aiScene* const scene =
      extension == ".gltf" || extension == ".glb"
          ? importer.ReadFile(path, kSteps)
          : importer.ReadFileFromMemory(text.data(), text.size(), kSteps, extension.substr(1).c_str());
  if (scene == nullptr || scene->mRootNode == nullptr) {
    throw InputError({path}, fmt::format("cannot read the mesh '{}': {}", path, importer.GetErrorString()),
                     "export it again, and keep any .bin file beside its .gltf");
  }

  return *scene;
}

}  // namespace

ModelFile read_model(const std::string& path) {
  Assimp::Importer importer;
  // Otherwise each pivot of an FBX node becomes a node of its own.
  importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
  const aiScene& scene = read_scene(path, importer);
  return {model_node(scene, *scene.mRootNode), into_metres(scene).rotation.up.y};
}

SurfaceFile read_mesh(const std::string& path) {
  Assimp::Importer importer;
  const aiScene& scene = read_scene(path, importer);
  Triangles triangles;
  add_node(scene, *scene.mRootNode, into_metres(scene), triangles);
  if (!std::ranges::all_of(triangles.vertices, [](Vec3 vertex) { return length(vertex) <= limits::kMagnitude; })) {
    throw InputError({path}, fmt::format("the mesh '{}' has a vertex that is not a number, or is beyond 1e9", path),
                     "export it again");
  }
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

SurfaceFile read_heightfield(const std::string& path) {
  const std::string bytes = read_asset(path);
  const Grid grid = extension_of(path) == ".png" ? read_png(path, bytes) : read_raw(path, bytes);
  if (grid.columns < 2 || grid.samples.size() < 2 * grid.columns) {
    throw InputError({path}, fmt::format("the heightfield '{}' is smaller than 2 by 2", path), "export it again");
  }
  Digest contents;
  contents.add(std::uint64_t{grid.columns});
  std::vector<double> heights;
  for (const std::uint16_t sample : grid.samples) {
    heights.push_back(sample / 65535.0);
    contents.add(heights.back());
  }
  return {{path, contents.text()}, make_heightfield(std::move(heights), grid.columns)};
}

}  // namespace ghostrun
