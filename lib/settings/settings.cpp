#include "settings/settings.h"

#include <algorithm>
#include <iterator>
#include <set>

#include "config/writer.h"
#include "yaml/overrides.h"
#include "yaml/packing.h"

namespace ghostrun {
namespace {

void flatten(const Node& node, const std::string& path, std::vector<Setting>& settings);

// Any other list that is empty needs no line.
bool is_filled_by_default(const std::string& path) {
  return path.starts_with("bindings.") || path.ends_with(".targeting") || path.ends_with(".valid_targets") ||
         path.ends_with(".obstacle_layers");
}

void flatten_items(const Node& list, const std::string& path, std::vector<Setting>& settings) {
  for (std::size_t index = 0; index < list.items.size(); ++index) {
    const Node& item = *list.items[index];
    // An object may have one class twice, so behaviours go by number.
    const std::string own =
        path + (item.id().empty() || path.ends_with(".behaviours") ? "[" + std::to_string(index) + "]"
                                                                   : path_segment(item.id()));
    if (path == "actors") {
      flatten(item, own, settings);
    } else {
      settings.push_back({own, flow_text(item)});
    }
  }
}

void flatten(const Node& node, const std::string& path, std::vector<Setting>& settings) {
  if (node.is_map()) {
    for (std::size_t index = 0; index < node.keys.size(); ++index) {
      const std::string own = path + path_segment(node.keys[index]->text);
      if (path.ends_with(".animator.clips") || path.ends_with(".animator.transitions")) {
        settings.push_back({own, flow_text(*node.items[index])});
      } else {
        flatten(*node.items[index], own, settings);
      }
    }
  } else if (node.is_list() && (node.items.empty() ? !is_filled_by_default(path) : node.items.front()->is_map())) {
    flatten_items(node, path, settings);
  } else {
    settings.push_back({path, flow_text(node)});
  }
}

NodePtr remember(const NodePtr& collider, const std::string& text, NodeCache& trees) {
  static const auto source = std::make_shared<const Source>("--set", "", "");
  return trees.get(text, [&] { return packed(collider, source); });
}

// Its tree is remembered, so that a golden with the same line needn't be parsed.
Setting line_of(const ColliderConfig& collider, std::size_t index, NodeCache* trees) {
  const NodePtr tree = Writer::write(collider);
  Setting line{collider.id.empty() ? collider_name(collider, index) : "level" + path_segment(collider.id),
               flow_text(*tree)};
  if (trees != nullptr) remember(tree, line.value, *trees);
  return line;
}

std::vector<Setting> lines_of(std::span<const ColliderConfig> level, NodeCache* trees) {
  std::vector<Setting> lines;
  lines.reserve(level.size());
  for (const ColliderConfig& collider : level) lines.push_back(line_of(collider, lines.size(), trees));
  return lines;
}

std::vector<Setting> settings_around(ScenarioConfig config, std::vector<Setting> level) {
  // Scripts and plug-ins are code, and their paths are the machine's own.
  const std::set<std::string_view> without_effect{"version", "description", "tags", "tolerance", "scripts", "plugins"};
  config.level = {};
  const NodePtr root = Writer::write(config);
  std::vector<Setting> settings;
  for (std::size_t index = 0; index < root->keys.size(); ++index) {
    const std::string& key = root->keys[index]->text;
    if (key == "level") std::ranges::move(level, std::back_inserter(settings));
    if (!without_effect.contains(key)) flatten(*root->items[index], key, settings);
  }
  return settings;
}

}  // namespace

std::vector<Setting> settings_of(const ScenarioConfig& config) {
  return settings_around(config, lines_of(config.level, nullptr));
}

std::vector<Setting> settings_of(const Scenario& scenario) {
  const KnownLevel& known = *scenario.level;
  std::vector<Setting> level = known.settings.get([&] { return lines_of(known.colliders, known.trees.get()); });
  // Binding a behaviour writes out its fields.
  for (std::size_t index = 0; index < level.size(); ++index) {
    const ColliderConfig& collider = scenario.config.level[index];
    if (!collider.object.behaviours.empty()) level[index] = line_of(collider, index, known.trees.get());
  }
  return settings_around(scenario.config, std::move(level));
}

NodePtr collider_setting(const ColliderConfig& collider, NodeCache& trees) {
  const NodePtr tree = Writer::write(collider);
  return remember(tree, flow_text(*tree), trees);
}

}  // namespace ghostrun
