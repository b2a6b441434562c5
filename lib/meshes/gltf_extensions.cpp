#include "meshes/gltf_extensions.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <span>

#include "files/json_file.h"
#include "meshes/gltf_document.h"
#include "meshes/triangle_count.h"

namespace ghostrun {
namespace {

constexpr const char* kDraco = "KHR_draco_mesh_compression";
constexpr const char* kInstancing = "EXT_mesh_gpu_instancing";
constexpr const char* kQuantization = "KHR_mesh_quantization";
constexpr int kFloatComponent = 5126;

// Those that are read, and the families that bear only on looks, sound, animation or metadata.
bool is_harmless(std::string_view extension) {
  constexpr std::array kFamilies{"KHR_materials_", "EXT_materials_",  "ADOBE_materials_", "KHR_texture_",
                                 "EXT_texture_",   "MSFT_texture_",   "MSFT_packing_",    "KHR_lights_",
                                 "EXT_lights_",    "KHR_techniques_", "KHR_animation_",   "KHR_audio",
                                 "MSFT_audio_",    "KHR_xmp"};
  return extension == kDraco || extension == kInstancing || extension == kQuantization ||
         std::ranges::any_of(kFamilies, [&](const char* family) { return extension.starts_with(family); });
}

void refuse_unknown_extensions(const nlohmann::json& file, const std::string& path) {
  if (!file.contains("extensionsRequired")) return;
  std::vector<std::string> unknown;
  for (const nlohmann::json& extension : file.at("extensionsRequired")) {
    if (!is_harmless(extension.get<std::string>())) unknown.push_back(extension.get<std::string>());
  }
  if (unknown.empty()) return;
  throw InputError({path},
                   fmt::format("the mesh '{}' requires {}, which can't be read", path, fmt::join(unknown, " and ")),
                   "export it again without that");
}

const nlohmann::json* extension_in(const nlohmann::json& object, const char* name) {
  return object.contains("extensions") && object.at("extensions").contains(name) ? &object.at("extensions").at(name)
                                                                                 : nullptr;
}

// Empty where the file has no such list, as in glTF 1.
std::span<nlohmann::json> list_in(nlohmann::json& object, const char* key) {
  if (!object.contains(key) || !object.at(key).is_array()) return {};
  return object.at(key).get_ref<nlohmann::json::array_t&>();
}

// What `key` gives the index of, or null. Assimp has its own words for an index that is wrong.
nlohmann::json* indexed_by(const nlohmann::json& object, const char* key, std::span<nlohmann::json> list) {
  if (!object.contains(key) || !object.at(key).is_number_unsigned() || object.at(key) >= list.size()) return nullptr;
  return &list[object.at(key).get<std::size_t>()];
}

// From a quaternion, which need not have length 1.
Rotation rotation_of(Vec3 axis, double w) {
  const double size = length_squared(axis) + w * w;
  const auto turned = [&](Vec3 v) { return v + cross(axis, cross(axis, v) + v * w) * (2 / size); };
  return {turned({1, 0, 0}), turned(kUp), turned({0, 0, 1})};
}

class GltfFlattener {
 public:
  GltfFlattener(GltfDocument& document, const std::string& path)
      : document_(document), file_(document.json), path_(path) {}

  PlainGltf flatten() {
    plain_.buffer_files = document_.buffer_files();
    double triangles = 0;
    for (const nlohmann::json& mesh : list_in(file_, "meshes")) triangles += triangles_in(mesh);
    if (triangles > limits::kTriangles) refuse_triangles(path_);

    for (std::size_t index = 0; nlohmann::json & node : list_in(file_, "nodes")) {
      refuse_quantized_skin(node);
      take_instances(node, index++);
    }
    for (nlohmann::json& mesh : list_in(file_, "meshes")) {
      for (nlohmann::json& part : list_in(mesh, "primitives")) dequantize(part);
    }
    if (plain_.positions.empty() && plain_.instanced.empty()) return std::move(plain_);
    if (!plain_.positions.empty())
      file_["buffers"].push_back({{"uri", kPositionsBuffer}, {"byteLength", plain_.positions.size()}});
    keep_only_shapes();
    plain_.bytes = document_.rewritten();
    return std::move(plain_);
  }

 private:
  const nlohmann::json* positions_of(const nlohmann::json& part) {
    return part.contains("attributes") ? indexed_by(part.at("attributes"), "POSITION", list_in(file_, "accessors"))
                                       : nullptr;
  }

  bool is_quantized(const nlohmann::json& part) {
    const nlohmann::json* const positions = positions_of(part);
    return positions != nullptr && positions->value("componentType", 0.0) != kFloatComponent;
  }

  // Only of plain lists, so it is never too many.
  double triangles_in(const nlohmann::json& mesh) {
    constexpr int kListOfTriangles = 4;
    if (!mesh.contains("primitives")) return 0;
    double corners = 0;
    for (const nlohmann::json& part : mesh.at("primitives")) {
      if (part.contains("mode") && part.at("mode") != kListOfTriangles) continue;
      const nlohmann::json* const accessor =
          part.contains("indices") ? indexed_by(part, "indices", list_in(file_, "accessors")) : positions_of(part);
      if (accessor != nullptr) corners += accessor->value("count", 0.0);
    }
    return corners / 3;
  }

  [[noreturn]] void refuse_quantized(std::string_view with) const {
    throw InputError({path_},
                     fmt::format("the mesh '{}' has {} with {}, which can't be read", path_, kQuantization, with),
                     "export it again with its positions as floats");
  }

  // The scale of such a mesh is in its bones.
  void refuse_quantized_skin(const nlohmann::json& node) {
    nlohmann::json* const mesh = indexed_by(node, "mesh", list_in(file_, "meshes"));
    if (mesh == nullptr || !node.contains("skin")) return;
    if (std::ranges::any_of(list_in(*mesh, "primitives"),
                            [&](const nlohmann::json& part) { return is_quantized(part); }))
      refuse_quantized("a skin");
  }

  // Parts that share an accessor share its floats.
  void dequantize(nlohmann::json& part) {
    if (!is_quantized(part)) return;
    if (extension_in(part, kDraco) != nullptr) refuse_quantized(kDraco);
    nlohmann::json& index = part["attributes"]["POSITION"];
    const auto [known, is_new] = floats_of_.emplace(index.get<std::size_t>(), file_["accessors"].size());
    if (is_new) {
      const std::vector<double> numbers = document_.numbers(index, 3);
      const std::vector<float> floats(numbers.begin(), numbers.end());
      const std::size_t size = floats.size() * sizeof(float);
      if (floats.empty()) document_.refuse("a part has no positions");
      file_["accessors"].push_back({{"bufferView", list_in(file_, "bufferViews").size()},
                                    {"componentType", kFloatComponent},
                                    {"count", floats.size() / 3},
                                    {"type", "VEC3"}});
      file_["bufferViews"].push_back({{"buffer", list_in(file_, "buffers").size()},
                                      {"byteOffset", plain_.positions.size()},
                                      {"byteLength", size}});
      plain_.positions.append(reinterpret_cast<const char*>(floats.data()), size);
    }
    index = known->second;
  }

  std::size_t count_instances(const nlohmann::json& attributes, const nlohmann::json& mesh) {
    std::optional<double> count;
    for (const auto& attribute : attributes.items()) {
      const nlohmann::json* const accessor =
          indexed_by(attributes, attribute.key().c_str(), list_in(file_, "accessors"));
      if (accessor == nullptr || accessor->at("count") != count.value_or(accessor->at("count").get<double>()))
        document_.refuse(fmt::format("the attributes of {} don't match", kInstancing));
      count = accessor->at("count").get<double>();
    }
    if (count.value_or(0) < 1) document_.refuse(fmt::format("a node with {} has no instances", kInstancing));
    instanced_triangles_ += *count * std::max(triangles_in(mesh), 1.0);
    if (instanced_triangles_ > limits::kTriangles) refuse_triangles(path_);
    return static_cast<std::size_t>(*count);
  }

  // Assimp keeps nothing of a node but its name to know it by.
  void take_instances(nlohmann::json& node, std::size_t index) {
    const nlohmann::json* const extension = extension_in(node, kInstancing);
    const nlohmann::json* const mesh = indexed_by(node, "mesh", list_in(file_, "meshes"));
    if (extension == nullptr || mesh == nullptr) return;
    const nlohmann::json& attributes = extension->at("attributes");
    const std::size_t count = count_instances(attributes, *mesh);
    const auto numbers = [&](const char* key, std::size_t width) {
      return attributes.contains(key) ? document_.numbers(attributes.at(key), width) : std::vector<double>();
    };
    const auto vector_at = [](const std::vector<double>& all, std::size_t at) {
      return Vec3{all[at], all[at + 1], all[at + 2]};
    };
    const std::vector<double> places = numbers("TRANSLATION", 3);
    const std::vector<double> turns = numbers("ROTATION", 4);
    const std::vector<double> scales = numbers("SCALE", 3);

    InstancedNode own{node.value("name", fmt::format("nodes[{}]", index))};
    for (std::size_t at = 0; at < count; ++at) {
      const Rotation turn = turns.empty() ? Rotation{} : rotation_of(vector_at(turns, 4 * at), turns[4 * at + 3]);
      const Vec3 scale = scales.empty() ? Vec3{1, 1, 1} : vector_at(scales, 3 * at);
      own.instances.push_back({places.empty() ? Vec3{} : vector_at(places, 3 * at),
                               {turn.right * scale.x, turn.up * scale.y, turn.forward * scale.z}});
    }
    const std::string stand_in = fmt::format("ghostrun instances {}", index);
    plain_.instanced[stand_in] = std::move(own);
    node["name"] = stand_in;
    node["extensions"].erase(kInstancing);
  }

  // The other attributes and the animations may be quantized too, and Assimp would stumble over them.
  void keep_only_shapes() {
    for (const char* key : {"animations", "skins"}) file_.erase(key);
    for (nlohmann::json& node : list_in(file_, "nodes")) node.erase("skin");
    for (nlohmann::json& mesh : list_in(file_, "meshes")) {
      for (nlohmann::json& part : list_in(mesh, "primitives")) {
        for (const char* key : {"material", "targets"}) part.erase(key);
        if (positions_of(part) != nullptr && extension_in(part, kDraco) == nullptr)
          part["attributes"] = {{"POSITION", part["attributes"]["POSITION"]}};
      }
    }
  }

  GltfDocument& document_;
  nlohmann::json& file_;
  const std::string& path_;
  std::map<std::size_t, std::size_t> floats_of_;  // From accessor to accessor.
  double instanced_triangles_ = 0;
  PlainGltf plain_;
};

}  // namespace

PlainGltf plain_gltf(const std::string& path, std::string_view bytes, const platform::Allowance& allow) {
  GltfDocument document(path, bytes, allow);
  if (document.json.is_discarded()) {
    // Assimp also takes text that is not UTF-8, and must not be left to misread it.
    for (const char* word : {kQuantization, kInstancing, "extensionsRequired"}) {
      if (document.text.find(word) != std::string_view::npos) document.refuse("its JSON is cut off, or is not UTF-8");
    }
    return {};
  }
  try {
    refuse_unknown_extensions(document.json, path);
    return GltfFlattener(document, path).flatten();
  } catch (const nlohmann::json::exception& error) {
    document.refuse(reason_of(error));
  }
}

}  // namespace ghostrun
