#include "skills/delivery.h"

#include <fmt/format.h>

#include "core/diagnostic.h"
#include "skills/flight.h"
#include "skills/outcomes.h"
#include "skills/targets.h"

namespace ghostrun {
namespace {

// How many are under way depends on what they hit, so it can't be told when the scenario loads.
void make_room(const SkillUse& use, std::size_t more) {
  const Combat& combat = use.context.combat;
  if (combat.projectiles.size() + combat.unborn.size() + combat.delayed_hits.size() + more <= limits::kLiveProjectiles)
    return;
  throw InputError({},
                   fmt::format("at tick {}, the skill '{}' passes the limit of {} projectiles and delayed hits at once",
                               use.context.tick, use.skill.name, limits::kLiveProjectiles),
                   "lower its 'count', its delays or its 'max_live_time', or cast it less often");
}

void hit_instantly(const SkillUse& use, ActorIndex target) {
  const SkillContext& context = use.context;
  if (!context.is_alive(use.caster) || !context.is_alive(target)) return;
  land_hit(use, target, use.hit_point(target), context.position(target) - context.position(use.caster));
}

void deliver_instantly(const SkillUse& use, const CastTarget& mark, const Heading& heading) {
  const SkillContext& context = use.context;
  announce_effect(use);
  const Tick delay = context.frames_in(use.config.instant.value_or(InstantConfig{}).hit_delay);
  for (const FoundActor& target : collect_targets(use, mark, heading)) {
    if (delay == 0) {
      hit_instantly(use, target.actor);
    } else {
      make_room(use, 1);
      context.combat.delayed_hits.push_back({context.frame + delay, use.caster, use.index, target.actor});
    }
  }
}

// Where each projectile of one cast is sent. That is settled at `activate`, however late it is created.
class Volley {
 public:
  Volley(const SkillUse& use, const CastTarget& mark, const Heading& heading)
      : use_(use), config_(*use.config.projectile), forward_(heading.direction) {
    if (config_.move != Pattern::to_target) return;
    targets_ = collect_targets(use, mark, heading);
    forward_ = yaw_rotation(use.context.world.yaw_of(use.caster)).forward;
  }

  [[nodiscard]] Projectile make(std::uint32_t place) const {
    const SkillContext& context = use_.context;
    const bool skips_delay = is_lone_angled() && use_.skill.has(Quirk::single_shot_no_delay);
    const double delay = skips_delay ? 0 : config_.create_delay + place * config_.between_delay;
    Projectile projectile{
        use_.caster, use_.index, place, context.frame + context.frames_in(delay), {.speed = config_.speed}, forward_};
    if (targets_.empty()) {
      projectile.shot.destination = end_of_range(place);
      return projectile;
    }
    projectile.quarry = targets_[place % targets_.size()].actor;
    projectile.shot.destination = use_.hit_point(projectile.quarry);
    if (use_.skill.has(Quirk::hit_height_from_pivot))
      projectile.shot.destination.y += context.rules.combatant(projectile.quarry).pivot_height;
    projectile.shot.has_target = true;
    projectile.shot.follows = config_.follow;
    projectile.quarry_height = projectile.shot.destination.y - context.position(projectile.quarry).y;
    return projectile;
  }

 private:
  [[nodiscard]] bool is_lone_angled() const { return config_.move == Pattern::angled && config_.count == 1; }

  [[nodiscard]] Vec3 end_of_range(std::uint32_t place) const {
    const Vec3 offset =
        use_.skill.has(Quirk::socket_aims_by_offset) ? from_base(use_, config_.offset) : muzzle_offset(use_);
    // Measured from the caster's axis, so a shot from its hand closes in on where it faces.
    if (config_.move == Pattern::straight || is_lone_angled()) {
      return raised(use_.context.position(use_.caster), offset.y) + forward_ * config_.fizzle_distance;
    }
    const double half = use_.config.targeting_angle / 2;
    const double angle = config_.random_angle || config_.move == Pattern::to_target
                             ? use_.context.fighter(use_.caster).random.between(-half, half)
                             : 2 * half * place / (config_.count - 1) - half;
    return on_caster(use_, offset) + yaw_rotation(angle) * forward_ * config_.fizzle_distance;
  }

  const SkillUse& use_;
  const ProjectileConfig& config_;
  Vec3 forward_;
  std::span<const FoundActor> targets_;
};

}  // namespace

void deliver(const SkillUse& use, const CastTarget& mark, const Heading& heading) {
  if (use.config.valid_targets.items.empty() || !use.context.is_alive(use.caster)) return;
  if (!use.config.projectile) return deliver_instantly(use, mark, heading);
  make_room(use, use.config.projectile->count);
  const Volley volley(use, mark, heading);
  for (std::uint32_t place = 0; place < use.config.projectile->count; ++place) {
    Projectile projectile = volley.make(place);
    if (projectile.created_at > use.context.frame) {
      use.context.combat.unborn.push_back(std::move(projectile));
    } else {
      launch(use, std::move(projectile));
    }
  }
}

void deliver_what_is_due(const SkillContext& context) {
  const auto is_born = [&](const Projectile& projectile) { return projectile.created_at <= context.frame; };
  for (const Projectile& projectile : context.combat.unborn) {
    if (!is_born(projectile)) continue;
    context.pass_turn_to(projectile.caster);
    launch({context, projectile.caster, projectile.skill}, projectile);
  }
  context.settle();
  std::erase_if(context.combat.unborn, is_born);

  const auto is_due = [&](const DelayedHit& hit) { return hit.due_at <= context.frame; };
  for (const DelayedHit& hit : context.combat.delayed_hits) {
    if (!is_due(hit)) continue;
    context.pass_turn_to(hit.caster);
    hit_instantly({context, hit.caster, hit.skill}, hit.target);
  }
  context.settle();
  std::erase_if(context.combat.delayed_hits, is_due);
}

void clear_away(const SkillContext& context) {
  const auto is_orphaned = [&](const auto& pending) { return !context.is_alive(pending.caster); };
  const auto is_gone = [&](const Projectile& projectile) { return projectile.is_over || is_orphaned(projectile); };
  for (Projectile& projectile : context.combat.projectiles) {
    if (is_gone(projectile)) spare_list_of(context, projectile);
  }
  std::erase_if(context.combat.projectiles, is_gone);
  std::erase_if(context.combat.unborn, is_orphaned);
  std::erase_if(context.combat.delayed_hits, is_orphaned);
}

}  // namespace ghostrun
