#pragma once

#include <cstdint>
#include <list>
#include <memory>
#include <mutex>
#include <vector>

#include "core/lazy.h"
#include "core/once_cache.h"
#include "core/shared_list.h"
#include "trace/trace.h"
#include "world/level.h"
#include "yaml/node_cache.h"

namespace ghostrun {

// A scenario's `level`, read and checked, with all that follows from it alone.
struct KnownLevel {
  SharedList<ColliderConfig> colliders;           // Before their behaviours are bound.
  std::shared_ptr<NodeCache> trees;               // Of colliders, by their text in a golden. All levels share it.
  OnceCache<std::shared_ptr<const Level>> built;  // By its layers and spares.
  Lazy<std::vector<Setting>> settings;
};

// The last few levels that were loaded. Most scenarios of a suite share one, and so do the runs that try their causes.
// Safe from several threads.
class LevelCache {
 public:
  // The same for two lists only if they have the same items from the same places. `list` may be null.
  static std::uint64_t key_of(const NodePtr& list);

  // Null where it is not known.
  std::shared_ptr<KnownLevel> find(std::uint64_t key);
  // One that `find` doesn't give until it is kept.
  [[nodiscard]] std::shared_ptr<KnownLevel> make(SharedList<ColliderConfig> colliders) const;
  void keep(std::uint64_t key, std::shared_ptr<KnownLevel> level);

  [[nodiscard]] NodeCache& collider_trees() const { return *trees_; }

 private:
  std::shared_ptr<NodeCache> trees_ = std::make_shared<NodeCache>();
  std::mutex mutex_;
  std::list<std::pair<std::uint64_t, std::shared_ptr<KnownLevel>>> levels_;  // The last to be used is first.
};

}  // namespace ghostrun
