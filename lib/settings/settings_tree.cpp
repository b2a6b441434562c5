#include "settings/settings_tree.h"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "config/named_files.h"
#include "config/reader.h"
#include "config/writer.h"
#include "scenario/rewrite.h"
#include "settings/settings.h"
#include "trace/version.h"
#include "yaml/overrides.h"
#include "yaml/packing.h"

namespace ghostrun {
namespace {

bool has_a_shape_from_a_file(const Node& collider) {
  if (collider.is_packed) return find_packed_text(collider, "mesh") || find_packed_text(collider, "heightfield");
  return collider.find("mesh") || collider.find("heightfield");
}

// A clip that a trace doesn't list was taken out, and must not come back as a default.
void take_out_other_clips(Node& clips) {
  for (const auto& [name, clip] : standard_clips()) {
    if (!clips.find(name)) Writer::put(clips, name, share({}));
  }
}

// A stage is never run, so it needs none of the game's own code, which may not be at hand.
NodePtr without_code(const NodePtr& tree) {
  const auto change_each = [](const NodePtr& parent, const char* key, const auto& change) {
    if (!parent->find(key)) return parent;
    Node items = *parent->find(key);
    for (NodePtr& item : items.items) item = change(item);
    return with_key(parent, key, share(std::move(items)));
  };
  NodePtr bare = change_each(tree, "skills", [](const NodePtr& skill) {
    const NodePtr projectile = skill->find("projectile");
    return projectile ? with_key(skill, "projectile", with_key(projectile, "logic", nullptr)) : skill;
  });
  for (const char* key : {"objects", "level", "actors"})
    bare = change_each(bare, key, [](const NodePtr& item) {
      return item->find("behaviours") ? with_key(item, "behaviours", nullptr) : item;
    });
  return with_key(with_key(bare, "assets", nullptr), "reach", nullptr);
}

// Of settings whose paths agree up to `depth`. Those under one key are always next to each other.
NodePtr grow(std::span<const Override> settings, std::size_t depth) {
  const std::span path = settings.front().path();
  if (path.size() == depth) return settings.front().value();
  const std::string& top = path.front().name->text;
  const bool is_list =
      path[depth].index ||
      (depth == 1 && (top == "level" || top == "actors" || top == "objects" || top == "assets" || top == "reach"));
  Node node{.kind = is_list ? Node::Kind::list : Node::Kind::map};
  while (!settings.empty() && settings.front().path().size() > depth) {
    const Override::Segment& segment = settings.front().path()[depth];
    const auto end = std::ranges::find_if_not(settings, [&](const Override& other) {
      return other.path().size() > depth && other.path()[depth].name->text == segment.name->text &&
             other.path()[depth].index == segment.index;
    });
    if (!is_list) node.keys.push_back(segment.name);
    node.items.push_back(grow({settings.begin(), end}, depth + 1));
    settings = {end, settings.end()};
  }
  if (depth > 2 && top == "actors" && path[depth - 1].name->text == "clips" && !is_list) take_out_other_clips(node);
  return share(std::move(node));
}

NodePtr parse_value(const std::string& text) { return Override("value=" + text, "").value(); }

NodePtr grow_tree(std::span<const Setting> settings, NodeCache& values) {
  std::vector<Override> parsed;
  parsed.reserve(settings.size());
  for (const Setting& setting : settings)
    parsed.emplace_back(setting.path, values.get(setting.value, [&] { return parse_value(setting.value); }));
  return parsed.empty() ? share({.kind = Node::Kind::map}) : grow(parsed, 0);
}

// A trace names a file as `path#digest`.
FileRef split_digest(const std::string& name) {
  const std::size_t mark = name.rfind('#');
  return {name.substr(0, mark), mark == std::string::npos ? "" : name.substr(mark + 1)};
}

void split_digests(ScenarioConfig& config) {
  for_each_named_file(config, [](FileRef& file) { file = split_digest(file.path); });
}

// These two leave as it is what this version can't read.
NodePtr tree_today(const NodePtr& tree, NodeCache& values) {
  try {
    Errors errors;
    ScenarioConfig config = read_scenario(*tree, errors);
    errors.throw_if_any();
    split_digests(config);
    return grow_tree(settings_of(config), values);
  } catch (const InputError&) {
    return tree;
  }
}

NodePtr collider_today(const std::string& text, NodeCache& trees) {
  NodePtr parsed = parse_value(text);
  Errors errors;
  ScenarioConfig config;
  config.level.edit().push_back(read_collider(*parsed, errors));
  if (errors.count() > 0) return parsed;
  split_digests(config);
  return collider_setting(config.level[0], trees);
}

}  // namespace

NodePtr tree_of(std::span<const Setting> settings) {
  NodeCache values;
  return grow_tree(settings, values);
}

NodePtr tree_of(const Trace& trace, LoadContext& context) {
  NodeCache& trees = context.levels.collider_trees();
  std::vector<NodePtr> level;
  std::vector<Setting> others;
  for (const Setting& setting : trace.settings) {
    const bool is_collider = setting.path.starts_with("level.") || setting.path.starts_with("level[");
    // The first stays among the others, to keep the level's place.
    if (!is_collider || level.empty()) others.push_back(setting);
    if (is_collider) level.push_back(trees.get(setting.value, [&] { return collider_today(setting.value, trees); }));
  }
  NodePtr tree = grow_tree(others, context.setting_values);
  if (trace.made_by != this_version() && !others.empty()) tree = tree_today(tree, context.setting_values);
  return level.empty() ? tree : with_key(tree, "level", list_of(std::move(level)));
}

KnownFiles::KnownFiles(const ScenarioConfig& config) {
  for_each_named_file(config, [&](const FileRef& file) { paths_[file.contents] = file.path; });
}

NodePtr KnownFiles::resolve(const NodePtr& tree) const {
  std::vector<std::string> lost;
  NodePtr resolved = salvage(tree, lost);
  return lost.empty() ? resolved : nullptr;
}

std::optional<Scenario> KnownFiles::load(const NodePtr& tree, const Scenario& scenario, LoadContext& context) const {
  NodePtr whole = resolve(tree);
  if (!whole) return std::nullopt;
  for (const char* key : {"scripts", "plugins"}) whole = with_key(whole, key, scenario.tree->find(key));
  return load_scenario_tree(whole, scenario.path, context);
}

NodePtr KnownFiles::salvage(const NodePtr& tree, std::vector<std::string>& lost) const {
  if (tree->is_packed && has_a_shape_from_a_file(*tree)) return packed(salvage(unpacked(tree), lost));
  if (tree->items.empty() || (tree->is_list() && !tree->items.front()->is_map())) return tree;
  Node copy{.kind = tree->kind};
  for (std::size_t index = 0; index < tree->items.size(); ++index) {
    const std::string_view key = tree->is_map() ? tree->keys[index]->text : std::string_view();
    NodePtr item = tree->items[index];
    const std::size_t lost_before = lost.size();
    const FileRef file = key == "file" || key == "input_log" ? split_digest(item->text) : FileRef{};
    if (file.contents.empty()) {
      if (key != "behaviours" && key != "fields") item = salvage(item, lost);
    } else if (const auto path = paths_.find(file.contents); path != paths_.end()) {
      item = Writer::write(path->second);
    } else {
      lost.push_back(file.path);
      continue;
    }
    if (lost.size() > lost_before && has_a_shape_from_a_file(*item)) continue;
    if (tree->is_map()) copy.keys.push_back(tree->keys[index]);
    copy.items.push_back(item);
  }
  return share(std::move(copy));
}

std::vector<NodePtr> colliders_of(const Trace& trace, std::span<const std::string> lost, LoadContext& context) {
  const NodePtr level = tree_of(trace, context)->find("level");
  std::vector<NodePtr> colliders = level ? level->items : std::vector<NodePtr>{};
  std::erase_if(colliders, [&](const NodePtr& collider) {
    if (lost.empty()) return false;
    std::vector<std::string> files;
    std::ignore = KnownFiles().salvage(collider, files);
    return std::ranges::find_first_of(files, lost) != files.end();
  });
  return colliders;
}

std::optional<Scenario> stage_of(const Trace& trace, const KnownFiles& known, LoadContext& context,
                                 std::vector<std::string>& lost) {
  try {
    lost = trace.lost_settings;
    NodePtr tree = without_code(known.salvage(tree_of(trace, context), lost));
    const auto set = [&](const std::string& argument) {
      tree = Override(argument, "").apply(tree, [&] { return tree; });
    };
    // A log that is lost may have supplied the duration, and a collider that is lost may have been alone on its layer.
    set("duration=" + exact_text(time_of(std::max<Tick>(trace.last_tick, 1), trace.tick_rate)));
    if (const NodePtr skills = tree->find("skills"); skills && !lost.empty()) {
      for (const NodePtr& name : skills->keys) set("skills" + path_segment(name->text) + ".obstacle_layers=[]");
    }
    return load_scenario_tree(tree, "", context);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace ghostrun
