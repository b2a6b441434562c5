#pragma once

#include <optional>
#include <span>
#include <vector>

#include "world/candidates.h"
#include "world/filter.h"
#include "world/impact.h"

namespace ghostrun {

// Picks one answer from among candidates. Neither their order nor any extra ones can change it.
class Narrowphase {
 public:
  using Sources = std::span<const Candidates* const>;

  explicit Narrowphase(const Level& level) : level_(&level) {}

  std::optional<Hit> first_hit(const Sweep& sweep, Sources sources, const Filter& filter);
  [[nodiscard]] std::optional<Contact> nearest_contact(const Capsule& capsule, double reach, Sources sources,
                                                       const Filter& filter) const;

 private:
  struct Contender {
    Impact impact;
    BodyId body = kNoBody;
    const Face* face = nullptr;

    [[nodiscard]] Vec3 face_normal(Vec3 direction) const;
  };

  [[nodiscard]] Hit choose(Vec3 direction, double distance) const;

  const Level* level_;
  std::vector<Contender> contenders_;
};

}  // namespace ghostrun
