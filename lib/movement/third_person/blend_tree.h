#pragma once

#include <vector>

#include "movement/third_person/animator_config.h"

namespace ghostrun {

struct Blend {
  double length = 0;  // Of one cycle, in seconds.
  double speed = 0;
};

// A 2D freeform Cartesian tree, weighted by gradient bands. Its clips share one phase.
class BlendTree {
 public:
  BlendTree(const Clips& clips, AnimState state);

  [[nodiscard]] Blend at(Vec2 point) const;

 private:
  struct Child {
    Vec2 position;
    double duration = 0;
    double travel = 0;
    // Toward each other child, scaled so that its influence has fallen to 0 there. The nearest is first.
    std::vector<Vec2> gradients;
  };

  std::vector<Child> children_;
};

}  // namespace ghostrun
