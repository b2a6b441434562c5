#pragma once

#include <cstdint>

namespace ghostrun {

// A SplitMix64 stream. The standard library's distributions differ between implementations.
struct Random {
  std::uint64_t state = 0;

  constexpr std::uint64_t next() {
    state += 0x9e3779b97f4a7c15U;
    std::uint64_t mixed = (state ^ (state >> 30U)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
    return mixed ^ (mixed >> 31U);
  }

  constexpr double between(double low, double high) {
    return low + (high - low) * (static_cast<double>(next() >> 11U) * 0x1p-53);
  }

  constexpr std::uint64_t below(std::uint64_t count) { return next() % count; }

  bool operator==(const Random&) const = default;
};

}  // namespace ghostrun
