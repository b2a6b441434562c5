#include "scenario/rewrite.h"

#include <fmt/format.h>

#include <filesystem>

#include "config/sizes.h"
#include "config/writer.h"
#include "files/quoting.h"
#include "unity_files/unity_yaml.h"
#include "yaml/packing.h"
#include "yaml/parse.h"

namespace ghostrun {
namespace {

constexpr std::size_t kLineWidth = 116;

NodePtr with_paths_from(const NodePtr& node, const std::filesystem::path& folder, bool is_path = false) {
  namespace fs = std::filesystem;
  if (is_path && node->is_scalar()) {
    const fs::path file = fs::absolute(node->source ? node->source->resolve(node->text) : node->text);
    return Writer::write(fs::proximate(file, folder).generic_string());
  }
  if (node->is_packed && node->text.find("file") != std::string::npos) return with_paths_from(unpacked(node), folder);
  if (node->items.empty() || (node->is_list() && !is_path && !node->items.front()->is_map())) return node;
  Node copy = *node;
  for (std::size_t index = 0; index < copy.items.size(); ++index) {
    const std::string key = node->is_map() ? node->keys[index]->text : "";
    // The keys under these are users' own names.
    if (key != "skills" && key != "actors" && key != "cast" && key != "select" && key != "behaviours" &&
        key != "fields" && key != "unity")
      copy.items[index] =
          with_paths_from(node->items[index], folder, key == "file" || key == "scripts" || key == "plugins" || is_path);
  }
  return share(std::move(copy));
}

// After `lead`, which is a key or a dash. On one line if that is short, or if it is an item that reads best so.
void append_block(const Node& node, const std::string& lead, bool is_table_row, std::string& text) {
  if (node.is_packed) return append_block(unpack(node), lead, is_table_row, text);
  const bool is_dash = lead.ends_with('-');
  const bool is_table = node.is_list() && !node.items.empty() && node.items.front()->is_map();
  if (node.items.empty() || (node.is_list() && !is_table && node.items.front()->is_scalar()) ||
      (!is_table && (is_table_row || lead.size() + flow_text(node, kLineWidth).size() < kLineWidth))) {
    text += lead + ' ' + flow_text(node) + '\n';
    return;
  }
  const std::string indent(is_dash ? lead.size() + 1 : lead.find_first_not_of(" -") + 2, ' ');
  if (!is_dash || node.is_list()) text += lead + '\n';
  for (std::size_t index = 0; index < node.items.size(); ++index) {
    const Node& item = *node.items[index];
    if (node.is_list()) {
      append_block(item, indent + '-',
                   !item.find("controller") && !item.find("input") && !item.find("behaviours") &&
                       !item.find("fields") && !item.find("prefab") && !field_at(node.items[index], "mesh.vertices"),
                   text);
    } else {
      append_block(item, (is_dash && index == 0 ? lead + ' ' : indent) + word_or_string(node.keys[index]->text) + ':',
                   false, text);
    }
  }
}

void refuse_unreadable(const Node& tree, const std::string& text, const std::string& path) {
  try {
    if (text.size() > limits::kScenarioBytes)
      throw InputError({}, fmt::format("it passes the limit of {} MiB", limits::kScenarioBytes >> 20U), "");
    refuse_at_a_glance(text, path);
    refuse_oversized(tree);
  } catch (const InputError& error) {
    throw InputError(
        {path}, "this scenario was not written, since it could not be read: " + error.diagnostics().front().message,
        "keep long input in a log, under 'input_log', and split a large level");
  }
}

}  // namespace

NodePtr with_key(const NodePtr& map, std::string_view key, const NodePtr& value) {
  Node copy = unpack(*map);
  const std::size_t index = copy.index_of(key);
  if (index == copy.keys.size()) {
    Writer::put(copy, key, value);
  } else if (value) {
    copy.items[index] = value;
  } else {
    copy.keys.erase(copy.keys.begin() + static_cast<std::ptrdiff_t>(index));
    copy.items.erase(copy.items.begin() + static_cast<std::ptrdiff_t>(index));
  }
  return share(std::move(copy));
}

NodePtr with_actor_key(const NodePtr& tree, ActorIndex actor, std::string_view key, const NodePtr& value) {
  Node actors = *tree->find("actors");
  actors.items[actor] = with_key(actors.items[actor], key, value);
  return with_key(tree, "actors", share(std::move(actors)));
}

NodePtr standalone_tree(const Scenario& scenario) {
  NodePtr tree = scenario.tree;
  const NodePtr bindings = tree->find("bindings");
  for (const char* key : {"include", "anchors", "bindings", "reach"}) tree = with_key(tree, key, nullptr);
  // Scripts read the project's axes themselves.
  if (!scenario.config.scripts.empty() && bindings && bindings->find("file"))
    tree = with_key(tree, "bindings", with_key(share({.kind = Node::Kind::map}), "file", bindings->find("file")));
  for (ActorIndex actor = 0; actor < scenario.config.actors.size(); ++actor) {
    if (!scenario.config.actors[actor].input_log) continue;
    std::vector<NodePtr> inputs;
    for (const std::vector<InputItem>* items : {&scenario.logs[actor].items, &scenario.config.actors[actor].input}) {
      for (const InputItem& item : *items) inputs.push_back(packed(Writer::write(item)));
    }
    tree =
        with_actor_key(with_actor_key(tree, actor, "input_log", nullptr), actor, "input", list_of(std::move(inputs)));
  }
  return scenario.config.duration
             ? tree
             : with_key(tree, "duration", Writer::write(time_of(scenario.last_tick, scenario.config.rules.tick_rate)));
}

std::string scenario_text(const NodePtr& tree, const std::string& path) {
  const NodePtr moved = with_paths_from(tree, std::filesystem::absolute(path).parent_path());
  std::string text;
  const ScenarioConfig order;
  for_each_field(order, [&](const auto& field, const auto& /*value*/) {
    if (const NodePtr value = moved->find(field.key)) append_block(*value, std::string(field.key) + ':', false, text);
  });
  refuse_unreadable(*tree, text, path);
  return text;
}

}  // namespace ghostrun
