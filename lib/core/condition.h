#pragma once

#include <optional>
#include <string>

#include "core/field.h"

namespace ghostrun {

struct Interval {
  std::optional<double> min;
  std::optional<double> max;
  std::optional<double> near;
  std::optional<double> within;
};

constexpr auto fields(Of<Interval> /*tag*/) {
  return std::tuple{
      Field{"min", &Interval::min, "At least this."},
      Field{"max", &Interval::max, "At most this."},
      Field{"near", &Interval::near, "Close to this."},
      Field{"within", &Interval::within, Unit::none, at_least(0), "How close to `near`."},
  };
}

// A value, `{min, max}` or `{near, within}`.
struct Condition {
  std::optional<std::string> value;  // As it was written.
  Interval interval;                 // Also set from a value that is a number or a truth.

  // An angle is taken round the circle.
  [[nodiscard]] bool holds(double actual, bool is_angle = false) const;
  // Such as `11.4 ± 0.05`.
  [[nodiscard]] std::string text() const;
};

}  // namespace ghostrun
