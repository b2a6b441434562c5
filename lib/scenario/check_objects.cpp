#include <fmt/format.h>

#include <algorithm>

#include "scenario/checks.h"

namespace ghostrun {
namespace {

std::string_view parent_of(const ScenarioConfig& config, ObjectId object) {
  const ObjectId first_object = config.first_object();
  if (object < config.level.size()) return config.level[object].parent;
  if (object < config.first_actor()) return {};
  return object < first_object ? config.actors[object - config.first_actor()].actor.parent
                               : config.objects[object - first_object].parent;
}

bool names_others(const ColliderConfig& collider) {
  return !collider.parent.empty() || collider.attached || !collider.on_enter.empty() || !collider.on_exit.empty();
}

class ObjectCheck {
 public:
  ObjectCheck(const ScenarioConfig& config, const NodeCursor& root) : config_(config), root_(root) {}

  void run() const {
    for (ObjectId index = 0; index < config_.level.size(); ++index) check_collider(index);
    for (ActorIndex index = 0; index < config_.actors.size(); ++index)
      check_parent(config_.first_actor() + index, root_["actors"][index]["parent"]);
    std::vector<std::string_view> ids;
    for (const PlainObjectConfig& object : config_.objects) {
      const NodeCursor cursor = root_["objects"][ids.size()];
      const auto id = static_cast<ObjectId>(config_.first_object() + ids.size());
      if (!object.id.empty() && names_.find(object.id) != id &&
          std::ranges::count(config_.objects, object.id, &PlainObjectConfig::id) == 1)
        cursor["id"].error(fmt::format("a collider or an actor already has the id '{}'", object.id), "rename one");
      check_parent(id, cursor["parent"]);
      ids.push_back(object.id);
    }
    check_ids(ids, root_["objects"], "object");
  }

 private:
  [[nodiscard]] ObjectId find(const std::string& id, const NodeCursor& cursor) const {
    if (const std::optional<Diagnostic> fault = names_.fault_of(id)) cursor.lack(fault->message, fault->help);
    return names_.find(id);
  }

  void check_collider(ObjectId index) const {
    const ColliderConfig& collider = config_.level[index];
    if (!names_others(collider)) return;
    const NodeCursor cursor = root_["level"][index];
    if (collider.attached && collider.parent.empty())
      cursor.key("attached").lack("this collider is attached to nothing", "give it a 'parent'");
    check_parent(index, cursor["parent"]);
    if (collider.motion && !collider.parent.empty())
      cursor.key("parent").error("this collider has both a 'parent' and a 'motion'",
                                 "give the motion to the parent, or keep one");
    for (const auto& [key, effects] : {std::pair{"on_enter", &collider.on_enter}, {"on_exit", &collider.on_exit}}) {
      if (!effects->empty() && !collider.trigger)
        cursor.key(key).lack(fmt::format("only a trigger has '{}'", key), "add 'trigger: true'");
      for (std::size_t item = 0; item < effects->size(); ++item) check_effect((*effects)[item], cursor[key][item]);
    }
  }

  void check_parent(ObjectId object, const NodeCursor& cursor) const {
    const std::string parent(parent_of(config_, object));
    if (parent.empty()) return;
    ObjectId above = find(parent, cursor);
    for (std::size_t depth = 0; above != kNoObject && above != object && depth < limits::kNesting; ++depth)
      above = names_.find(parent_of(config_, above));
    if (above == object) return cursor.error("this makes it its own ancestor", "break the circle of parents");
    if (above != kNoObject)
      cursor.error(fmt::format("parents nest deeper than the limit of {}, or go round in a circle", limits::kNesting),
                   "flatten them");
  }

  void check_effect(const LevelEffectConfig& effect, const NodeCursor& cursor) const {
    if (!cursor.is_sound()) return;
    bool does_something = effect.teleport || effect.damage || effect.heal || effect.add || effect.knockback;
    for (const auto& [key, id, needs_motion] : {std::tuple{"enable", &effect.enable, false},
                                                {"disable", &effect.disable, false},
                                                {"start", &effect.start, true},
                                                {"stop", &effect.stop, true}}) {
      if (id->empty()) continue;
      does_something = true;
      const ObjectId target = find(*id, cursor[key]);
      if (needs_motion && target != kNoObject && (target >= config_.level.size() || !config_.level[target].motion))
        cursor[key].lack(fmt::format("'{}' has no 'motion' to {}", *id, key), "give it one");
    }
    if (effect.chance && (effect.teleport || !(effect.enable + effect.disable + effect.start + effect.stop).empty()))
      cursor.key("chance").error("'chance' is only for 'damage', 'heal', 'add' and 'knockback'",
                                 "give the rest an item of its own");
    if (!does_something) cursor.error("this effect does nothing", "write one such as {disable: door}");
    for (const auto& [name, amount] : effect.add.value_or(std::map<std::string, Amount>())) {
      const auto has_it = [&attribute = name](const ActorEntry& entry) {
        return entry.actor.attributes.contains(attribute);
      };
      if (name != name_of(Trait::health) && std::ranges::none_of(config_.actors, has_it))
        cursor["add"].key(name).lack(fmt::format("no actor has the attribute '{}'", name),
                                     "give it to one, under 'attributes'");
    }
  }

  const ScenarioConfig& config_;
  const NodeCursor& root_;
  ObjectNames names_ = object_names(config_);
};

}  // namespace

ObjectNames object_names(const ScenarioConfig& config) {
  ObjectNames names;
  for (const ColliderConfig& collider : config.level) names.add(collider.id);
  for (std::size_t spare = 0; spare < config.spare_count(); ++spare) names.add({});
  for (const ActorEntry& entry : config.actors) names.add(entry.actor.id);
  for (const PlainObjectConfig& object : config.objects) names.add(object.id);
  return names;
}

Target actor_above(const ScenarioConfig& config, const ObjectNames& names, ObjectId object) {
  for (std::size_t depth = 0; object != kNoObject && depth <= limits::kNesting; ++depth) {
    if (object >= config.first_actor() && object < config.first_object()) return object - config.first_actor();
    object = names.find(parent_of(config, object));
  }
  return std::nullopt;
}

std::vector<std::string> layers_of(const ScenarioConfig& config) {
  if (!config.scripts.empty()) return unity_layers(config);
  std::vector<std::string> layers;
  const auto add = [&](const std::string& layer) {
    if (layers.size() < limits::kLayers && std::ranges::count(layers, layer) == 0) layers.push_back(layer);
  };
  for (const ColliderConfig& collider : config.level) add(collider.layer);
  for (const ActorEntry& entry : config.actors) add(entry.actor.layer_name());
  return layers;
}

void check_objects(const ScenarioConfig& config, const NodeCursor& root) {
  const auto is_child = [](const ActorEntry& entry) { return !entry.actor.parent.empty(); };
  if (!config.objects.empty() || std::ranges::any_of(config.level, names_others) ||
      std::ranges::any_of(config.actors, is_child))
    ObjectCheck(config, root).run();

  if (!config.scripts.empty()) return;
  const std::vector<std::string> layers = layers_of(config);
  for (std::size_t index = 0; index < config.actors.size(); ++index) {
    const ActorConfig& actor = config.actors[index].actor;
    if (!actor.layer.empty() && std::ranges::count(layers, actor.layer) == 0)
      root["actors"][index]["layer"].error(fmt::format("this passes the limit of {} layers", limits::kLayers),
                                           "share a layer");
  }
}

}  // namespace ghostrun
