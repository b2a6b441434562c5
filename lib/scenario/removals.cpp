#include "scenario/removals.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "core/text.h"
#include "yaml/packing.h"

namespace ghostrun {
namespace {

constexpr std::array kObjectLists{"level", "actors", "objects"};

bool is_removed(const NodePtr& item) {
  const NodePtr remove = item->find("remove");
  return remove && !remove->is_text && parse_truth(remove->text) == true;
}

bool has_removed_behaviour(const NodePtr& item) {
  const NodePtr behaviours = item->find("behaviours");
  return behaviours && behaviours->is_list() && std::ranges::any_of(behaviours->items, is_removed);
}

template <class Visit>
void for_each_object(const Node& root, Visit visit) {
  for (const char* key : kObjectLists) {
    const NodePtr list = root.find(key);
    if (list && list->is_list()) std::ranges::for_each(list->items, visit);
  }
}

// `change` may alter the copy of a list.
template <class Change>
NodePtr with_list(const NodePtr& map, std::string_view key, Change change) {
  const NodePtr list = map->find(key);
  if (!list || !list->is_list()) return map;
  Node changed = *list;
  change(changed.items);
  Node copy = unpack(*map);
  copy.items[copy.index_of(key)] = share(std::move(changed));
  return share(std::move(copy));
}

}  // namespace

NodePtr without_removed(const NodePtr& root, Errors& errors) {
  std::set<std::string_view> gone;
  bool has_any = false;
  for_each_object(*root, [&](const NodePtr& item) {
    has_any = has_any || is_removed(item) || has_removed_behaviour(item);
    if (!is_removed(item) || item->id().empty()) return;
    gone.insert(item->id());
    // With nothing merged into it, it is more likely a misspelling than an item of its own.
    if (unpacked(item)->keys.size() == 2 && !errors.is_partial())
      errors.warn(*item, fmt::format("no include has a '{}' to remove", item->id()), "check its spelling");
  });
  if (!has_any) return root;

  const auto is_orphan = [&](const NodePtr& item) {
    return item->find("parent") && gone.contains(item->find("parent")->text);
  };
  for (std::size_t known = 0; std::exchange(known, gone.size()) != gone.size();) {
    for_each_object(*root, [&](const NodePtr& item) {
      if (is_orphan(item) && !item->id().empty()) gone.insert(item->id());
    });
  }
  NodePtr kept = root;
  for (const char* key : kObjectLists) {
    kept = with_list(kept, key, [&](std::vector<NodePtr>& items) {
      std::erase_if(items, [&](const NodePtr& item) { return is_removed(item) || is_orphan(item); });
      for (NodePtr& item : items)
        item = with_list(item, "behaviours",
                         [](std::vector<NodePtr>& behaviours) { std::erase_if(behaviours, is_removed); });
    });
  }
  return kept;
}

}  // namespace ghostrun
