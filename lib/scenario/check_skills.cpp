#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "core/text.h"
#include "scenario/checks.h"
#include "yaml/scalars.h"

namespace ghostrun {
namespace {

template <class Map>
std::vector<std::string> keys_in(const Map& map) {
  std::vector<std::string> keys;
  keys.reserve(map.size());
  for (const auto& [key, value] : map) keys.push_back(key);
  return keys;
}

// A list that may have been written as its one item.
NodeCursor item_of(const NodeCursor& list, std::size_t index) { return list[index].is_given() ? list[index] : list; }

struct EffectList {
  std::string_view key;
  Effects SkillConfig::*member = nullptr;
  bool has_target = false;
};

constexpr std::array kEffectLists{EffectList{"on_activate", &SkillConfig::on_activate},
                                  EffectList{"on_effect", &SkillConfig::on_effect},
                                  EffectList{"on_hit", &SkillConfig::on_hit, true},
                                  EffectList{"on_secondary_hit", &SkillConfig::on_secondary_hit, true},
                                  EffectList{"on_fizzle", &SkillConfig::on_fizzle}};

// What the rest of the scenario offers a skill.
struct Surroundings {
  const ScenarioConfig& config;
  const LogicTypes& logics;
  const NodeCursor& root;
  std::set<std::string> layers{"default"};
  std::set<std::string> attributes{"health"};
  std::map<std::string, std::vector<const ActorConfig*>> casters;
};

class SkillCheck {
 public:
  SkillCheck(const std::string& name, SkillConfig& skill, Surroundings& around)
      : name_(name),
        skill_(skill),
        around_(around),
        casters_(around.casters[name]),
        place_(around.root["skills"][name]) {}

  void run() {
    if (name_.empty()) around_.root["skills"].key(name_).error("a skill's name can't be empty", "name it");
    if (casters_.empty() && around_.root["skills"].key(name_).where().file == "--set") {
      around_.root["skills"].key(name_).warn(fmt::format("this makes a new skill '{}', which no actor has", name_),
                                             "check its spelling");
    }
    if (place_.is_sound()) check_consistency();
    if (skill_.projectile) check_projectile(*skill_.projectile, place_["projectile"]);
    if (!skill_.projectile && !skill_.instant) skill_.instant.emplace();
    check_layers(place_["obstacle_layers"]);
    check_requirement(place_["require"]);
    for (const EffectList& list : kEffectLists) {
      const Effects& effects = skill_.*list.member;
      for (std::size_t index = 0; index < effects.size(); ++index)
        check_effect(effects[index], list, place_[list.key][index]);
    }
  }

 private:
  void refuse(const NodeCursor& cursor, const std::string& fault, std::string help) const {
    cursor.error(fmt::format("the skill '{}' {}", name_, fault), std::move(help));
  }

  void call_idle(const NodeCursor& owner, std::string_view key, std::string_view reason) const {
    owner.key(key).warn(fmt::format("'{}' does nothing in the skill '{}'", key, name_), std::string(reason));
  }

  void check_consistency() const {
    const bool is_passive = skill_.activation == Activation::passive;
    if (skill_.instant && skill_.projectile)
      refuse(place_.key("projectile"), "has both 'instant' and 'projectile'", "keep one");
    if (skill_.pulse && !is_passive)
      refuse(place_.key("pulse"), "has a 'pulse' but is not passive", "add 'activation: passive', or remove 'pulse'");
    if (skill_.auto_queue && !skill_.queueable)
      refuse(place_.key("auto_queue"), "has 'auto_queue' but is not 'queueable'", "change one of the two");
    if (skill_.auto_queue && is_passive)
      refuse(place_.key("auto_queue"), "has 'auto_queue' but is passive", "repeat a passive skill with 'pulse'");
    const bool collects = !skill_.projectile || skill_.projectile->move == Pattern::to_target;
    const bool finds_others = skill_.targeting.has(Targeting::selected) || skill_.targeting.has(Targeting::automatic);
    if (collects && skill_.targeting.items.empty()) {
      refuse(place_["targeting"], "has no 'targeting'", "to deliver nothing, write 'valid_targets: []'");
    } else if (collects && skill_.projectile && !finds_others) {
      refuse(place_["targeting"], "has 'targeting: self' alone, but a projectile never hits its caster",
             "add 'selected' or 'auto', or make it instant");
    }
    if (!collects && skill_.targeting.has(Targeting::self))
      call_idle(place_, "targeting", "a projectile never hits its caster");
    if (is_passive && !skill_.on_activate.empty())
      call_idle(place_, "on_activate", "a pulse has no 'activate': use 'on_effect'");
    if (!skill_.projectile && !skill_.on_fizzle.empty()) call_idle(place_, "on_fizzle", "only a projectile fizzles");
    if (skill_.secondary.max_targets == 0 && !skill_.on_secondary_hit.empty())
      call_idle(place_, "on_secondary_hit", "set 'secondary: {max_targets: N}'");
  }

  void check_projectile(ProjectileConfig& projectile, const NodeCursor& cursor) const {
    if (!cursor.is_sound()) return;
    if (projectile.follow && projectile.move != Pattern::to_target)
      refuse(cursor.key("follow"), "has 'follow', which needs 'move: to_target'", "change one of the two");
    if (projectile.random_angle && projectile.move != Pattern::angled)
      refuse(cursor.key("random_angle"), "has 'random_angle', which needs 'move: angled'", "change one of the two");
    if (projectile.secondary_only_if_obstacle && !projectile.secondary_on_fizzle)
      call_idle(cursor, "secondary_only_if_obstacle", "add 'secondary_on_fizzle: true'");
    if (projectile.secondary_on_fizzle && skill_.secondary.max_targets == 0)
      call_idle(cursor, "secondary_on_fizzle", "set 'secondary: {max_targets: N}'");
    if (projectile.lock_y && projectile.logic.name != kNone) {
      cursor.key("lock_y").warn(fmt::format("'lock_y' undoes every rise and fall of '{}'", projectile.logic.name),
                                "the projectile may end early: remove one of the two");
    }
    for (const ActorConfig* caster : casters_) {
      if (projectile.socket == kNone || caster->sockets.contains(projectile.socket)) continue;
      refuse(cursor["socket"],
             fmt::format("starts at the socket '{}', which '{}' doesn't have", projectile.socket, caster->id),
             caster->sockets.empty() ? "add it to the actor's 'sockets'"
                                     : suggest(projectile.socket, keys_in(caster->sockets)));
    }
    check_logic(projectile.logic, cursor["logic"]);
  }

  void check_logic(LogicConfig& logic, const NodeCursor& cursor) const {
    const auto type = around_.logics.find(logic.name);
    if (type == around_.logics.end()) {
      if (logic.name == kNone) return logic.parameters.clear();
      return refuse(cursor["name"], fmt::format("names the unknown logic '{}'", logic.name),
                    suggest(logic.name, keys_in(around_.logics)));
    }
    const auto& known = type->second.parameters;
    for (const auto& [key, value] : logic.parameters) {
      const auto parameter = known.find(key);
      if (parameter == known.end()) {
        refuse(cursor.key(key), fmt::format("gives '{}' the unknown parameter '{}'", logic.name, key),
               suggest(key, keys_in(known)));
      } else if (const std::optional<std::string> bound = broken_bound(parameter->second.range, value)) {
        refuse(cursor[key], fmt::format("has '{}: {}', and it must be {}", key, exact_text(value), *bound),
               "choose a value that is " + *bound);
      }
    }
    for (const auto& [key, parameter] : known) logic.parameters.emplace(key, parameter.value);
  }

  void check_layers(const NodeCursor& list) const {
    if (!list.is_sound() || !around_.root["level"].is_sound()) return;
    const std::vector<std::string>& layers = skill_.obstacle_layers.items;
    for (std::size_t index = 0; index < layers.size(); ++index) {
      if (around_.layers.contains(layers[index])) continue;
      refuse(item_of(list, index), fmt::format("names the layer '{}', and no collider is on it", layers[index]),
             suggest(layers[index], std::vector(around_.layers.begin(), around_.layers.end())));
    }
  }

  void check_attribute(const std::string& name, bool is_casters, const NodeCursor& key) const {
    if (!around_.root["actors"].is_sound() || casters_.empty()) return;
    if (!around_.attributes.contains(name)) {
      return refuse(key, fmt::format("names the attribute '{}', which no actor has", name),
                    suggest(name, std::vector(around_.attributes.begin(), around_.attributes.end())));
    }
    for (const ActorConfig* caster : casters_) {
      if (!is_casters || name == name_of(Trait::health) || caster->attributes.contains(name)) continue;
      refuse(key, fmt::format("names the attribute '{}', which its caster '{}' doesn't have", name, caster->id),
             "add it to the actor's 'attributes'");
    }
  }

  void check_requirement(const NodeCursor& cursor) const {
    if (!cursor.is_sound()) return;
    const std::vector<std::string>& skills = skill_.require.knows.items;
    for (std::size_t index = 0; index < skills.size(); ++index) {
      if (around_.config.skills.contains(skills[index])) continue;
      refuse(item_of(cursor["knows"], index), fmt::format("requires the unknown skill '{}'", skills[index]),
             suggest(skills[index], keys_in(around_.config.skills)));
    }
    for (const auto& [key, condition] : skill_.require.conditions) {
      if (std::ranges::count(names(Of<Trait>{}), key) == 0) check_attribute(key, true, cursor.key(key));
      check_condition(condition, key, measure_of(key) == Measure::flag ? Measure::flag : Measure::amount, cursor[key]);
    }
  }

  void check_effect(const Effect& effect, const EffectList& list, const NodeCursor& cursor) const {
    if (!cursor.is_sound()) return;
    if (!effect.damage && !effect.heal && !effect.add && !effect.knockback)
      refuse(cursor, "has an effect that does nothing", "give it 'damage', 'heal', 'add' or 'knockback'");
    if (effect.to == Recipient::target && !list.has_target)
      refuse(cursor["to"], fmt::format("has 'to: target' in '{}', where there is no target", list.key),
             "move the effect to 'on_hit'");
    if (!effect.add) return;
    for (const auto& [name, amount] : *effect.add)
      check_attribute(name, !list.has_target || effect.to == Recipient::caster, cursor["add"].key(name));
  }

  const std::string& name_;
  SkillConfig& skill_;
  const Surroundings& around_;
  const std::vector<const ActorConfig*>& casters_;
  NodeCursor place_;
};

void check_own_skill(const std::string& name, const ActorConfig& actor, const SkillConfigs& skills,
                     const NodeCursor& cursor) {
  if (std::ranges::count(actor.skills, name) > 0) return;
  cursor.error(fmt::format("'{}' has no skill '{}'", actor.id, name), skills.contains(name) || actor.skills.empty()
                                                                          ? "add it to the actor's 'skills'"
                                                                          : suggest(name, actor.skills));
}

void check_caster(const ActorEntry& entry, const SkillConfigs& skills, const NodeCursor& cursor) {
  if (!cursor["skills"].is_sound()) return;
  const std::vector<std::string>& own = entry.actor.skills;
  std::set<std::string_view> listed;
  for (std::size_t index = 0; index < own.size(); ++index) {
    if (!skills.contains(own[index])) {
      cursor["skills"][index].error(
          fmt::format("there is no skill '{}'", own[index]),
          skills.empty() ? "define it under the top-level 'skills'" : suggest(own[index], keys_in(skills)));
    } else if (!listed.insert(own[index]).second) {
      cursor["skills"][index].error(fmt::format("the skill '{}' is listed twice", own[index]), "remove one");
    }
  }
  for (std::size_t index = 0; index < entry.input.size(); ++index) {
    const InputItem& item = entry.input[index];
    if (item.cast && !item.cast->id.empty())
      check_own_skill(item.cast->id, entry.actor, skills, cursor["input"][index]["cast"]);
    if (item.queue_if_empty && cursor["input"][index]["queue_if_empty"].is_sound())
      check_own_skill(item.queue_if_empty->skill, entry.actor, skills,
                      cursor["input"][index]["queue_if_empty"]["skill"]);
  }
}

}  // namespace

void check_skills(ScenarioConfig& config, const LogicTypes& logics, const NodeCursor& root) {
  Surroundings around{config, logics, root};
  for (std::size_t index = 0; index < config.actors.size(); ++index) {
    const ActorConfig& actor = config.actors[index].actor;
    check_caster(config.actors[index], config.skills, root["actors"][index]);
    for (const auto& [name, value] : actor.attributes) around.attributes.insert(name);
    for (const std::string& skill : actor.skills) around.casters[skill].push_back(&actor);
  }
  if (config.skills.empty()) return;
  for (const ColliderConfig& collider : config.level) around.layers.insert(collider.layer);
  for (auto& [name, skill] : config.skills) SkillCheck(name, skill, around).run();
}

}  // namespace ghostrun
