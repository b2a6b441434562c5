#include <fmt/format.h>

#include <algorithm>

#include "scenario/checks.h"
#include "trace/columns.h"

namespace ghostrun {
namespace {

void check_curve(const std::vector<CurveKey>& keys, const NodeCursor& cursor) {
  if (!cursor.is_sound()) return;
  if (keys.empty()) cursor.error("this curve has no keys", "write at least one [angle, value]");
  for (std::size_t index = 1; index < keys.size(); ++index) {
    if (keys[index].time > keys[index - 1].time) continue;
    cursor[index].error("this key's angle is not above the one before it", "list the keys from the least angle up");
  }
}

void check_clips(const Clips& clips, const NodeCursor& cursor) {
  if (!cursor.is_sound()) return;
  for (const AnimState state : {AnimState::grounded, AnimState::crouching, AnimState::airborne}) {
    std::map<std::pair<double, double>, std::string> taken;
    for (const auto& [name, clip] : clips) {
      if (clip.state != state) continue;
      const auto [first, is_new] = taken.emplace(std::pair(clip.position.x, clip.position.y), name);
      if (is_new) continue;
      // A misspelt standard clip is a new one, at the default position.
      const std::string& own = cursor[name].is_given() ? name : first->second;
      const Clips standard = standard_clips();
      std::vector<std::string_view> known;
      for (const auto& [standard_name, standard_clip] : standard) known.push_back(standard_name);
      cursor.key(own).error(
          fmt::format("the clips '{}' and '{}' are at one position in the same tree", first->second, name),
          cursor[own]["position"].is_given() ? "move one, or remove one with 'null'"
                                             : "give a new clip a 'position'; " + suggest(own, known));
    }
    if (taken.empty()) cursor.error(fmt::format("the state '{}' has no clips", name_of(state)), "keep or add one");
  }
}

void check_input(const InputItem& item, const NodeCursor& cursor, const ActorIndices& actors, const NodeCursor& root) {
  if (item.at && item.tick) cursor.key("tick").error("this input has both 'at' and 'tick'", "keep one");
  if (!item.at && !item.tick && cursor.is_sound())
    cursor.error("this input has no time", "add 'at: SECONDS' or 'tick: N'");
  if (item.select && !item.select->id.empty()) check_actor_name(item.select->id, actors, cursor["select"], root);
  if (item.hover && !item.hover->id.empty()) check_actor_name(item.hover->id, actors, cursor["hover"], root);
  if (const Name target = item.queue_if_empty.value_or(ForcedCastItem{}).target.value_or(Name{}); !target.id.empty())
    check_actor_name(target.id, actors, cursor["queue_if_empty"]["target"], root);
}

void check_actor(const ActorEntry& entry, const NodeCursor& cursor, const ActorIndices& actors,
                 const NodeCursor& root) {
  if (const auto* const motor = std::get_if<MotorConfig>(&entry.actor.controller)) {
    check_curve(motor->movement.slope_speed_curve, cursor["controller"]["movement"]["slope_speed_curve"]);
  }
  if (const auto* const character = std::get_if<ThirdPersonConfig>(&entry.actor.controller)) {
    check_clips(character->animator.clips, cursor["controller"]["animator"]["clips"]);
  }
  for (const auto& [name, value] : entry.actor.attributes) {
    if (!is_reserved_name(name) && !name.empty()) continue;
    cursor["attributes"].key(name).error(fmt::format("an attribute can't be called '{}'", name),
                                         "that name means something else in traces and expectations: choose another");
  }
  const auto asks_to_move = [](const InputItem& item) {
    return item.move || item.move_to || item.buttons[Button::jump] || item.set_velocity;
  };
  if (!entry.actor.can_move() && entry.actor.object.behaviours.empty() && !cursor.is_partial() &&
      ((entry.input_log && entry.actor.skills.empty()) || std::ranges::any_of(entry.input, asks_to_move))) {
    cursor["controller"].warn(fmt::format("'{}' is static, so its input can't move it", entry.actor.id),
                              "give it 'controller: {type: motor}'");
  }
  for (std::size_t index = 0; index < entry.input.size(); ++index) {
    check_input(entry.input[index], cursor["input"][index], actors, root);
  }
}

void check_relations(const ScenarioConfig& config, const NodeCursor& list) {
  for (std::size_t index = 0; index < config.relations.size(); ++index) {
    const Relation& relation = config.relations[index];
    const bool is_valid = relation.between ? relation.from.empty() && relation.to.empty()
                                           : !relation.from.empty() && !relation.to.empty();
    if (is_valid || !list[index].is_sound()) continue;
    list[index].error("this relation doesn't name two factions", "give either 'between: [a, b]', or 'from' and 'to'");
  }
}

}  // namespace

bool check_actor_name(const std::string& id, const ActorIndices& actors, const NodeCursor& cursor,
                      const NodeCursor& root) {
  if (actors.contains(id)) return true;
  const bool some_id_was_lost = actors.contains("") || (actors.empty() && !root["actors"].is_sound());
  if (some_id_was_lost) return false;
  std::vector<std::string_view> known;
  for (const auto& [name, index] : actors) known.push_back(name);
  cursor.lack(fmt::format("there is no actor '{}'", id), suggest(id, known));
  return false;
}

ActorIndices check_actors(const ScenarioConfig& config, const NodeCursor& root) {
  ActorIndices actors;
  std::vector<std::string_view> ids;
  for (const ActorEntry& entry : config.actors) {
    actors.emplace(entry.actor.id, static_cast<ActorIndex>(ids.size()));
    ids.push_back(entry.actor.id);
  }
  check_ids(ids, root["actors"], "actor");
  if (ids.empty() && !root.is_partial()) root.warn("there are no actors, so nothing is simulated", "add 'actors'");
  for (std::size_t index = 0; index < config.actors.size(); ++index) {
    check_actor(config.actors[index], root["actors"][index], actors, root);
  }
  check_relations(config, root["relations"]);
  return actors;
}

}  // namespace ghostrun
