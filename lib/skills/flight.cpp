#include "skills/flight.h"

#include <algorithm>
#include <utility>

#include "skills/outcomes.h"
#include "skills/paths.h"

namespace ghostrun {
namespace {

// A projectile stops this far short of an obstacle, so that the next cast starts on the near side of it.
constexpr double kStandOff = 1e-5;
constexpr int kMostReboundsAFrame = 32;

Vec3 short_of(const Path& path, const Hit& obstacle) { return path.at(std::max(obstacle.distance - kStandOff, 0.0)); }

// One projectile's frame.
class FlightFrame {
 public:
  // No actor has moved further than `stride` since the last frame.
  FlightFrame(const Arena& arena, Projectile& projectile, double stride)
      : use_{arena, projectile.caster, projectile.skill},
        config_(*use_.config.projectile),
        logic_(*use_.skill.logic),
        projectile_(projectile),
        shot_(projectile.shot),
        stride_(stride) {}

  void fly() {
    const Arena& arena = use_.arena;
    if (const std::optional<Shove> shove = std::exchange(projectile_.shove, std::nullopt)) {
      if (shove->crushes || !logic_.rebound(shot_, shove->normal)) return end(shove->point, true);
    }
    if (shot_.follows) shot_.destination = raised(arena.position(projectile_.quarry), projectile_.quarry_height);
    double seconds = 1 / arena.frame_rate;
    for (int leg = 0; leg < kMostReboundsAFrame && seconds > 0 && !projectile_.is_over; ++leg) {
      seconds *= fly_leg(seconds, leg == 0);
    }
    const bool is_too_old =
        config_.max_live_time > 0 && arena.frame - projectile_.created_at >= arena.frames_in(config_.max_live_time);
    if (!projectile_.is_over && shot_.has_target && !has(Quirk::unit_ray) && logic_.is_spent(shot_)) reach_target();
    if (!projectile_.is_over && (is_too_old || logic_.is_spent(shot_))) end(shot_.position, false);
  }

 private:
  [[nodiscard]] bool has(Quirk quirk) const { return use_.skill.has(quirk); }

  void end(Vec3 point, bool on_obstacle) {
    projectile_.is_over = true;
    fizzle(use_, point, shot_.position, on_obstacle);
  }

  // It has arrived when it is near, but a point on the top of a head is not hit until it is reached.
  void reach_target() {
    Path rest = path_between(shot_.position, shot_.destination, config_.ray_width);
    rest.distance += kTouch;
    if (const std::optional<Hit> obstacle = obstacle_on(rest)) rest.distance = obstacle->distance;
    hit_actors(rest, false);
  }

  [[nodiscard]] std::optional<Hit> obstacle_on(Path path) const {
    path.radius = projectile_.clearance;
    return first_obstacle(use_, path);
  }

  // Up to the first obstacle. Returns the share of the time that a rebound has left over.
  double fly_leg(double seconds, bool is_first) {
    if (config_.lock_y) shot_.destination.y = shot_.position.y;
    Vec3 goal = logic_.advance(shot_, seconds);
    if (config_.lock_y) goal.y = shot_.position.y;
    const Path move = path_between(shot_.position, goal, config_.ray_width);
    Path cast = move;
    // A little further, so that a move which ends right on a surface meets it whatever the rounding.
    if (move.distance > 0) cast.distance = has(Quirk::unit_ray) ? 1 : move.distance + kTouch;

    const std::optional<Hit> obstacle = obstacle_on(cast);
    if (obstacle && !has(Quirk::targets_before_obstacles)) cast.distance = obstacle->distance;
    hit_actors(cast, is_first);
    if (projectile_.is_over) return 0;
    shot_.position = obstacle ? short_of(cast, *obstacle) : goal;
    if (!obstacle) return 0;

    if (logic_.rebound(shot_, obstacle->normal)) return 1 - obstacle->distance / move.distance;
    if (has(Quirk::fizzle_past_wall)) shot_.position = goal;
    end(has(Quirk::fizzle_past_wall) ? goal : obstacle->point, true);
    return 0;
  }

  [[nodiscard]] bool can_hit(ActorIndex actor) const {
    return actor != use_.caster && use_.can_hit(actor) && std::ranges::count(projectile_.pierced, actor) == 0;
  }

  // An actor that it is in, or that has moved through it since the last frame.
  [[nodiscard]] std::optional<Vec3> run_into_by(ActorIndex actor, const Path& cast) const {
    World& world = use_.arena.world;
    if (const std::optional<Vec3> point = overlap_with(world, actor, cast)) return point;
    const Vec3 moved = use_.arena.position(actor) - use_.arena.fighter(actor).last_seen;
    const Path as_it_sees = path_between(cast.origin + moved, cast.origin, cast.radius);
    const bool was_in = as_it_sees.distance > 0 && overlap_with(world, actor, as_it_sees);
    return was_in || entry_into(world, actor, as_it_sees) ? std::optional(cast.origin) : std::nullopt;
  }

  void hit_actors(const Path& cast, bool is_first_leg) {
    const Arena& arena = use_.arena;
    const bool feels_bodies = is_first_leg && !has(Quirk::unit_ray);
    const bool is_blocked_by_any = has(Quirk::first_collider_only);
    std::vector<Find>& found = arena.scratch.on_path;
    found.clear();
    for (const ActorIndex actor : actors_along(arena.world, cast, feels_bodies ? stride_ : 0)) {
      const bool counts = can_hit(actor);
      if (const std::optional<Vec3> point = counts && feels_bodies ? run_into_by(actor, cast) : std::nullopt) {
        found.push_back({0, actor, *point});
      } else if (const std::optional<Find> entry =
                     counts || is_blocked_by_any ? entry_into(arena.world, actor, cast) : std::nullopt) {
        found.push_back(*entry);
      }
    }
    std::sort(found.begin(), found.end());
    if (is_blocked_by_any && found.size() > 1) found.resize(1);

    for (const Find& find : found) {
      // An earlier one's secondary hit may have killed it.
      if (!can_hit(find.actor)) continue;
      land_hit(use_, find.actor, find.point, cast.direction);
      projectile_.is_over = config_.destroy_on_hit || !arena.is_alive(use_.caster);
      if (projectile_.is_over) return;
      note_pierced(find.actor);
    }
  }

  void note_pierced(ActorIndex actor) {
    std::vector<std::vector<ActorIndex>>& spares = use_.arena.scratch.spare_lists;
    if (projectile_.pierced.capacity() == 0 && !spares.empty()) {
      projectile_.pierced = std::move(spares.back());
      spares.pop_back();
    }
    projectile_.pierced.push_back(actor);
  }

  Use use_;
  const ProjectileConfig& config_;
  const ProjectileLogic& logic_;
  Projectile& projectile_;
  Shot& shot_;
  double stride_;
};

void shove(const Use& use, Projectile& projectile) {
  World& world = use.arena.world;
  const Path here{projectile.shot.position, kUp, 0, projectile.clearance};
  for (const BodyId mover : world.movers_near(here.sphere_at(0).bounds())) {
    if ((world.level().colliders()[mover].layer & use.skill.obstacles) == 0) continue;
    // As the mover sees it, the projectile comes to meet it.
    const Path approach = path_between(world.carried_by(mover, here.origin), here.origin, here.radius);
    if (approach.distance <= kTouch) continue;
    const std::optional<Hit> hit =
        world.sweep(approach.sphere_at(0), approach.direction, approach.distance + kTouch, {.only = mover});
    if (!hit) continue;
    const Path pushed = path_between(here.origin, short_of(approach, *hit), here.radius);
    const std::optional<Hit> behind =
        world.sweep(pushed.sphere_at(0), pushed.direction, pushed.distance + kTouch,
                    {.ignored = mover, .without_actors = true, .layers = use.skill.obstacles});
    projectile.shot.position = behind ? short_of(pushed, *behind) : pushed.at(pushed.distance);
    projectile.shove = behind ? Shove{behind->point, behind->normal, true} : Shove{hit->point, hit->normal};
    return;
  }
}

}  // namespace

Vec3 muzzle_offset(const Use& use) {
  const ProjectileConfig& config = *use.config.projectile;
  return config.socket == kNone ? config.offset : use.arena.rules.combatant(use.caster).sockets.at(config.socket);
}

Vec3 muzzle_of(const Use& use) {
  const World& world = use.arena.world;
  return to_world(world.pose_of(world.body_of(use.caster)), muzzle_offset(use));
}

void launch(const Use& use, Projectile projectile) {
  const Arena& arena = use.arena;
  if (!arena.is_alive(use.caster)) return;
  Shot& shot = projectile.shot;
  shot.position = muzzle_of(use);
  projectile.id = ++arena.combat.projectiles_made;
  projectile.number = ++arena.fighter(use.caster).shots_made;
  announce(use, EventKind::effect);
  if (!arena.is_alive(use.caster)) return;

  const Capsule& body = arena.world.capsule_of(use.caster);
  const Vec3 shoulder =
      raised(body.base, std::clamp(muzzle_offset(use).y, body.radius, body.radius + body.core_length()));
  const Path arm = path_between(shoulder, shot.position);
  const std::optional<Hit> wall = use.skill.has(Quirk::muzzle_past_wall)
                                      ? std::nullopt
                                      : first_obstacle(use, {arm.origin, arm.direction, arm.distance + kTouch});
  if (wall && wall->distance < arm.distance - kTouch) return fizzle(use, wall->point, short_of(arm, *wall), true);
  // Right on a surface, such as the floor, it could not tell which side it is on.
  if (wall) {
    shot.destination += short_of(arm, *wall) - shot.position;
    shot.position = short_of(arm, *wall);
  }

  if (use.config.projectile->lock_y) shot.destination.y = shot.position.y;
  // A sphere that starts in the floor would catch on every seam in it.
  projectile.clearance = use.config.projectile->ray_width;
  if (const std::optional<Hit> floor =
          projectile.clearance > 0 ? first_obstacle(use, {shot.position, kDown, projectile.clearance + kSearchMargin})
                                   : std::nullopt) {
    projectile.clearance = std::max(floor->distance - kSearchMargin, 0.0);
  }
  use.skill.logic->launch(shot);
  arena.combat.projectiles.push_back(std::move(projectile));
}

void shove_projectiles(const Arena& arena) {
  if (arena.world.level().moving_colliders().empty()) return;
  for (Projectile& projectile : arena.combat.projectiles) {
    const Use use{arena, projectile.caster, projectile.skill};
    const bool is_crushed = projectile.shove && projectile.shove->crushes;
    if (!use.skill.has(Quirk::unit_ray) && !is_crushed) shove(use, projectile);
  }
}

void fly_projectiles(const Arena& arena) {
  const auto actors = static_cast<ActorIndex>(arena.combat.fighters.size());
  double stride_squared = 0;
  for (ActorIndex actor = 0; actor < actors; ++actor) {
    stride_squared = std::max(stride_squared, length_squared(arena.position(actor) - arena.fighter(actor).last_seen));
  }
  for (Projectile& projectile : arena.combat.projectiles) {
    if (arena.is_alive(projectile.caster)) FlightFrame(arena, projectile, std::sqrt(stride_squared)).fly();
  }
  for (ActorIndex actor = 0; actor < actors; ++actor) arena.fighter(actor).last_seen = arena.position(actor);
}

}  // namespace ghostrun
