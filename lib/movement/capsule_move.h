#pragma once

#include <cstdint>
#include <optional>

#include "movement/character.h"

namespace ghostrun {

// One move of a character's capsule: up, sideways and down, done again if it broke the slope limit.
class CapsuleMove {
 public:
  CapsuleMove(const Character& character, const Step& step, Vec3 position, BodyId ignored);

  void travel(Vec3 offset);
  // A single sliding pass, with no step and no slope limit.
  void push(Vec3 offset);
  // Rises out of the skin by up to `depth`, as far as a ceiling allows.
  void lift(double depth);

  [[nodiscard]] Vec3 position() const { return position_; }
  [[nodiscard]] Vec3 correction() const { return correction_; }

 private:
  // Which hit normals lose their vertical part, so that the capsule can't slide up or down them.
  enum class Flatten : std::uint8_t { none, ceilings, all };

  struct Attempt {
    double step_used = 0;
    Vec3 after_side;
    std::optional<Hit> side;
    std::optional<Hit> down;
    bool pressed_down = false;
  };

  Attempt attempt(Vec3 offset, Flatten flatten);
  std::optional<Hit> pass(Vec3 offset, int most_sweeps, Flatten flatten);
  [[nodiscard]] bool breaks_slope_limit(Vec3 offset, const Attempt& done) const;
  [[nodiscard]] bool is_steep_face(const std::optional<Hit>& hit) const;
  [[nodiscard]] double depth_in_skin(const std::optional<Hit>& ground) const;
  [[nodiscard]] std::optional<Hit> sweep(Vec3 from, Vec3 direction, double distance) const;

  const Character& character_;
  const CharacterConfig& config_;
  const Step& step_;
  Filter filter_;
  Vec3 start_;
  Vec3 position_;
  Vec3 correction_;
};

}  // namespace ghostrun
