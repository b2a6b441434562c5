#pragma once

#include "config/scenario_config.h"

namespace ghostrun {

// Calls `visit` with the FileRef of each log, and of the bindings.
template <class Config, class Visit>
void for_each_input_file(Config& config, const Visit& visit) {
  for (auto& actor : config.actors) {
    if (actor.input_log) visit(*actor.input_log);
  }
  if (config.bindings && config.bindings->file) visit(*config.bindings->file);
}

// The same for those, and for each mesh, heightfield and asset before them.
template <class Config, class Visit>
void for_each_named_file(Config& config, const Visit& visit) {
  const auto visit_shapes = [&](auto& colliders) {
    for (auto& collider : colliders) {
      for_each_shape(collider, [&](std::string_view /*key*/, auto& shape) {
        if constexpr (requires { shape->file; }) {
          if (shape && shape->file) visit(*shape->file);
        }
      });
    }
  };
  if constexpr (std::is_const_v<Config>) {
    visit_shapes(config.level);
  } else {
    visit_shapes(config.level.edit());
  }
  for (auto& asset : config.assets) {
    visit_shapes(asset.prefab);
    if (asset.file) visit(*asset.file);
  }
  for_each_input_file(config, visit);
}

}  // namespace ghostrun
