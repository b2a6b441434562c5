#include "scenario/scenario.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <filesystem>

#include "config/named_files.h"
#include "config/reader.h"
#include "config/writer.h"
#include "files/checkout.h"
#include "files/read_file.h"
#include "scenario/checks.h"
#include "scenario/includes.h"
#include "scenario/logs.h"
#include "scenario/own_code.h"
#include "scenario/removals.h"
#include "scenario/rewrite.h"
#include "scenario/wayfinding.h"
#include "yaml/overrides.h"
#include "yaml/packing.h"

namespace ghostrun {
namespace {

// The file, over its includes, under the overrides.
NodePtr assemble(Document document, const std::string& path, std::span<const std::string> overrides,
                 LoadContext& context, Errors& errors) {
  NodePtr root = errors.is_partial() && document.root->is_null() ? share({.kind = Node::Kind::map}) : document.root;
  if (!root->is_map()) {
    throw InputError(root->where(), "a scenario must be a map of keys, not " + root->described(),
                     "start from the one that 'ghostrun init' writes");
  }
  const auto apply_overrides = [&](bool of_includes) {
    for (const std::string& argument : overrides) {
      try {
        const Override change(argument, std::filesystem::path(path).parent_path().generic_string());
        if ((change.first_key() == "include") == of_includes) root = overridden(change, root);
      } catch (const InputError& error) {
        errors.add(error.diagnostics());
      }
    }
  };
  apply_overrides(true);
  root = resolve_includes(root, path, context.files, document.errors);
  errors.add(document.errors);
  apply_overrides(false);
  return without_removed(root, errors);
}

// A later format may differ in any key, so its other errors would mislead.
void refuse_later_version(const ScenarioConfig& config, const NodeCursor& root) {
  if (config.version <= kScenarioVersion) return;
  throw InputError(
      root["version"].where(),
      fmt::format("this is format version {}, and this ghostrun reads {}", config.version, kScenarioVersion),
      "upgrade ghostrun");
}

std::optional<Tick> find_last_tick(const ScenarioConfig& config, Tick logged_steps, const NodeCursor& root) {
  if (!root["duration"].is_sound() || !root["tick_rate"].is_sound()) return std::nullopt;
  if (!config.duration && logged_steps == 0) {
    if (!config.reach.empty()) return 0;
    if (std::ranges::none_of(config.actors, [](const ActorEntry& actor) { return actor.input_log.has_value(); })) {
      root.error("the scenario needs the key 'duration'",
                 "add 'duration: SECONDS'; if this is a fragment for 'include', start its name with '_'");
    }
    return std::nullopt;
  }
  const Tick last_tick = config.duration ? first_tick_from(*config.duration, config.rules.tick_rate) : logged_steps;
  if (static_cast<double>(last_tick) <= limits::kTicks) return last_tick;
  root["duration"].error(fmt::format("'duration' makes {} ticks, and the limit is {:.0f}", last_tick, limits::kTicks),
                         "shorten it, or lower 'tick_rate'");
  return std::nullopt;
}

// Frames and pulses run inside ticks, so the limit on ticks alone bounds neither a tick's work nor a run's.
void check_repeats(const ScenarioConfig& config, Tick last_tick, const NodeCursor& root) {
  const auto check = [&](const NodeCursor& cursor, std::string_view key, std::string_view noun, double a_second,
                         double steps_a_second) {
    const auto refuse = [&](double count, std::string_view span, double most) {
      cursor[key].error(
          fmt::format("'{}' makes {:.0f} {} in {}, and the limit is {:.0f}", key, std::ceil(count), noun, span, most),
          fmt::format("ask for fewer {}", noun));
    };
    const double in_all = a_second * time_of(last_tick, config.rules.tick_rate);
    if (a_second / steps_a_second > limits::kRepeatsATick) {
      refuse(a_second / steps_a_second, "one step", limits::kRepeatsATick);
    } else if (std::floor(in_all) > limits::kTicks) {
      refuse(in_all, "the run", limits::kTicks);
    }
  };
  const Rules& rules = config.rules;
  check(root, "frame_rate", "frames", rules.frames_a_second(), rules.tick_rate);
  for (const auto& [name, skill] : config.skills) {
    if (skill.pulse && *skill.pulse > 0)
      check(root["skills"][name], "pulse", "pulses", 1 / *skill.pulse,
            std::min(rules.tick_rate, rules.frames_a_second()));
  }
}

std::shared_ptr<const Model> build_model(const Scenario& scenario, const LogicTypes& logics,
                                         std::vector<Behaviour> behaviours) {
  const ScenarioConfig& config = scenario.config;
  std::vector<ActorConfig> actors;
  actors.reserve(config.actors.size());
  for (const ActorEntry& entry : config.actors) actors.push_back(entry.actor);
  const std::vector<std::string> layers = layers_of(config);
  const auto level = scenario.level->built.get(fmt::format("{}\n{}", config.spare_count(), fmt::join(layers, "\n")),
                                               [colliders = config.level, layers, spares = config.spare_count()] {
                                                 return std::make_shared<const Level>(colliders, layers, spares);
                                               });
  const SceneParts parts{config.level, actors, config.objects};
  Scene scene = behaviours.empty() && !parts.can_change()
                    ? Scene()
                    : Scene(parts, *level, object_names(config), std::move(behaviours));
  return std::make_shared<const Model>(config.rules, level, std::move(actors),
                                       Rulebook(config.skills, config.relations, logics, *level, config.rules.quirks),
                                       std::move(scene), wayfinding_of(config, level));
}

// The skills by themselves: without their casters, and without what rests on a key that another file may give.
ScenarioConfig skills_alone(const ScenarioConfig& fragment, const NodeCursor& root) {
  ScenarioConfig config{.skills = fragment.skills};
  for (auto& [name, skill] : config.skills) {
    const NodeCursor cursor = root["skills"][name];
    skill.obstacle_layers.items.clear();
    skill.require.knows.items.clear();
    if (!cursor["activation"].is_given()) skill.pulse.reset();
    if (!skill.projectile) continue;
    if (!cursor["projectile"]["move"].is_given()) skill.projectile->follow = skill.projectile->random_angle = false;
  }
  return config;
}

// Only one of which there is nothing to say is kept, since it is not checked again.
std::shared_ptr<KnownLevel> check_new_level(SharedList<ColliderConfig>& colliders, std::uint64_t key,
                                            const NodeCursor& root, LoadContext& context, const Errors& errors) {
  const std::size_t warnings_before = errors.warnings().size();
  check_level(colliders.edit(), root["level"], context.files);
  std::shared_ptr<KnownLevel> level = context.levels.make(colliders);
  if (errors.count() == 0 && errors.warnings().size() == warnings_before) context.levels.keep(key, level);
  return level;
}

Scenario finish_loading(const NodePtr& whole, const std::string& path, LoadContext& context, Errors& errors) {
  const NodePtr tree = without_removed(whole, errors);
  const NodeCursor root(*tree, errors);
  const std::uint64_t level_key = LevelCache::key_of(tree->find("level"));
  const std::shared_ptr<KnownLevel> known = context.levels.find(level_key);
  Scenario scenario{path, read_scenario(*tree, errors, known ? known->colliders : SharedList<ColliderConfig>())};
  refuse_later_version(scenario.config, root);

  const OwnCode code = load_own_code(scenario.config, root, context);
  // Without its code, all that that would have given is unknown too.
  if (!code.is_whole) errors.throw_if_any();
  scenario.level = known ? known : check_new_level(scenario.config.level, level_key, root, context, errors);
  const auto is_one_sided = [](const ColliderConfig& collider) { return collider.mesh && collider.mesh->one_sided; };
  if (scenario.config.rules.queries == Queries::stock && std::ranges::any_of(scenario.config.level, is_one_sided))
    root["queries"].warn("these queries meet a 'one_sided' mesh from both sides", "use 'queries: exact'");
  scenario.actors = check_actors(scenario.config, root);
  check_objects(scenario.config, root);
  check_places(scenario.config, scenario.actors, root);
  check_unity(scenario.config, root, context.files);
  BoundBehaviours bound = bind_behaviours(scenario.config, code, root, errors);
  check_skills(scenario.config, code.logics, root);
  for_each_input_file(scenario.config, [&](const FileRef& file) {
    context.files.note(file.path);
    refuse_unfinished_file(file.path);
  });
  // Before the logs, whose meaning depends on whose controls behaviours read.
  if (errors.count() == 0) scenario.model = build_model(scenario, code.logics, std::move(bound.behaviours));
  check_goals(scenario, root);
  const std::optional<Tick> last_tick =
      find_last_tick(scenario.config, build_timelines(scenario, root, context.files), root);
  if (last_tick && root["frame_rate"].is_sound()) check_repeats(scenario.config, *last_tick, root);
  check_expectations(scenario.config, scenario.actors, bound.watched, last_tick, root);
  errors.throw_if_any();

  scenario.warnings.insert(scenario.warnings.end(), errors.warnings().begin(), errors.warnings().end());
  scenario.last_tick = last_tick.value_or(0);
  scenario.tree = tree;
  scenario.scripts = code.scripts;
  return scenario;
}

}  // namespace

Scenario load_scenario_text(std::string text, const std::string& path, std::span<const std::string> overrides,
                            LoadContext& context) {
  Errors errors;
  const NodePtr tree = assemble(parse_document(std::move(text), path), path, overrides, context, errors);
  return finish_loading(tree, path, context, errors);
}

Scenario load_scenario_tree(const NodePtr& tree, const std::string& path, LoadContext& context) {
  Errors errors;
  return finish_loading(tree, path, context, errors);
}

Scenario load_scenario(const std::string& path, std::span<const std::string> overrides, LoadContext& context) {
  return load_scenario_text(read_scenario_text(path), path, overrides, context);
}

std::vector<InputItem> Scenario::inputs_of(ActorIndex actor) const {
  std::vector<InputItem> items = logs[actor].items;
  items.insert(items.end(), config.actors[actor].input.begin(), config.actors[actor].input.end());
  return items;
}

Draft draft_scenario(const std::string& path, std::span<const std::string> overrides, LoadContext& context) {
  return draft_scenario_text(read_scenario_text(path), path, overrides, context);
}

Draft draft_scenario_text(std::string text, const std::string& path, std::span<const std::string> overrides,
                          LoadContext& context) {
  Errors errors;
  const NodePtr tree = assemble(parse_document(std::move(text), path), path, overrides, context, errors);
  Draft draft{tree, read_scenario(*tree, errors)};
  refuse_later_version(draft.config, NodeCursor(*tree, errors));
  errors.throw_if_any();
  return draft;
}

Diagnostics check_fragment(const std::string& path, std::span<const std::string> overrides, LoadContext& context) {
  Errors errors;
  errors.set_partial(true);
  const NodePtr tree = assemble(parse_document(read_scenario_text(path), path), path, overrides, context, errors);
  const NodeCursor root(*tree, errors);
  ScenarioConfig config = read_scenario(*tree, errors);
  refuse_later_version(config, root);
  const OwnCode code = load_own_code(config, root, context);
  check_level(config.level.edit(), root["level"], context.files);
  check_objects(config, root);
  check_unity(config, root, context.files);
  const BoundBehaviours bound = bind_behaviours(config, code, root, errors);
  check_expectations(config, check_actors(config, root), bound.watched, std::nullopt, root);
  // What a log means depends on the whole scenario.
  for_each_input_file(config, [&](const FileRef& file) {
    try {
      if (!file.path.empty()) refuse_unfinished_checkout(read_bytes(file.path), file.path);
    } catch (const InputError& error) {
      errors.add(error.diagnostics());
    }
  });
  // A skill's warnings are of keys that do nothing without others.
  Diagnostics warnings = errors.warnings();
  ScenarioConfig skills = skills_alone(config, root);
  check_skills(skills, code.logics, root);
  errors.throw_if_any();
  return warnings;
}

ActorIndex choose_actor(const ScenarioConfig& config, const std::string& id, const std::string& path) {
  std::vector<std::string> ids;
  for (const ActorEntry& entry : config.actors) {
    if (id.empty() ? entry.actor.can_move() : entry.actor.id == id) return static_cast<ActorIndex>(ids.size());
    ids.push_back(entry.actor.id);
  }
  if (!id.empty()) throw InputError({path}, fmt::format("there is no actor '{}'", id), suggest(id, ids));
  throw InputError({path}, "no actor here can move", "give one 'controller: {type: motor}', or name one with --actor");
}

Tolerance load_tolerance(std::span<const std::string> overrides) {
  NodePtr root = share({.kind = Node::Kind::map});
  for (const std::string& argument : overrides) {
    root = Override(argument, "").apply(root, [] { return Writer::write(Tolerance{}); });
  }
  Errors errors;
  Tolerance tolerance = read_tolerance(*root, errors);
  errors.throw_if_any();
  return tolerance;
}

std::optional<std::vector<std::string>> peek_tags(const std::string& path, LoadContext& context) {
  try {
    Errors errors;
    const NodePtr tree = assemble(parse_document(read_scenario_text(path), path), path, {}, context, errors);
    const NodePtr tags = tree->find("tags");
    if (tags && !tags->is_list()) return std::nullopt;
    std::vector<std::string> names;
    for (const NodePtr& tag : tags ? tags->items : std::vector<NodePtr>()) names.push_back(tag->text);
    return names;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

NodePtr overridden(const Override& change, const NodePtr& root) {
  return change.apply(root, [&] {
    Errors reported_later;
    // Of what may be a large level, only the collider that is changed is written out.
    NodePtr written = Writer::write(read_scenario(*with_key(root, "level", nullptr), reported_later));
    const NodePtr level = root->find("level");
    if (change.first_key() != "level" || change.path().size() < 2 || !level || !level->is_list()) return written;
    std::vector<NodePtr> colliders = level->items;
    if (const auto place = Override::find_item(*level, change.path()[1]); place && *place < colliders.size())
      colliders[*place] = Writer::write(read_collider(*unpacked(colliders[*place]), reported_later));
    return with_key(written, "level", list_of(std::move(colliders)));
  });
}

}  // namespace ghostrun
