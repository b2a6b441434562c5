#include "gate/touches.h"

#include <set>

namespace ghostrun {
namespace {

// Beyond the skin, for a trace's rounding and a rigid body's gap.
constexpr double kTouchSlack = 0.01;
constexpr double kLevelNormal = 0.5;

double skin_of(const ControllerConfig& controller) {
  return std::visit(
      [](const auto& config) {
        if constexpr (requires { config.character; }) return config.character.skin_width;
        return 0.0;
      },
      controller);
}

// Nothing for an actor that is dead, inactive, or not in the trace.
std::optional<Capsule> capsule_in(const Trace& trace, const Model& model, ActorIndex actor, Tick tick) {
  const Track* const track = trace.find_track(model.actors()[actor].id);
  if (track == nullptr || !(track->value_at(tick, "health") > 0) || !trace.is_active_at(tick, track->actor))
    return std::nullopt;
  const Capsule capsule{track->position_at(tick), model.capsule(actor).radius, track->value_at(tick, "height")};
  return is_finite(raised(capsule.base, capsule.height)) ? std::optional(capsule) : std::nullopt;
}

// By the trace, since the stage has only how the level starts.
LevelState level_in(const Trace& trace, const Level& level, Tick tick) {
  LevelState state;
  for (BodyId body = 0; !trace.colliders.empty() && body < level.built().size(); ++body) {
    const ColliderTrack* const recorded = trace.find_collider(level.colliders()[body].name);
    if (recorded == nullptr) continue;
    const Pose pose = recorded->track.pose_at(tick);
    if (recorded->is_enabled_at(tick) && is_finite(pose.position + pose.rotation.up)) {
      state.placed.push_back({body, pose, pose});
    } else {
      state.disabled.push_back(body);
    }
  }
  return state;
}

std::set<BodyId> colliders_near(const Bounds& region, World& world) {
  std::set<BodyId> bodies;
  std::vector<std::uint32_t> parts;
  world.level().fixed_parts().find(region, parts);
  for (const std::uint32_t part : parts) bodies.insert(world.level().parts()[part].collider);
  for (const BodyId body : world.triggers_near(region)) bodies.insert(body);
  for (const BodyId body : world.movers_near(region)) bodies.insert(body);
  return bodies;
}

}  // namespace

std::vector<Touch> find_touches(const Scenario& stage, const Trace& trace, const std::string& actor, Tick tick) {
  const Model& model = *stage.model;
  const auto self = stage.actors.find(actor);
  const std::optional<Capsule> capsule =
      self != stage.actors.end() ? capsule_in(trace, model, self->second, tick) : std::nullopt;
  if (!capsule) return {};
  World world(model.level(), std::vector<Capsule>(model.actors().size()), Queries::exact);
  world.pose_colliders(time_of(tick, trace.tick_rate), time_of(tick, trace.tick_rate));
  world.apply(level_in(trace, *model.level(), tick));

  const double reach = skin_of(model.actors()[self->second].controller) + kTouchSlack;
  std::vector<Touch> touches;
  const auto feel = [&](BodyId body, const std::string& name, bool is_trigger) {
    const std::optional<Contact> contact = world.nearest_contact(*capsule, is_trigger ? 0 : reach, {.only = body});
    if (!contact) return;
    Touch::Side side = Touch::Side::against;
    if (std::abs(contact->normal.y) > kLevelNormal) side = contact->normal.y > 0 ? Touch::Side::on : Touch::Side::under;
    touches.push_back({is_trigger ? Touch::Side::in : side, name});
  };
  for (const BodyId body : colliders_near(padded(capsule->bounds(), reach + kSearchMargin), world)) {
    const Collider& collider = model.level()->colliders()[body];
    const bool is_its_own = !model.scene().is_empty() && model.scene().objects()[body].actor == self->second;
    if (!is_its_own) feel(body, collider.name, collider.trigger);
  }
  for (ActorIndex other = 0; other < model.actors().size(); ++other) {
    const std::optional<Capsule> body = other != self->second ? capsule_in(trace, model, other, tick) : std::nullopt;
    if (!body || !meet(padded(body->bounds(), 1), capsule->bounds())) continue;
    world.place_actor(other, *body, 0);
    feel(world.body_of(other), model.actors()[other].id, false);
  }
  return touches;
}

}  // namespace ghostrun
