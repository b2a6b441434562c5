#pragma once

#include "config/writer.h"
#include "yaml/node.h"

namespace ghostrun {

// The config as a person would write it: without what is as in `defaults`, and without the noise of 32-bit floats.
NodePtr tidied(const NodePtr& node, const NodePtr& defaults);

// To the last digit of a quaternion's floats.
Vec3 tidy_angles(Vec3 degrees);

template <Record T>
NodePtr tidy_tree(const T& config, const T& defaults) {
  return tidied(Writer::write(config), Writer::write(defaults));
}

template <Record T>
NodePtr tidy_tree(const T& config) {
  static const NodePtr defaults = Writer::write(T{});
  return tidied(Writer::write(config), defaults);
}

}  // namespace ghostrun
