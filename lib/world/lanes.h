#pragma once

#include <bit>
#include <cstddef>

namespace ghostrun {

// Four floats at once, in whatever vector instructions the target has. They only ever decide what can be skipped, with
// room to spare, so no result depends on their bits.
inline constexpr std::size_t kLanes = 4;
using Lanes = float __attribute__((vector_size(kLanes * sizeof(float))));
using LaneTruths = int __attribute__((vector_size(kLanes * sizeof(int))));

inline Lanes in_all_lanes(double value) {
  const auto lane = static_cast<float>(value);
  return Lanes{lane, lane, lane, lane};
}

inline Lanes negative_part(Lanes lanes) { return lanes < Lanes{} ? lanes : Lanes{}; }

// A bit for each lane, the first lowest.
inline unsigned lane_bits(LaneTruths truths) {
#ifdef __SSE__
  return static_cast<unsigned>(__builtin_ia32_movmskps(std::bit_cast<Lanes>(truths)));
#else
  const LaneTruths bits = truths & LaneTruths{1, 2, 4, 8};
  return static_cast<unsigned>(bits[0] | bits[1] | bits[2] | bits[3]);
#endif
}

}  // namespace ghostrun
