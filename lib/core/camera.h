#pragma once

#include <optional>

#include "core/field.h"
#include "core/vec.h"

namespace ghostrun {

struct Camera {
  double yaw = 0;
  double pitch = 0;
  std::optional<Vec3> position;
  bool operator==(const Camera&) const = default;
};

constexpr auto fields(Of<Camera> /*tag*/) {
  return std::tuple{
      Field{"yaw", &Camera::yaw, Unit::degrees, any_number(), "Where it looks."},
      Field{"pitch", &Camera::pitch, Unit::degrees, any_number(), "Positive looks down."},
      Field{"position", &Camera::position, Unit::metres, any_number(), "Otherwise it sits at the actor's eye."},
  };
}

}  // namespace ghostrun
