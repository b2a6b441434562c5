#pragma once

#include <string>

#include "unity/objects.h"

namespace ghostrun {

struct ProjectSettings {
  NodePtr tree;  // `tick_rate`, `gravity` and `bindings`.
  NodePtr tags;
  std::string collision_matrix;

  [[nodiscard]] std::string layer_name(int layer) const;
  [[nodiscard]] bool collides(int layer, int other) const;
};

// What is missing or binary has Unity's defaults, and a note.
ProjectSettings read_project_settings(const UnityProject& project, ImportNotes& notes);

}  // namespace ghostrun
