#pragma once

#include <cstdint>
#include <optional>

#include "movement/character.h"

namespace ghostrun {

// One move of a character's capsule: up, sideways and down, done again if it broke the slope limit.
class CapsuleMove {
 public:
  CapsuleMove(const Character& character, const Step& step, Vec3 position, BodyId ignored);

  // A place in the step's list of hits, counted from 1. A std::optional would be returned through memory, which stalls.
  using HitIndex = std::size_t;
  static constexpr HitIndex kNoHit = 0;

  // What the three passes met.
  struct Attempt {
    double step_used = 0;
    Vec3 after_side;
    HitIndex side = kNoHit;
    HitIndex down = kNoHit;
    bool hit_above = false;
    bool pressed_down = false;
  };

  // Returns the attempt that stood.
  Attempt travel(const Vec3& offset);
  // A single sliding pass, with no step and no slope limit.
  void push(Vec3 offset);
  // Rises out of the skin by up to `depth`, as far as a ceiling allows.
  void lift(double depth);

  [[nodiscard]] const Hit& hit_at(HitIndex index) const { return step_.hits[index - 1].hit; }
  [[nodiscard]] Vec3 position() const { return position_; }
  [[nodiscard]] Vec3 correction() const { return correction_; }

 private:
  // Which hit normals lose their vertical part, so that the capsule can't slide up or down them.
  enum class Flatten : std::uint8_t { none, ceilings, all };

  Attempt attempt(const Vec3& offset, Flatten flatten);
  HitIndex slide(const Vec3& offset, Flatten flatten);
  // Straight up or down, with no sliding.
  HitIndex shift(double rise);
  HitIndex advance(const Vec3& offset, const Vec3& direction, double distance, const Vec3& pass_direction);
  [[nodiscard]] double room_before(const Hit& hit) const { return std::max(hit.distance - config_.skin_width, 0.0); }
  [[nodiscard]] bool breaks_slope_limit(const Vec3& offset, const Attempt& done) const;
  [[nodiscard]] bool perches_on_high_edge(const Hit& down) const;
  [[nodiscard]] bool is_limited(BodyId body) const;
  [[nodiscard]] bool rises_past_a_step(const Hit& slope) const;
  [[nodiscard]] bool is_steep_face(const Hit& hit) const;
  [[nodiscard]] double depth_in_skin(const Hit& ground) const;
  [[nodiscard]] std::optional<Hit> sweep(const Vec3& from, const Vec3& direction, double distance) const {
    return step_.world.sweep(character_.capsule_at(from), direction, distance, filter_);
  }

  const Character& character_;
  const CharacterConfig& config_;
  const Step& step_;
  Filter filter_;
  double least_move_;
  Vec3 start_;
  Vec3 position_;
  Vec3 correction_;
};

}  // namespace ghostrun
