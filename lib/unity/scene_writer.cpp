#include "unity/scene_writer.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "scenario/rewrite.h"
#include "unity/components.h"
#include "unity/tidy.h"
#include "yaml/packing.h"

namespace ghostrun {

SceneWriter::SceneWriter(const Parts& parts) : parts_(parts), entries_(parts.objects.size()) {
  for (const CastMember& member : parts.cast) entries_[member.object].member = &member;
  for (std::size_t index = 0; index < entries_.size(); ++index) {
    const Placed& object = parts.objects[index];
    if (object.is_there()) by_owner_[*object.game_object->owner] = index;
    Entry& entry = entries_[index];
    entry.carrier = entry.member != nullptr || !object.parent ? entry.member : entries_[*object.parent].carrier;
  }
}

void SceneWriter::find_kept() {
  // Writing the fields is what shows whom they refer to.
  const ReferenceScope scope{parts_.scene,
                             [&](std::size_t owner) {
                               if (by_owner_.contains(owner)) entries_[by_owner_.at(owner)].is_reached = true;
                               return std::string(by_owner_.contains(owner) ? "-" : "");
                             },
                             std::bind_front(&SceneWriter::components_of, this)};
  for (const auto& [owner, index] : by_owner_) behaviours_of(index, scope);
  for (const auto& [owner, index] : by_owner_) {
    if (entries_[index].member != nullptr || parts_.behaviours->is_of_interest(parts_.objects[index]))
      entries_[index].is_reached = true;
  }
  // Every snapshot copies the objects that scripts have, so those of a large level would make searches slow.
  constexpr std::size_t kMostObjectsKept = 1000;
  const bool keeps_scenery = by_owner_.size() <= kMostObjectsKept;
  if (!keeps_scenery)
    parts_.notes.assumed.insert(
        "the scene is large, so to scripts each collider of its scenery is an object with no parent and no scale");
  const auto is_collider = [](const SceneObject* component) {
    return has_role(*component, KnownComponent::Role::collider);
  };
  for (std::size_t index = 0; index < entries_.size(); ++index) {
    const Placed& object = parts_.objects[index];
    Entry& entry = entries_[index];
    entry.is_reached =
        object.is_there() && (entry.is_reached || (object.parent && entries_[*object.parent].is_reached));
    const bool can_be_hit = keeps_scenery && object.is_there() && std::ranges::any_of(object.components, is_collider);
    for (std::optional<std::size_t> above = index;
         (entry.is_reached || can_be_hit) && above && !entries_[*above].is_kept; above = parts_.objects[*above].parent)
      entries_[*above].is_kept = true;
  }
}

// Why it is left out, or nothing, and whether play is the same without it.
std::pair<std::string, bool> SceneWriter::absence_of(std::size_t index, const SceneObject& collider) const {
  const Placed& object = parts_.objects[index];
  const Entry& entry = entries_[index];
  if (object.is_lost) return {"it is inside something that is missing", false};
  if (!entry.is_kept && !object.is_active) return {"its object is inactive", true};
  if (!entry.is_kept && number_at(collider.fields, "m_Enabled", 1) == 0) return {"it is disabled", true};
  const bool is_solid = number_at(collider.fields, "m_IsTrigger") == 0;
  if (entry.carrier != nullptr &&
      (!entry.is_kept || (is_solid && entry.carrier->host == BehaviourWriter::Host::rigid_body)))
    return {"it is part of a character, which has only its own capsule", !entry.is_kept};
  const auto meets_it = [&](const CastMember& member) {
    return parts_.settings.collides(parts_.objects[member.object].layer,
                                    member.body != nullptr ? member.body->fields : nullptr, object.layer,
                                    collider.fields);
  };
  if (entry.carrier == nullptr && !parts_.cast.empty() && std::ranges::none_of(parts_.cast, meets_it))
    return {"its layer doesn't collide with any character's", parts_.behaviours == nullptr};
  if (entry.carrier == nullptr && !std::ranges::all_of(parts_.cast, meets_it))
    parts_.notes.assumed.insert(object.path + " is met by every character, though Unity lets some through");
  return {};
}

void SceneWriter::add_collider(std::size_t index, const SceneObject& collider) {
  const Placed& object = parts_.objects[index];
  if (object.is_removed || (entries_[index].carrier != nullptr && entries_[index].carrier->body == &collider)) return;
  auto [reason, is_harmless] = absence_of(index, collider);
  try {
    if (reason.empty()) return take_collider(index, collider);
  } catch (const InputError& error) {
    reason = error.what();
  }
  parts_.notes.skip(fmt::format("{} ({})", object.path, find_component(collider)->name), reason, is_harmless);
}

void SceneWriter::take_collider(std::size_t index, const SceneObject& collider) {
  const Placed& object = parts_.objects[index];
  Entry& entry = entries_[index];
  // For scripts it keeps its own size, under its object's scale.
  const Vec3 scale = absolute(object.scale());
  const bool keeps_size = entry.is_kept && !object.is_sheared() && std::min({scale.x, scale.y, scale.z}) > 1e-4 &&
                          number_at(collider.fields, "m_Direction", 1) == 1 &&
                          collider.type != unity_class::kTerrainCollider;
  auto [config, own_triangles, bounds] =
      parts_.colliders.make(keeps_size ? Placed{.components = object.components} : object, collider);
  if (keeps_size) {
    if (entry.colliders.empty()) entry.is_one_with_collider = entry.member == nullptr && config.position == Vec3{};
    config.position = to_world(object.matrix, config.position);
    config.rotation = euler_angles_of(object.rotation);
    config.scale = {object.scale()};
  }
  config.enabled = number_at(collider.fields, "m_Enabled", 1) != 0;
  if (collider.type == unity_class::kTerrainCollider)
    entry.trees = parts_.colliders.make_trees(object, collider, parts_.notes);
  if (collider.type == unity_class::kTerrainCollider && !entry.trees.empty())
    counts["tree collider"] += entry.trees.size();
  ++counts[config.trigger ? "trigger" : std::string(find_component(collider)->name)];
  if (!config.trigger) triangles += own_triangles;
  entry.colliders.push_back(std::move(config));
  entry.collider_keys.push_back(collider.id);
  note_what_would_move(index);
}

void SceneWriter::note_what_would_move(std::size_t index) const {
  const Placed& object = parts_.objects[index];
  if (parts_.behaviours == nullptr && object.enabled(unity_class::kRigidbody) &&
      !entries_[index].colliders.back().trigger)
    parts_.notes.assumed.insert(object.path +
                                " has a Rigidbody, but stays where it is; give it a 'motion' if it moves");
  for (std::optional<std::size_t> above = index; above && entries_[index].carrier == nullptr;
       above = parts_.objects[*above].parent) {
    const Placed& holder = parts_.objects[*above];
    if (id_at(holder.enabled(unity_class::kAnimator), "m_Controller") != 0)
      parts_.notes.assumed.insert(holder.path + " has an Animator, which moves none of its colliders");
  }
}

void SceneWriter::name_all(IdBook& book) {
  std::vector<IdBook::Claim> claims;
  for (std::size_t index = 0; index < entries_.size(); ++index) {
    const Placed& object = parts_.objects[index];
    Entry& entry = entries_[index];
    if (entry.member == nullptr && entry.colliders.empty() && !entry.is_kept) continue;
    const int rank = entry.member != nullptr ? 0 : entry.colliders.empty() ? 2 : 1;
    const Vec3 position = rank == 0   ? entry.member->actor.position
                          : rank == 1 ? entry.colliders.front().position
                                      : object.matrix.position;
    claims.push_back({object.game_object->id, object.name, object.path, rank, position, &entry.id});
    for (std::size_t place = rank == 0 ? 0 : 1; place < entry.colliders.size(); ++place)
      claims.push_back({entry.collider_keys[place], object.name, object.path, 3, entry.colliders[place].position,
                        &entry.colliders[place].id});
  }
  book.assign(claims);
  for (Entry& entry : entries_) {
    const bool is_apart =
        entry.is_kept && entry.member == nullptr && !entry.colliders.empty() && !entry.is_one_with_collider;
    entry.object_id = is_apart ? book.another(entry.id + " (object)") : entry.id;
  }
}

std::vector<NodePtr> SceneWriter::behaviours_of(std::size_t index, const ReferenceScope& scope) {
  const CastMember* const member = entries_[index].member;
  // Scenery has only what is inert, which GetComponent finds anyway.
  if (parts_.behaviours == nullptr || (has_found_kept_ && !entries_[index].is_reached)) return {};
  return parts_.behaviours->behaviours_of(parts_.objects[index],
                                          member != nullptr ? member->host : BehaviourWriter::Host::plain, scope);
}

std::string SceneWriter::parent_of(std::size_t index) const {
  const std::optional<std::size_t> parent = parts_.objects[index].parent;
  return parent && entries_[index].is_kept ? entries_[*parent].object_id : "";
}

NodePtr SceneWriter::actor_of(const CastMember& member, const ReferenceScope& scope) {
  const Placed& object = parts_.objects[member.object];
  ActorConfig actor = member.actor;
  actor.id = entries_[member.object].id;
  if (parts_.behaviours != nullptr) {
    actor.layer = object.layer == 0 ? "" : parts_.settings.layers[object.layer];
    actor.parent = parent_of(member.object);
    actor.object = game_object_of(parts_.objects, member.object, actor.id);
    if (actor.traits().is_bare) actor.scale = {highest(absolute(object.scale()), {1e-4, 1e-4, 1e-4})};
    if (object.rotation.up.y < 0.999) parts_.notes.assumed.insert(object.path + " is tilted, and starts upright");
    if (number_at(object.enabled(unity_class::kAnimator), "m_ApplyRootMotion") != 0 && actor.traits().is_bare)
      parts_.notes.assumed.insert(object.path + " applies root motion, and its animations are taken to have none");
  }
  ++counts[member.host == BehaviourWriter::Host::rigid_body ? "Rigidbody"
                                                            : std::string(actor.traits().unity_component)];
  // All its tuning is written, defaults too, so that the file shows what the game has. The animator is the stock one.
  const NodePtr controller = tidied(with_key(Writer::write(actor.controller), "animator", nullptr), nullptr);
  return with_behaviours(with_key(tidy_tree(actor), "controller", controller), behaviours_of(member.object, scope));
}

void SceneWriter::write_object(std::size_t index, const ReferenceScope& scope, IdBook& book) {
  const Placed& object = parts_.objects[index];
  Entry& entry = entries_[index];
  const std::string& layer = parts_.settings.layers[object.layer];
  if (entry.is_kept && entry.member == nullptr && !entry.is_one_with_collider) {
    const NodePtr& transform = object.transform->fields;
    const PlainObjectConfig plain{entry.object_id,
                                  parent_of(index),
                                  vec3_at(transform, "m_LocalPosition"),
                                  tidy_angles(euler_angles_of(local_rotation_of(transform))),
                                  {vec3_at(transform, "m_LocalScale", {1, 1, 1})},
                                  object.layer == 0 ? "" : layer,
                                  game_object_of(parts_.objects, index, entry.object_id)};
    objects.push_back(with_behaviours(tidy_tree(plain), behaviours_of(index, scope)));
  }
  const std::size_t own_count = entry.colliders.size();
  std::ranges::move(entry.trees, std::back_inserter(entry.colliders));
  for (std::size_t place = 0; place < entry.colliders.size(); ++place) {
    ColliderConfig& config = entry.colliders[place];
    const bool is_the_object = place == 0 && entry.is_one_with_collider;
    if (place >= own_count)
      config.id = book.another(fmt::format("{}/tree {:.0f} {:.0f}", entry.id, config.position.x, config.position.z));
    if (config.id.empty()) config.id = entry.id;
    config.layer = layer;
    config.parent = is_the_object ? parent_of(index) : entry.is_kept ? entry.object_id : "";
    config.attached = entry.is_kept && !is_the_object;
    if (is_the_object) config.object = game_object_of(parts_.objects, index, entry.id);
    // Scripts may ask what they have hit.
    if (!entry.is_kept && parts_.behaviours != nullptr && config.id != object.name) config.object.name = object.name;
    // Scenery is most of a large level, and is never looked at again.
    level.push_back(is_the_object ? with_behaviours(collider_tree(config), behaviours_of(index, scope))
                                  : packed(collider_tree(config)));
  }
}

void SceneWriter::write(const std::string& earlier) {
  if (parts_.behaviours != nullptr) find_kept();
  has_found_kept_ = true;
  for (std::size_t index = 0; index < entries_.size(); ++index) {
    for (const SceneObject* component : parts_.objects[index].components) {
      if (has_role(*component, KnownComponent::Role::collider)) add_collider(index, *component);
    }
  }
  std::set<std::string> asset_ids;
  if (parts_.behaviours != nullptr) {
    for (const AssetList::Asset& asset : parts_.behaviours->listed.all) asset_ids.insert(asset.id);
  }
  IdBook book(earlier, asset_ids);
  name_all(book);
  id_record = book.record();

  // By path and then by id, so that the order doesn't depend on the order of the file.
  std::vector<std::size_t> order(entries_.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {},
                    [&](std::size_t index) { return std::tie(parts_.objects[index].path, entries_[index].id); });
  const ReferenceScope scope{
      parts_.scene,
      [&](std::size_t owner) { return by_owner_.contains(owner) ? entries_[by_owner_.at(owner)].object_id : ""; },
      std::bind_front(&SceneWriter::components_of, this)};
  for (const std::size_t index : order) write_object(index, scope, book);
  for (const CastMember& member : parts_.cast) actors.push_back(actor_of(member, scope));
}

}  // namespace ghostrun
