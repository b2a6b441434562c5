#pragma once

#include <array>
#include <functional>
#include <map>
#include <memory>
#include <string>

#include "core/field.h"
#include "core/vec.h"

// Custom projectile logic. This header is all that one needs: `ballistic` and `bounce` include no other.
namespace ghostrun {

// What a logic may read and change of a projectile. It is part of every snapshot, so a logic keeps its state here.
struct Shot {
  Vec3 position;
  Vec3 destination;
  double speed = 0;
  bool has_target = false;  // The destination is on a target, and not just the end of its range.
  bool follows = false;     // The destination moves with that target.
  std::array<double, 8> memory{};
  bool operator==(const Shot&) const = default;
};

// Steers a projectile, while ghostrun casts its path and deals its hits. As it stands, it flies straight to the
// destination. One object serves all the projectiles of a skill, on any thread.
class ProjectileLogic {
 public:
  ProjectileLogic() = default;
  ProjectileLogic(const ProjectileLogic&) = delete;
  ProjectileLogic& operator=(const ProjectileLogic&) = delete;
  virtual ~ProjectileLogic() = default;

  virtual void launch(Shot& /*shot*/) const {}
  // Returns where it would be after this long if nothing were in the way. The path there is taken to be straight.
  [[nodiscard]] virtual Vec3 advance(Shot& shot, double seconds) const;
  // It has met an obstacle and stands just off it. Returns whether it flies on, for what is left of the frame.
  [[nodiscard]] virtual bool rebound(Shot& /*shot*/, Vec3 /*normal*/) const { return false; }
  // Asked at the end of each frame. A spent projectile fizzles.
  [[nodiscard]] virtual bool is_spent(const Shot& shot) const;
};

struct LogicParameter {
  double value = 0;  // The default.
  Range range;
};

struct LogicType {
  std::map<std::string, LogicParameter> parameters;
  // Given a value for every parameter.
  std::function<std::unique_ptr<ProjectileLogic>(const std::map<std::string, double>&)> make;
};

// By the name that a skill's `logic` gives. To register one, add it to a copy of the standard ones.
using LogicTypes = std::map<std::string, LogicType>;

const LogicTypes& standard_logics();
LogicType ballistic_logic();
LogicType bounce_logic();

}  // namespace ghostrun
