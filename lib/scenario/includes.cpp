#include "scenario/includes.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "core/limits.h"
#include "yaml/packing.h"

namespace ghostrun {
namespace {

NodePtr merge(const NodePtr& under, const NodePtr& over, bool is_root);

// An id that one file repeats is kept twice, to be reported.
NodePtr merge_items(const Node& under, const Node& over) {
  Node merged = over;
  merged.items = under.items;
  merged.items.reserve(under.items.size() + over.items.size());
  std::map<std::string_view, std::size_t> unmatched;
  for (std::size_t index = 0; index < under.items.size(); ++index) unmatched.emplace(under.items[index]->id(), index);
  unmatched.erase("");
  for (const NodePtr& item : over.items) {
    if (const auto twin = unmatched.extract(item->id())) {
      merged.items[twin.mapped()] = merge(unpacked(under.items[twin.mapped()]), unpacked(item), false);
    } else {
      merged.items.push_back(item);
    }
  }
  return share(std::move(merged));
}

// How a list stands to the one that an include gave. Any list with all its items commented out is null.
enum class ListMerge : std::uint8_t {
  replaces,
  adds,               // By `id`. A null or empty one adds nothing.
  adds_unless_empty,  // `[]` takes them all back.
};

ListMerge merge_of(std::string_view key, bool is_root) {
  constexpr std::array kAdding{"level",   "actors", "objects", "assets",   "scripts",
                               "plugins", "expect", "tags",    "relations"};
  if (is_root && std::ranges::count(kAdding, key) > 0) return ListMerge::adds;
  return key == "behaviours" || (is_root && key == "reach") ? ListMerge::adds_unless_empty : ListMerge::replaces;
}

NodePtr merge(const NodePtr& under, const NodePtr& over, bool is_root) {
  if (!under->is_map() || !over->is_map()) return over;
  Node merged = *over;
  for (std::size_t index = 0; index < under->keys.size(); ++index) {
    const std::string& key = under->keys[index]->text;
    const NodePtr& base = under->items[index];
    const std::size_t place = over->index_of(key);
    if (place == over->keys.size()) {
      merged.keys.push_back(under->keys[index]);
      merged.items.push_back(base);
      continue;
    }
    NodePtr& value = merged.items[place];
    const ListMerge way = base->is_list() ? merge_of(key, is_root) : ListMerge::replaces;
    if (way != ListMerge::replaces && is_root && value->is_null()) {
      value = base;
    } else if (way != ListMerge::replaces && value->is_list() && (way == ListMerge::adds || !value->items.empty())) {
      value = merge_items(*base, *value);
    } else {
      value = merge(base, value, false);
    }
  }
  return share(std::move(merged));
}

class Includer {
 public:
  Includer(FileCache& files, Diagnostics& errors) : files_(files), errors_(errors) {}

  NodePtr resolve(const NodePtr& root, const std::string& path) {
    const NodePtr listed = root->find("include");
    if (!listed || listed->is_null()) return root;
    chain_.push_back(file_identity(path));
    NodePtr base = share({});
    for (const NodePtr& name : listed->is_list() ? listed->items : std::vector{listed}) {
      if (const NodePtr fragment = include(*name)) base = merge(base, fragment, true);
    }
    chain_.pop_back();
    return merge(base, root, true);
  }

  [[nodiscard]] bool lost_a_fragment() const { return lost_a_fragment_; }

 private:
  NodePtr include(const Node& name) {
    try {
      return read(name);
    } catch (const InputError& error) {
      lost_a_fragment_ = true;
      for (Diagnostic diagnostic : error.diagnostics()) {
        if (diagnostic.where.line == 0) diagnostic.where = name.where();
        errors_.push_back(std::move(diagnostic));
      }
      return nullptr;
    }
  }

  NodePtr read(const Node& name) {
    if (!name.is_scalar() || !name.source) {
      throw InputError(name.where(), "'include' must be a path, not " + name.described(),
                       "write 'include: [_level.yaml]'");
    }
    const std::string path = name.source->resolve(name.text);
    if (std::ranges::count(chain_, file_identity(path)) > 0) {
      throw InputError(name.where(), fmt::format("'{}' ends up including itself", name.text), "remove this include");
    }
    if (chain_.size() > limits::kIncludeDepth) {
      throw InputError(name.where(), fmt::format("includes nest deeper than the limit of {}", limits::kIncludeDepth),
                       "list the fragments side by side");
    }
    // Two fragments may share a third, whose colliders must not be there twice.
    if (!included_.insert(file_identity(path)).second) return nullptr;

    const Document fragment = files_.fragment(path);
    errors_.insert(errors_.end(), fragment.errors.begin(), fragment.errors.end());
    if (fragment.root->is_null()) return nullptr;
    if (!fragment.root->is_map()) {
      throw InputError(fragment.root->where(), "a fragment must be a map, not " + fragment.root->described(),
                       "put it under a scenario's key, such as 'level:'");
    }
    return resolve(fragment.root, path);
  }

  FileCache& files_;
  Diagnostics& errors_;
  std::vector<std::string> chain_;
  std::set<std::string> included_;
  bool lost_a_fragment_ = false;
};

}  // namespace

NodePtr resolve_includes(const NodePtr& root, const std::string& path, FileCache& files, Diagnostics& errors) {
  Includer includer(files, errors);
  NodePtr merged = includer.resolve(root, path);
  if (includer.lost_a_fragment()) throw InputError(errors);
  return merged;
}

}  // namespace ghostrun
