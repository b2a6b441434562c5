#include "unity/models.h"

#include <xxhash.h>

#include <filesystem>
#include <set>

#include "config/writer.h"
#include "files/read_file.h"
#include "unity/hierarchy.h"
#include "unity/meshes.h"
#include "unity/tidy.h"

namespace ghostrun {
namespace {

// A model in Unity's axes and at its import scale.
class ImportedModel {
 public:
  explicit ImportedModel(const std::string& path) : importer_(importer_settings(path, "ModelImporter")) {
    ModelFile file = read_model(path);
    const bool uses_file_scale = number_at(importer_, "meshes.useFileScale") != 0;
    const Rotation upright{{1, 0, 0}, {0, 0, -1}, {0, 1, 0}};
    for (ModelNode& top : file.has_z_up ? std::span(file.root.children) : std::span<ModelNode>()) {
      if (number_at(importer_, "meshes.bakeAxisConversion") != 0) {
        transform_all(top, upright, 1);
      } else {
        top.transform = {upright * top.transform.position, upright * top.transform.rotation};
      }
    }
    // A lone top node becomes the root.
    const bool has_lone_top = file.root.children.size() == 1 && file.root.mesh.corners.empty() &&
                              number_at(importer_, "meshes.preserveHierarchy") == 0;
    root = std::move(has_lone_top && extension_of(path) != ".obj" ? file.root.children.front() : file.root);
    transform_all(root, Rotation{{-1, 0, 0}},
                  number_at(importer_, "meshes.globalScale", 1) * (uses_file_scale ? file.metres_a_unit : 1));

    if (const NodePtr table = field_at(importer_, "fileIDToRecycleName")) {
      for (std::size_t index = 0; index < table->keys.size(); ++index) {
        const auto id = static_cast<std::int64_t>(number_at(table->keys[index], ""));
        ids_.emplace(std::pair(id / 100'000, table->items[index]->text), id);
      }
    }
    for (const NodePtr& entry : items_at(importer_, "internalIDToNameTable")) {
      const NodePtr first = field_at(entry, "first");
      if (!first || first->keys.empty()) continue;
      ids_.emplace(std::pair(static_cast<std::int64_t>(number_at(first->keys.front(), "")), text_at(entry, "second")),
                   id_at(reference(first->items.front()->text), ""));
    }
  }

  static NodePtr reference(const std::string& id, const std::string& guid = "") {
    Node map{.kind = Node::Kind::map};
    Writer::put(map, "fileID", Writer::write(id));
    Writer::put(map, "guid", Writer::write(guid));
    return share(std::move(map));
  }

  // From the `.meta`'s table, or else the hash of `identity` that newer versions use.
  [[nodiscard]] std::int64_t id_of(int type, const std::string& name, const std::string& identity) const {
    const auto listed = ids_.find({type, name});
    return listed != ids_.end() ? listed->second : hashed_id(identity);
  }

  // Unity calls it after its node, but some exporters' files give the geometry's own name.
  [[nodiscard]] std::int64_t mesh_id(const ModelNode& node) const {
    const bool goes_by_geometry =
        !ids_.contains({unity_class::kMesh, node.name}) && ids_.contains({unity_class::kMesh, node.mesh_name});
    return id_of(unity_class::kMesh, goes_by_geometry ? node.mesh_name : node.name, "Mesh->" + node.name);
  }

  [[nodiscard]] bool adds_colliders() const { return number_at(importer_, "meshes.addColliders") != 0; }

  ModelNode root;

 private:
  // Into other axes and units. A mirror turns triangles inside out, so they are turned back.
  static void transform_all(ModelNode& node, const Rotation& axes, double scale) {
    node.transform = {axes * node.transform.position * scale, axes * node.transform.rotation * inverse(axes)};
    for (Vec3& vertex : node.mesh.vertices) vertex = axes * vertex * scale;
    if (is_mirrored(axes)) turn_inside_out(node.mesh);
    for (ModelNode& child : node.children) transform_all(child, axes, scale);
  }

  NodePtr importer_;
  std::map<std::pair<std::int64_t, std::string>, std::int64_t> ids_;  // By class and name.
};

NodePtr parts_of(Vec3 v) {
  return map_of({{"x", Writer::write(v.x)}, {"y", Writer::write(v.y)}, {"z", Writer::write(v.z)}});
}

NodePtr transform_fields(const Pose& transform) {
  const Rotation& m = transform.rotation;
  const Vec3 scale{std::copysign(length(m.right), dot(cross(m.right, m.up), m.forward)), length(m.up),
                   length(m.forward)};
  const auto [axis, w] =
      quaternion_of({unit_or(m.right * scale.x, {1, 0, 0}), unit_or(m.up, kUp), unit_or(m.forward, {0, 0, 1})});
  Node rotation = *parts_of(axis);
  Writer::put(rotation, "w", Writer::write(w));
  return map_of({{"m_LocalPosition", parts_of(transform.position)},
                 {"m_LocalRotation", share(std::move(rotation))},
                 {"m_LocalScale", parts_of(scale)}});
}

struct PrefabBuilder {
  const ImportedModel& model;
  const std::string& guid;
  SceneObjects prefab;

  void add(const ModelNode& node, const std::string& name, const std::string& path, std::optional<std::size_t> father) {
    const std::size_t owner = prefab.objects.size();
    const std::string listed = father ? name : "//RootNode";
    // Before `fileIdsGeneration: 2`, the hash was of the name and not the path.
    const auto add_object = [&](int type, const std::string& kind, NodePtr fields) {
      const std::int64_t id =
          model.id_of(type, listed, kind + "->" + path + (type == unity_class::kGameObject ? "" : '/' + kind));
      prefab.by_id.emplace(id, prefab.objects.size());
      prefab.by_id.emplace(hashed_id(kind + "->" + listed), prefab.objects.size());
      prefab.objects.push_back(
          {type, id, std::move(fields), owner, type == unity_class::kTransform ? father : std::nullopt});
    };
    add_object(unity_class::kGameObject, "GameObject", map_of({{"m_Name", Writer::write(name)}}));
    add_object(unity_class::kTransform, "Transform", transform_fields(node.transform));
    if (model.adds_colliders() && !node.mesh.corners.empty()) {
      add_object(unity_class::kMeshCollider, "MeshCollider",
                 map_of({{"m_Mesh", ImportedModel::reference(std::to_string(model.mesh_id(node)), guid)}}));
    }
    for (const ModelNode& child : node.children) add(child, child.name, path + '/' + child.name, owner + 1);
  }
};

}  // namespace

std::int64_t hashed_id(const std::string& identity) {
  const std::string key = "Type:" + identity + '0';
  return static_cast<std::int64_t>(XXH64(key.data(), key.size(), 0));
}

bool is_model(const std::string& path) {
  return !std::set<std::string>{".asset", ".prefab", ".unity", ".mesh"}.contains(extension_of(path));
}

SceneObjects model_as_prefab(const std::string& path, const std::string& guid) {
  const ImportedModel model(path);
  PrefabBuilder builder{model, guid};
  builder.add(model.root, std::filesystem::path(path).stem().generic_string(), "//RootNode/root", std::nullopt);
  return std::move(builder.prefab);
}

std::map<std::int64_t, std::pair<std::string, Triangles>> model_meshes(const std::string& path) {
  const ImportedModel model(path);
  std::map<std::int64_t, std::pair<std::string, Triangles>> meshes;
  for (std::vector<const ModelNode*> open{&model.root}; !open.empty();) {
    const ModelNode& node = *open.back();
    open.pop_back();
    if (!node.mesh.corners.empty()) meshes[model.mesh_id(node)] = {node.name, node.mesh};
    for (const ModelNode& child : node.children) open.push_back(&child);
  }
  return meshes;
}

std::string fault_of(const InputError& error, const std::string& path) {
  const Diagnostic& fault = error.diagnostics().front();
  std::string message = fault.message;
  if (const std::size_t at = message.find(path); at != std::string::npos && !path.empty())
    message.replace(at, path.size(), std::filesystem::path(path).filename().generic_string());
  return message + "; " + fault.help;
}

}  // namespace ghostrun
