#include "scenario/level_cache.h"

#include <algorithm>
#include <utility>

namespace ghostrun {
namespace {

constexpr std::size_t kMostLevels = 8;
constexpr std::size_t kMostCollidersKept = 200'000;

void add_node(const Node& node, const Source*& source, Digest& digest) {
  if (std::exchange(source, node.source.get()) != source)
    digest.add(source != nullptr ? source->name() + '\n' + source->resolve("") : "");
  digest.add(std::uint64_t{node.line} << 32U | node.byte);
  digest.add(
      std::uint64_t{node.items.size() << 4U | static_cast<unsigned>(node.kind) << 1U | (node.is_text ? 1U : 0U)});
  digest.add(node.text);
  for (const NodePtr& key : node.keys) add_node(*key, source, digest);
  for (const NodePtr& item : node.items) add_node(*item, source, digest);
}

}  // namespace

std::uint64_t LevelCache::key_of(const NodePtr& list) {
  if (!list || !list->is_list()) return 0;
  Digest digest;
  const Source* source = nullptr;
  for (const NodePtr& item : list->items) add_node(*item, source, digest);
  return digest.value();
}

std::shared_ptr<KnownLevel> LevelCache::find(std::uint64_t key) {
  const std::scoped_lock lock(mutex_);
  const auto found = std::ranges::find_if(levels_, [&](const auto& level) { return level.first == key; });
  if (found == levels_.end()) return nullptr;
  levels_.splice(levels_.begin(), levels_, found);
  return found->second;
}

std::shared_ptr<KnownLevel> LevelCache::make(SharedList<ColliderConfig> colliders) const {
  auto level = std::make_shared<KnownLevel>();
  level->colliders = std::move(colliders);
  level->trees = trees_;
  return level;
}

void LevelCache::keep(std::uint64_t key, std::shared_ptr<KnownLevel> level) {
  const std::scoped_lock lock(mutex_);
  levels_.emplace_front(key, std::move(level));
  std::size_t colliders = 0;
  for (const auto& [known_key, known] : levels_) colliders += known->colliders.size();
  while (levels_.size() > kMostLevels || (levels_.size() > 1 && colliders > kMostCollidersKept)) {
    colliders -= levels_.back().second->colliders.size();
    levels_.pop_back();
  }
}

}  // namespace ghostrun
