#include "core/condition.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "core/text.h"
#include "core/trig.h"

namespace ghostrun {
namespace {

// So that 0.1 + 0.2 meets `0.3`.
constexpr double kSlack = 1e-9;

}  // namespace

bool Condition::holds(double actual, bool is_angle) const {
  const auto& [min, max, near, within] = interval;
  if (!std::isfinite(actual)) return false;
  if (near && (is_angle ? degrees_apart(actual, *near) : std::abs(actual - *near)) > within.value_or(0) + kSlack) {
    return false;
  }
  if (is_angle && min && max) {
    return *max - *min >= 360 || wrap_degrees(actual - *min + kSlack) <= wrap_degrees(*max - *min) + 2 * kSlack;
  }
  return (!min || actual >= *min - kSlack) && (!max || actual <= *max + kSlack);
}

std::string Condition::text() const {
  if (value) return *value;
  const auto& [min, max, near, within] = interval;
  std::vector<std::string> parts;
  if (near) parts.push_back(fmt::format("{} ± {}", exact_text(*near), exact_text(within.value_or(0))));
  if (min) parts.push_back("at least " + exact_text(*min));
  if (max) parts.push_back("at most " + exact_text(*max));
  return fmt::format("{}", fmt::join(parts, " and "));
}

}  // namespace ghostrun
