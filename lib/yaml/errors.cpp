#include "yaml/errors.h"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "core/limits.h"
#include "yaml/packing.h"

namespace ghostrun {

void Errors::keep(Diagnostic error) {
  // A generated file may repeat a mistake a million times, and each costs a search for what was meant.
  if (count() == limits::kErrors) {
    Diagnostics all = sorted();
    all.push_back({{all.back().where.file},
                   fmt::format("there are more errors than the limit of {}", limits::kErrors),
                   "mend these first"});
    throw InputError(std::move(all));
  }
  all_.push_back(std::move(error));
}

void Errors::add(const Node& node, std::string message, std::string help) {
  keep({node.where(), std::move(message), std::move(help)});
}

void Errors::add(const Node& node, const InputError& error) {
  Diagnostics found = error.diagnostics();
  for (Diagnostic& diagnostic : found) {
    if (diagnostic.where.line == 0) diagnostic.where = node.where();
  }
  add(found);
}

void Errors::add(const Diagnostics& found) {
  for (const Diagnostic& diagnostic : found) keep(diagnostic);
}

void Errors::warn(const Node& node, std::string message, std::string help) {
  if (warnings_.size() < limits::kErrors) warnings_.push_back({node.where(), std::move(message), std::move(help)});
}

void Errors::add_lack(const Node& node, std::string message, std::string help) {
  if (!is_partial_) return add(node, std::move(message), std::move(help));
  if (help.starts_with("did you mean")) warn(node, std::move(message), std::move(help));
}

NodePtr Errors::open(const NodePtr& node) const {
  const auto held = opened_.find(node);
  return held != opened_.end() ? held->second : unpacked(node);
}

Diagnostics Errors::sorted() const {
  Diagnostics all = all_;
  std::ranges::stable_sort(all, {}, [](const Diagnostic& error) {
    return std::tie(error.where.file, error.where.line, error.where.column, error.message);
  });
  all.erase(std::unique(all.begin(), all.end()), all.end());  // An anchor's mistake is met at each alias.
  return all;
}

void Errors::throw_if_any() const {
  if (!all_.empty()) throw InputError(sorted());
}

NodeCursor NodeCursor::at(const Node* node) const {
  NodeCursor cursor = *this;
  cursor.node_ = node;
  if (node != nullptr) cursor.nearest_ = node;
  return cursor;
}

NodeCursor NodeCursor::operator[](std::string_view key) const {
  return at(is_map() ? node_->find(key).get() : nullptr);
}

NodeCursor NodeCursor::operator[](std::size_t index) const {
  if (node_ == nullptr || index >= node_->items.size()) return at(nullptr);
  const NodePtr item = errors_->open(node_->items[index]);
  NodeCursor cursor = at(item.get());
  if (item != node_->items[index]) cursor.opened_ = item;
  return cursor;
}

NodeCursor NodeCursor::key(std::string_view name) const {
  return at(is_map() && node_->find(name) ? node_->keys[node_->index_of(name)].get() : nullptr);
}

}  // namespace ghostrun
