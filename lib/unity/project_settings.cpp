#include "unity/project_settings.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <regex>
#include <sstream>

#include "files/read_file.h"
#include "unity/hierarchy.h"
#include "unity/models.h"
#include "unity/tidy.h"
#include "unity_files/input_manager.h"
#include "world/level.h"

namespace ghostrun {
namespace {

NodePtr settings_or_note(const UnityProject& project, const std::string& name, ImportNotes& notes,
                         std::vector<std::string>& missing) {
  try {
    NodePtr fields = project.settings(name);
    if (!fields) missing.push_back(name);
    return fields;
  } catch (const InputError& error) {
    notes.skipped.emplace(name + ".asset", fault_of(error, ""));
    return nullptr;
  }
}

// Unity stores the step as a float, so 90 Hz is 0.01111111.
double tick_rate_of(const NodePtr& timestep) {
  // From 2023.1 it is a count of units, and how many of those make a second.
  const double units =
      number_at(timestep, "m_Rate.m_Numerator") / std::max(number_at(timestep, "m_Rate.m_Denominator"), 1.0);
  const double step = units > 0 ? number_at(timestep, "m_Count") / units : number_at(timestep, "", 0.02);
  const double rate = 1 / std::clamp(step, 1 / limits::kRate, 10.0);
  return std::abs(rate - std::round(rate)) < 1e-4 * rate ? std::round(rate) : rate;
}

BindingsConfig bindings_of(const ControlMap& map) {
  BindingsConfig bindings;
  const std::array keys{std::pair(&bindings.left, &bindings.right), std::pair(&bindings.back, &bindings.forward)};
  for (std::size_t axis = 0; axis < 2; ++axis) {
    std::vector<std::string>& negative = keys[axis].first->emplace().items;
    std::vector<std::string>& positive = keys[axis].second->emplace().items;
    for (const AxisSource& source : map.axes[axis]) {
      std::ranges::copy(source.negative, std::back_inserter(source.scale < 0 ? positive : negative));
      std::ranges::copy(source.positive, std::back_inserter(source.scale < 0 ? negative : positive));
      // Unity's own values are left out, so that a log of the Input System still goes without them.
      if (source.smoothing && flow_text(*tidy_tree(*source.smoothing)) != "{}") bindings.smoothing = source.smoothing;
      if (!source.analogue.empty() && std::abs(source.dead - kLegacyDeadZone) > 1e-6)
        bindings.dead_zone = std::clamp(source.dead, 0.0, 0.9);
    }
  }
  for (const Button button : kButtons) {
    const ButtonRow row = row_of(button);
    std::vector<std::string> controls;
    for (const Binding& binding : map.buttons[button]) controls.push_back(binding.control);
    std::vector<std::string> usual{std::string(row.key)};
    if (row.is_stock_axis) usual.emplace_back(row.legacy_pad);
    if (controls != usual) bindings.buttons[button] = {controls};
  }
  return bindings;
}

std::vector<std::string> layers_of(const NodePtr& tags) {
  const std::vector listed = items_at(tags, "layers");
  constexpr std::array kUnitys{"default", "TransparentFX", "Ignore Raycast", "", "Water", "UI"};
  std::vector<std::string> names;
  for (std::size_t layer = 0; layer < limits::kScriptLayers; ++layer) {
    const std::string name = layer < kUnitys.size() && layer != 3 ? kUnitys[layer]
                             : layer < listed.size()
                                 ? listed[layer]->text
                                 : text_at(tags, fmt::format("{} Layer {}", layer < 8 ? "Builtin" : "User", layer));
    const bool is_taken =
        std::ranges::any_of(names, [&](const std::string& other) { return is_same_layer(name, other); });
    names.push_back(name.empty() || is_taken ? fmt::format("layer_{}", layer) : name);
  }
  return names;
}

bool lists_layer(const NodePtr& collider, const char* mask, int layer) {
  return (bits_at(collider, mask) >> static_cast<unsigned>(layer) & 1U) != 0;
}

// Nothing where it leaves that to the matrix.
std::optional<bool> own_choice(const NodePtr& collider, int other_layer) {
  if (lists_layer(collider, "m_ExcludeLayers", other_layer)) return false;
  return lists_layer(collider, "m_IncludeLayers", other_layer) ? std::optional(true) : std::nullopt;
}

std::string version_of(const UnityProject& project) {
  const std::filesystem::path file = project.root() / "ProjectSettings/ProjectVersion.txt";
  const std::string text = std::filesystem::is_regular_file(file) ? read_text(file.generic_string()) : "";
  std::smatch found;
  return std::regex_search(text, found, std::regex(R"(m_EditorVersion: (([5-9]|\d{4})\.\d+))")) ? found.str(1)
                                                                                                : UnityConfig().version;
}

}  // namespace

bool ProjectSettings::collides(int layer, const NodePtr& collider, int other_layer, const NodePtr& other) const {
  const std::optional<bool> first = own_choice(collider, other_layer);
  const std::optional<bool> second = own_choice(other, layer);
  const double lead = number_at(collider, "m_LayerOverridePriority") - number_at(other, "m_LayerOverridePriority");
  if (first && second) return lead == 0 ? *first && *second : lead > 0 ? *first : *second;
  if (first || second) return first ? *first : *second;
  // 32 masks of 32 bits, little-endian.
  const std::string matrix = bytes_at(physics, "m_LayerCollisionMatrix");
  const auto byte = static_cast<std::size_t>(layer) * 4 + static_cast<std::size_t>(other_layer) / 8;
  return byte >= matrix.size() ||
         (static_cast<unsigned char>(matrix[byte]) >> static_cast<unsigned>(other_layer % 8) & 1U) != 0;
}

std::vector<std::string> scenes_in_build(const UnityProject& project) {
  std::vector<std::string> paths;
  const NodePtr build = project.settings("EditorBuildSettings");
  for (const NodePtr& scene : items_at(build, "m_Scenes")) {
    if (number_at(scene, "enabled") != 0 && !text_at(scene, "path").empty()) paths.push_back(text_at(scene, "path"));
  }
  return paths;
}

NodePtr project_wide_actions(const UnityProject& project) {
  try {
    const NodePtr listed = field_at(project.settings("EditorBuildSettings"), "m_configObjects");
    const NodePtr actions = listed ? listed->find("com.unity.input.settings.actions") : nullptr;
    return id_at(actions, "") != 0 ? actions : nullptr;
  } catch (const InputError&) {
    return nullptr;  // It is noted with the other settings.
  }
}

UnityConfig read_script_settings(const UnityProject& project, const ProjectSettings& settings,
                                 const std::vector<std::string>& scenes, ImportNotes& notes) {
  std::vector<std::string> missing;
  const NodePtr player = settings_or_note(project, "ProjectSettings", notes, missing);
  const std::vector<std::string> built = settings_or_note(project, "EditorBuildSettings", notes, missing)
                                             ? scenes_in_build(project)
                                             : std::vector<std::string>();
  const double is_new_only = number_at(player, "disableOldInputManagerSupport");
  const double handling =
      number_at(player, "activeInputHandler",
                number_at(player, "enableNativePlatformBackendsForNewInputSystem", 1) * (2 - is_new_only));
  const auto name_of = [](const std::string& scene) { return std::filesystem::path(scene).stem().generic_string(); };
  const auto index_of = [&](const std::string& scene) {
    return static_cast<std::uint32_t>(std::ranges::find(built, project.name_of(scene)) - built.begin());
  };
  UnityConfig unity{
      .scene = name_of(scenes.front()),
      .build_index = index_of(scenes.front()),
      .scenes_in_build = static_cast<std::uint32_t>(built.size()),
      .version = version_of(project),
      .input = static_cast<InputHandling>(std::clamp(handling, 0.0, 2.0)),
      .auto_sync_transforms = number_at(settings.physics, "m_AutoSyncTransforms", settings.physics ? 1 : 0) != 0,
      .queries_hit_triggers = number_at(settings.physics, "m_QueriesHitTriggers", 1) != 0};
  for (const std::string& other : std::span(scenes).subspan(1)) unity.other_scenes[name_of(other)] = index_of(other);
  std::istringstream symbols(text_at(player, "scriptingDefineSymbols.Standalone") +
                             text_at(player, "scriptingDefineSymbols.1"));
  for (std::string symbol; std::getline(symbols, symbol, ';');) {
    if (!trimmed(symbol).empty()) unity.defines.emplace_back(trimmed(symbol));
  }
  // Unity's own have their numbers already.
  for (std::uint32_t layer = 3; layer < settings.layers.size(); ++layer) {
    if (layer != 4 && layer != 5 && !settings.layers[layer].starts_with("layer_"))
      unity.layers[settings.layers[layer]] = layer;
  }
  const auto is_named = [&](std::uint32_t layer) { return !settings.layers[layer].starts_with("layer_"); };
  for (std::uint32_t one = 0; one < settings.layers.size(); ++one) {
    for (std::uint32_t other = one; other < settings.layers.size(); ++other) {
      if (is_named(one) && is_named(other) &&
          !settings.collides(static_cast<int>(one), nullptr, static_cast<int>(other), nullptr))
        unity.ignored_layers.push_back({one, other});
    }
  }
  if (number_at(settings.physics, "m_QueriesHitBackfaces") != 0)
    notes.assumed.insert("the project's queries hit the backs of triangles, and here they don't");
  return unity;
}

ProjectSettings read_project_settings(const UnityProject& project, ImportNotes& notes) {
  std::vector<std::string> missing;
  const NodePtr time = settings_or_note(project, "TimeManager", notes, missing);
  const NodePtr physics = settings_or_note(project, "DynamicsManager", notes, missing);
  const NodePtr tags = settings_or_note(project, "TagManager", notes, missing);
  const NodePtr input = settings_or_note(project, "InputManager", notes, missing);
  if (!missing.empty())
    notes.assumed.insert(fmt::format("the project has no {}, so Unity's defaults are used", fmt::join(missing, ", ")));

  const Vec3 gravity = vec3_at(physics, "m_Gravity", {0, -9.81, 0});
  if (gravity.x != 0 || gravity.z != 0 || gravity.y > 0)
    notes.skipped.emplace("the project's gravity", "only the part of it that points down is taken");
  Node tree{.kind = Node::Kind::map};
  Writer::put(tree, "tick_rate", tidied(Writer::write(tick_rate_of(field_at(time, "Fixed Timestep"))), nullptr));
  Writer::put(tree, "gravity", tidied(Writer::write(std::max(-gravity.y, 0.0)), nullptr));
  if (input) Writer::put(tree, "bindings", tidy_tree(bindings_of(read_input_axes(input))));
  return {share(std::move(tree)), physics, layers_of(tags)};
}

}  // namespace ghostrun
