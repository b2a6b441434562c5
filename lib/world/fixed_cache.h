#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/inlining.h"
#include "world/candidates.h"
#include "world/level_state.h"

namespace ghostrun {

// What one asker knows of the fixed colliders around it. Its questions come from much the same place, tick after tick.
class FixedCache {
 public:
  // `colliders` must outlive it, and it must be told to `forget` when they change.
  explicit FixedCache(std::span<const ColliderStatus> colliders = {}) : colliders_(colliders) {}

  void forget() {
    nearby_.region = {};
    clear_capsule.reset();
  }

  // At least all that meets `region`.
  const Candidates& find(const Level& level, const Bounds& region) {
    return encloses(nearby_.region, region) && !is_oversized_ ? nearby_ : refill(level, region);
  }

  // For an asker whose next question may be about anywhere.
  [[GHOSTRUN_NOINLINE]] const Candidates& find_once(const Level& level, const Bounds& region);

  // The last capsule that was found to touch nothing fixed.
  std::optional<Capsule> clear_capsule;

 private:
  [[GHOSTRUN_NOINLINE]] const Candidates& refill(const Level& level, const Bounds& region);

  std::span<const ColliderStatus> colliders_;
  Vec3 refilled_at_;
  bool is_oversized_ = false;
  Candidates nearby_;
  std::vector<std::uint32_t> parts_;
};

}  // namespace ghostrun
