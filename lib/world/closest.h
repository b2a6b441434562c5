#pragma once

#include <optional>

#include "core/inlining.h"
#include "world/geometry.h"

// Distances in closed form.
namespace ghostrun {

// The end of a capsule's core that is nearer to a face's plane.
struct NearEnd {
  Vec3 centre;
  double distance = 0;
  double side = 1;  // 1 in front of the face, -1 behind it.
};

// Nothing when the core crosses the plane.
inline std::optional<NearEnd> near_end(Vec3 bottom, double span, const Face& face) {
  const double at_bottom = dot(face.normal, bottom - face.corners[0]);
  const double at_top = at_bottom + face.normal.y * span;
  if ((at_bottom < 0) != (at_top < 0)) return std::nullopt;
  const double side = at_bottom < 0 ? -1 : 1;
  if (at_bottom * side <= at_top * side) return NearEnd{bottom, at_bottom * side, side};
  return NearEnd{raised(bottom, span), at_top * side, side};
}

// The contact, if its gap is at most `reach`. A core inside a solid is left to the solid: see polyhedron.h.
[[GHOSTRUN_NOINLINE]] std::optional<Contact> find_contact(const Capsule& capsule, const Face& face, double reach);
[[GHOSTRUN_NOINLINE]] std::optional<Contact> find_contact(const Capsule& capsule, const Round& round, double reach);

}  // namespace ghostrun
