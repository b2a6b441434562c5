#include "movement/third_person/blend_tree.h"

#include <algorithm>

namespace ghostrun {

BlendTree::BlendTree(const Clips& clips, AnimState state) {
  for (const auto& [name, clip] : clips) {
    if (clip.state == state)
      children_.push_back({clip.position, clip.length / clip.time_scale, clip.speed * clip.length});
  }
  for (Child& child : children_) {
    for (const Child& other : children_) {
      const Vec2 toward{other.position.x - child.position.x, other.position.y - child.position.y};
      const double size_squared = toward.x * toward.x + toward.y * toward.y;
      if (size_squared > 0) child.gradients.push_back({toward.x / size_squared, toward.y / size_squared});
    }
    std::ranges::stable_sort(child.gradients, {},
                             [](Vec2 gradient) { return -gradient.x * gradient.x - gradient.y * gradient.y; });
  }
}

Blend BlendTree::at(Vec2 point) const {
  double weights = 0;
  double duration = 0;
  double travel = 0;
  for (const Child& child : children_) {
    const Vec2 offset{point.x - child.position.x, point.y - child.position.y};
    double fallen = 0;
    for (const Vec2 gradient : child.gradients) {
      fallen = std::max(fallen, offset.x * gradient.x + offset.y * gradient.y);
      if (fallen >= 1) break;
    }
    if (fallen >= 1) continue;
    const double weight = 1 - fallen;
    weights += weight;
    duration += weight * child.duration;
    travel += weight * child.travel;
  }
  // The nearest child always has a weight of at least a half.
  return {duration / weights, travel / duration};
}

}  // namespace ghostrun
