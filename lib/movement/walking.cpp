#include "movement/walking.h"

#include "movement/unity_math.h"

namespace ghostrun {
namespace {

constexpr double kArrivalDistance = 0.02;
constexpr double kArrivalSpeed = 1;
// A rise that falls short of the intended by more than this, in m/s, was blocked.
constexpr double kBlockedSpeed = 0.001;

// A collision may slow a motor but not turn it, which is why walls are sticky.
Vec3 kept_of(Vec3 heading, Vec3 actual) {
  if (unity::is_zero(heading)) return {};
  return heading * std::clamp(dot(actual, heading) / length_squared(heading), 0.0, 1.0);
}

// There was no ground to be held to, so the push is taken back, but never into a ceiling.
void take_back(double push_down, const Character& character, Body& body, const Step& step) {
  const std::optional<Hit> ceiling = step.world.sweep(body.capsule(), kUp, push_down, step.others());
  body.position.y += ceiling ? std::max(ceiling->distance - character.config().skin_width, 0.0) : push_down;
}

bool slid_up_a_slope(const Step& step) {
  return std::ranges::any_of(step.hits,
                             [](const MoveHit& met) { return met.direction.y == 0 && met.hit.normal.y > kRounding; });
}

}  // namespace

void find_first_foothold(const Character& character, bool boards, Body& body, Foothold& hold, const Step& step) {
  if (character.quirks().has(Quirk::cold_start)) return;
  if (const std::optional<Hit> ground = character.settle(body.position, step)) {
    hold.footing = {character.footing_normal(*ground, step), ground->face_normal, ground->point, ground->body};
  }
  hold.grounded = hold.footing.holds();
  if (hold.grounded && boards) {
    hold.platform.board(hold.footing.body, step.world);
    hold.platform.drop_anchor(body, step.world);
    hold.platform.is_new = false;
  }
}

void go_with_the_level(const Character& character, bool rides, Body& body, const Foothold& hold, const Step& step) {
  const Vec3 start = body.position;
  if (rides) hold.platform.carry(body, character, step);
  // With this quirk the move itself will recover, and that will be read back as velocity.
  if (character.quirks().has(Quirk::overlap_launch)) return;
  if (step.is_first_in_tick)
    character.yield_to_movers(body.position, start, step, rides ? hold.platform.body : kNoBody);
  character.recover(body.position, step);
}

Stride stride(const Character& character, bool boards, Vec3 velocity, Body& body, Foothold& hold, const Step& step) {
  // Pushing down holds it to the ground over stairs and crests.
  Vec3 offset = velocity * step.dt();
  const double push_down = std::max(character.config().step_offset, length(horizontal(offset)));
  if (hold.grounded) offset.y -= push_down;
  const Vec3 start = body.position;
  const Vec3 correction = character.move(body.position, offset, step);

  const Vec3 actual = (body.position - start - correction) * step.rate;
  const bool fell_short = actual.y < velocity.y - kBlockedSpeed;
  Stride done{.hit_ceiling = fell_short && actual.y >= 0};
  body.velocity = kept_of(horizontal(velocity), actual);
  body.velocity.y = fell_short && actual.y < 0 ? velocity.y : actual.y;  // The push down is not its own velocity.

  find_footing(character, step, hold.footing);
  // A rising move has no down pass. If a slope's lift counted as velocity too, it would rise, and never land, for ever.
  if (!hold.grounded && !hold.footing.holds() && !character.quirks().has(Quirk::uphill_glide) && slid_up_a_slope(step))
    body.velocity.y = std::min(body.velocity.y, std::max(velocity.y, 0.0));
  if (boards) hold.platform.board(hold.footing.body, step.world);
  if (hold.grounded == hold.footing.holds()) return done;
  hold.grounded = hold.footing.holds();
  done.change = hold.grounded ? Stride::Change::landed : Stride::Change::fell;
  step.emit(hold.grounded ? EventKind::land : EventKind::fall);
  if (!hold.grounded) take_back(push_down, character, body, step);
  return done;
}

void WalkingController::be_pushed(Body& body, Foothold& hold, const Push& push, const Step& step) const {
  const Vec3 start = body.position;
  body.position = plough(body.capsule(), push, character_.config().skin_width, step).position;
  // One that rides on its shover must not be carried the same way again.
  if (hold.platform.body == push.by) hold.platform.anchored_at.position += body.position - start;
}

bool WalkingController::has_arrived(const Body& body, Vec3 destination) {
  return length(horizontal(destination - body.position)) < kArrivalDistance &&
         length(horizontal(body.velocity)) < kArrivalSpeed;
}

}  // namespace ghostrun
