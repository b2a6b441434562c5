#include "unity/colliders.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/digest.h"
#include "files/quoting.h"
#include "scenario/rewrite.h"
#include "unity/characters.h"
#include "unity/components.h"
#include "unity/meshes.h"
#include "unity/models.h"
#include "unity/tidy.h"
#include "world/shape.h"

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

std::string file_name_for(std::string name, const std::string& text, const char* extension) {
  for (char& letter : name) {
    if (!is_plain_word(std::string_view(&letter, 1)) || static_cast<unsigned char>(letter) >= 0x80) letter = '_';
  }
  // ProBuilder's names change whenever the editor restarts.
  if (name.starts_with("pb_Mesh")) name = "pb_Mesh";
  Digest digest;
  digest.add(text);
  return fmt::format("{}/{:.60}-{:.8}.{}", kMeshFolder, name, digest.text(), extension);
}

// In a prefab, ProBuilder keeps no mesh but its own.
Triangles pro_builder_mesh_on(const Placed& object) {
  for (const SceneObject* component : object.components) {
    Triangles mesh = component->type == unity_class::kScript ? pro_builder_mesh(component->fields) : Triangles();
    if (!mesh.corners.empty()) return mesh;
  }
  leave_out("it has no mesh");
}

// Returns the bounds that it then has.
Bounds bake(const Rotation& axes, Triangles& triangles) {
  Bounds bounds;
  for (Vec3& vertex : triangles.vertices) {
    vertex = axes * vertex;
    if (!(length(vertex) <= limits::kMagnitude)) leave_out("its mesh reaches beyond 1e9 m");
    bounds = including(bounds, vertex);
  }
  if (is_mirrored(axes)) turn_inside_out(triangles);
  return bounds;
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
  const Vec3 scale = absolute(object.scale());
  // Unity shears a mesh with its parent, which no scale of ours can do, nor flatten one.
  const bool is_baked = object.is_sheared() || std::min({scale.x, scale.y, scale.z}) < kLeastSize;
  const std::optional<BuiltInMesh> built_in = key.first == kBuiltInGuid ? built_in_mesh(key.second) : std::nullopt;
  const bool is_convex = number_at(fields, "m_Convex") != 0;
  if (built_in && built_in->box && !object.is_sheared() && (is_convex || built_in->triangles.corners.size() > 2))
    return {box_of(object, {}, *built_in->box), built_in->unity_triangles};

  const bool is_shared = !is_baked && key.second != 0;
  MeshFile file = is_shared ? written_[key] : MeshFile();
  if (file.path.empty()) {
    auto [name, triangles] = key.second == 0 ? std::pair(std::string("pb_Mesh"), pro_builder_mesh_on(object))
                                             : find_mesh(key.first, key.second);
    file.bounds = bake(is_baked ? object.matrix.rotation : Rotation{}, triangles);
    std::string text = obj_text(triangles);
    if (text.empty()) leave_out("its mesh has no triangles");
    file.path = (folder_ / file_name_for(name, text, "obj")).generic_string();
    file.triangles = std::max(triangles.corners.size(), built_in ? built_in->unity_triangles : 0);
    files[file.path] = std::move(text);
    if (is_shared) written_[key] = file;
  }
  ColliderConfig config{
      .mesh =
          MeshConfig{.file = SurfaceFile{{file.path}}, .convex = is_convex, .mirror_x = false, .one_sided = !is_convex},
      .position = object.matrix.position};
  if (!is_baked) {
    config.rotation = euler_angles_of(object.rotation);
    config.scale = {object.scale()};
  }
  return {config, file.triangles, scaled(file.bounds, config.scale.factors)};
}

Terrain ColliderMaker::terrain_of(const NodePtr& fields) {
  const std::string guid = text_at(fields, "m_TerrainData.guid");
  NodePtr data;
  try {
    data = reader_.stored_object(guid, id_at(fields, "m_TerrainData"));
  } catch (const InputError& error) {
    const std::string path = project_.path_of(guid).value_or("");
    leave_out(project_.name_of(path) + ": " + fault_of(error, path));
  }
  if (!data)
    leave_out(guid.empty() ? "it has no terrain" : fmt::format("its terrain (guid {}) is not in the project", guid));
  return read_terrain(data);
}

// It takes no rotation or scale from its object.
ColliderMaker::Made ColliderMaker::make_terrain(const Placed& object, const NodePtr& fields) {
  Terrain terrain = terrain_of(fields);
  terrain.shape.file = SurfaceFile{{(folder_ / file_name_for("terrain", terrain.samples, "raw")).generic_string()}};
  files[terrain.shape.file->path] = std::move(terrain.samples);
  return {{.heightfield = terrain.shape, .position = object.matrix.position}, 0, {{}, terrain.shape.size}};
}

std::vector<ColliderConfig> ColliderMaker::make_trees(const Placed& object, const SceneObject& terrain,
                                                      ImportNotes& notes) {
  std::vector<ColliderConfig> made;
  if (number_at(terrain.fields, "m_EnableTreeColliders", 1) == 0) return made;
  const std::string user = "a kind of tree on " + object.path;
  for (const Terrain::Tree& tree : terrain_of(terrain.fields).trees) {
    const SceneObjects* const prefab = reader_.source_of(tree.prefab_guid, user);
    if (prefab == nullptr) continue;
    // A tree stands where the terrain puts it, wherever its prefab's root is.
    const Rotation turn = yaw_rotation(tree.yaw);
    Placed frame{.matrix = {{}, {turn.right * tree.scale.x, turn.up * tree.scale.y, turn.forward * tree.scale.z}},
                 .rotation = turn};
    const std::vector<Placed> parts = place_objects(*prefab, frame);
    for (const Placed& part : parts) {
      for (const SceneObject* collider : part.components) {
        if (!has_role(*collider, KnownComponent::Role::collider) || collider->type == unity_class::kTerrainCollider ||
            !part.is_there() || !part.is_active || !part.enabled(collider->type))
          continue;
        try {
          made.push_back(make(part, *collider).config);
          made.back().position += object.matrix.position + tree.position - parts.front().matrix.position;
        } catch (const InputError& error) {
          notes.skipped.emplace(user, error.what());
        }
      }
    }
  }
  return made;
}

ColliderMaker::Made ColliderMaker::make_shape(const Placed& object, const SceneObject& collider) {
  const NodePtr& fields = collider.fields;
  switch (collider.type) {
    case unity_class::kBoxCollider:
      return {box_of(object, vec3_at(fields, "m_Center"), vec3_at(fields, "m_Size", {1, 1, 1}))};
    case unity_class::kSphereCollider:
    case unity_class::kCapsuleCollider: return {round_of(object, collider)};
    case unity_class::kMeshCollider: return make_mesh(object, fields);
    case unity_class::kTerrainCollider: return make_terrain(object, fields);
    default: leave_out("a wheel has no shape of its own");
  }
}

ColliderMaker::Made ColliderMaker::make(const Placed& object, const SceneObject& collider) {
  Made made = make_shape(object, collider);
  if (!made.config.mesh && !made.config.heightfield) made.bounds = bounds_of(make_shapes(made.config).front());
  made.config.trigger = number_at(collider.fields, "m_IsTrigger") != 0;
  made.config.friction = material_of(collider.fields, reader_).value_or(PhysicMaterial{}).friction;
  return made;
}

NodePtr collider_tree(ColliderConfig config) {
  config.rotation = tidy_angles(config.rotation);
  NodePtr tree = tidy_tree(config);
  const auto set = [&](const char* shape, const char* key, const NodePtr& value) {
    tree = with_key(tree, shape, with_key(tree->find(shape), key, value));
  };
  if (config.mesh) set("mesh", "file", Writer::write(config.mesh->file->path));
  if (config.mesh && !config.mesh->convex) set("mesh", "convex", nullptr);
  if (config.heightfield) set("heightfield", "file", Writer::write(config.heightfield->file->path));
  return tree;
}

}  // namespace ghostrun
