#include "world/world.h"

#include <algorithm>

#include "core/inlining.h"
#include "world/stock_queries.h"

namespace ghostrun {
namespace {

constexpr double kEverywhere = 1e100;

}  // namespace

World::World(std::shared_ptr<const Level> level, std::span<const Capsule> actors, Queries queries)
    : level_(std::move(level)),
      first_actor_(static_cast<BodyId>(level_->colliders().size())),
      colliders_(first_actor_),
      has_movers_(!level_->moving_colliders().empty()),
      actors_(actors.size(), {.fixed = FixedCache(colliders_)}),
      narrowphase_(*level_),
      unowned_fixed_(colliders_) {
  for (ColliderStatus& spare : std::span(colliders_).subspan(level_->built().size())) spare.is_enabled = false;
  std::vector<Broadphase::Entry> entries;
  for (const BodyId body : level_->moving_colliders()) {
    Mover& moved = add_mover(body);
    moved.entry = entries.size();
    entries.push_back({moved.travel, body});
  }
  for (ActorIndex actor = 0; actor < actors.size(); ++actor) {
    actors_[actor].capsule = actors[actor];
    entries.push_back({actors[actor].bounds(), body_of(actor)});
  }
  // A lone actor is taken to be everywhere, which saves following it.
  has_one_moving_body_ = entries.size() == 1 && movers_.empty();
  if (has_one_moving_body_) entries.front().bounds = padded({{}, {}}, kEverywhere);
  moving_ = Broadphase(entries);
  if (queries == Queries::stock) stock_ = std::make_unique<StockQueries>(*level_, colliders_, actors.size());
}

World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

void World::place_actor(ActorIndex actor, const Capsule& capsule, double yaw) {
  actors_[actor].capsule = capsule;
  actors_[actor].yaw = yaw;
  actors_[actor].is_present = true;
  if ((has_one_moving_body_ && !stock_) || !is_finite(capsule.base)) return;
  if (!has_one_moving_body_) move_entry(level_->moving_colliders().size() + actor, capsule.bounds());
  if (stock_) stock_->place_actor(body_of(actor), capsule);
}

void World::remove_actor(ActorIndex actor) {
  actors_[actor].is_present = false;
  if (stock_) stock_->remove_actor(body_of(actor));
}

Pose World::pose_of(BodyId body) const {
  if (body >= first_actor_) {
    const Actor& actor = actors_[body - first_actor_];
    return {actor.capsule.base, yaw_rotation(actor.yaw)};
  }
  return is_fixed(body) ? level_->colliders()[body].pose : mover(body).now;
}

Pose World::earlier_pose_of(BodyId body) const {
  return body >= first_actor_ || is_fixed(body) ? pose_of(body) : mover(body).earlier;
}

[[GHOSTRUN_FLATTEN]] std::optional<Hit> World::sweep(const Capsule& capsule, const Vec3& direction, double distance,
                                                     const Filter& filter) {
  if (!std::isfinite(dot(capsule.base, direction) + distance)) return std::nullopt;
  if (stock_) [[unlikely]]
    return stock_->sweep(capsule, direction, distance, filter);
  const Sweep sweep(capsule, direction, distance);
  return narrowphase_.first_hit(sweep, gather(sweep.reach, filter), filter);
}

std::optional<Contact> World::nearest_contact(const Capsule& capsule, double reach, const Filter& filter) {
  if (!is_finite(capsule.base)) return std::nullopt;
  const Narrowphase::Sources sources = gather(padded(capsule.bounds(), reach + kSearchMargin), filter);
  return narrowphase_.nearest_contact(capsule, reach, sources, filter);
}

[[GHOSTRUN_FLATTEN]] std::optional<Contact> World::find_touch(const Capsule& capsule, const Filter& filter,
                                                              bool with_fixed) {
  if (!is_finite(capsule.base)) return std::nullopt;
  const Narrowphase::Sources sources = gather(padded(capsule.bounds(), kTouch + kSearchMargin), filter, with_fixed);
  std::optional<Contact> contact = narrowphase_.nearest_contact(capsule, kTouch, sources, filter);
  if (!contact && filter.ignored == kNoBody) actors_[filter.self - first_actor_].fixed.clear_capsule = capsule;
  return contact;
}

inline Narrowphase::Sources World::gather(const Bounds& region, const Filter& filter, bool with_fixed) {
  Narrowphase::Sources sources;
  if (with_fixed && filter.only == kNoBody) [[likely]] {
    sources.fixed = filter.self == kNoBody ? &unowned_fixed_.find_once(*level_, region)
                                           : &actors_[filter.self - first_actor_].fixed.find(*level_, region);
  }
  const bool asker_is_alone =
      (has_one_moving_body_ && filter.self != kNoBody) || (filter.without_actors && movers_.empty());
  if (filter.only != kNoBody || !(asker_is_alone || filter.fixed_only)) {
    gather_moving(region, filter);
    sources.moving = &moving_nearby_;
  }
  return sources;
}

void World::move_entry(std::size_t index, const Bounds& bounds) {
  if (moving_.move(index, bounds)) searched_ = {};
}

// The questions of one actor's step come together and from one place, so one search serves them all.
std::span<const BodyId> World::find_moving(const Bounds& region) {
  constexpr double kSpare = 0.5;
  constexpr double kWidestKept = 8;
  if (!encloses(searched_, region) ||
      searched_.max.x - searched_.min.x + searched_.max.z - searched_.min.z > kWidestKept) {
    searched_ = padded(region, kSpare);
    found_.clear();
    moving_.find(padded(searched_, kSearchMargin), found_);
  }
  return found_;
}

void World::gather_moving(const Bounds& region, const Filter& filter) {
  moving_nearby_.reset(region);
  if (filter.only != kNoBody) {
    if (is_actor(filter.only) || is_present(filter.only)) gather_body(filter.only);
    return;
  }
  for (const BodyId body : find_moving(region)) {
    if (!filter.admits(body, *level_)) continue;
    if (is_actor(body) ? is_present(body) : colliders_[body].moves && filter.admits(colliders_[body]))
      gather_body(body);
  }
}

void World::gather_body(BodyId body) {
  if (body >= first_actor_) {
    const Capsule& capsule = actors_[body - first_actor_].capsule;
    const Vec3 bottom = capsule.core_bottom();
    moving_nearby_.rounds.push_back({bottom, raised(bottom, capsule.core_length()), capsule.radius, body});
    return;
  }
  gather_parts(level_->colliders()[body], pose_of(body));
}

void World::gather_parts(const Collider& collider, const Pose& pose) {
  for (const Part& part : level_->parts_of(collider)) moving_nearby_.add(part, pose);
}

const Candidates& World::pieces_of(BodyId body, const Bounds& region) {
  gather_moving(region, {.only = body});
  return moving_nearby_;
}

std::span<const ActorIndex> World::actors_near(const Bounds& region) {
  listed_.clear();
  moving_.find(padded(region, kSearchMargin), listed_);
  std::erase_if(listed_, [&](BodyId body) {
    return body < first_actor_ || !is_present(body) || !meet(capsule_of(body - first_actor_).bounds(), region);
  });
  for (BodyId& body : listed_) body -= first_actor_;
  std::ranges::sort(listed_);
  return listed_;
}

std::span<const BodyId> World::triggers_near(const Bounds& region, BodyId asker) {
  listed_.clear();
  level_->fixed_triggers().find(padded(region, kSearchMargin), listed_);
  std::erase_if(listed_, [&](BodyId body) { return colliders_[body].moves; });
  return keep_colliders(region, true, asker);
}

std::span<const BodyId> World::movers_near(const Bounds& region, BodyId asker) {
  listed_.clear();
  return keep_colliders(region, false, asker);
}

// Adds the moving colliders to `listed_`, and filters it by our own test: Bullet's depends on its history.
std::span<const BodyId> World::keep_colliders(const Bounds& region, bool triggers, BodyId asker) {
  if (has_movers_) {
    const auto fixed = static_cast<std::ptrdiff_t>(listed_.size());
    moving_.find(padded(region, kSearchMargin), listed_);
    const auto is_no_mover = [&](BodyId body) { return is_actor(body) || is_fixed(body); };
    listed_.erase(std::remove_if(listed_.begin() + fixed, listed_.end(), is_no_mover), listed_.end());
  }
  std::erase_if(listed_, [&](BodyId body) {
    const Collider& collider = level_->colliders()[body];
    if (collider.trigger != triggers || !Filter{.self = asker}.admits(colliders_[body])) return true;
    if (is_fixed(body)) return !meet(to_world(collider.pose, collider.bounds), region);
    return !meet(triggers ? mover(body).passage : mover(body).travel, region);
  });
  std::ranges::sort(listed_);
  return listed_;
}

}  // namespace ghostrun
