#include "core/text.h"
#include "sim/landmark.h"
#include "skills/flight.h"
#include "skills/queue.h"

// Walks by name, attacks, and the way round obstacles.
namespace ghostrun {
namespace {

constexpr double kNearAPlace = 1;
constexpr double kSecondsBetweenPlans = 1;
constexpr double kSecondsBetweenRefusals = 0.5;
// A turn counts as made this near to it.
constexpr double kNearATurn = 0.25;
// Controllers brake for their destination, so one that is only a turn is put this far off.
constexpr double kBeyondBraking = 10;
// So that it doesn't stop at the very edge of its range, and lose it as it brakes.
constexpr double kShareOfRange = 0.95;

double range_of(const SkillConfig& skill) {
  double range = skill.max_distance;
  if (!skill.projectile) return range;
  const ProjectileConfig& shot = *skill.projectile;
  if (shot.move != Pattern::to_target) range = std::min(range, shot.fizzle_distance);
  return shot.max_live_time > 0 ? std::min(range, shot.speed * shot.max_live_time) : range;
}

// Whether a straight walk from the mesh to a goal that is off it has floor all the way. A wall only stops it.
bool has_floor_between(World& world, Vec3 edge, Vec3 goal) {
  constexpr double kStride = 0.25;
  constexpr double kDeepestDrop = 1;
  const Vec3 way = horizontal(goal - edge);
  const auto strides = static_cast<int>(length(way) / kStride);
  for (int stride = strides; stride > 0; --stride) {
    const Vec3 above = raised(edge + unit_or(way, {}) * (stride * kStride), kDeepestDrop);
    if (!world.ray(above, -kUp, 2 * kDeepestDrop, {.without_actors = true})) return false;
  }
  return true;
}

}  // namespace

void Simulation::take_errand(const OnceInput& once, ActorIndex actor) {
  if (state_.errands.empty()) state_.errands.resize(state_.actors.size());
  Errand& errand = state_.errands[actor];
  if (once.takes_stick || once.move_to || once.itinerary)
    errand = {.itinerary = {once.itinerary}, .is_to_a_point = once.move_to && model_->role(actor).navigates};
  if (!once.attack || (!*once.attack && !errand.attack)) return;
  errand = {.attack = *once.attack};
  state_.actors[actor].destination.reset();
}

void Simulation::run_errand(const Step& step) {
  Errand& errand = state_.errands[step.actor];
  std::optional<Vec3>& destination = state_.actors[step.actor].destination;
  if (errand.is_to_a_point && destination && is_at_destination(step.actor)) {
    step.events.push_back(
        {.tick = step.tick, .kind = EventKind::arrive, .actor = step.actor, .point = *destination, .name = "point"});
    destination.reset();
  }
  if (errand.itinerary) follow_itinerary(errand, step);
  if (errand.attack) press_attack(errand, step);

  const std::optional<QueuedCast>& queued = state_.combat.fighters[step.actor].queued;
  const std::optional<Vec3> goal = queued && queued->approach ? queued->approach->toward : destination;
  goal && model_->role(step.actor).navigates ? find_way(errand, *goal, step.actor) : errand.way.reset();
}

// On the mesh, the goal may be straight above or below, with the way there still to go.
bool Simulation::is_at_destination(ActorIndex actor) const {
  const ActorState& own = state_.actors[actor];
  if (model_->role(actor).navigates) {
    const std::optional<Way>& way = state_.errands[actor].way;
    const bool is_level_with_it = std::abs(own.destination->y - own.body.position.y) < 2 * own.body.height;
    if (!way || way->has_turns_left() || !way->is_whole || !is_level_with_it) return false;
  }
  return std::visit([&](const auto& typed) { return typed.has_arrived(own.body, *own.destination); },
                    model_->controller(actor));
}

void Simulation::follow_itinerary(Errand& errand, const Step& step) {
  std::optional<Vec3>& destination = state_.actors[step.actor].destination;
  for (; errand.next_place < errand.itinerary->places.size(); ++errand.next_place) {
    const Place& place = errand.itinerary->places[errand.next_place];
    const Landmark landmark(place, *model_);
    destination = landmark.position(*this);
    if (place.id.empty() ? !is_at_destination(step.actor) : !landmark.has(step.actor, kNearAPlace, *this)) return;
    step.events.push_back({.tick = step.tick,
                           .kind = EventKind::arrive,
                           .actor = step.actor,
                           .point = *destination,
                           .name = place.id.empty() ? "point" : interned(place.id)});
    errand.way.reset();
  }
  destination.reset();
  errand = {};
}

void Simulation::press_attack(Errand& errand, const Step& step) {
  ActorState& own = state_.actors[step.actor];
  own.destination.reset();
  const auto [target, slot] = *errand.attack;
  if (!state_.takes_part(target)) return void(errand = {});
  const Body& other = state_.actors[target].body;
  const SkillContext context = skill_context(first_frame_from(state_.tick), step.events);
  const SkillUse use{context, step.actor, model_->rulebook().combatant(step.actor).skills[slot]};
  const SkillConfig& skill = use.config;
  const Vec3 eye = raised(own.body.position, own.body.height / 2);
  const Vec3 line = raised(other.position, other.height / 2) - eye;
  if (length(other.position - own.body.position) > range_of(skill) * kShareOfRange ||
      world_.ray(eye, unit_or(line, kUp), length(line), {.self = step.self, .without_actors = true}) ||
      (skill.projectile && !has_clear_shot(use, target)))
    return void(own.destination = other.position);

  Fighter& fighter = state_.combat.fighters[step.actor];
  const CasterState caster = caster_state_of(step.actor, {});
  if (fighter.queued || fighter.executing || context.frame < fighter.timers[slot].ready_at ||
      step.tick < errand.casts_from ||
      (!skill.perform_while_moving && !skill.force_stop && length(caster.velocity) >= kMovingSpeed))
    return;
  if (length(horizontal(line)) > kTouch) own.body.yaw = wrap_degrees(yaw_of(line));
  place(step.actor);
  fighter.selection = target;
  queue_if_empty(context, step.actor, slot, target, other.position, caster);
  errand.casts_from =
      step.tick +
      (fighter.queued && skill.require.conditions.empty() ? 0 : first_tick_from(kSecondsBetweenRefusals, step.rate));
}

void Simulation::find_way(Errand& errand, Vec3 goal, ActorIndex actor) {
  const Vec3 position = state_.actors[actor].body.position;
  std::optional<Way>& way = errand.way;
  const auto is_past_turn = [&] {
    const Vec3 ahead = horizontal(way->corners[way->next] - position);
    return length(ahead) < kNearATurn || (way->next > 0 && length(ahead) < 1 &&
                                          dot(ahead, way->corners[way->next] - way->corners[way->next - 1]) < 0);
  };
  while (way && way->has_turns_left() && is_past_turn()) ++way->next;
  // The nearer the goal is, the less it may move before the way is stale.
  if (way && state_.tick < way->stale_at && (way->has_turns_left() || way->is_last) &&
      length(goal - way->goal) <= std::max(1.0, length(goal - position) / 4))
    return;

  if (shapes_.empty()) shapes_.resize(state_.actors.size());
  if (!shapes_[actor]) shapes_[actor] = model_->actors()[actor].walker_shape();
  const MeshPath path = pathfinder_.find_path(*shapes_[actor], position, goal);
  // The first corner is where it is. At a whole path's last it goes straight for the goal, which may be off the mesh.
  std::span turns = path.corners.subspan(std::min<std::size_t>(path.corners.size(), 1));
  const bool is_whole = path.is_whole && !path.corners.empty() && has_floor_between(world_, path.corners.back(), goal);
  if (is_whole && !turns.empty() && length(horizontal(turns.back() - goal)) < kNearATurn)
    turns = turns.first(turns.size() - 1);
  way = Way{.goal = goal,
            .stale_at = state_.tick + first_tick_from(kSecondsBetweenPlans, model_->rules().tick_rate),
            .is_whole = is_whole || path.corners.empty()};
  way->count = std::min(turns.size(), way->corners.size());
  way->is_last = way->count == turns.size();
  std::ranges::copy(turns.first(way->count), way->corners.begin());
  while (way->has_turns_left() && is_past_turn()) ++way->next;
  // The mesh keeps clear of a solid, so the last step up to one is taken straight.
  if (!way->is_whole && errand.itinerary && !way->has_turns_left())
    way->is_whole =
        Landmark(errand.itinerary->places[errand.next_place], *model_).is_solid_near(actor, kNearAPlace, *this);
}

void Simulation::steer_along_way(ActorIndex actor, Command& command) const {
  const std::optional<Way>& way = state_.errands[actor].way;
  if (!way || !command.destination) return;
  const Vec3 position = state_.actors[actor].body.position;
  if (way->has_turns_left()) {
    const bool is_the_end = !way->is_whole && way->is_last && way->next + 1 == way->count;
    const Vec3 turn = way->corners[way->next];
    command.destination = is_the_end ? turn : position + unit_or(horizontal(turn - position), {}) * kBeyondBraking;
  } else if (!way->is_whole) {
    command.destination = position;
  }
}

}  // namespace ghostrun
