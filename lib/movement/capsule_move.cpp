#include "movement/capsule_move.h"

namespace ghostrun {
namespace {

constexpr int kMostSlides = 10;
// Below this on both axes, a move has no sideways part.
constexpr double kNoSideways = 1e-6;
// Keeps a face that is exactly vertical, or exactly at a limit, on one side of it whatever the rounding.
constexpr double kRounding = 1e-9;
constexpr double kLeastHeadroom = 1e-3;

bool has_sideways_part(Vec3 offset) { return std::abs(offset.x) > kNoSideways || std::abs(offset.z) > kNoSideways; }

}  // namespace

CapsuleMove::CapsuleMove(const Character& character, const Step& step, Vec3 position, BodyId ignored)
    : character_(character),
      config_(character.config()),
      step_(step),
      filter_(step.others()),
      start_(position),
      position_(position) {
  filter_.ignored = ignored;
  step.hits.clear();
}

void CapsuleMove::travel(Vec3 offset) {
  const bool keeps_height = !character_.quirks().has(Quirk::sinks_into_skin);
  Attempt done = attempt(offset, Flatten::none);
  if (keeps_height && done.pressed_down && depth_in_skin(sweep(position_, kDown, config_.skin_width)) > 0) {
    done = attempt(offset, Flatten::ceilings);
  }
  if (breaks_slope_limit(offset, done)) done = attempt(offset, Flatten::all);
  if (keeps_height) lift(depth_in_skin(done.down));
}

void CapsuleMove::push(Vec3 offset) { pass(offset, kMostSlides, Flatten::none); }

void CapsuleMove::lift(double depth) {
  if (depth <= 0) return;
  const std::optional<Hit> ceiling = sweep(position_, kUp, depth + kLeastHeadroom);
  const double rise = ceiling ? std::max(ceiling->distance - kLeastHeadroom, 0.0) : depth;
  position_.y += rise;
  correction_.y += rise;
}

CapsuleMove::Attempt CapsuleMove::attempt(Vec3 offset, Flatten flatten) {
  position_ = start_;
  const bool sideways = has_sideways_part(offset);
  Attempt done{.step_used = sideways && offset.y <= 0 ? config_.step_offset : 0};

  // Without its up pass a move still takes the step back, as in PhysX.
  if (flatten != Flatten::all &&
      pass(kUp * (std::max(offset.y, 0.0) + done.step_used), sideways ? 1 : kMostSlides, Flatten::none)) {
    done.step_used = std::min(done.step_used, position_.y - start_.y);
  }
  const double height = position_.y;
  done.side = pass(horizontal(offset), kMostSlides, flatten);
  done.after_side = position_;
  done.pressed_down = position_.y < height;
  done.down = pass(kUp * (std::min(offset.y, 0.0) - done.step_used), 1, flatten);
  return done;
}

// Returns the last hit.
std::optional<Hit> CapsuleMove::pass(Vec3 offset, int most_sweeps, Flatten flatten) {
  std::optional<Hit> last;
  const Quirks quirks = character_.quirks();
  Vec3 remainder = offset;
  Vec3 first_direction;
  for (int sweeps = 0; sweeps < most_sweeps; ++sweeps) {
    const double distance = length(remainder);
    const bool may_drop = sweeps > 0 || quirks.has(Quirk::dropped_small_moves);
    if (distance <= std::max(may_drop ? config_.min_move_distance : 0, kRounding)) break;
    const Vec3 direction = remainder / distance;
    if (sweeps == 0) first_direction = direction;
    if (dot(direction, first_direction) <= 0) break;
    if (quirks.has(Quirk::overlap_launch) && character_.recover(position_, step_, filter_.ignored)) break;

    const std::optional<Hit> hit = sweep(position_, direction, distance + config_.skin_width);
    if (!hit) {
      position_ += remainder;
      break;
    }
    last = hit;
    step_.hits.push_back({*hit, first_direction});
    const double advance = std::max(hit->distance - config_.skin_width, 0.0);
    position_ += direction * advance;
    const bool flattened = flatten == Flatten::all || (flatten == Flatten::ceilings && hit->normal.y < 0);
    remainder = along_plane(direction * (distance - advance),
                            flattened ? unit_or(horizontal(hit->normal), hit->normal) : hit->normal);
  }
  return last;
}

bool CapsuleMove::breaks_slope_limit(Vec3 offset, const Attempt& done) const {
  if (!done.down) return false;
  if (offset.y <= 0 && is_steep_face(done.down) && done.down->face_top - start_.y > config_.step_offset) return true;
  if (done.down->point.y <= start_.y + done.step_used) return false;
  if (done.side) return is_steep_face(done.side);

  // A short move can set the round foot on a ledge's edge without meeting its wall, so look ahead for one.
  const double distance = length(horizontal(offset));
  if (distance == 0 || distance >= config_.radius) return false;
  return is_steep_face(sweep(done.after_side, horizontal(offset) / distance, config_.radius + config_.skin_width));
}

bool CapsuleMove::is_steep_face(const std::optional<Hit>& hit) const {
  return hit && step_.world.is_fixed(hit->body) && hit->face_normal.y > -kRounding &&
         hit->face_normal.y < character_.limit_cosine() - kRounding;
}

// Steep ground doesn't count: backing out of its skin would be a way to climb it.
double CapsuleMove::depth_in_skin(const std::optional<Hit>& ground) const {
  if (!ground) return 0;
  const double depth = config_.skin_width - ground->distance;
  return depth > kRounding && !character_.is_too_steep(ground->normal) ? depth : 0;
}

std::optional<Hit> CapsuleMove::sweep(Vec3 from, Vec3 direction, double distance) const {
  return step_.world.sweep(character_.capsule_at(from), direction, distance, filter_);
}

}  // namespace ghostrun
