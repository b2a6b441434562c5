#pragma once

#include <memory>
#include <optional>

#include "core/inlining.h"
#include "world/filter.h"
#include "world/geometry.h"
#include "world/level.h"

namespace ghostrun {

// Sweeps and rays answered by Bullet's convexSweepTest and rayTest as they are.
class StockQueries {
 public:
  StockQueries(const Level& level, std::span<const ColliderStatus> colliders, std::size_t actor_count);
  StockQueries(const StockQueries&) = delete;
  StockQueries& operator=(const StockQueries&) = delete;
  ~StockQueries();

  void place_collider(BodyId body, const Pose& pose);
  void place_actor(BodyId body, const Capsule& capsule);
  void remove_actor(BodyId body);

  // A capsule with no radius is a ray.
  [[nodiscard, GHOSTRUN_NOINLINE]] std::optional<Hit> sweep(const Capsule& capsule, Vec3 direction, double distance,
                                                            const Filter& filter) const;

 private:
  struct Scene;
  std::unique_ptr<Scene> scene_;
};

}  // namespace ghostrun
