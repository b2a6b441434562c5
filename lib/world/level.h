#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "world/broadphase.h"
#include "world/collider_config.h"
#include "world/motion.h"
#include "world/part.h"

namespace ghostrun {

using LayerMask = std::uint64_t;
inline constexpr LayerMask kAllLayers = ~LayerMask{0};

struct Collider {
  std::string name;
  Pose pose;  // At time 0.
  HeapOptional<Motion> motion;
  Bounds bounds;  // In its own frame.
  LayerMask layer = 0;
  double friction = 0;
  bool trigger = false;
  std::uint32_t first_part = 0;
  std::uint32_t part_count = 0;
  std::shared_ptr<const std::vector<Part>> own_parts;  // In place of the level's, once a script has shaped it.

  [[nodiscard]] Pose pose_at(double seconds) const { return motion ? motion->at(seconds) : pose; }
  // No point of it is further from its origin.
  [[nodiscard]] double radius() const { return length(highest(absolute(bounds.min), absolute(bounds.max))); }
  void reshape(BodyId body, std::vector<Shape> shapes);
};

// Unity writes `Ignore Raycast` where a scenario may have `ignore_raycast`.
bool is_same_layer(std::string_view a, std::string_view b);

// Its id, or `level[N]` where it has none.
std::string collider_name(const ColliderConfig& config, std::size_t index);

// The colliders, built and indexed. Read-only, so worlds on several threads can share one.
class Level {
 public:
  // `layers` get the first bits, in order. `spares` follow the colliders, and have no shape until a script spawns them.
  explicit Level(std::span<const ColliderConfig> configs, std::span<const std::string> layers = {},
                 std::size_t spares = 0);

  [[nodiscard]] std::span<const Collider> colliders() const { return colliders_; }
  // Without the spares.
  [[nodiscard]] std::span<const Collider> built() const { return colliders().first(first_spare_); }
  [[nodiscard]] bool is_spare(BodyId body) const { return body >= first_spare_ && body < colliders_.size(); }
  [[nodiscard]] std::span<const Part> parts() const { return geometry_->parts; }
  [[nodiscard]] std::span<const Part> parts_of(const Collider& collider) const {
    return collider.own_parts ? *collider.own_parts : parts().subspan(collider.first_part, collider.part_count);
  }
  [[nodiscard]] std::span<const BodyId> moving_colliders() const { return moving_colliders_; }
  [[nodiscard]] bool has_triggers() const { return has_triggers_; }
  // 0 for a layer that nothing is on.
  [[nodiscard]] LayerMask layer(std::string_view name) const;

  // The parts of colliders that neither move nor are triggers, by index.
  [[nodiscard]] const Broadphase& fixed_parts() const { return geometry_->fixed_parts; }
  // Triggers that don't move, by body.
  [[nodiscard]] const Broadphase& fixed_triggers() const { return geometry_->fixed_triggers; }

  // For a world's own copy, which shares the geometry. The trees stay as they were built.
  void replace(BodyId body, const Collider& collider);

 private:
  struct Geometry {
    std::vector<Part> parts;
    Broadphase fixed_parts;
    Broadphase fixed_triggers;
  };

  void add(const ColliderConfig& config, std::vector<Part>& parts);

  std::vector<Collider> colliders_;
  std::size_t first_spare_;
  std::vector<BodyId> moving_colliders_;
  std::vector<std::string> layers_;
  bool has_triggers_ = false;
  std::shared_ptr<const Geometry> geometry_;
};

}  // namespace ghostrun
