#include "scenario/logs.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "config/writer.h"
#include "core/digest.h"
#include "files/read_file.h"
#include "input/resample.h"
#include "input/table_log.h"
#include "input/thinning.h"
#include "scenario/checks.h"
#include "unity_files/input_manager.h"

namespace ghostrun {
namespace {

std::optional<ControlMap> read_bindings_file(Scenario& scenario, const NodeCursor& cursor, FileCache& files) {
  if (!scenario.config.bindings || !scenario.config.bindings->file || !cursor.is_sound()) return std::nullopt;
  FileRef& file = *scenario.config.bindings->file;
  files.note(file.path);
  try {
    const std::string text = read_text(file.path);
    file.contents = digest_of_lines(text);
    return extension_of(file.path) == ".asset" ? read_input_axes(find_input_manager(text, file.path))
                                               : parse_input_actions(text, file.path, scenario.warnings);
  } catch (const InputError& error) {
    cursor.error(error);
    return std::nullopt;
  }
}

void check_bindings(const Scenario& scenario, const NodeCursor& root) {
  const NodeCursor cursor = root["bindings"];
  if (!scenario.config.bindings || !cursor.is_sound()) return;
  for (const auto& [control, actor] : scenario.config.bindings->select)
    check_actor_name(actor, scenario.actors, cursor["select"][control], root);
  std::vector<std::string> skills;
  for (const auto& [name, skill] : scenario.config.skills) skills.push_back(name);
  for (const auto& [control, skill] : scenario.config.bindings->cast) {
    if (!scenario.config.skills.contains(skill))
      cursor["cast"][control].error(fmt::format("there is no skill '{}'", skill), suggest(skill, skills));
  }
}

// Its digest is of the recording alone, so that a change of bindings is not taken for a change of the log.
InputLog read_recording(FileRef& file, double tick_rate, const InputNames& names) {
  Digest contents;
  std::vector<InputItem> items;
  InputLog log = read_input_log(file.path, tick_rate, names, [&](InputItem item) {
    contents.add(flow_text(*Writer::write(item)));
    append_thinned(std::move(item), tick_rate, items);
  });
  log.items = std::move(items);
  for (const auto& [time, control, value] : log.controls.changes()) {
    contents.add(control);
    contents.add(Vec3{time, value});
  }
  file.contents = contents.text();
  return log;
}

// A log for behaviours may hold the game's final axes and buttons, and also the keys that made them. Those keys must
// not give them a second time.
void unbind_what_is_logged(const InputLog& log, ControlMap& map, Driven& driven) {
  for (const InputItem& item : log.items) {
    if (item.move) {
      map.axes = {};
      map.composites.clear();
      map.move_sticks.clear();
    }
    for (const Button button : kButtons) {
      if (item.buttons[button]) map.buttons[button].clear();
    }
    if (item.look) driven.takes_look = false;
  }
}

// Scripts put keys through the project's axes and actions themselves. A pad's stick has no keys, so it stays as `move`.
void unbind_what_scripts_read(ControlMap& map) {
  for (std::vector<AxisSource>& axis : map.axes)
    std::erase_if(axis, [](const AxisSource& source) { return source.analogue.empty(); });
  map.composites.clear();
  map.buttons = {};
}

// With other errors there is no model, and the log is read only for its own.
bool is_read_by_behaviours(const Scenario& scenario, ActorIndex actor) {
  if (!scenario.model) return may_be_read_by_behaviours(scenario.config, actor);
  return scenario.model->role(actor).is_read_by_behaviours || scenario.model->actors()[actor].traits().is_bare;
}

InputLog read_log(const Scenario& scenario, ActorEntry& entry, bool is_read,
                  const std::optional<ControlMap>& from_file) {
  const ActorConfig& actor = entry.actor;
  const std::string& path = entry.input_log->path;
  const double rate = scenario.config.rules.tick_rate;
  const std::vector<std::string> controls = controls_in(scenario.config, is_read);
  InputLog log = read_recording(*entry.input_log, rate, {scenario.actors, actor.skills, controls});
  if (log.seconds * rate >= limits::kTicks) {
    throw InputError({path},
                     fmt::format("the log '{}' lasts {} s, which passes the limit of {:.0f} ticks", path, log.seconds,
                                 limits::kTicks),
                     "check its last time, and that times are in seconds from the start");
  }

  ControlMap map = settle_bindings(scenario.config.bindings.value_or(BindingsConfig{}), from_file,
                                   log.controls.is_from_input_system);
  std::erase_if(map.cast, [&](const auto& binding) { return std::ranges::count(actor.skills, binding.second) == 0; });
  if (actor.traits().is_bare) map.look.turns_actor = false;
  Driven driven{rate, actor.yaw, !actor.traits().turns_itself, is_read, is_read};
  if (is_read) unbind_what_is_logged(log, map, driven);
  if (actor.traits().is_bare && !scenario.config.scripts.empty()) unbind_what_scripts_read(map);
  Resampled bound = resample(log.controls, map, driven, path);
  if (log.items.empty()) log.items.swap(bound.items);
  log.items.insert(log.items.begin(), bound.items.begin(), bound.items.end());
  if (!bound.unbound.empty()) {
    log.warnings.push_back({{path},
                            fmt::format("these controls drive nothing: {}", fmt::join(bound.unbound, ", ")),
                            "map them under 'bindings'"});
  }
  // Games often scale Look to degrees a second, which 'look.stick' then multiplies again.
  constexpr double kBelievableScale = 10;
  if (bound.fastest_stick_turn > kBelievableScale * std::max(std::abs(map.look.stick), LookConfig{}.stick)) {
    log.warnings.push_back({{path},
                            fmt::format("with Look's processors, the stick turns the camera {:.0f} degrees a second",
                                        bound.fastest_stick_turn),
                            "if they give degrees a second, set 'bindings.look.stick' to 1"});
  }
  return log;
}

}  // namespace

bool may_be_read_by_behaviours(const ScenarioConfig& config, ActorIndex actor) {
  return config.actors[actor].actor.traits().is_bare || !config.plugins.empty() || !config.scripts.empty();
}

std::vector<std::string> controls_in(const ScenarioConfig& config, bool is_read_by_behaviours) {
  std::set<std::string> controls;
  if (config.bindings) controls = bound_controls(settle_bindings(*config.bindings, std::nullopt, false));
  if (is_read_by_behaviours) controls.insert(kBehaviourColumns.begin(), kBehaviourColumns.end());
  return {controls.begin(), controls.end()};
}

Tick build_timelines(Scenario& scenario, const NodeCursor& root, FileCache& files) {
  check_bindings(scenario, root);
  const std::optional<ControlMap> from_file = read_bindings_file(scenario, root["bindings"]["file"], files);
  const double rate = scenario.config.rules.tick_rate;
  Tick steps = 0;
  for (std::size_t index = 0; index < scenario.config.actors.size(); ++index) {
    ActorEntry& entry = scenario.config.actors[index];
    const NodeCursor cursor = root["actors"][index]["input_log"];
    InputLog& log = scenario.logs.emplace_back();
    try {
      if (entry.input_log && cursor.is_sound()) {
        files.note(entry.input_log->path);
        log = read_log(scenario, entry, is_read_by_behaviours(scenario, static_cast<ActorIndex>(index)), from_file);
        steps = std::max(steps, first_tick_from(log.seconds, rate) + 1);
      }
    } catch (const InputError& error) {
      cursor.error(error);
    }
    scenario.warnings.insert(scenario.warnings.end(), log.warnings.begin(), log.warnings.end());
    scenario.timelines.emplace_back(entry.input, rate, InputNames{scenario.actors, entry.actor.skills}, log.items);
  }
  return steps;
}

}  // namespace ghostrun
