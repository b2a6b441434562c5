#include "movement/capsule_move.h"

// One slide along the wanted offset would catch on every kerb, and creep up every wall that leans. So a move is three:
//
//          2. sideways
//        +------------->+
//  1. up |              | 3. down        Up and down each take `step_offset` too, so whatever is lower than that
//        o         _____o_____           is passed over, and then stood on.
//     ____________|
//
// That alone would climb any slope, a step at a time. Whether it did can only be told from where it came down, so the
// move is judged afterwards, and if it broke the slope limit it is done again with no step, and with walls for slopes.
//
// What stays true: every sweep stops a skin short, so the capsule never starts one touching anything, and rounding
// can't let it through a face. The rules and their order are PhysX's; each departure is behind a quirk.
namespace ghostrun {
namespace {

constexpr int kMostSlides = 10;
// Below this on both axes, a move has no sideways part.
constexpr double kNoSideways = 1e-6;

constexpr double kLeastHeadroom = 1e-3;
constexpr double kNegligibleShare = 0.01;

bool has_sideways_part(Vec3 offset) { return std::abs(offset.x) > kNoSideways || std::abs(offset.z) > kNoSideways; }

}  // namespace

CapsuleMove::CapsuleMove(const Character& character, const Step& step, Vec3 position, BodyId ignored)
    : character_(character),
      config_(character.config()),
      step_(step),
      filter_(step.others()),
      least_move_(
          std::max(character.quirks().has(Quirk::dropped_small_moves) ? config_.min_move_distance : 0, kRounding)),
      start_(position),
      position_(position) {
  filter_.ignored = ignored;
  step.hits.clear();
}

CapsuleMove::Attempt CapsuleMove::travel(const Vec3& offset) {
  const bool keeps_height = !character_.quirks().has(Quirk::sinks_into_skin);
  Attempt done = attempt(offset, Flatten::none);
  if (keeps_height && done.pressed_down) {
    const std::optional<Hit> ground = sweep(position_, kDown, config_.skin_width);
    if (ground && depth_in_skin(*ground) > 0) done = attempt(offset, Flatten::ceilings);
  }
  if (breaks_slope_limit(offset, done)) done = attempt(offset, Flatten::all);
  if (keeps_height && done.down != kNoHit) lift(depth_in_skin(hit_at(done.down)));
  return done;
}

void CapsuleMove::push(Vec3 offset) { slide(offset, Flatten::none); }

void CapsuleMove::lift(double depth) {
  if (depth <= 0) return;
  const std::optional<Hit> ceiling = sweep(position_, kUp, depth + kLeastHeadroom);
  const double rise = ceiling ? std::max(ceiling->distance - kLeastHeadroom, 0.0) : depth;
  position_.y += rise;
  correction_.y += rise;
}

CapsuleMove::Attempt CapsuleMove::attempt(const Vec3& offset, Flatten flatten) {
  position_ = start_;
  const bool sideways = has_sideways_part(offset);
  Attempt done{.step_used = sideways && offset.y <= 0 ? config_.step_offset : 0};

  // Without its up pass a move still takes the step back, as in PhysX.
  const double rise = flatten == Flatten::all ? 0 : std::max(offset.y, 0.0) + done.step_used;
  if ((sideways ? shift(rise) : slide(kUp * rise, Flatten::none)) != kNoHit) {
    done.hit_above = true;
    done.step_used = std::min(done.step_used, position_.y - start_.y);
  }
  const double height = position_.y;
  done.side = slide(horizontal(offset), flatten);
  done.after_side = position_;
  done.pressed_down = position_.y < height;
  done.down = shift(std::min(offset.y, 0.0) - done.step_used);
  return done;
}

// Collide and slide. It ends once the rest would go against its first direction, or it would bounce to and fro in a
// corner. Returns the last hit.
CapsuleMove::HitIndex CapsuleMove::slide(const Vec3& offset, Flatten flatten) {
  HitIndex last = kNoHit;
  Vec3 remainder = offset;
  Vec3 first_direction;
  double negligible = least_move_;
  for (int sweeps = 0; sweeps < kMostSlides; ++sweeps) {
    const double distance = length(remainder);
    if (distance <= negligible) break;
    const Vec3 direction = remainder / distance;
    if (sweeps == 0) {
      first_direction = direction;
      // A small move that is made must be able to slide too, or a motor in a trough could never start.
      negligible = std::max(negligible, std::min(config_.min_move_distance, distance * kNegligibleShare));
    }
    if (dot(direction, first_direction) <= 0) break;

    const HitIndex stopped = advance(remainder, direction, distance, first_direction);
    if (stopped == kNoHit) break;
    last = stopped;
    const Hit& hit = hit_at(stopped);
    const bool flattened = flatten == Flatten::all || (flatten == Flatten::ceilings && hit.normal.y < 0);
    remainder = along_plane(direction * (distance - room_before(hit)),
                            flattened ? unit_or(horizontal(hit.normal), hit.normal) : hit.normal);
  }
  return last;
}

CapsuleMove::HitIndex CapsuleMove::shift(double rise) {
  if (std::abs(rise) <= least_move_) return kNoHit;
  const Vec3& direction = rise > 0 ? kUp : kDown;
  return advance({0, rise, 0}, direction, std::abs(rise), direction);
}

// One sweep, which looks a skin further than it goes and stops a skin short of a hit.
inline CapsuleMove::HitIndex CapsuleMove::advance(const Vec3& offset, const Vec3& direction, double distance,
                                                  const Vec3& pass_direction) {
  if (character_.quirks().has(Quirk::overlap_launch) && character_.recover(position_, step_, filter_.ignored)) {
    return kNoHit;
  }
  const std::optional<Hit> hit = sweep(position_, direction, distance + config_.skin_width);
  position_ += hit ? direction * room_before(*hit) : offset;
  if (!hit) return kNoHit;
  step_.hits.push_back({*hit, pass_direction});
  return step_.hits.size();
}

bool CapsuleMove::breaks_slope_limit(const Vec3& offset, const Attempt& done) const {
  if (done.down == kNoHit) return false;
  const Hit& down = hit_at(done.down);
  if (offset.y <= 0 && is_steep_face(down) && rises_past_a_step(down)) return true;
  // Stepping up onto an edge too sheer to be ground would be read back as a launch.
  if (position_.y > start_.y + kRounding && down.normal.y <= kLeastGroundNormal &&
      !character_.quirks().has(Quirk::edge_launch) && character_.footing_normal(down, step_).y <= kLeastGroundNormal) {
    return true;
  }
  if (position_.y > start_.y + kRounding && character_.is_too_steep(down.normal) && perches_on_high_edge(down))
    return true;
  if (down.point.y <= start_.y + done.step_used) return false;
  if (done.side != kNoHit) return is_steep_face(hit_at(done.side));

  // A short move can set the round foot on a ledge's edge without meeting its wall, so look ahead for one.
  const double distance = length(horizontal(offset));
  if (distance == 0 || distance >= config_.radius) return false;
  const std::optional<Hit> ahead =
      sweep(done.after_side, horizontal(offset) / distance, config_.radius + config_.skin_width);
  return ahead && is_steep_face(*ahead);
}

// A shelf, an overhang or a log has no steep face that rises past a step, but the round foot would only slide off it.
bool CapsuleMove::perches_on_high_edge(const Hit& down) const {
  if (character_.quirks().has(Quirk::high_edge_jitter) || !is_limited(down.body) ||
      !character_.is_too_steep(character_.footing_normal(down, step_)))
    return false;
  const double step_top = start_.y + config_.step_offset;
  if (down.normal != down.face_normal && down.point.y > step_top) return true;
  if (character_.quirks().has(Quirk::small_faces_climbed)) return false;

  // It is a step after all if, going in from the contact, there is somewhere to stand before it gets too high.
  const Vec3 inward = -unit_or(horizontal(down.normal), {});
  for (const double share : {0.125, 0.25, 0.5, 1.0}) {
    const Vec3 above = raised(down.point + inward * (share * config_.radius), config_.height);
    const std::optional<Hit> top = step_.world.ray(above, kDown, config_.height, {.only = down.body});
    if (top && top->point.y > step_top) return true;
    if (top && !character_.is_too_steep(top->normal)) break;
  }
  return false;
}

bool CapsuleMove::rises_past_a_step(const Hit& slope) const {
  const double step_top = start_.y + config_.step_offset;
  if (slope.face_top > step_top) return true;
  if (character_.quirks().has(Quirk::small_faces_climbed)) return false;

  // The face may be one small part of a long slope, which would then be met where its plane reaches a step's height.
  const Vec3 origin{position_.x, step_top + kTouch, position_.z};
  const double lean = length(horizontal(slope.face_normal));
  const double to_plane = dot(origin - slope.point, slope.face_normal) / lean;
  if (to_plane <= 0) return false;
  const std::optional<Hit> further =
      step_.world.ray(origin, horizontal(slope.face_normal) / -lean, to_plane + config_.skin_width, filter_);
  return further && is_steep_face(*further);
}

bool CapsuleMove::is_steep_face(const Hit& hit) const {
  return hit.face_normal.y > -kRounding && hit.face_normal.y < character_.limit_cosine() - kRounding &&
         is_limited(hit.body);
}

// Whether the slope limit applies to it. PhysX applies it to fixed colliders alone.
bool CapsuleMove::is_limited(BodyId body) const {
  return step_.world.is_fixed(body) ||
         (!step_.world.is_actor(body) && !character_.quirks().has(Quirk::steep_movers_climbed));
}

// Steep ground doesn't count: backing out of its skin would be a way to climb it.
double CapsuleMove::depth_in_skin(const Hit& ground) const {
  const double depth = config_.skin_width - ground.distance;
  return depth > kRounding && !character_.is_too_steep(ground.normal) ? depth : 0;
}

}  // namespace ghostrun
