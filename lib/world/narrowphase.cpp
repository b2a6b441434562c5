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

std::optional<Hit> Narrowphase::first_hit(const Sweep& sweep, const Bounds& reach, Sources sources,
                                          const Filter& filter) {
  contenders_.clear();
  double nearest = sweep.distance;
  const auto limit = [&] { return std::min(nearest + kSameDistance, sweep.distance); };
  const auto enter = [&](const Contender& contender) {
    nearest = std::min(nearest, contender.impact.distance);
    contenders_.push_back(contender);
  };

  for (const Candidates* source : sources) {
    for (std::size_t index = 0; index < source->faces.size(); ++index) {
      if (!meet(source->face_bounds[index], reach)) continue;
      const Face& face = source->faces[index];
      const std::optional<Impact> impact = find_impact(sweep, face, limit());
      if (!impact || !filter.admits(face.body, *level_)) continue;
      enter({*impact, face.body, &face, source->face_bounds[index].max.y});
    }
    for (const Round& round : source->rounds) {
      if (!meet(round.bounds(), reach) || !filter.admits(round.body, *level_)) continue;
      const std::optional<Impact> impact = find_impact(sweep, round, limit());
      if (impact) enter({*impact, round.body, nullptr, impact->point.y});
    }
  }
  if (contenders_.empty()) return std::nullopt;
  return choose(sweep.direction, nearest);
}

Hit Narrowphase::choose(Vec3 direction, double distance) const {
  Hit chosen;
  std::optional<std::tuple<bool, bool, double, BodyId, std::uint64_t>> best_rank;
  for (const auto& [impact, body, face, face_top] : contenders_) {
    if (impact.distance > distance + kSameDistance) continue;
    Vec3 face_normal = impact.on_rim ? face->normal : impact.normal;
    if (dot(face_normal, direction) > 0) face_normal = -face_normal;
    // From above a ridge in a mesh, the underside of its far slope faces us too, but the near slope hides it.
    const bool hidden = face_normal.y < -kSameDistance && impact.normal.y > 0;
    const std::tuple rank(impact.on_rim, hidden, dot(face_normal, direction), body,
                          face != nullptr ? face->serial : std::uint64_t{0});
    if (best_rank && *best_rank <= rank) continue;
    best_rank = rank;
    chosen = {distance, impact.point, impact.normal, face_normal, face_top, body};
  }
  return chosen;
}

std::optional<Contact> Narrowphase::nearest_contact(const Capsule& capsule, double reach, Sources sources,
                                                    const Filter& filter) const {
  const Bounds near = padded(capsule.bounds(), reach);
  const Bounds core{capsule.core_bottom(), raised(capsule.core_bottom(), capsule.core_length())};
  std::optional<Contact> nearest;
  const auto consider = [&](const std::optional<Contact>& contact) {
    if (!contact || !filter.admits(contact->body, *level_)) return;
    if (!nearest || rank_of(*contact) < rank_of(*nearest)) nearest = contact;
  };

  for (const Candidates* source : sources) {
    for (std::size_t index = 0; index < source->faces.size(); ++index) {
      if (meet(source->face_bounds[index], near)) consider(find_contact(capsule, source->faces[index], reach));
    }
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
