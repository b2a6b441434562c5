#include "scenario/wayfinding.h"

#include <fmt/format.h>

#include <algorithm>

#include "scenario/checks.h"

namespace ghostrun {
namespace {

bool names_a_place(const InputItem& item) { return item.move_to && !item.move_to->lone_point(); }

bool finds_by_name(const ScenarioConfig& config) {
  return !config.reach.empty() || std::ranges::any_of(config.actors, [](const ActorEntry& entry) {
    return std::ranges::any_of(entry.input, names_a_place);
  });
}

void check_names(std::span<const Place> places, const ObjectNames& names, const NodeCursor& cursor) {
  for (const Place& place : cursor.is_sound() ? places : std::span<const Place>()) {
    if (const std::optional<Diagnostic> fault = place.id.empty() ? std::nullopt : names.fault_of(place.id))
      cursor.lack(fault->message, fault->help);
  }
}

void check_itinerary(const Itinerary& itinerary, const std::string& actor, const ObjectNames& names,
                     const NodeCursor& cursor) {
  if (!cursor.is_sound()) return;
  if (itinerary.places.empty()) cursor.error("this names no place", "name one, or stop with 'move: [0, 0]'");
  if (std::ranges::count(itinerary.places, actor, &Place::id) > 0)
    cursor.error(fmt::format("'{}' is the actor itself", actor), "name another place");
  check_names(itinerary.places, names, cursor);
}

void check_attack(const AttackItem& attack, const ActorConfig& actor, const ActorIndices& actors,
                  const NodeCursor& cursor, const NodeCursor& root) {
  if (attack.target.empty() || !cursor.is_sound()) return;
  check_actor_name(attack.target, actors, cursor["target"], root);
  if (attack.target == actor.id)
    cursor["target"].error(fmt::format("'{}' can't attack itself", actor.id), "name another actor");
  if (std::ranges::count(actor.skills, attack.skill) == 0)
    cursor["skill"].lack(fmt::format("'{}' has no skill '{}'", actor.id, attack.skill),
                         suggest(attack.skill, actor.skills));
}

void check_goal(const GoalConfig& goal, const ScenarioConfig& config, const ActorIndices& actors,
                const NodeCursor& cursor, const NodeCursor& root) {
  if (!goal.actor.empty() && !check_actor_name(goal.actor, actors, cursor["actor"], root)) return;
  const auto is_the_one = [&](const ActorEntry& entry) {
    return goal.actor.empty() ? entry.actor.can_move() : entry.actor.id == goal.actor;
  };
  const auto entry = std::ranges::find_if(config.actors, is_the_one);
  if (!root["actors"].is_sound()) return;
  if (entry == config.actors.end() || !entry->actor.can_move())
    return cursor["actor"].lack(
        goal.actor.empty() ? "no actor here can move" : fmt::format("'{}' can't move", goal.actor),
        "give it a 'controller', such as {type: motor}");
  if (entry->actor.traits().is_bare && config.scripts.empty() && config.plugins.empty())
    cursor["actor"].lack(
        fmt::format("'{}' can't move: only behaviours drive its body, and there are none", entry->actor.id),
        "give it its script, or a built-in 'controller'");
  if (goal.to.id == entry->actor.id)
    cursor["to"].error(fmt::format("'{}' is the actor itself", goal.to.id), "name another place");
  if (std::ranges::count(goal.avoid.items, goal.to) > 0 ||
      std::ranges::find_first_of(goal.via.items, goal.avoid.items) != goal.via.items.end())
    cursor["avoid"].error("this avoids a place that it must get to", "take it out of one of the two");
}

// The ids of what may move or be switched off, and so take its children along.
std::set<std::string> loose_objects(const ScenarioConfig& config) {
  std::set<std::string> loose;
  const auto note_if_driven = [&](const std::string& id, const GameObjectConfig& object) {
    const auto drives = [](const BehaviourConfig& own) {
      return own.class_name == "Rigidbody" || own.class_name == "NavMeshAgent" ||
             own.class_name == "CharacterController";
    };
    if (!object.active || std::ranges::any_of(object.behaviours, drives)) loose.insert(id);
  };
  for (const ActorEntry& entry : config.actors) loose.insert(entry.actor.id);
  for (const PlainObjectConfig& plain : config.objects) note_if_driven(plain.id, plain.object);
  for (const ColliderConfig& collider : config.level) {
    note_if_driven(collider.id, collider.object);
    if (collider.motion) loose.insert(collider.id);
    for (const auto* effects : {&collider.on_enter, &collider.on_exit}) {
      for (const LevelEffectConfig& effect : *effects) loose.insert(effect.disable);
    }
  }
  loose.erase("");
  return loose;
}

// Those that are solid for the whole run, and stay where they are.
std::vector<BodyId> fixed_colliders(const ScenarioConfig& config, const ObjectNames& names) {
  const std::set<std::string> loose = loose_objects(config);
  const auto parent_of = [&](const std::string& id) {
    const ObjectId object = names.find(id);
    return object < config.level.size() ? config.level[object].parent
           : object >= config.first_object() && object != kNoObject
               ? config.objects[object - config.first_object()].parent
               : "";
  };
  std::vector<BodyId> fixed;
  for (BodyId body = 0; body < config.level.size(); ++body) {
    const ColliderConfig& collider = config.level[body];
    bool is_loose = collider.trigger || collider.motion || !collider.enabled || !collider.object.active ||
                    loose.contains(collider.id);
    for (std::string above = collider.parent; !above.empty() && !is_loose; above = parent_of(above))
      is_loose = loose.contains(above);
    if (!is_loose) fixed.push_back(body);
  }
  return fixed;
}

// Says which solid that stays for the whole run a place is inside, if any.
class LastingSolids {
 public:
  explicit LastingSolids(const Scenario& scenario)
      : config_(scenario.config),
        names_(scenario.model->wayfinding().names),
        fixed_(fixed_colliders(config_, names_)),
        world_(scenario.model->level(), {}, Queries::exact) {}

  BodyId round(const Place& place, double radius) {
    if (place.id.empty()) return at(place.point);
    const ObjectId object = names_.find(place.id);
    if (object < config_.level.size())
      return config_.level[object].trigger && !config_.level[object].motion ? round_trigger(object) : kNoBody;
    if (object == kNoObject || object < config_.first_object()) return kNoBody;
    // A chest's pivot is in its own collider, and can be come near all the same. Code may move what has some.
    const PlainObjectConfig& plain = config_.objects[object - config_.first_object()];
    return plain.parent.empty() && plain.object.behaviours.empty() ? at(plain.position, radius / 2) : kNoBody;
  }

 private:
  BodyId at(Vec3 point, double depth = 0.01) {
    const std::optional<Contact> contact = world_.nearest_contact({point}, 0, {});
    // Code may take away any collider that has some.
    const bool stays = contact && std::ranges::binary_search(fixed_, contact->body) &&
                       config_.level[contact->body].object.behaviours.empty();
    return stays && contact->gap < -depth ? contact->body : kNoBody;
  }

  BodyId round_trigger(BodyId body) {
    const Collider& trigger = world_.level().colliders()[body];
    const auto [min, max] = trigger.bounds;
    for (unsigned corner = 0; corner < 8; ++corner) {
      const Vec3 own{(corner & 1U) != 0 ? max.x : min.x, (corner & 2U) != 0 ? max.y : min.y,
                     (corner & 4U) != 0 ? max.z : min.z};
      if (at(to_world(trigger.pose, own)) == kNoBody) return kNoBody;
    }
    return at(to_world(trigger.pose, (min + max) / 2));
  }

  const ScenarioConfig& config_;
  const ObjectNames& names_;
  std::vector<BodyId> fixed_;
  World world_;
};

}  // namespace

void check_places(const ScenarioConfig& config, const ActorIndices& actors, const NodeCursor& root) {
  const ObjectNames names = finds_by_name(config) ? object_names(config) : ObjectNames();
  for (std::size_t actor = 0; actor < config.actors.size(); ++actor) {
    const ActorEntry& entry = config.actors[actor];
    for (std::size_t index = 0; index < entry.input.size(); ++index) {
      const InputItem& item = entry.input[index];
      if (names_a_place(item))
        check_itinerary(*item.move_to, entry.actor.id, names, root["actors"][actor]["input"][index]["move_to"]);
      if (item.attack)
        check_attack(*item.attack, entry.actor, actors, root["actors"][actor]["input"][index]["attack"], root);
    }
  }
  std::vector<std::string_view> ids;
  for (const GoalConfig& goal : config.reach) {
    const NodeCursor cursor = root["reach"][ids.size()];
    ids.push_back(goal.id);
    check_names({&goal.to, 1}, names, cursor["to"]);
    check_names(goal.via.items, names, cursor["via"]);
    check_names(goal.avoid.items, names, cursor["avoid"]);
    if (cursor.is_sound()) check_goal(goal, config, actors, cursor, root);
  }
  check_ids(ids, root["reach"], "goal");
}

void check_goals(const Scenario& scenario, const NodeCursor& root) {
  const ScenarioConfig& config = scenario.config;
  if (config.reach.empty() || !scenario.model) return;
  LastingSolids solids(scenario);
  for (std::size_t index = 0; index < config.reach.size(); ++index) {
    const GoalConfig& goal = config.reach[index];
    for (const auto& [key, places] : {std::pair{"to", std::span(&goal.to, 1)}, {"via", goal.via.items}}) {
      for (const Place& place : places) {
        if (const BodyId solid = solids.round(place, goal.radius); solid != kNoBody)
          root["reach"][index][key].error(fmt::format("this place is inside '{}', which is solid",
                                                      scenario.model->level()->colliders()[solid].name),
                                          "move it out, or name that collider to touch it");
      }
    }
  }
}

Wayfinding wayfinding_of(const ScenarioConfig& config, const std::shared_ptr<const Level>& level) {
  const bool navigates = !config.scripts.empty() || std::ranges::any_of(config.actors, [](const ActorEntry& entry) {
    return entry.actor.navigate;
  });
  if (!navigates && !finds_by_name(config)) return {};
  Wayfinding found{object_names(config)};
  if (navigates) found.walkable = std::make_shared<const WalkableLevel>(level, fixed_colliders(config, found.names));
  return found;
}

}  // namespace ghostrun
