#include "unity/behaviours.h"

#include <fmt/format.h>

#include <algorithm>

#include "scenario/rewrite.h"
#include "unity/characters.h"
#include "unity/components.h"
#include "unity/ids.h"
#include "unity/tidy.h"

namespace ghostrun {
namespace {

bool is_in_interface(const Placed& object) {
  return object.transform != nullptr && object.transform->type == unity_class::kRectTransform;
}

NodePtr only_keys(const NodePtr& map, std::initializer_list<const char*> keys) {
  Node kept{.kind = Node::Kind::map};
  for (const char* key : keys) Writer::put(kept, key, field_at(map, key));
  return kept.items.empty() ? nullptr : share(std::move(kept));
}

bool is_held_still(const Placed& object, const SceneObject& body, ImportNotes& notes) {
  const auto is_joint = [](const SceneObject* other) { return has_role(*other, KnownComponent::Role::joint); };
  const NodePtr mesh = object.enabled(unity_class::kMeshCollider);
  const bool is_concave = mesh && number_at(mesh, "m_Convex") == 0 && number_at(body.fields, "m_IsKinematic") == 0;
  if (is_concave)
    notes.assumed.insert(object.path +
                         " has a Rigidbody on a mesh that isn't convex, which Unity refuses, so it is held still");
  // A CharacterController moves only when it is told to.
  return is_concave || object.find(unity_class::kCharacterController) != nullptr ||
         std::ranges::any_of(object.components, is_joint);
}

}  // namespace

BehaviourWriter::BehaviourWriter(UnityProject& project, const UnityConfig& unity, const ProjectSettings& settings,
                                 SceneReader& reader, ColliderMaker& colliders, ImportNotes& notes)
    : scripts(project, unity, notes),
      listed(project, scripts, reader, notes),
      project_(project),
      settings_(settings),
      reader_(reader),
      colliders_(colliders),
      notes_(notes),
      fields_(scripts, listed, settings, notes) {}

bool BehaviourWriter::has_script(const Placed& object) {
  return std::ranges::any_of(object.components, [&](const SceneObject* component) {
    const ScriptType* const type = scripts.class_of(*component);
    return type != nullptr && !type->files.empty();
  });
}

bool BehaviourWriter::reads_input(const Placed& object) {
  return std::ranges::any_of(object.components, [&](const SceneObject* component) {
    const ScriptType* const type = scripts.class_of(*component);
    return type != nullptr && scripts.reads_input(*type);
  });
}

bool BehaviourWriter::is_of_interest(const Placed& object) {
  const auto is_simulated = [](const SceneObject* component) {
    return has_role(*component, KnownComponent::Role::simulated);
  };
  return has_script(object) || std::ranges::any_of(object.components, is_simulated) || scripts.mentions(object.name) ||
         (!object.tag.empty() && object.tag != "Untagged");
}

void BehaviourWriter::note_left_out(const Placed& object, const SceneObject& component) {
  using Role = KnownComponent::Role;
  const KnownComponent* const known = find_component(component);
  if (known != nullptr && (known->role == Role::joint || known->role == Role::missing)) {
    notes_.skipped.emplace(
        fmt::format("{} ({})", object.path, known->name),
        known->role == Role::joint ? "joints are missing, so its body is held still" : "ghostrun doesn't simulate it");
  }
  if (known != nullptr || component.type != unity_class::kScript || is_in_interface(object)) return;
  const std::string guid = text_at(component.fields, "m_Script.guid");
  const std::optional<std::string> path = project_.path_of(guid);
  notes_.skipped.emplace(object.path + " (a script)",
                         path ? project_.name_of(*path) + " has no class that a player can use"
                              : fmt::format("its source (guid {}) is not in the project", guid));
}

NodePtr BehaviourWriter::behaviour_of(const Placed& object, const SceneObject& component, Host host,
                                      const ReferenceScope& scope) {
  if (has_role(component, KnownComponent::Role::collider) ||
      (host == Host::classic && !has_role(component, KnownComponent::Role::shown)))
    return nullptr;
  const ScriptType* const type = scripts.class_of(component);
  if (type == nullptr || type->kind != ScriptType::Kind::behaviour) {
    note_left_out(object, component);
    return nullptr;
  }
  const bool is_enabled = number_at(component.fields, "m_Enabled", 1) != 0;
  const bool has_fields = !type->is_inert || type->is_a("Camera") || type->is_a("Slider");
  NodePtr fields = has_fields ? fields_.fields(*type, component.fields, scope, object.path) : nullptr;
  if (type->is_inert) fields = only_keys(fields, {"fieldOfView", "orthographic", "value", "minValue", "maxValue"});

  // An actor's controller has the rest.
  if (component.type == unity_class::kCharacterController && host == Host::character) {
    const bool is_off_centre = length(horizontal(vec3_at(component.fields, "m_Center"))) > 1e-4;
    fields = is_off_centre ? only_keys(fields, {"center"}) : nullptr;
    if (!fields && is_enabled) return nullptr;
  } else if (component.type == unity_class::kRigidbody && host == Host::rigid_body) {
    fields = only_keys(fields, {"isKinematic", "constraints"});
  } else if (component.type == unity_class::kRigidbody && is_held_still(object, component, notes_)) {
    fields = with_key(fields ? fields : map_of({}), "isKinematic", Writer::write(true));
  }
  return map_of({{"class", Writer::write(scripts.name_of(*type))},
                 {"enabled", is_enabled ? nullptr : Writer::write(false)},
                 {"fields", fields}});
}

std::vector<NodePtr> BehaviourWriter::behaviours_of(const Placed& object, Host host, const ReferenceScope& scope) {
  std::vector<NodePtr> all;
  for (const SceneObject* component : object.components) {
    if (const NodePtr one = behaviour_of(object, *component, host, scope)) all.push_back(one);
  }
  if (host == Host::rigid_body && object.find(unity_class::kRigidbody) == nullptr)
    all.push_back(map_of({{"class", Writer::write(std::string("Rigidbody"))},
                          {"fields", map_of({{"isKinematic", Writer::write(true)}})}}));
  return all;
}

NodePtr BehaviourWriter::prefab_of(const AssetList::Asset& asset) {
  const SceneObjects& source = *reader_.source_of(asset.guid, asset.id);
  const std::vector<Placed> parts = place_objects(source);
  IdBook book("", {});
  std::map<std::size_t, std::string> ids;  // By the place of its GameObject.
  for (const Placed& part : parts) {
    if (part.is_there() && (ids.empty() || part.parent)) ids[*part.game_object->owner] = book.another(part.name);
  }
  const ReferenceScope scope{source, [&](std::size_t owner) { return ids.contains(owner) ? ids.at(owner) : ""; },
                             [&](std::size_t owner) {
                               return std::span<const SceneObject* const>(
                                   std::ranges::find(parts, &source.objects[owner], &Placed::game_object)->components);
                             }};

  std::vector<NodePtr> items;
  for (std::size_t index = 0; index < parts.size(); ++index) {
    const Placed& part = parts[index];
    if (!part.is_there() || !ids.contains(*part.game_object->owner)) continue;
    const std::string& id = ids.at(*part.game_object->owner);
    const NodePtr& transform = part.transform->fields;
    // A scale of 0 would be refused, and games grow things from one.
    const auto never_zero = [](double factor) { return std::abs(factor) < 1e-4 ? 1e-4 : factor; };
    const Vec3 scale = vec3_at(transform, "m_LocalScale", {1, 1, 1});
    const ColliderConfig own{.id = id,
                             .position = vec3_at(transform, "m_LocalPosition"),
                             .rotation = euler_angles_of(local_rotation_of(transform)),
                             .scale = {{never_zero(scale.x), never_zero(scale.y), never_zero(scale.z)}},
                             .layer = settings_.layers[part.layer],
                             .parent = part.parent ? scope.id_of(*parts[*part.parent].game_object->owner) : "",
                             .object = game_object_of(parts, index, id)};
    items.push_back(with_behaviours(collider_tree(own), behaviours_of(part, Host::plain, scope)));
    for (const SceneObject* component : part.components) {
      if (!has_role(*component, KnownComponent::Role::collider)) continue;
      try {
        ColliderConfig shape = colliders_.make({.components = part.components}, *component).config;
        std::tie(shape.id, shape.parent, shape.layer) = std::tuple(book.another(id), id, own.layer);
        std::tie(shape.attached, shape.enabled) = std::pair(true, number_at(component->fields, "m_Enabled", 1) != 0);
        items.push_back(collider_tree(shape));
      } catch (const InputError& error) {
        notes_.skipped.emplace(fmt::format("{} in {} ({})", part.path, asset.id, find_component(*component)->name),
                               error.what());
      }
    }
  }
  return list_of(items.empty() ? std::vector{map_of({})} : items);
}

NodePtr BehaviourWriter::asset_of(const AssetList::Asset& asset) {
  using Kind = AssetList::Asset::Kind;
  const NodePtr id = Writer::write(asset.id);
  if (asset.kind == Kind::file) return map_of({{"id", id}, {"file", Writer::write(asset.path)}});
  if (asset.kind == Kind::prefab) return map_of({{"id", id}, {"prefab", prefab_of(asset)}});
  const NodePtr saved = reader_.stored_object(asset.guid, asset.file_id);
  if (asset.kind == Kind::material) {
    return map_of(
        {{"id", id},
         {"class", Writer::write(std::string("PhysicsMaterial"))},
         {"fields",
          map_of({{"dynamicFriction", Writer::write(number_at(plain_field(saved, "dynamicFriction"), "", 0.6))},
                  {"frictionCombine", Writer::write(number_at(plain_field(saved, "frictionCombine"), ""))}})}});
  }
  const ScriptType& type = *scripts.class_of(saved);
  const SceneObjects none;
  return map_of({{"id", id},
                 {"class", Writer::write(scripts.name_of(type))},
                 {"fields", fields_.fields(type, saved, {none}, asset.id)}});
}

NodePtr BehaviourWriter::assets(const std::string& player, const std::string& player_id) {
  std::map<std::string, NodePtr> by_id;
  for (std::size_t index = 0; index < listed.all.size(); ++index) {  // NOLINT(modernize-loop-convert): it grows.
    const AssetList::Asset& asset = listed.all[index];
    by_id[asset.id] = with_key(asset_of(asset), "spawned_as",
                               asset.guid == player && !player_id.empty() ? Writer::write(player_id) : nullptr);
  }
  std::vector<NodePtr> sorted;
  sorted.reserve(by_id.size());
  for (const auto& [id, item] : by_id) sorted.push_back(item);
  return list_of(sorted);
}

GameObjectConfig game_object_of(const std::vector<Placed>& objects, std::size_t index, const std::string& id) {
  const Placed& object = objects[index];
  GameObjectConfig config{.name = object.name == id ? "" : object.name,
                          .tag = object.tag == "Untagged" ? "" : object.tag,
                          .active = number_at(object.game_object->fields, "m_IsActive", 1) != 0};
  if (!object.parent) return config;
  const std::vector<std::size_t>& siblings = objects[*object.parent].children;
  config.sibling = static_cast<std::uint32_t>(std::ranges::find(siblings, index) - siblings.begin());
  return config;
}

NodePtr with_behaviours(const NodePtr& item, std::vector<NodePtr> behaviours) {
  return behaviours.empty() ? item : with_key(item, "behaviours", list_of(std::move(behaviours)));
}

}  // namespace ghostrun
