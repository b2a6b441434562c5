#include "unity/objects.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>
#include <ranges>

#include "config/writer.h"
#include "core/text.h"
#include "files/read_file.h"
#include "scenario/rewrite.h"
#include "unity/characters.h"
#include "unity/components.h"
#include "unity/missing_objects.h"
#include "unity/models.h"

namespace ghostrun {
namespace {

using namespace unity_class;

constexpr std::int64_t kWithoutSign = std::numeric_limits<std::int64_t>::max();
constexpr double kLongestArray = 10'000;

bool is_stored(int type) { return type == kMesh || type == kPhysicMaterial || type == kTerrainData; }

Wanted part_wanted(int type) {
  const KnownComponent* const known = find_component(type);
  if (known != nullptr && known->role != KnownComponent::Role::collider &&
      known->role != KnownComponent::Role::simulated && type != kAnimator)
    return Wanted::owner;
  constexpr std::array kOthers{kGameObject, kTransform, kRectTransform, kScript, kInstance};
  return known != nullptr || is_stored(type) || std::ranges::count(kOthers, type) > 0 ? Wanted::all : Wanted::nothing;
}

// These keys of a collider lead to something that is stored, and no object of the scene.
constexpr std::array<std::string_view, 3> kStoredKeys{"m_Mesh", "m_Material", "m_TerrainData"};

std::int64_t salted(std::int64_t id, std::int64_t salt) { return salt == 0 ? id : (salt ^ id) & kWithoutSign; }

NodePtr with_salted_references(const NodePtr& node, std::int64_t salt) {
  if (node->items.empty()) return node;
  if (node->find("fileID")) {
    const std::int64_t id = id_at(node, "");
    return id == 0 || node->find("guid") ? node
                                         : with_key(node, "fileID", Writer::word(std::to_string(salted(id, salt))));
  }
  Node copy = *node;
  for (NodePtr& item : copy.items) item = with_salted_references(item, salt);
  return copy.items == node->items ? node : share(std::move(copy));
}

// Unity renamed these in 2018.3.
NodePtr either_field(const NodePtr& fields, std::string_view old_name, std::string_view new_name) {
  return field_at(fields, peek_at(fields, old_name) ? old_name : new_name);
}

NodePtr with_home(const NodePtr& reference, const std::string& path) {
  return id_at(reference, "") != 0 && !reference->find("guid") ? with_key(reference, "guid", Writer::write('@' + path))
                                                               : reference;
}

// Along a `propertyPath`, such as `m_Curve.Array.data[2].value`.
NodePtr with_property(const NodePtr& node, std::string_view path, const NodePtr& value, std::size_t depth = 0) {
  if (path.empty() || depth > limits::kNesting) return value;
  const bool is_list = path.starts_with("Array.");
  if (is_list) path.remove_prefix(6);
  const std::string_view key = path.substr(0, path.find('.'));
  const std::string_view rest = path.substr(std::min(key.size() + 1, path.size()));
  if (!is_list)
    return with_key(node && node->is_map() ? node : share({.kind = Node::Kind::map}), key,
                    with_property(field_at(node, key), rest, value, depth + 1));

  Node list{.kind = Node::Kind::list, .items = whole_numbers_of(node, 4)};
  const bool is_size = !key.starts_with("data[");
  const auto number = static_cast<std::size_t>(
      std::clamp(parse_number(is_size ? value->text : key.substr(5, key.size() - 6)).value_or(0), 0.0, kLongestArray));
  list.items.resize(is_size ? number : std::max(number + 1, list.items.size()), share({}));
  if (!is_size) list.items[number] = with_property(list.items[number], rest, value, depth + 1);
  return share(std::move(list));
}

std::string instance_name(const NodePtr& fields) {
  for (const NodePtr& change : items_at(fields, "m_Modification.m_Modifications")) {
    if (text_at(change, "propertyPath") == "m_Name") return text_at(change, "value");
  }
  return "";
}

// `objects` are a copy of the source's. A target that is gone is passed over, as Unity does.
void modify(std::span<SceneObject> objects, const SceneObjects& source, const NodePtr& modification,
            const std::string& path, bool is_stock) {
  for (const NodePtr& change : items_at(modification, "m_Modifications")) {
    const std::string property = text_at(change, "propertyPath");
    const auto target = source.by_id.find(id_at(change, "target"));
    // A stand-in doesn't know the id of its own GameObject, which comes first.
    const bool is_for_root = is_stock && (property == "m_Name" || property == "m_IsActive") &&
                             id_at(change, "target") == id_at(objects.front().fields, "m_StandsFor");
    if ((target == source.by_id.end() && !is_for_root) || property.empty()) continue;
    const NodePtr reference = field_at(change, "objectReference");
    SceneObject& object = objects[is_for_root ? 0 : target->second];
    const bool is_to_stored = object.type != kScript && std::ranges::count(kStoredKeys, property) > 0;
    const NodePtr value = id_at(reference, "") == 0 ? Writer::write(text_at(change, "value"))
                          : is_to_stored            ? with_home(reference, path)
                                                    : reference;
    object.fields = with_property(object.fields, property, value);
  }
  for (SceneObject& object : objects) object.fields = packed_if_common(object.type, Wanted::all, object.fields);
  for (const char* list : {"m_RemovedComponents", "m_RemovedGameObjects"}) {
    for (const NodePtr& removed : items_at(modification, list)) {
      if (const auto target = source.by_id.find(id_at(removed, "")); target != source.by_id.end())
        objects[target->second].is_removed = true;
    }
  }
}

// Last of all, since a link may lead into an instance that comes later in the file.
void link_objects(SceneObjects& scene, std::size_t own_count,
                  std::vector<std::pair<std::size_t, std::int64_t>> fathers) {
  const auto index_of = [&](std::int64_t id) {
    return scene.by_id.contains(id) ? std::optional(scene.by_id.at(id)) : std::nullopt;
  };
  for (std::size_t index = 0; index < own_count; ++index) {
    SceneObject& object = scene.objects[index];
    object.owner = object.type == kGameObject ? index : index_of(id_at(object.fields, "m_GameObject"));
    // In a damaged file the link may lead to anything.
    if (object.owner && scene.objects[*object.owner].type != kGameObject) object.owner.reset();
    if (object.is_transform()) fathers.emplace_back(index, id_at(object.fields, "m_Father"));
    for (std::size_t place = 0; const NodePtr& child : items_at(object.fields, "m_Children")) {
      if (const std::optional<std::size_t> found = index_of(id_at(child, "")); found && object.is_transform())
        scene.objects[*found].sibling = place++;
    }
  }
  for (const auto& [index, id] : fathers) {
    if (id == 0) continue;
    scene.objects[index].father = index_of(id);
    scene.objects[index].has_lost_father = !index_of(id);
  }
}

// In place of a prefab or a model that can't be had: its root alone, for the sake of what the scene has added to that.
// Unity always overrides the name and the rotation of a root, which gives their ids away.
SceneObjects root_alone(const NodePtr& modification) {
  SceneObjects root{
      {{kGameObject, 1, share({.kind = Node::Kind::map}), 0}, {kTransform, 2, share({.kind = Node::Kind::map}), 0}}};
  for (const auto& [property, index] : {std::pair{"m_Name", 0}, {"m_LocalEulerAnglesHint.x", 1}, {"m_RootOrder", 1}}) {
    const auto is_that = [name = property](const NodePtr& change) { return text_at(change, "propertyPath") == name; };
    const std::vector changes = items_at(modification, "m_Modifications");
    const bool is_known = std::ranges::count(root.by_id | std::views::values, index) > 0;
    if (const auto found = std::ranges::find_if(changes, is_that); found != changes.end() && !is_known)
      root.by_id.emplace(root.objects[index].id = id_at(*found, "target"), index);
  }
  return root.by_id.size() == 2 ? root : SceneObjects();
}

NodePtr with_homes(NodePtr fields, const std::string& path) {
  for (const std::string_view key : kStoredKeys) {
    const NodePtr reference = fields->find(key);
    if (reference && with_home(reference, path) != reference)
      fields = with_key(fields, key, with_home(reference, path));
  }
  return fields;
}

}  // namespace

const SceneObject* SceneObjects::find(std::int64_t id) const {
  const auto found = by_id.find(id);
  return found == by_id.end() || objects[found->second].is_removed ? nullptr : &objects[found->second];
}

void SceneObjects::append(const SceneObjects& source, std::int64_t salt) {
  const std::size_t first = objects.size();
  for (SceneObject object : source.objects) {
    object.id = salted(object.id, salt);
    if (object.type == kScript) object.fields = with_salted_references(object.fields, salt);
    if (object.owner) *object.owner += first;
    if (object.father) *object.father += first;
    objects.push_back(std::move(object));
  }
  for (const auto& [id, index] : source.by_id) by_id.emplace(salted(id, salt), first + index);
}

std::uint32_t bits_at(const NodePtr& node, std::string_view path) {
  const std::string digits = text_at(field_at(node, path), "m_Bits");
  std::int64_t bits = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), bits);
  return static_cast<std::uint32_t>(bits);
}

std::vector<NodePtr> whole_numbers_of(const NodePtr& array, std::size_t bytes) {
  if (!array || !array->is_scalar()) return array && array->is_list() ? array->items : std::vector<NodePtr>();
  const std::string all = bytes_at(array, "");
  std::vector<NodePtr> numbers;
  for (std::size_t first = 0; first + bytes <= all.size(); first += bytes) {
    std::uint64_t bits = 0;
    for (const char byte : all.substr(first, bytes))
      bits = bits >> 8U | std::uint64_t{static_cast<unsigned char>(byte)} << 56U;
    const std::size_t spare = 64 - 8 * bytes;
    numbers.push_back(Writer::word(bytes == 1 ? std::to_string(bits >> spare)
                                              : std::to_string(static_cast<std::int64_t>(bits) >> spare)));
  }
  return numbers;
}

std::int64_t id_at(const NodePtr& node, std::string_view path) {
  const std::string digits = text_at(peek_at(node, path), "fileID");
  std::int64_t id = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), id);
  return id;
}

const SceneObjects* SceneReader::source_of(const std::string& guid, const std::string& user) {
  const std::optional<std::string> path = project_.path_of(guid);
  const std::string stand_in = path ? "" : stock_prefab_text(guid);
  if (!path && stand_in.empty()) {
    notes_.skipped.emplace(user.empty() ? "an instance" : user,
                           fmt::format("its prefab or model (guid {}) is not in the project", guid));
    return nullptr;
  }
  if (!sources_.contains(guid)) {
    if (!open_.insert(guid).second || open_.size() > limits::kIncludeDepth) {
      throw InputError({path.value_or(guid)},
                       fmt::format("this prefab is nested in itself, or past the limit of {}", limits::kIncludeDepth),
                       "open it in Unity, and mend it");
    }
    if (!path) notes_.assumed.insert("a stock character prefab is not in the project, so its known values are used");
    if (!path || extension_of(*path) == ".prefab") {
      sources_[guid] = read(path ? read_bytes(*path) : stand_in, path.value_or(guid));
    } else {
      try {
        sources_[guid] = model_as_prefab(*path, guid);
      } catch (const InputError& error) {
        notes_.skipped.emplace(project_.name_of(*path), fault_of(error, *path));
        sources_[guid] = std::nullopt;
      }
    }
    open_.erase(guid);
  }
  return sources_[guid] ? &*sources_[guid] : nullptr;
}

void SceneReader::add_instance(const UnityObject& instance, const std::string& path,
                               std::span<const UnityObject* const> handles, SceneObjects& scene,
                               std::vector<std::pair<std::size_t, std::int64_t>>& fathers) {
  const std::string guid = text_at(either_field(instance.fields, "m_ParentPrefab", "m_SourcePrefab"), "guid");
  if (guid.empty()) return;
  const NodePtr modification = field_at(instance.fields, "m_Modification");
  const SceneObjects* const whole = source_of(guid, instance_name(instance.fields));
  const SceneObjects stand_in = whole != nullptr ? SceneObjects() : root_alone(modification);
  const SceneObjects* const source = whole != nullptr ? whole : &stand_in;
  objects_made_ += source->objects.size();
  if (objects_made_ > limits::kUnityObjects)
    throw InputError({path}, fmt::format("its instances make more than the limit of {} objects", limits::kUnityObjects),
                     "split the scene");

  const std::size_t first = scene.objects.size();
  scene.append(*source, instance.id);
  for (std::size_t index = first; index < scene.objects.size(); ++index) {
    const SceneObject& object = scene.objects[index];
    if (object.is_transform() && !object.father && !object.has_lost_father)
      fathers.emplace_back(index, id_at(modification, "m_TransformParent"));
  }
  const bool is_stock = whole != nullptr && !project_.path_of(guid);
  for (const NodePtr& change : is_stock ? items_at(modification, "m_Modifications") : std::vector<NodePtr>()) {
    if (text_at(change, "propertyPath") == "m_Name")
      scene.objects[first].fields = with_key(scene.objects[first].fields, "m_StandsFor", field_at(change, "target"));
  }
  modify(std::span(scene.objects).subspan(first), *source, modification, path, is_stock);

  for (const UnityObject* handle : handles) {
    const auto inner = source->by_id.find(
        id_at(either_field(handle->fields, "m_PrefabParentObject", "m_CorrespondingSourceObject"), ""));
    if (inner != source->by_id.end()) scene.by_id[handle->id] = first + inner->second;
  }
}

SceneObjects SceneReader::read(std::string_view text, const std::string& path) {
  std::vector<std::int64_t> ids;
  const std::vector<UnityObject> all = parse_unity_file(text, path, [&](const UnityObject& object) {
    ids.push_back(object.id);
    return part_wanted(object.type);
  });
  if (stock_prefab_text(path).empty()) note_missing_objects(all, std::move(ids), project_.name_of(path), notes_);
  std::map<std::int64_t, std::vector<const UnityObject*>> handles;
  std::set<std::int64_t> written_out;  // Unity 4 keeps a full copy of each instance.
  SceneObjects scene;
  for (const UnityObject& object : all) {
    const std::int64_t instance = id_at(either_field(object.fields, "m_PrefabInternal", "m_PrefabInstance"), "");
    if (object.is_stripped) {
      handles[instance].push_back(&object);
    } else if (is_stored(object.type) || (object.type == kScript && id_at(object.fields, "m_GameObject") == 0)) {
      stored_['@' + path][object.id] = object.fields;
    } else if (object.type != kInstance && object.fields->is_map()) {
      if (object.type == kTransform) written_out.insert(instance);
      scene.by_id[object.id] = scene.objects.size();
      scene.objects.push_back(
          {object.type, object.id, object.type == kScript ? object.fields : with_homes(object.fields, path)});
    }
  }

  const std::size_t own_count = scene.objects.size();
  std::vector<std::pair<std::size_t, std::int64_t>> fathers;
  for (const UnityObject& object : all) {
    const bool is_instance =
        object.type == kInstance && !object.is_stripped && number_at(object.fields, "m_IsPrefabParent") == 0;
    if (is_instance && !written_out.contains(object.id)) add_instance(object, path, handles[object.id], scene, fathers);
  }
  link_objects(scene, own_count, std::move(fathers));
  return scene;
}

NodePtr SceneReader::stored_object(const std::string& guid, std::int64_t id) {
  std::string home = guid;
  if (!guid.starts_with('@')) {
    const std::optional<std::string> path = project_.path_of(guid);
    if (!path) return nullptr;
    home = '@' + *path;
    if (stored_.try_emplace(home).second) {
      for (const UnityObject& object : parse_unity_file(read_bytes(*path), *path, [](const UnityObject& one) {
             return is_stored(one.type) || one.type == kScript ? Wanted::all : Wanted::nothing;
           })) {
        stored_[home][object.id] = object.fields;
      }
    }
  }
  return stored_[home][id];
}

}  // namespace ghostrun
