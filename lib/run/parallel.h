#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

namespace ghostrun {

// Calls `work(index)` for each index below `count`, on `jobs` threads or one a core. What one of them throws ends the
// work, and is thrown on.
template <class Work>
void for_each_in_parallel(std::size_t count, unsigned jobs, const Work& work) {
  std::atomic<std::size_t> next = 0;
  const auto drain = [&] {
    try {
      for (std::size_t index = next++; index < count; index = next++) work(index);
    } catch (...) {
      next = count;
      throw;
    }
  };
  const std::size_t threads = std::min<std::size_t>(jobs > 0 ? jobs : std::thread::hardware_concurrency(), count);
  std::vector<std::future<void>> helpers;
  for (std::size_t helper = 1; helper < threads; ++helper) helpers.push_back(std::async(std::launch::async, drain));
  drain();
  for (std::future<void>& helper : helpers) helper.get();
}

// `progress(done, count)` follows each, one call at a time.
template <class Progress, class Work>
void for_each_with_progress(std::size_t count, unsigned jobs, const Progress& progress, const Work& work) {
  std::mutex mutex;
  std::size_t done = 0;
  for_each_in_parallel(count, jobs, [&](std::size_t index) {
    work(index);
    const std::scoped_lock lock(mutex);
    progress(++done, count);
  });
}

}  // namespace ghostrun
