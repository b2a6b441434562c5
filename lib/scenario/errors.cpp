#include "scenario/errors.h"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

namespace ghostrun {
namespace {

// Enough for any file that a person wrote; a generated one may repeat a mistake a million times.
constexpr std::size_t kMostErrors = 500;

}  // namespace

void Errors::add(const Node& node, std::string message, std::string help) {
  if (++count_ <= kMostErrors) all_.push_back({node.where(), std::move(message), std::move(help)});
}

void Errors::add(const Node& node, const InputError& error) {
  Diagnostics found = error.diagnostics();
  for (Diagnostic& diagnostic : found) {
    if (diagnostic.where.line == 0) diagnostic.where = node.where();
  }
  add(found);
}

void Errors::add(const Diagnostics& found) {
  for (const Diagnostic& diagnostic : found) {
    if (++count_ <= kMostErrors) all_.push_back(diagnostic);
  }
}

void Errors::throw_if_any() {
  if (all_.empty()) return;
  std::ranges::stable_sort(all_, {}, [](const Diagnostic& error) {
    return std::tie(error.where.file, error.where.line, error.where.column, error.message);
  });
  all_.erase(std::unique(all_.begin(), all_.end()), all_.end());  // An anchor's mistake is met at each alias.
  if (count_ > kMostErrors) {
    all_.push_back({{all_.back().where.file}, fmt::format("and {} more", count_ - kMostErrors), "mend these first"});
  }
  throw InputError(std::move(all_));
}

Place Place::at(const Node* node) const {
  Place place = *this;
  place.node_ = node;
  if (node != nullptr) place.nearest_ = node;
  return place;
}

Place Place::operator[](std::string_view key) const { return at(is_map() ? node_->find(key).get() : nullptr); }

Place Place::operator[](std::size_t index) const {
  return at(node_ != nullptr && index < node_->items.size() ? node_->items[index].get() : nullptr);
}

Place Place::key(std::string_view name) const {
  return at(is_map() && node_->find(name) ? node_->keys[node_->index_of(name)].get() : nullptr);
}

}  // namespace ghostrun
