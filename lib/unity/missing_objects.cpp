#include "unity/missing_objects.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.h"

namespace ghostrun {
namespace {

// A field that Unity writes late in an object of this class, and that an import needs.
const char* late_field_of(int type) {
  switch (type) {
    case unity_class::kTransform: return "m_Father";
    case unity_class::kGameObject: return "m_IsActive";
    case unity_class::kMeshCollider: return "m_Mesh";
    case unity_class::kInstance: return "m_Modification.m_RemovedComponents";
    case unity_class::kBoxCollider:
    case unity_class::kSphereCollider:
    case unity_class::kCapsuleCollider:
    case unity_class::kCharacterController: return "m_Center";
    default: return "";
  }
}

}  // namespace

void note_missing_objects(std::span<const UnityObject> objects, std::vector<std::int64_t> ids, const std::string& name,
                          ImportNotes& notes) {
  if (objects.empty()) return;
  const UnityObject& last = objects.back();
  if (last.id == ids.back() && !last.is_stripped && !field_at(last.fields, late_field_of(last.type))) {
    notes.assumed.insert(
        fmt::format("{} may be cut off: its last object has no {}, and defaults stand in for what it lacks", name,
                    late_field_of(last.type)));
  }

  std::ranges::sort(ids);
  std::size_t missing = 0;
  const auto look_for = [&](const NodePtr& reference) {
    const std::int64_t id = id_at(reference, "");
    if (id != 0 && !std::ranges::binary_search(ids, id)) ++missing;
  };
  for (const UnityObject& object : objects) {
    look_for(peek_at(object.fields, "m_GameObject"));
    for (const NodePtr& child : items_at(object.fields, "m_Children")) look_for(child);
    // Each is under its last key: `component`, or in old files its class or `second`.
    for (const NodePtr& entry : items_at(object.fields, "m_Component")) {
      if (!entry->items.empty()) look_for(entry->items.back());
    }
  }
  if (missing > 0) {
    notes.skipped.emplace(fmt::format("{} in {}", counted(missing, "reference"), name),
                          "the object is not in the file, which is cut off or badly merged");
  }
}

}  // namespace ghostrun
