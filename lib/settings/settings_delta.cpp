#include "settings/settings_delta.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "scenario/rewrite.h"
#include "settings/common_items.h"
#include "yaml/overrides.h"
#include "yaml/packing.h"

namespace ghostrun {
namespace {

using ItemPair = std::pair<std::optional<std::size_t>, std::optional<std::size_t>>;

// Colliders of the same text are one node, so the bytes of one that is packed say as much as its text.
std::vector<std::string> identities_in(const Node& list) {
  std::vector<std::string> identities;
  identities.reserve(list.items.size());
  for (const NodePtr& item : list.items) {
    identities.push_back(!item->id().empty() ? '#' + std::string(item->id())
                         : item->is_packed   ? '{' + item->text
                                             : flow_text(*item));
  }
  return identities;
}

// Items are the same by `id`, or else by their text. Between two such, those with no `id` are paired in order.
std::vector<ItemPair> pair_items(const Node& before, const Node& after) {
  auto common = common_items(identities_in(before), identities_in(after));
  common.emplace_back(before.items.size(), after.items.size());
  std::vector<ItemPair> pairs;
  std::size_t old_index = 0;
  std::size_t new_index = 0;
  for (const auto& [old_end, new_end] : common) {
    std::size_t unpaired = pairs.size();
    for (; old_index < old_end; ++old_index) pairs.emplace_back(old_index, std::nullopt);
    const std::size_t removed_end = pairs.size();
    for (; new_index < new_end; ++new_index) {
      while (unpaired < removed_end && !before.items[*pairs[unpaired].first]->id().empty()) ++unpaired;
      if (unpaired < removed_end && after.items[new_index]->id().empty()) {
        pairs[unpaired++].second = new_index;
      } else {
        pairs.emplace_back(std::nullopt, new_index);
      }
    }
    if (old_index < before.items.size()) pairs.emplace_back(old_index++, new_index++);
  }
  return pairs;
}

// A controller of another type, or a skill with another delivery: half of such a change would not load.
bool are_of_one_kind(const Node& before, const Node& after) {
  const auto type_of = [](const Node& node) { return node.find("type") ? node.find("type")->text : ""; };
  return before.kind == after.kind && type_of(before) == type_of(after) &&
         !before.find("projectile") == !after.find("projectile");
}

// An actor's and an asset's keys are settings of their own, and so are a behaviour's fields, wherever it is.
bool has_own_settings(const std::string& list, const Node& before, const Node& after) {
  if (list == "actors" || list == "assets" || list.ends_with(".behaviours")) return true;
  const NodePtr behaviours = before.find("behaviours");
  return behaviours && after.find("behaviours") &&
         flow_text(*with_key(share(before), "behaviours", nullptr)) ==
             flow_text(*with_key(share(after), "behaviours", nullptr));
}

// Nothing for a class that an object has twice, which must go by its number.
std::string_view unique_id(std::string_view id, const Node& before, const Node& after) {
  const auto repeats = [&](const Node& list) {
    return !list.items.empty() && list.items.front()->find("class") &&
           std::ranges::count(list.items, id, [](const NodePtr& item) { return item->id(); }) > 1;
  };
  return repeats(before) || repeats(after) ? std::string_view() : id;
}

bool has_parts(const Node& node) {
  return node.is_map() || (node.is_list() && !node.items.empty() && node.items.front()->is_map());
}

}  // namespace

SettingsDelta::SettingsDelta(const NodePtr& before, const NodePtr& after) : root_(compare("", before, after, false)) {}

SettingsDelta::Branch SettingsDelta::compare(const std::string& path, const NodePtr& before, const NodePtr& after,
                                             bool is_one_piece) {
  Branch branch{nullptr, before, after};
  if (before == after || (before && after && before->is_list() && after->is_list() && before->items == after->items))
    return branch;
  const Node& either = before ? *before : *after;
  if (!is_one_piece && has_parts(either) && (!before || !after || are_of_one_kind(*before, *after))) {
    branch.before = before ? unpacked(before) : share({.kind = either.kind});
    branch.after = after ? unpacked(after) : share({.kind = either.kind});
    either.is_map() ? compare_maps(path, branch) : compare_lists(path, branch);
  } else if (!before || !after || flow_text(*before) != flow_text(*after)) {
    branch.change = changes_.size();
    changes_.push_back({path, unpacked(before), unpacked(after)});
  }
  return branch;
}

void SettingsDelta::compare_maps(const std::string& path, Branch& branch) {
  const auto add = [&](const NodePtr& key) {
    const NodePtr before = branch.before->find(key->text);
    const NodePtr after = branch.after->find(key->text);
    const bool is_one_piece = (!before || !after) && (path == "skills" || path.ends_with(".clips"));
    branch.children.push_back(
        compare(path.empty() ? key->text : path + path_segment(key->text), before, after, is_one_piece));
    branch.children.back().key = key;
  };
  for (const NodePtr& key : branch.after->keys) add(key);
  for (const NodePtr& key : branch.before->keys) {
    if (!branch.after->find(key->text)) add(key);
  }
}

void SettingsDelta::compare_lists(const std::string& path, Branch& branch) {
  // An item that has moved in its list is gone from one place and new in another, but that is one change.
  std::map<std::string_view, std::size_t> half_moved;
  for (const auto& [old_index, new_index] : pair_items(*branch.before, *branch.after)) {
    const NodePtr before = old_index ? branch.before->items[*old_index] : nullptr;
    const NodePtr after = new_index ? branch.after->items[*new_index] : nullptr;
    if (before == after) {
      branch.children.push_back({nullptr, before, after});
      continue;
    }
    const NodePtr& item = after ? after : before;
    const std::string_view id = unique_id(item->id(), *branch.before, *branch.after);
    if (const auto moved = half_moved.find(id); moved != half_moved.end()) {
      (before ? changes_[moved->second].before : changes_[moved->second].after) = unpacked(item);
      branch.children.push_back({nullptr, before, after, moved->second});
      continue;
    }
    if (!id.empty() && (!before || !after)) half_moved[id] = changes_.size();
    const std::string own =
        id.empty() ? fmt::format("{}[{}]", path, new_index ? *new_index : *old_index) : path + path_segment(id);
    branch.children.push_back(
        compare(own, before, after, !before || !after || !has_own_settings(path, *before, *after)));
  }
}

NodePtr SettingsDelta::blend(const Branch& branch, const std::vector<bool>& made) {
  if (branch.children.empty()) return branch.change && made[*branch.change] ? branch.after : branch.before;
  Node node{.kind = branch.before->kind};
  for (const Branch& child : branch.children) {
    const NodePtr item = blend(child, made);
    if (!item) continue;
    if (child.key) node.keys.push_back(child.key);
    node.items.push_back(item);
  }
  return share(std::move(node));
}

}  // namespace ghostrun
