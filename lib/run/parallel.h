#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <thread>
#include <vector>

namespace ghostrun {

// Calls `work(index)` for each index below `count`, on `jobs` threads or one a core. `work` must not throw.
template <class Work>
void for_each_in_parallel(std::size_t count, unsigned jobs, const Work& work) {
  std::atomic<std::size_t> next = 0;
  const auto drain = [&] {
    for (std::size_t index = next++; index < count; index = next++) work(index);
  };
  const std::size_t threads = std::min<std::size_t>(jobs > 0 ? jobs : std::thread::hardware_concurrency(), count);
  std::vector<std::jthread> helpers;
  for (std::size_t helper = 1; helper < threads; ++helper) helpers.emplace_back(drain);
  drain();
}

}  // namespace ghostrun
