#include "scenario/surface_files.h"

#include <assimp/DefaultIOSystem.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/core.h>
#include <stb_image.h>
#include <zlib.h>

#include <assimp/IOStream.hpp>
#include <assimp/Importer.hpp>
#include <filesystem>
#include <set>

#include "core/diagnostic.h"
#include "core/digest.h"
#include "files/read_file.h"
#include "platform/isolation.h"
#include "scenario/model_bytes.h"
#include "scenario/triangle_count.h"
#include "world/surface.h"

namespace ghostrun {
namespace {

constexpr std::size_t kDeepestModel = 1000;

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

[[noreturn]] void refuse_samples(const std::string& path) {
  throw InputError({path},
                   fmt::format("the heightfield '{}' passes the limit of {} samples", path, limits::kHeightSamples),
                   "export it at 8193 by 8193 or less");
}

[[noreturn]] void refuse_png(const std::string& path) {
  throw InputError({path}, fmt::format("cannot read '{}' as a PNG: it is damaged, or far too large", path),
                   "export it again as 16-bit grey, at 8193 by 8193 or less");
}

// stb reads past the checksums, so a flipped bit would be a hill. A chunk is a length, a name, its data and a CRC.
bool has_sound_chunks(std::string_view png) {
  constexpr std::size_t kSignature = 8;
  constexpr std::size_t kFrame = 12;
  const auto number_at = [&](std::size_t at) {
    std::size_t number = 0;
    for (const char byte : png.substr(at, 4)) number = number << 8U | static_cast<std::uint8_t>(byte);
    return number;
  };
  for (std::size_t at = kSignature; at + kFrame <= png.size(); at += kFrame + number_at(at)) {
    const std::string_view chunk = png.substr(at + 4, number_at(at) + 4);
    if (at + kFrame + number_at(at) > png.size()) return false;
    if (chunk.starts_with("IEND")) return true;
    // A name in lower case marks a chunk that doesn't affect the samples.
    const uLong sum = crc32_z(0, reinterpret_cast<const Bytef*>(chunk.data()), chunk.size());
    if (chunk.front() < 'a' && sum != number_at(at + 4 + chunk.size())) return false;
  }
  return false;
}

struct Grid {
  std::vector<std::uint16_t> samples;
  std::size_t columns = 0;
};

Grid read_png(const std::string& path) {
  const std::string bytes = read_asset(path);
  const auto* const data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const auto size = static_cast<int>(bytes.size());
  int columns = 0;
  int rows = 0;
  // stb would also try every other format that it knows.
  if (!bytes.starts_with("\x89PNG") || stbi_info_from_memory(data, size, &columns, &rows, nullptr) == 0)
    refuse_png(path);
  const std::size_t count = static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows);
  if (count > limits::kHeightSamples) refuse_samples(path);
  if (!has_sound_chunks(bytes)) refuse_png(path);

  const std::optional<std::string> samples = platform::decode_in_isolation(path, [&](const platform::Allowance& allow) {
    allow(bytes.size() + count / 4);
    const std::unique_ptr<std::uint16_t, void (*)(void*)> pixels(
        stbi_load_16_from_memory(data, size, &columns, &rows, nullptr, 1), stbi_image_free);
    return pixels ? std::string(reinterpret_cast<const char*>(pixels.get()), 2 * count) : "";
  });
  if (!samples || samples->empty()) refuse_png(path);
  Grid grid{std::vector<std::uint16_t>(count), static_cast<std::size_t>(columns)};
  samples->copy(reinterpret_cast<char*>(grid.samples.data()), 2 * count);
  return grid;
}

Grid read_raw(const std::string& path) {
  std::error_code unreadable;
  if (std::filesystem::file_size(path, unreadable) > 2 * limits::kHeightSamples && !unreadable) refuse_samples(path);
  const std::string bytes = read_asset(path);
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

[[noreturn]] void refuse_triangles(const std::string& path) {
  throw InputError({path}, fmt::format("the mesh '{}' passes the limit of {} triangles", path, limits::kTriangles),
                   "use a simpler mesh for collision");
}

struct ModelSize {
  std::size_t faces = 0;
  std::size_t vertices = 0;
};

// A mesh counts each time that a node uses it.
void measure_node(const aiScene& scene, const aiNode& node, std::size_t depth, const std::string& path,
                  ModelSize& size) {
  if (depth > kDeepestModel) {
    throw InputError({path}, fmt::format("the nodes of '{}' nest deeper than the limit of {}", path, kDeepestModel),
                     "flatten its hierarchy");
  }
  for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes)) {
    size.faces += scene.mMeshes[mesh]->mNumFaces;
    size.vertices += scene.mMeshes[mesh]->mNumVertices;
  }
  if (size.faces > limits::kTriangles || size.vertices > 3 * limits::kTriangles) refuse_triangles(path);
  for (const aiNode* child : std::span(node.mChildren, node.mNumChildren))
    measure_node(scene, *child, depth + 1, path, size);
}

bool is_within_bounds(const ModelNode& node) {
  const auto is_near = [](Vec3 point) { return length(point) <= limits::kMagnitude; };
  const auto& [position, linear] = node.transform;
  return std::ranges::all_of(std::array{position, linear.right, linear.up, linear.forward}, is_near) &&
         std::ranges::all_of(node.mesh.vertices, is_near) && std::ranges::all_of(node.children, is_within_bounds);
}

// A glTF's buffers are files of their own, and may be far larger than it is.
class AllowingFiles final : public Assimp::DefaultIOSystem {
 public:
  explicit AllowingFiles(const platform::Allowance& allow) : allow_(allow) {}

  // Opening a pipe or a device could wait for ever.
  bool Exists(const char* file) const override {
    std::error_code unreadable;
    return std::filesystem::is_regular_file(file, unreadable);
  }

  Assimp::IOStream* Open(const char* file, const char* mode) override {
    Assimp::IOStream* const stream = Exists(file) ? DefaultIOSystem::Open(file, mode) : nullptr;
    if (stream != nullptr && opened_.insert(file).second) allow_(std::min(stream->FileSize(), limits::kFileBytes));
    return stream;
  }

 private:
  const platform::Allowance& allow_;
  std::set<std::string> opened_;
};

// It lasts as long as the importer.
const aiScene& read_scene(const std::string& path, std::string_view bytes, Assimp::Importer& importer) {
  const std::string extension = extension_of(path);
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
                     extension == ".gltf"
                         ? "it may be cut off or damaged: export it again, and keep any .bin file beside it"
                         : "it may be cut off or damaged: export it again");
  }
  return *scene;
}

ModelFile as_nodes(const aiScene& scene) {
  return {model_node(scene, *scene.mRootNode), into_metres(scene).rotation.up.y};
}

ModelFile as_one_mesh(const aiScene& scene) {
  ModelFile model;
  add_node(scene, *scene.mRootNode, into_metres(scene), model.root.mesh);
  return model;
}

ModelFile decode_model(const std::string& path, bool keeps_nodes) {
  const std::string extension = extension_of(path);
  if (!std::set<std::string>{".obj", ".gltf", ".glb", ".fbx", ".stl"}.contains(extension)) {
    throw InputError({path}, fmt::format("'{}' is not a kind of mesh that can be read", path),
                     "export it as OBJ, glTF, GLB, FBX or STL");
  }
  const std::string bytes = read_asset(path);  // Says why a file can't be opened, which Assimp doesn't.
  const std::optional<std::string> decoded = platform::decode_in_isolation(path, [&](const platform::Allowance& allow) {
    allow(bytes.size());
    if (has_too_many_triangles(extension, bytes)) refuse_triangles(path);
    Assimp::Importer importer;
    importer.SetIOHandler(std::make_unique<AllowingFiles>(allow).release());
    // Otherwise each pivot of an FBX node becomes a node of its own.
    if (keeps_nodes) importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
    const aiScene& scene = read_scene(path, bytes, importer);
    ModelSize size;
    measure_node(scene, *scene.mRootNode, 0, path, size);
    allow(size.faces + size.vertices);
    const ModelFile model = keeps_nodes ? as_nodes(scene) : as_one_mesh(scene);
    if (!is_within_bounds(model.root) || !(std::abs(model.metres_a_unit) <= limits::kMagnitude)) {
      throw InputError({path}, fmt::format("the mesh '{}' has a vertex that is not a number, or is beyond 1e9", path),
                       "export it again");
    }
    return bytes_of_model(model);
  });
  if (!decoded) {
    throw InputError(
        {path}, fmt::format("cannot read the mesh '{}': it is so damaged that its reader crashed or ran away", path),
        "export it again");
  }
  return model_from_bytes(*decoded);
}

}  // namespace

ModelFile read_model(const std::string& path) { return decode_model(path, true); }

SurfaceFile read_mesh(const std::string& path) {
  Triangles triangles = decode_model(path, false).root.mesh;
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
  const Grid grid = extension_of(path) == ".png" ? read_png(path) : read_raw(path);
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
