#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <string_view>

#include "core/digest.h"
#include "yaml/node.h"

namespace ghostrun {

// One tree for each text, so that equal texts are parsed once and can then be compared by address. Safe from several
// threads.
class NodeCache {
 public:
  template <class Make>
  NodePtr get(std::string_view text, Make make) {
    const std::uint64_t key = hash_of(text);
    {
      const std::scoped_lock lock(mutex_);
      if (const auto known = nodes_.find(key); known != nodes_.end()) return known->second;
    }
    NodePtr made = make();
    const std::scoped_lock lock(mutex_);
    return nodes_.emplace(key, std::move(made)).first->second;
  }

 private:
  std::mutex mutex_;
  std::map<std::uint64_t, NodePtr> nodes_;
};

}  // namespace ghostrun
