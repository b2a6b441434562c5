#include "world/narrowphase.h"

#include <tuple>

// A capsule first touches a face either inside it, or on its rim: an edge or a corner.
//
//       inside                 rim
//        ( )                  ( )
//         v                    v
//     ----+----           ----+
//
// The inside is one division: when does the nearer cap reach the plane, and is that point within the face? The rim is a
// dozen quadratics. But nothing on a face is touched before its plane is, so a sweep tries every inside first, and puts
// off each rim with the soonest that it could be hit. On a floor of many triangles, one inside then rules them all out.
//
// Where faces meet, several report one contact, a rounding apart. Taking the least distance would let the order of the
// candidates, and so the caches, pick the normal. Instead all within `kSameDistance` of the nearest are kept, and a
// rule picks among them. What stays true: `limit_` only ever skips impacts that could not be in that set.
namespace ghostrun {
namespace {

// Impacts this close together are one contact, seen from the faces that meet there.
constexpr double kSameDistance = 1e-7;
// A ray has no width to catch an edge with, so faces overlap by this share of an edge.
constexpr double kRaySlack = 1e-9;
constexpr std::size_t kManyFaces = 48;
constexpr double kDropSlack = 0.02;

auto rank_of(const Contact& contact) {
  return std::tuple(contact.gap, contact.body, -contact.normal.y, contact.normal.x, contact.normal.z, contact.point.x,
                    contact.point.y, contact.point.z);
}

double error_of(const EdgePlanes& planes, const Sweep& sweep) {
  return planes.error() + EdgePlanes::error_over(sweep.distance + sweep.span + sweep.radius);
}

// False for most faces that a capsule at rest is further than `reach` from.
bool may_be_near(const Capsule& capsule, const Candidates::NearbyFace& nearby, double reach) {
  const Face& face = nearby.face;
  const Vec3 bottom = capsule.core_bottom() - face.corners[0];
  const double height = dot(face.normal, bottom);
  const double along_core = face.normal.y * capsule.core_length();
  // A core that goes through a face counts, whatever the reach.
  const double room = std::max(capsule.radius + reach, 0.0) + kSearchMargin;
  if (height + std::min(along_core, 0.0) > room || height + std::max(along_core, 0.0) < -room) return false;
  const EdgePlanes& planes = nearby.planes();
  const double error = planes.error() + EdgePlanes::error_over(capsule.height + room);
  return lanes_below(in_all_lanes(room + error), planes.beyond(bottom, capsule.core_length())) == 0;
}

}  // namespace

std::optional<Hit> Narrowphase::first_hit(const Sweep& sweep, Sources sources, const Filter& filter) {
  contenders_.clear();
  // A walker finds the ground about as far down as it last did. A sweep that is cut short there passes most faces of a
  // fine mesh by, and if it hits with room for every tie then that is the answer.
  const bool seeks_ground =
      sweep.direction.y == -1 && sources.fixed != nullptr && sources.fixed->faces.size() > kManyFaces;
  for (double cut = seeks_ground ? std::min(last_drop_ + kDropSlack, sweep.distance) : sweep.distance;;
       cut = sweep.distance) {
    nearest_ = limit_ = cut;
    if (sources.fixed != nullptr) try_all(sweep, *sources.fixed, filter);
    if (sources.moving != nullptr) try_moving(sweep, *sources.moving, filter);
    if (!rims_.empty()) try_rims(sweep);
    if (cut == sweep.distance || limit_ < cut) break;
    contenders_.clear();
  }
  if (contenders_.empty()) return std::nullopt;
  if (seeks_ground) last_drop_ = nearest_;

  const Contender& chosen =
      &contenders_.front() == &contenders_.back() ? contenders_.front() : break_tie(sweep.direction);
  const Impact& impact = chosen.impact;
  return Hit{nearest_,
             impact.point,
             impact.normal,
             chosen.face_normal(sweep.direction),
             chosen.nearby != nullptr ? chosen.nearby->top : impact.point.y,
             chosen.body};
}

inline void Narrowphase::try_all(const Sweep& sweep, const Candidates& source, const Filter& filter) {
  const bool is_straight_up = sweep.direction.y == 1 && sweep.direction.x == 0 && sweep.direction.z == 0;
  if ((is_straight_up ? source.highest_underside : source.highest_face) >= sweep.reach.min.y) {
    const NearbyFace* const faces = source.faces.data();
    source.face_bounds.for_each_near(sweep.core_until(limit_), sweep.radius + kSearchMargin,
                                     [&](std::size_t index) { try_face(sweep, faces[index], filter); });
  }
  if (!source.rounds.empty()) try_rounds(sweep, source.rounds, filter);
}

void Narrowphase::try_moving(const Sweep& sweep, const Candidates& source, const Filter& filter) {
  try_all(sweep, source, filter);
}

inline void Narrowphase::try_face(const Sweep& sweep, const NearbyFace& nearby, const Filter& filter) {
  const Face& face = nearby.face;
  const double drift = dot(face.normal, sweep.direction);
  if (!face.two_sided && drift >= 0) return;

  if (const std::optional<NearEnd> end = near_end(sweep.bottom, sweep.span, face)) {
    const double closing = -drift * end->side;
    const double gap = end->distance - sweep.radius;
    if (closing > kGrazing) {
      // Nothing on the face can be touched before its plane is.
      const double distance = std::max(gap / closing, 0.0);
      if (distance <= limit_ && filter.admits(face.body, *level_)) try_inside(sweep, nearby, *end, distance);
      return;
    }
    if (gap >= 0) return;
  }
  if (sweep.radius > 0 && filter.admits(face.body, *level_)) keep_rim_in_reach(sweep, nearby, 0);
}

// The capsule meets the face's plane after `distance`.
inline void Narrowphase::try_inside(const Sweep& sweep, const NearbyFace& nearby, const NearEnd& end, double distance) {
  const Face& face = nearby.face;
  const Vec3 centre = end.centre + sweep.direction * distance;
  const EdgePlanes& planes = nearby.planes();
  const Lanes beyond = planes.beyond(centre - face.corners[0]);
  const double outside = std::max(std::max(beyond[0], beyond[1]), std::max(beyond[2], beyond[3]));
  const double error = error_of(planes, sweep);
  const double height = std::min(sweep.radius, end.distance);
  if (outside < -error || (outside <= error && face.covers(centre, sweep.radius == 0 ? kRaySlack : 0))) {
    const Vec3 normal = face.normal * end.side;
    return enter({distance, centre - normal * height, normal}, face.body, &nearby);
  }
  if (sweep.radius == 0) return;
  if (sweep.span > 0 && (sweep.direction.x != 0 || sweep.direction.z != 0))
    return keep_rim_in_reach(sweep, nearby, distance);

  // Only this one cap can touch, and it is still that far from the face.
  const double aside = std::max(outside - error, 0.0);
  const double soonest = distance + std::sqrt(aside * aside + height * height) - sweep.radius;
  if (soonest <= limit_ + kSearchMargin) rims_.push_back({&nearby, soonest});
}

void Narrowphase::keep_rim_in_reach(const Sweep& sweep, const NearbyFace& nearby, double soonest) {
  const EdgePlanes& planes = nearby.planes();
  const Lanes nearest = planes.beyond(sweep.bottom - nearby.face.corners[0], sweep.span) +
                        negative_part(planes.along(sweep.direction * limit_));
  if (lanes_below(in_all_lanes(sweep.radius + error_of(planes, sweep)), nearest) == 0)
    rims_.push_back({&nearby, soonest});
}

void Narrowphase::try_rims(const Sweep& sweep) {
  std::swap(rims_.front(), *std::ranges::min_element(rims_, {}, &Rim::soonest));
  for (const auto& [nearby, soonest] : rims_) {
    if (soonest > limit_ + kSearchMargin) continue;
    if (const std::optional<Impact> impact = find_rim_impact(sweep, nearby->face, limit_))
      enter(*impact, nearby->face.body, nearby);
  }
  rims_.clear();
}

void Narrowphase::try_rounds(const Sweep& sweep, std::span<const Round> rounds, const Filter& filter) {
  for (const Round& round : rounds) {
    if (!meet(round.bounds(), sweep.reach) || !filter.admits(round.body, *level_)) continue;
    if (const std::optional<Impact> impact = find_impact(sweep, round, limit_)) enter(*impact, round.body, nullptr);
  }
}

inline void Narrowphase::enter(const Impact& impact, BodyId body, const NearbyFace* nearby) {
  nearest_ = std::min(nearest_, impact.distance);
  limit_ = std::min(limit_, nearest_ + kSameDistance);
  contenders_.push_back({impact, body, nearby});
}

Vec3 Narrowphase::Contender::face_normal(Vec3 direction) const {
  const Vec3 normal = impact.on_rim ? nearby->face.normal : impact.normal;
  return dot(normal, direction) > 0 ? -normal : normal;
}

// An inside before a rim, so that a seam between flush tiles is no edge. Then the face that most opposes the motion,
// which is the one that a slope limit should read. Then file order.
const Narrowphase::Contender& Narrowphase::break_tie(const Vec3& direction) const {
  const auto rank = [&](const Contender& contender) {
    const Vec3 face_normal = contender.face_normal(direction);
    // From above a ridge in a mesh, the underside of its far slope faces us too, but the near slope hides it.
    const bool hidden = face_normal.y < -kSameDistance && contender.impact.normal.y > 0;
    return std::tuple(contender.impact.distance > nearest_ + kSameDistance, contender.impact.on_rim, hidden,
                      dot(face_normal, direction), contender.body,
                      contender.nearby != nullptr ? contender.nearby->face.serial : std::uint64_t{0});
  };
  return *std::ranges::min_element(contenders_, {}, rank);
}

std::optional<Contact> Narrowphase::nearest_contact(const Capsule& capsule, double reach, Sources sources,
                                                    const Filter& filter) const {
  const Bounds near = padded(capsule.bounds(), reach + kSearchMargin);
  const Bounds core{capsule.core_bottom(), raised(capsule.core_bottom(), capsule.core_length())};
  std::optional<Contact> nearest;
  for (const Candidates* source : {sources.fixed, sources.moving}) {
    if (source == nullptr) continue;
    const NearbyFace* const faces = source->faces.data();
    if (source->highest_face >= near.min.y)
      source->face_bounds.for_each_near(
          core, std::max(capsule.radius + reach, 0.0) + kSearchMargin, [&](std::size_t index) {
            if (may_be_near(capsule, faces[index], reach))
              keep_nearer(find_contact(capsule, faces[index].face, reach), filter, nearest);
          });
    for (const Round& round : source->rounds) {
      if (meet(round.bounds(), near)) keep_nearer(find_contact(capsule, round, reach), filter, nearest);
    }
    if (core.min.y > source->highest_solid) continue;
    for (const Candidates::Solid& solid : source->solids) {
      if (!meet(solid.bounds, core)) continue;
      std::optional<Contact> contact = find_deep_contact(capsule, *solid.shape, solid.pose);
      if (contact) contact->body = solid.body;
      keep_nearer(contact, filter, nearest);
    }
  }
  return nearest;
}

void Narrowphase::keep_nearer(const std::optional<Contact>& contact, const Filter& filter,
                              std::optional<Contact>& nearest) const {
  if (!contact || !filter.admits(contact->body, *level_)) return;
  if (!nearest || rank_of(*contact) < rank_of(*nearest)) nearest = contact;
}

}  // namespace ghostrun
