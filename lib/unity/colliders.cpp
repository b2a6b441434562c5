#include "unity/colliders.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/digest.h"
#include "files/quoting.h"
#include "unity/meshes.h"
#include "unity/models.h"

namespace ghostrun {
namespace {

// Less than this would be written as 0.
constexpr double kLeastSize = 1e-4;

[[noreturn]] void leave_out(const std::string& reason, const std::string& help = "") {
  throw InputError({}, reason, help);
}

ColliderConfig box_of(const Placed& object, Vec3 centre, Vec3 size) {
  size = absolute(scaled(size, object.scale()));
  if ((size.x < kLeastSize ? 1 : 0) + (size.y < kLeastSize ? 1 : 0) + (size.z < kLeastSize ? 1 : 0) > 1)
    leave_out("it has no size");
  return {.box = BoxConfig{size},
          .position = to_world(object.matrix, centre),
          .rotation = euler_angles_of(object.rotation)};
}

ColliderConfig round_of(const Placed& object, const SceneObject& collider) {
  const NodePtr& fields = collider.fields;
  const Vec3 scale = absolute(object.scale());
  const double radius = std::abs(number_at(fields, "m_Radius", 0.5));
  ColliderConfig config{.position = to_world(object.matrix, vec3_at(fields, "m_Center"))};
  if (collider.type == unity_class::kSphereCollider) {
    config.sphere = {radius * std::max({scale.x, scale.y, scale.z})};
  } else {
    // Ours lies along Y, so the axes are cycled until Y is Unity's direction.
    std::array axes{std::pair(object.rotation.right, scale.x), std::pair(object.rotation.up, scale.y),
                    std::pair(object.rotation.forward, scale.z)};
    std::ranges::rotate(
        axes, axes.begin() + (static_cast<int>(std::clamp(number_at(fields, "m_Direction", 1), 0.0, 2.0)) + 2) % 3);
    const double width = radius * std::max(axes[0].second, axes[2].second);
    config.capsule = {width, std::max(number_at(fields, "m_Height", 1) * axes[1].second, 2 * width)};
    config.rotation = euler_angles_of({axes[0].first, axes[1].first, axes[2].first});
  }
  if ((config.sphere ? config.sphere->radius : config.capsule->radius) < kLeastSize) leave_out("it has no size");
  return config;
}

std::string file_name_for(std::string name, const std::string& text) {
  for (char& letter : name) {
    if (!is_plain_word(std::string_view(&letter, 1)) || static_cast<unsigned char>(letter) >= 0x80) letter = '_';
  }
  // ProBuilder's names change whenever the editor restarts.
  if (name.starts_with("pb_Mesh")) name = "pb_Mesh";
  Digest digest;
  digest.add(text);
  return fmt::format("{}/{:.60}-{:.8}.obj", kMeshFolder, name, digest.text());
}

}  // namespace

std::pair<std::string, Triangles> ColliderMaker::find_mesh(const std::string& guid, std::int64_t id) {
  if (guid == kBuiltInGuid) {
    std::optional<BuiltInMesh> mesh = built_in_mesh(id);
    if (!mesh) leave_out(fmt::format("the built-in mesh {} is not known", id));
    return {mesh->name, std::move(mesh->triangles)};
  }
  const std::optional<std::string> path = guid.starts_with('@') ? guid.substr(1) : project_.path_of(guid);
  if (!path) leave_out(fmt::format("its mesh (guid {}) is not in the project", guid));
  try {
    if (guid.starts_with('@') || !is_model(*path)) {
      if (const NodePtr stored = reader_.stored_object(guid, id))
        return {text_at(stored, "m_Name"), stored_mesh(stored)};
    } else {
      if (!models_.contains(guid)) models_[guid] = model_meshes(*path);
      const auto& meshes = models_[guid];
      if (meshes.contains(id) || meshes.size() == 1)
        return meshes.contains(id) ? meshes.at(id) : meshes.begin()->second;
    }
  } catch (const InputError& error) {
    leave_out(fault_of(error, *path));
  }
  leave_out(fmt::format("{} has no mesh {}", project_.name_of(*path), id));
}

ColliderMaker::Made ColliderMaker::make_mesh(const Placed& object, const NodePtr& fields) {
  const std::pair key(text_at(fields, "m_Mesh.guid"), id_at(fields, "m_Mesh"));
  if (key.second == 0) leave_out("it has no mesh");
  const Vec3 scale = absolute(object.scale());
  // Unity shears a mesh with its parent, which no scale of ours can do, nor flatten one.
  const bool is_baked = object.is_sheared() || std::min({scale.x, scale.y, scale.z}) < kLeastSize;
  const std::optional<BuiltInMesh> built_in = key.first == kBuiltInGuid ? built_in_mesh(key.second) : std::nullopt;
  if (built_in && built_in->box && !object.is_sheared())
    return {box_of(object, {}, *built_in->box), built_in->unity_triangles};

  std::pair<std::string, std::size_t> file = is_baked ? std::pair<std::string, std::size_t>() : written_[key];
  if (file.first.empty()) {
    auto [name, triangles] = find_mesh(key.first, key.second);
    for (Vec3& vertex : triangles.vertices) {
      if (is_baked) vertex = object.matrix.rotation * vertex;
      if (!(length(vertex) <= limits::kMagnitude)) leave_out("its mesh reaches beyond 1e9 m");
    }
    std::string text = obj_text(triangles);
    if (text.empty()) leave_out("its mesh has no triangles");
    file = {file_name_for(name, text), triangles.corners.size()};
    files[file.first] = std::move(text);
    if (!is_baked) written_[key] = file;
  }
  ColliderConfig config{.mesh = MeshConfig{.file = SurfaceFile{{file.first}},
                                           .convex = number_at(fields, "m_Convex") != 0,
                                           .mirror_x = false},
                        .position = object.matrix.position};
  if (!is_baked) {
    config.rotation = euler_angles_of(object.rotation);
    config.scale = {object.scale()};
  }
  return {config, file.second};
}

ColliderMaker::Made ColliderMaker::make(const Placed& object, const SceneObject& collider) {
  const NodePtr& fields = collider.fields;
  switch (collider.type) {
    case unity_class::kBoxCollider:
      return {box_of(object, vec3_at(fields, "m_Center"), vec3_at(fields, "m_Size", {1, 1, 1}))};
    case unity_class::kSphereCollider:
    case unity_class::kCapsuleCollider: return {round_of(object, collider)};
    case unity_class::kMeshCollider: return make_mesh(object, fields);
    case unity_class::kTerrainCollider:
      leave_out("a terrain's data is binary; export its heights as RAW, and add a 'heightfield'");
    default: leave_out("a wheel has no shape of its own");
  }
}

}  // namespace ghostrun
