#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <functional>

// Four floats at once. They only ever decide what can be skipped, with room to spare, so no result depends on their
// bits.
namespace ghostrun {

inline constexpr std::size_t kLanes = 4;

#if defined(__GNUC__) && !defined(GHOSTRUN_PLAIN_LANES)

// In whatever vector instructions the target has.
using Lanes = float __attribute__((vector_size(kLanes * sizeof(float))));

inline Lanes least_of(Lanes left, Lanes right) { return left < right ? left : right; }

// A bit for each lane in which `left` is less, the first lowest.
inline unsigned lanes_below(Lanes left, Lanes right) {
#ifdef __SSE__
  return static_cast<unsigned>(__builtin_ia32_movmskps(std::bit_cast<Lanes>(left < right)));
#else
  const auto bits = (left < right) & decltype(left < right){1, 2, 4, 8};
  return static_cast<unsigned>(bits[0] | bits[1] | bits[2] | bits[3]);
#endif
}

#else

// The same for a compiler that has no vector extensions.
struct Lanes : std::array<float, kLanes> {};

template <class Operation>
Lanes lane_by_lane(Lanes left, Lanes right, Operation operation) {
  for (std::size_t lane = 0; lane < kLanes; ++lane) left[lane] = operation(left[lane], right[lane]);
  return left;
}

inline Lanes operator+(Lanes left, Lanes right) { return lane_by_lane(left, right, std::plus()); }
inline Lanes operator-(Lanes left, Lanes right) { return lane_by_lane(left, right, std::minus()); }
inline Lanes operator*(Lanes left, Lanes right) { return lane_by_lane(left, right, std::multiplies()); }
inline Lanes operator/(Lanes left, Lanes right) { return lane_by_lane(left, right, std::divides()); }

inline Lanes least_of(Lanes left, Lanes right) {
  return lane_by_lane(left, right, [](float one, float other) { return one < other ? one : other; });
}

inline unsigned lanes_below(Lanes left, Lanes right) {
  unsigned bits = 0;
  for (std::size_t lane = 0; lane < kLanes; ++lane) bits |= (left[lane] < right[lane] ? 1U : 0U) << lane;
  return bits;
}

#endif

inline Lanes in_all_lanes(double value) {
  const auto lane = static_cast<float>(value);
  return Lanes{lane, lane, lane, lane};
}

inline Lanes negative_part(Lanes lanes) { return least_of(lanes, Lanes{}); }

}  // namespace ghostrun
