#include "sim/scene_queries.h"

#include <algorithm>

#include "world/closest.h"

namespace ghostrun {
namespace {

// A long cast goes in stretches, each this much longer than the last, so that one that soon hits never looks at the
// rest of the level.
constexpr double kFirstStretch = 4;
constexpr double kStretchGrowth = 4;

Bounds bounds_round(const Volume& volume) {
  return std::visit([](const auto& shape) { return shape.bounds(); }, volume);
}

}  // namespace

Volume round_volume(Vec3 from, Vec3 to, double radius) {
  const bool is_upright = length(horizontal(to - from)) < kTouch;
  if (!is_upright) return Convex{{from, to}, radius};
  return Capsule{raised(from.y <= to.y ? from : to, -radius), radius, std::abs(to.y - from.y) + 2 * radius};
}

Volume moved_by(const Volume& volume, Vec3 offset) {
  const auto* const capsule = std::get_if<Capsule>(&volume);
  return capsule != nullptr ? Volume(capsule->at(capsule->base + offset)) : std::get<Convex>(volume).moved_by(offset);
}

void SceneQueries::list_bodies(const Bounds& region, const QueryFilter& filter) {
  const Level& level = world_.level();
  const auto append = [&](std::span<const BodyId> more) { bodies_.insert(bodies_.end(), more.begin(), more.end()); };
  bodies_.clear();
  if (filter.with_solids) {
    level.fixed_parts().find(padded(region, kSearchMargin), bodies_);
    for (BodyId& part : bodies_) part = level.parts()[part].collider;
    // One that has moved, or become a trigger, is still in that tree.
    std::erase_if(bodies_, [&](BodyId body) { return !world_.is_fixed(body); });
    append(world_.movers_near(region));
    for (const ActorIndex actor : world_.actors_near(region)) bodies_.push_back(world_.body_of(actor));
  }
  if (filter.with_triggers && level.has_triggers()) append(world_.triggers_near(region));
  std::erase_if(bodies_, [&](BodyId body) {
    const LayerMask layer =
        world_.is_actor(body) ? state_.actors[world_.actor_of(body)].layer : level.colliders()[body].layer;
    return body == filter.ignored || (layer & filter.layers) == 0 || std::ranges::count(filter.also_ignored, body) > 0;
  });
  std::ranges::sort(bodies_);
  bodies_.erase(std::unique(bodies_.begin(), bodies_.end()), bodies_.end());
}

bool SceneQueries::meets(const Volume& volume, BodyId body) {
  if (const auto* const capsule = std::get_if<Capsule>(&volume)) {
    if (world_.nearest_contact(*capsule, 0, {.only = body})) return true;
    // A sheet blocks from the front alone, but an overlap finds it from behind too.
    return std::ranges::any_of(world_.pieces_of(body, padded(capsule->bounds(), kSearchMargin)).faces,
                               [&](const auto& nearby) {
                                 Face face = nearby.face;
                                 face.two_sided = std::exchange(face.is_sheet, false);
                                 return face.two_sided && find_contact(*capsule, face, 0);
                               });
  }
  return ghostrun::meets(std::get<Convex>(volume), world_.pieces_of(body, padded(bounds_round(volume), kSearchMargin)));
}

std::optional<Hit> SceneQueries::cast_at(BodyId body, const Volume& volume, Vec3 direction, double distance) {
  if (const auto* const capsule = std::get_if<Capsule>(&volume)) {
    const std::optional<Hit> hit = world_.sweep(*capsule, direction, distance, {.only = body});
    const std::optional<Contact> start = hit ? world_.nearest_contact(*capsule, 0, {.only = body}) : std::nullopt;
    return start && start->gap < 0 ? std::nullopt : hit;
  }
  if (meets(volume, body)) return std::nullopt;
  const Bounds reach = padded(swept(bounds_round(volume), direction * distance), kSearchMargin);
  return first_hit(std::get<Convex>(volume), direction, distance, world_.pieces_of(body, reach));
}

std::span<const Hit> SceneQueries::cast_all(const Volume& volume, Vec3 direction, double distance,
                                            const QueryFilter& filter) {
  list_bodies(padded(swept(bounds_round(volume), direction * distance), kSearchMargin), filter);
  hits_.clear();
  for (const BodyId body : bodies_) {
    if (const std::optional<Hit> hit = cast_at(body, volume, direction, distance)) hits_.push_back(*hit);
  }
  std::ranges::sort(hits_, {}, [](const Hit& hit) { return std::pair(hit.distance, hit.body); });
  return hits_;
}

std::optional<Hit> SceneQueries::cast(const Volume& volume, Vec3 direction, double distance,
                                      const QueryFilter& filter) {
  for (double stretch = kFirstStretch;; stretch *= kStretchGrowth) {
    const std::span hits = cast_all(volume, direction, std::min(stretch, distance), filter);
    if (!hits.empty()) return hits.front();
    if (stretch >= distance) return std::nullopt;
  }
}

std::span<const BodyId> SceneQueries::overlap(const Volume& volume, const QueryFilter& filter) {
  list_bodies(bounds_round(volume), filter);
  std::erase_if(bodies_, [&](BodyId body) { return !meets(volume, body); });
  return bodies_;
}

// As in Unity, two that aren't convex never meet.
std::span<const BodyId> SceneQueries::overlap(BodyId body, const QueryFilter& filter) {
  list_bodies(bounds_of(body), filter);
  std::erase(bodies_, body);
  const std::optional<Volume> own = bodies_.empty() ? std::nullopt : volume_of(body);
  std::erase_if(bodies_, [&](BodyId other) {
    if (own) return !meets(*own, other);
    const std::optional<Volume> theirs = volume_of(other);
    return !theirs || !meets(*theirs, body);
  });
  return bodies_;
}

std::optional<Volume> SceneQueries::volume_of(BodyId body, double inset) const {
  if (world_.is_actor(body)) return world_.capsule_of(world_.actor_of(body));
  const std::span parts = world_.level().parts_of(world_.level().colliders()[body]);
  if (parts.size() != 1) return std::nullopt;
  const Pose pose = world_.pose_of(body);
  if (const auto* const round = std::get_if<Round>(&parts.front().shape()))
    return round_volume(to_world(pose, round->from), to_world(pose, round->to), std::max(round->radius - inset, 0.0));
  const auto* const solid = std::get_if<Polyhedron>(&parts.front().shape());
  if (solid == nullptr) return std::nullopt;
  const Bounds& box = parts.front().bounds;
  const Vec3 centre = (box.min + box.max) / 2;
  const auto shrunk = [&](double half) { return half > inset ? 1 - inset / half : 0; };
  const Vec3 factors{shrunk(box.max.x - centre.x), shrunk(box.max.y - centre.y), shrunk(box.max.z - centre.z)};
  Convex hull;
  for (const Vec3 vertex : solid->vertices)
    hull.points.push_back(to_world(pose, centre + scaled(vertex - centre, factors)));
  return hull;
}

Bounds SceneQueries::bounds_of(BodyId body) const {
  if (world_.is_actor(body)) return world_.capsule_of(world_.actor_of(body)).bounds();
  const Collider& collider = world_.level().colliders()[body];
  const std::span parts = world_.level().parts_of(collider);
  // A turned sphere is no wider.
  if (parts.size() == 1 && std::holds_alternative<Round>(parts.front().shape()))
    return bounds_round(volume_of(body).value());
  return to_world(world_.pose_of(body), collider.bounds);
}

}  // namespace ghostrun
