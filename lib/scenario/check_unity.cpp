#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "files/checkout.h"
#include "files/read_file.h"
#include "scenario/checks.h"
#include "scripts/program.h"

namespace ghostrun {
namespace {

constexpr std::size_t kFirstFreeLayer = 6;

// Each that something is on, in file order.
template <class Visit>
void for_each_layer(const ScenarioConfig& config, Visit visit) {
  for (const ColliderConfig& collider : config.level) visit(collider.layer);
  for (const ActorEntry& entry : config.actors) visit(entry.actor.layer_name());
  for (const PlainObjectConfig& object : config.objects) visit(object.layer);
  for (const AssetConfig& asset : config.assets) {
    for (const ColliderConfig& part : asset.prefab) visit(part.layer);
  }
}

bool has_layer(std::span<const std::string> layers, const std::string& name) {
  return std::ranges::any_of(layers, [&](const std::string& known) { return is_same_layer(known, name); });
}

void check_layers(const ScenarioConfig& config, const NodeCursor& root) {
  const std::vector<std::string> layers = unity_layers(config);
  for (const auto& [name, number] : config.unity_or_default().layers) {
    if (number < layers.size() && !is_same_layer(layers[number], name))
      root["unity"]["layers"][name].error(fmt::format("layer {} is '{}' already", number, layers[number]),
                                          "give each its own number");
  }
  std::set<std::string> checked{""};
  for_each_layer(config, [&](const std::string& name) {
    if (checked.insert(name).second && !has_layer(layers, name))
      root["scripts"].error(
          fmt::format("there is no number left for the layer '{}', since Unity has {}", name, layers.size()),
          "share a layer");
  });
}

void check_prefab(AssetConfig& asset, const NodeCursor& list, FileCache& files) {
  std::vector<std::string> earlier;
  for (ColliderConfig& part : asset.prefab) {
    const NodeCursor cursor = list[earlier.size()];
    check_part(part, cursor, files);
    for (const char* key : {"motion", "on_enter", "on_exit"}) {
      if (cursor[key].is_given())
        cursor.key(key).error(fmt::format("a part of a prefab can't have '{}'", key), "give it a script");
    }
    if (!part.parent.empty() && std::ranges::count(earlier, part.parent) == 0)
      cursor["parent"].error(fmt::format("no earlier part of this prefab is '{}'", part.parent),
                             suggest(part.parent, earlier));
    if (part.attached && earlier.empty())
      cursor.key("attached").error("the root of a prefab is attached to nothing", "take this out");
    for (std::size_t index = 0; index < part.object.behaviours.size(); ++index) {
      if (!part.object.behaviours[index].watch.empty())
        cursor["behaviours"][index].key("watch").error(
            "a watched field is a column of an actor, and a prefab is on none", "take this out");
    }
    const std::string name = part_name(asset, earlier.size());
    if (std::ranges::count(earlier, name) > 0)
      cursor["id"].error(fmt::format("another part already has the id '{}'", name), "rename one");
    earlier.push_back(name);
  }
}

void check_asset(AssetConfig& asset, const NodeCursor& cursor, FileCache& files) {
  const auto kinds =
      std::ranges::count(std::array{!asset.prefab.empty(), !asset.class_name.empty(), asset.file.has_value()}, true);
  if (kinds == 0 && cursor.is_sound())
    cursor.lack("this asset is nothing", "give it a 'prefab', a 'class' or a 'file'");
  if (kinds > 1) cursor.error("an asset has only one of 'prefab', 'class' and 'file'", "keep one");
  if (asset.values.tree && !asset.prefab.empty())
    cursor.key("fields").error("a prefab has no fields of its own", "give them to a behaviour of one of its parts");
  check_prefab(asset, cursor["prefab"], files);
  if (!asset.file || !cursor["file"].is_sound()) return;
  try {
    files.note(asset.file->path);
    const std::string text = read_text(asset.file->path);
    refuse_unfinished_checkout(text, asset.file->path);
    asset.file->contents = digest_of_lines(text);
  } catch (const InputError& error) {
    cursor["file"].error(error);
  }
}

}  // namespace

std::vector<std::string> unity_layers(const ScenarioConfig& config) {
  std::vector<std::string> layers{"Default", "TransparentFX", "Ignore Raycast", "", "Water", "UI"};
  layers.resize(limits::kScriptLayers);
  for (const auto& [name, number] : config.unity_or_default().layers) {
    if (number < layers.size() && layers[number].empty()) layers[number] = name;
  }
  std::set<std::string> seen{""};
  for_each_layer(config, [&](const std::string& name) {
    if (!seen.insert(name).second || has_layer(layers, name)) return;
    const auto unused = std::find(layers.begin() + kFirstFreeLayer, layers.end(), "");
    if (unused != layers.end()) *unused = name;
  });
  return layers;
}

void check_unity(ScenarioConfig& config, const NodeCursor& root, FileCache& files) {
  if (!config.scripts.empty()) check_layers(config, root);
  if (config.unity && symbols_of(*config.unity).empty())
    root["unity"]["version"].error(fmt::format("'{}' is no version of Unity", config.unity->version),
                                   "write one such as 2022.3 or 6000.0");
  std::vector<std::string_view> ids;
  for (AssetConfig& asset : config.assets) {
    check_asset(asset, root["assets"][ids.size()], files);
    const auto is_that_actor = [&](const ActorEntry& entry) { return entry.actor.id == asset.spawned_as; };
    if (!asset.spawned_as.empty() && std::ranges::none_of(config.actors, is_that_actor))
      root["assets"][ids.size()]["spawned_as"].lack(fmt::format("there is no actor '{}'", asset.spawned_as),
                                                    "name one of 'actors'");
    ids.push_back(asset.id);
  }
  if (config.unity && !config.unity->actions.empty() && std::ranges::count(ids, config.unity->actions) == 0)
    root["unity"]["actions"].lack(fmt::format("there is no asset '{}'", config.unity->actions),
                                  suggest(config.unity->actions, ids));
  check_ids(ids, root["assets"], "asset");
}

}  // namespace ghostrun
