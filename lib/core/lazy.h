#pragma once

#include <atomic>
#include <memory>
#include <utility>

namespace ghostrun {

// A value that is made when it is first asked for, and takes only a pointer's room until then. Safe from several
// threads: two may both make it, and one's is kept.
template <class T>
class Lazy {
 public:
  Lazy() = default;
  explicit Lazy(T value) : value_(new T(std::move(value))) {}
  Lazy(Lazy&& other) noexcept : value_(other.value_.exchange(nullptr)) {}
  Lazy& operator=(Lazy&& other) = delete;
  ~Lazy() { delete value_.load(); }

  template <class Make>
  const T& get(Make make) const {
    T* known = value_.load(std::memory_order_acquire);
    if (known != nullptr) return *known;
    auto made = std::make_unique<T>(make());
    return value_.compare_exchange_strong(known, made.get(), std::memory_order_acq_rel) ? *made.release() : *known;
  }

 private:
  mutable std::atomic<T*> value_ = nullptr;
};

}  // namespace ghostrun
