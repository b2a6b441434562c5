#include "movement/character.h"

#include "core/trig.h"
#include "movement/capsule_move.h"
#include "movement/recovery.h"
#include "movement/shove.h"

namespace ghostrun {
namespace {

CharacterConfig at_least_a_sphere(CharacterConfig config) {
  config.height = std::max(config.height, 2 * config.radius);
  return config;
}

}  // namespace

Character::Character(const CharacterConfig& config, Quirks quirks)
    : config_(at_least_a_sphere(config)), quirks_(quirks), limit_cosine_(sin_cos(config.slope_limit).cos) {}

Vec3 Character::move(Vec3& position, const Vec3& offset, const Step& step, BodyId ignored) const {
  CapsuleMove moving(*this, step, position, ignored);
  moving.travel(offset);
  position = moving.position();
  return moving.correction();
}

MoveResult Character::move_and_report(Vec3& position, const Vec3& offset, const Step& step, BodyId ignored) const {
  CapsuleMove moving(*this, step, position, ignored);
  const CapsuleMove::Attempt done = moving.travel(offset);
  position = moving.position();
  return {done.hit_above, done.side != CapsuleMove::kNoHit,
          done.down != CapsuleMove::kNoHit ? std::optional(moving.hit_at(done.down)) : std::nullopt};
}

void Character::yield_to_movers(Vec3& position, Vec3 start, const Step& step, BodyId ignored) const {
  if (!step.world.has_movers()) return;
  for (const BodyId mover : step.world.movers_near(capsule_at(position).bounds(), step.self)) {
    if (mover == ignored) continue;
    if (const std::optional<Vec3> offset = push_by(mover, capsule_at(position), start, config_.skin_width, step))
      give_way(position, *offset, mover, step, 0);
  }
}

void Character::yield_between_frames(Vec3& position, const Step& step, BodyId ignored) const {
  if (!step.world.has_movers()) return;
  for (const BodyId mover : step.world.movers_near(capsule_at(position).bounds(), step.self)) {
    const Capsule capsule = capsule_at(position);
    std::optional<Vec3> offset =
        mover != ignored ? push_by(mover, capsule, position, config_.skin_width, step) : std::nullopt;
    if (!offset) continue;
    // It may have been let in a little way in the ticks before.
    const std::optional<Contact> sunk = step.world.nearest_contact(capsule, 0, {.only = mover});
    if (sunk && config_.skin_width - sunk->gap > length(*offset))
      offset = unit_or(*offset, {}) * (config_.skin_width - sunk->gap);
    give_way(position, *offset, mover, step, config_.skin_width + config_.radius / 2);
  }
}

void Character::give_way(Vec3& position, Vec3 offset, BodyId mover, const Step& step, double least_alone) const {
  if (const auto through = push_through_crowd(capsule_at(position), offset, config_.skin_width, mover, step)) {
    position = *through;
  } else if (length(offset) >= least_alone) {
    CapsuleMove shoved(*this, step, position, mover);
    shoved.push(offset);
    position = shoved.position();
  }
}

bool Character::recover(Vec3& position, const Step& step, BodyId ignored) const {
  Filter filter = step.others();
  filter.ignored = ignored;
  const Capsule capsule = capsule_at(position);
  if (!(step.self != kNoBody ? step.world.touching(capsule, filter)
                             : step.world.nearest_contact(capsule, kTouch, filter)))
    return false;
  position = find_clear_position(step.world, capsule, config_.skin_width, filter);
  return true;
}

std::optional<Hit> Character::settle(Vec3& position, const Step& step) const {
  // Straight up, so that a capsule placed on a slope stays over the spot that was meant.
  constexpr int kMostLifts = 4;
  for (int lifts = 0; lifts < kMostLifts; ++lifts) {
    const std::optional<Contact> sunk = step.world.nearest_contact(capsule_at(position), -kTouch, step.others());
    if (!sunk) break;
    if (quirks_.has(Quirk::overlap_launch) || sunk->normal.y <= kRounding || is_too_steep(sunk->normal)) break;
    position.y -= sunk->gap / sunk->normal.y;
  }

  const std::optional<Hit> ground =
      step.world.sweep(capsule_at(position), kDown, config_.step_offset + config_.skin_width, step.others());
  if (!ground) return std::nullopt;
  const Filter ground_alone{.only = ground->body};
  if (step.world.nearest_contact(capsule_at(position), -kTouch, ground_alone)) return ground;
  CapsuleMove lifted(*this, step, position, kNoBody);
  if (ground->distance < config_.skin_width - kRounding) lifted.lift(config_.skin_width - ground->distance);
  position = lifted.position();
  return ground;
}

Vec3 Character::footing_normal(const Hit& hit, const Step& step) const {
  const bool is_step_edge = !quirks_.has(Quirk::slow_step_refused) && is_too_steep(hit.normal) &&
                            !is_too_steep(hit.face_normal) && has_tread_below(hit, step);
  return is_step_edge ? hit.face_normal : hit.normal;
}

// Tells a step from a ledge, whose edge must stay slippery. A riser may lean, so it looks at several distances out.
bool Character::has_tread_below(const Hit& edge, const Step& step) const {
  const Vec3 outward = unit_or(horizontal(edge.normal), {});
  for (const double share : {0.02, 0.25, 0.5, 1.0}) {
    const std::optional<Hit> tread = step.world.ray(edge.point + outward * (share * config_.radius), kDown,
                                                    config_.step_offset + kTouch, step.others());
    if (tread && !is_too_steep(tread->normal)) return true;
  }
  return false;
}

Vec3 Character::without_step_lift(Vec3 velocity, Vec3 ground_normal) const {
  if (velocity.y <= 0) return velocity;
  const bool is_slope = ground_normal.y > 0 && !is_too_steep(ground_normal);
  const double climb = is_slope ? -dot(horizontal(velocity), ground_normal) / ground_normal.y : 0;
  return {velocity.x, std::clamp(climb, 0.0, velocity.y), velocity.z};
}

bool Character::is_too_steep(Vec3 ground_normal) const { return ground_normal.y <= limit_cosine_ + kRounding; }

}  // namespace ghostrun
