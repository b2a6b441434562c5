#include "world/fixed_cache.h"

namespace ghostrun {
namespace {

// Candidates are gathered this far around a question.
constexpr double kMargin = 0.9;
constexpr double kLongestKept = 8;

}  // namespace

const Candidates& FixedCache::find_once(const Level& level, const Bounds& region) {
  nearby_.reset(region);
  parts_.clear();
  level.fixed_parts().find(padded(region, kSearchMargin), parts_);
  for (const std::uint32_t part : parts_) nearby_.add_fixed(level, part);
  return nearby_;
}

const Candidates& FixedCache::refill(const Level& level, const Bounds& region) {
  find_once(level, padded(region, kMargin));
  // One long sweep must not leave every later question with half the level to scan.
  is_oversized_ = length(region.max - region.min) > kLongestKept;
  return nearby_;
}

}  // namespace ghostrun
