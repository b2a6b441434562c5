#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "unity/project.h"

// A scene or a prefab with all its instances written out.
namespace ghostrun {

namespace unity_class {
inline constexpr int kGameObject = 1;
inline constexpr int kTransform = 4;
inline constexpr int kMesh = 43;
inline constexpr int kRigidbody = 54;
inline constexpr int kMeshCollider = 64;
inline constexpr int kBoxCollider = 65;
inline constexpr int kScript = 114;
inline constexpr int kPhysicMaterial = 134;
inline constexpr int kSphereCollider = 135;
inline constexpr int kCapsuleCollider = 136;
inline constexpr int kCharacterController = 143;
inline constexpr int kWheelCollider = 146;
inline constexpr int kTerrainCollider = 154;
inline constexpr int kRectTransform = 224;
inline constexpr int kInstance = 1001;
}  // namespace unity_class

struct SceneObject {
  int type = 0;
  NodePtr fields;
  // Places in the list. A GameObject owns itself.
  std::optional<std::size_t> owner;
  std::optional<std::size_t> father;
  bool has_lost_father = false;  // It is in something that is missing.
  bool is_removed = false;

  [[nodiscard]] bool is_transform() const {
    return type == unity_class::kTransform || type == unity_class::kRectTransform;
  }
};

struct SceneObjects {
  std::vector<SceneObject> objects;
  std::map<std::int64_t, std::size_t> by_id;
};

// What was left out, or taken on trust, and why.
struct ImportNotes {
  std::set<std::pair<std::string, std::string>> skipped;  // What, and why.
  std::set<std::string> assumed;
};

// A reference's `fileID`.
std::int64_t id_at(const NodePtr& node, std::string_view path);

// Reads scenes, prefabs and models, each once. A reference into a file itself gets the guid `@PATH`.
class SceneReader {
 public:
  SceneReader(UnityProject& project, ImportNotes& notes) : project_(project), notes_(notes) {}

  // These throw InputError.
  SceneObjects read(std::string_view text, const std::string& path);
  // A stored mesh or a physic material. Null where it can't be found.
  NodePtr stored_object(const std::string& guid, std::int64_t id);

 private:
  const SceneObjects* source_of(const std::string& guid, const std::string& instance);
  void add_instance(const UnityObject& instance, const std::string& path, std::span<const UnityObject* const> handles,
                    SceneObjects& scene, std::vector<std::pair<std::size_t, std::int64_t>>& fathers);

  UnityProject& project_;
  ImportNotes& notes_;
  std::map<std::string, std::optional<SceneObjects>> sources_;
  std::set<std::string> open_;
  std::map<std::string, std::map<std::int64_t, NodePtr>> stored_;
  std::size_t objects_made_ = 0;
};

}  // namespace ghostrun
