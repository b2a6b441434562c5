#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace ghostrun {

// Tick 0 is the initial state, and tick n the state after n steps.
using Tick = std::int64_t;

// Absorbs the rounding in products such as 0.14 * 50, in ticks.
inline constexpr double kTickSlack = 1e-9;

// Far past any run, and still a whole number that a double holds exactly.
inline constexpr double kLastTick = 1e15;

inline Tick first_tick_from(double seconds, double rate) {
  return static_cast<Tick>(std::ceil(std::clamp(seconds * rate - kTickSlack, -kLastTick, kLastTick)));
}

inline Tick last_tick_until(double seconds, double rate) { return -first_tick_from(-seconds, rate); }

inline double time_of(Tick tick, double rate) { return static_cast<double>(tick) / rate; }

}  // namespace ghostrun
