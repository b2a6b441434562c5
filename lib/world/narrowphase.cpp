#include "world/narrowphase.h"

#include <tuple>

#include "world/closest.h"

namespace ghostrun {
namespace {

// Impacts this close together are one contact, seen from the faces that meet there.
constexpr double kSameDistance = 1e-7;

auto rank_of(const Contact& contact) {
  return std::tuple(contact.gap, contact.body, -contact.normal.y, contact.normal.x, contact.normal.z, contact.point.x,
                    contact.point.y, contact.point.z);
}

}  // namespace

std::optional<Hit> Narrowphase::first_hit(const Sweep& sweep, Sources sources, const Filter& filter) {
  contenders_.clear();
  double nearest = sweep.distance;
  const auto limit = [&] { return std::min(nearest + kSameDistance, sweep.distance); };
  const auto enter = [&](const Contender& contender) {
    nearest = std::min(nearest, contender.impact.distance);
    contenders_.push_back(contender);
  };

  for (const Candidates* source : sources) {
    source->face_bounds.for_each_meeting(sweep.reach, [&](std::size_t index) {
      const Face& face = source->faces[index];
      if (!may_hit(sweep, face, limit())) return;
      const std::optional<Impact> impact = find_impact(sweep, face, limit());
      if (impact && filter.admits(face.body, *level_)) enter({*impact, face.body, &face});
    });
    for (const Round& round : source->rounds) {
      if (!meet(round.bounds(), sweep.reach) || !filter.admits(round.body, *level_)) continue;
      const std::optional<Impact> impact = find_impact(sweep, round, limit());
      if (impact) enter({*impact, round.body});
    }
  }
  if (contenders_.empty()) return std::nullopt;
  return choose(sweep.direction, nearest);
}

Vec3 Narrowphase::Contender::face_normal(Vec3 direction) const {
  const Vec3 normal = impact.on_rim ? face->normal : impact.normal;
  return dot(normal, direction) > 0 ? -normal : normal;
}

Hit Narrowphase::choose(Vec3 direction, double distance) const {
  const auto rank = [&](const Contender& contender) {
    const Vec3 face_normal = contender.face_normal(direction);
    // From above a ridge in a mesh, the underside of its far slope faces us too, but the near slope hides it.
    const bool hidden = face_normal.y < -kSameDistance && contender.impact.normal.y > 0;
    return std::tuple(contender.impact.distance > distance + kSameDistance, contender.impact.on_rim, hidden,
                      dot(face_normal, direction), contender.body,
                      contender.face != nullptr ? contender.face->serial : std::uint64_t{0});
  };
  const Contender& chosen = *std::ranges::min_element(contenders_, {}, rank);
  const Impact& impact = chosen.impact;
  return {distance,
          impact.point,
          impact.normal,
          chosen.face_normal(direction),
          chosen.face != nullptr ? chosen.face->bounds().max.y : impact.point.y,
          chosen.body};
}

std::optional<Contact> Narrowphase::nearest_contact(const Capsule& capsule, double reach, Sources sources,
                                                    const Filter& filter) const {
  const Bounds near = padded(capsule.bounds(), reach + kSearchMargin);
  const Bounds core{capsule.core_bottom(), raised(capsule.core_bottom(), capsule.core_length())};
  std::optional<Contact> nearest;
  const auto consider = [&](const std::optional<Contact>& contact) {
    if (!contact || !filter.admits(contact->body, *level_)) return;
    if (!nearest || rank_of(*contact) < rank_of(*nearest)) nearest = contact;
  };

  for (const Candidates* source : sources) {
    source->face_bounds.for_each_meeting(
        near, [&](std::size_t index) { consider(find_contact(capsule, source->faces[index], reach)); });
    for (const Round& round : source->rounds) {
      if (meet(round.bounds(), near)) consider(find_contact(capsule, round, reach));
    }
    for (const Candidates::Solid& solid : source->solids) {
      if (!meet(solid.bounds, core)) continue;
      std::optional<Contact> contact = find_deep_contact(capsule, *solid.shape, solid.pose);
      if (contact) contact->body = solid.body;
      consider(contact);
    }
  }
  return nearest;
}

}  // namespace ghostrun
