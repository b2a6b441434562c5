#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/inlining.h"
#include "world/candidates.h"
#include "world/closest.h"
#include "world/filter.h"
#include "world/impact.h"

namespace ghostrun {

// Picks one answer from among candidates. Neither their order nor any extra ones can change it.
class Narrowphase {
 public:
  // Either may be null.
  struct Sources {
    const Candidates* fixed = nullptr;
    const Candidates* moving = nullptr;
  };

  explicit Narrowphase(const Level& level) : level_(&level) {}

  std::optional<Hit> first_hit(const Sweep& sweep, Sources sources, const Filter& filter);
  [[nodiscard]] std::optional<Contact> nearest_contact(const Capsule& capsule, double reach, Sources sources,
                                                       const Filter& filter) const;

 private:
  using NearbyFace = Candidates::NearbyFace;

  struct Contender {
    Impact impact;
    BodyId body = kNoBody;
    const NearbyFace* nearby = nullptr;

    [[nodiscard]] Vec3 face_normal(Vec3 direction) const;
  };

  // A face whose edges may be hit, and no sooner than this.
  struct Rim {
    const NearbyFace* nearby = nullptr;
    double soonest = 0;
  };

  void try_all(const Sweep& sweep, const Candidates& source, const Filter& filter);
  [[GHOSTRUN_NOINLINE]] void try_moving(const Sweep& sweep, const Candidates& source, const Filter& filter);
  void try_face(const Sweep& sweep, const NearbyFace& nearby, const Filter& filter);
  void try_inside(const Sweep& sweep, const NearbyFace& nearby, const NearEnd& end, double distance);
  [[GHOSTRUN_NOINLINE]] void keep_rim_in_reach(const Sweep& sweep, const NearbyFace& nearby, double soonest);
  [[GHOSTRUN_NOINLINE]] void try_rims(const Sweep& sweep);
  [[GHOSTRUN_NOINLINE]] void try_rounds(const Sweep& sweep, std::span<const Round> rounds, const Filter& filter);
  void enter(const Impact& impact, BodyId body, const NearbyFace* nearby);
  [[nodiscard, GHOSTRUN_NOINLINE]] const Contender& break_tie(const Vec3& direction) const;
  [[GHOSTRUN_NOINLINE]] void keep_nearer(const std::optional<Contact>& contact, const Filter& filter,
                                         std::optional<Contact>& nearest) const;

  const Level* level_;
  double last_drop_ = 0;  // Only a guess at the next.

  // Of the sweep under way.
  std::vector<Contender> contenders_;
  std::vector<Rim> rims_;
  double nearest_ = 0;
  double limit_ = 0;  // Past this, an impact is not even a tie.
};

}  // namespace ghostrun
