#include "unity/characters.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>

#include "unity/components.h"

namespace ghostrun {
namespace {

constexpr std::string_view kThirdPersonGuid = "ce7a80d520cacc042b5fe14f373d8173";
constexpr std::string_view kMotorGuid = "0ab79d7f243824f5d9826bd83522c8df";
constexpr std::string_view kFirstPersonInputGuid = "60bca8f58a0b8478e946e6e86658cb29";

// One that is absent keeps the script's default.
void take_fields(const NodePtr& fields, std::initializer_list<std::pair<const char*, double*>> targets) {
  for (const auto& [name, target] : targets) *target = number_at(plain_field(fields, name), "", *target);
}

bool switch_in(const NodePtr& fields, std::string_view name) {
  return number_at(plain_field(fields, name), "", 1) != 0;
}

NodePtr find_script(const Placed& object, std::string_view guid,
                    const std::function<bool(const NodePtr&)>& looks_like) {
  for (const SceneObject* component : object.components) {
    const bool is_on = component->type == unity_class::kScript && number_at(component->fields, "m_Enabled", 1) != 0;
    if (is_on && (text_at(component->fields, "m_Script.guid") == guid || (looks_like && looks_like(component->fields))))
      return component->fields;
  }
  return nullptr;
}

void tune_motor(const NodePtr& script, MotorConfig& motor) {
  motor.use_fixed_update = switch_in(script, "useFixedUpdate");
  const NodePtr movement = plain_field(script, "movement");
  MovementConfig& run = motor.movement;
  take_fields(movement, {{"maxForwardSpeed", &run.max_forward_speed},
                         {"maxSidewaysSpeed", &run.max_sideways_speed},
                         {"maxBackwardsSpeed", &run.max_backwards_speed},
                         {"maxGroundAcceleration", &run.max_ground_acceleration},
                         {"maxAirAcceleration", &run.max_air_acceleration},
                         {"gravity", &run.gravity},
                         {"maxFallSpeed", &run.max_fall_speed}});
  const std::vector keys = items_at(plain_field(movement, "slopeSpeedMultiplier"), "m_Curve");
  if (!keys.empty()) run.slope_speed_curve.clear();
  for (const NodePtr& key : keys)
    run.slope_speed_curve.push_back(
        {number_at(key, "time"), number_at(key, "value"), number_at(key, "inSlope"), number_at(key, "outSlope")});

  const NodePtr jumping = plain_field(script, "jumping");
  motor.jumping.enabled = switch_in(jumping, "enabled");
  take_fields(jumping, {{"baseHeight", &motor.jumping.base_height},
                        {"extraHeight", &motor.jumping.extra_height},
                        {"perpAmount", &motor.jumping.perp_amount},
                        {"steepPerpAmount", &motor.jumping.steep_perp_amount}});
  const NodePtr platform = plain_field(script, "movingPlatform");
  motor.moving_platform = {
      switch_in(platform, "enabled"),
      static_cast<Transfer>(std::clamp(number_at(plain_field(platform, "movementTransfer"), "", 2), 0.0, 3.0))};
  const NodePtr sliding = plain_field(script, "sliding");
  motor.sliding.enabled = switch_in(sliding, "enabled");
  take_fields(sliding, {{"slidingSpeed", &motor.sliding.speed},
                        {"sidewaysControl", &motor.sliding.sideways_control},
                        {"speedControl", &motor.sliding.speed_control}});
}

// Sets the actor's place from an upright capsule, and returns its size.
Capsule place_capsule(const Placed& object, const NodePtr& capsule, ActorConfig& actor) {
  const Vec3 scale = absolute(object.scale());
  const double radius = number_at(capsule, "m_Radius", 0.5) * std::max(scale.x, scale.z);
  const double height = std::max(number_at(capsule, "m_Height", 2) * scale.y, 2 * radius);
  actor.position = raised(to_world(object.matrix, vec3_at(capsule, "m_Center")), -height / 2);
  actor.pivot_height = object.matrix.position.y - actor.position.y;
  actor.yaw = euler_angles_of(object.rotation).y;
  return {{}, radius, height};
}

CharacterConfig character_config_of(const Placed& object, const NodePtr& controller, ActorConfig& actor) {
  const Capsule capsule = place_capsule(object, controller, actor);
  CharacterConfig character{capsule.radius, capsule.height};
  take_fields(controller, {{"skinWidth", &character.skin_width},
                           {"stepOffset", &character.step_offset},
                           {"slopeLimit", &character.slope_limit},
                           {"minMoveDistance", &character.min_move_distance}});
  return character;
}

ActorConfig motor_of(const Placed& object, const NodePtr& controller, const NodePtr& script) {
  ActorConfig actor{.kind = ActorKind::player, .move_space = MoveSpace::actor};
  MotorConfig motor{.character = character_config_of(object, controller, actor)};
  tune_motor(script, motor);
  if (find_script(object, kFirstPersonInputGuid, nullptr)) actor.move_response = MoveResponse::squared;
  actor.controller = motor;
  return actor;
}

ActorConfig third_person_of(const Placed& object, const NodePtr& script, SceneReader& reader, ImportNotes& notes) {
  ActorConfig actor{.kind = ActorKind::player};
  const NodePtr collider = object.enabled(unity_class::kCapsuleCollider);
  const Capsule capsule = place_capsule(object, collider, actor);
  const std::optional<PhysicMaterial> material = material_of(collider, reader);
  if (!material)
    notes.assumed.insert(fmt::format(
        "the physic material of {} is not in the project, and is taken to be the stock ZeroFriction", object.path));
  // The script's defaults, which are not the prefab's.
  ThirdPersonConfig character{.radius = capsule.radius,
                              .height = capsule.height,
                              .mass = number_at(object.enabled(unity_class::kRigidbody), "m_Mass", 1),
                              .jump_power = 12,
                              .ground_check_distance = 0.1};
  if (material)
    std::tie(character.friction, character.friction_combine) = std::pair(material->friction, material->combine);
  character.avatar_scale *= std::abs(object.scale().z);
  take_fields(script, {{"movingTurnSpeed", &character.moving_turn_speed},
                       {"stationaryTurnSpeed", &character.stationary_turn_speed},
                       {"jumpPower", &character.jump_power},
                       {"gravityMultiplier", &character.gravity_multiplier},
                       {"runCycleLegOffset", &character.run_cycle_leg_offset},
                       {"moveSpeedMultiplier", &character.move_speed_multiplier},
                       {"animSpeedMultiplier", &character.anim_speed_multiplier},
                       {"groundCheckDistance", &character.ground_check_distance}});
  notes.assumed.insert(fmt::format("{} is given the stock animator, on an avatar of Ethan's size", object.path));
  actor.controller = character;
  return actor;
}

}  // namespace

std::string stock_prefab_text(std::string_view guid) {
  const auto part = [](int type, int id, std::string_view fields) {
    return fmt::format("--- !u!{} &{}\nPart: {{m_GameObject: {{fileID: 1}}, {}}}\n", type, id, fields);
  };
  const auto third_person = [&](const char* name, int transform, int script, int capsule, double ground_check) {
    return "%YAML 1.1\n" + part(1, 1, fmt::format("m_Name: {}", name)) + part(4, transform, "m_Father: {fileID: 0}") +
           part(114, script,
                fmt::format("m_Script: {{guid: {}}}, m_JumpPower: 6, m_GroundCheckDistance: {}", kThirdPersonGuid,
                            ground_check)) +
           part(136, capsule, "m_Radius: 0.3, m_Height: 1.6, m_Center: {y: 0.8}, m_Material: {fileID: 2}") +
           part(134, 2, "dynamicFriction: 0, frictionCombine: 2");
  };
  if (guid == "7737647c22c1fc64a88d5cd030c352ce")
    return third_person("ThirdPersonController", 408730, 11469404, 13615390, 0.3);
  if (guid == "54eb5844754051b40a918a84c33b7c1a")
    return third_person("AIThirdPersonController", 436670, 11450346, 13654204, 0.2);
  if (guid != "9d4133d5d30b644bd87802a347eaccbe") return "";
  return "%YAML 1.1\n" + part(1, 1, "m_Name: First Person Controller") + part(4, 400002, "m_Father: {fileID: 0}") +
         part(143, 14300000, "m_Height: 2, m_Radius: 0.4, m_StepOffset: 0.4, m_SkinWidth: 0.05, m_MinMoveDistance: 0") +
         part(114, 11400002,
              "movement: {maxForwardSpeed: 6, maxSidewaysSpeed: 6, maxBackwardsSpeed: 6, maxGroundAcceleration: 20, "
              "maxAirAcceleration: 15, gravity: 20, "
              "slopeSpeedMultiplier: {m_Curve: [{time: -90, value: 1}, {time: 0, value: 1}, {time: 90, value: 0}]}}, "
              "jumping: {extraHeight: 1}, sliding: {slidingSpeed: 10}") +
         part(114, 2, fmt::format("m_Script: {{guid: {}}}", kFirstPersonInputGuid));
}

std::optional<PhysicMaterial> material_of(const NodePtr& collider, SceneReader& reader) {
  if (id_at(collider, "m_Material") == 0) return PhysicMaterial{};
  const NodePtr fields = reader.stored_object(text_at(collider, "m_Material.guid"), id_at(collider, "m_Material"));
  if (!fields) return std::nullopt;
  return PhysicMaterial{
      std::max(number_at(plain_field(fields, "dynamicFriction"), "", 0.6), 0.0),
      static_cast<FrictionCombine>(std::clamp(number_at(plain_field(fields, "frictionCombine"), ""), 0.0, 3.0))};
}

std::optional<ActorConfig> classic_character_of(const Placed& object, SceneReader& reader, ImportNotes& notes) {
  const NodePtr script = find_script(object, kThirdPersonGuid, [](const NodePtr& fields) {
    return plain_field(fields, "stationaryTurnSpeed") && plain_field(fields, "jumpPower");
  });
  if (script && object.enabled(unity_class::kCapsuleCollider)) return third_person_of(object, script, reader, notes);
  const NodePtr controller = object.enabled(unity_class::kCharacterController);
  const NodePtr motor = find_script(object, kMotorGuid, [](const NodePtr& fields) {
    return plain_field(plain_field(fields, "movement"), "maxForwardSpeed") != nullptr;
  });
  return controller && motor ? std::optional(motor_of(object, controller, motor)) : std::nullopt;
}

ActorConfig bare_character_of(const Placed& object, const NodePtr& controller) {
  ActorConfig actor{.kind = ActorKind::player};
  actor.controller = CharacterBodyConfig{character_config_of(object, controller, actor)};
  return actor;
}

ActorConfig rigid_body_of(const Placed& object, const Bounds& extent, const PhysicMaterial& material) {
  const Vec3 size = extent.max - extent.min;
  const double radius = std::max(std::min({size.x, size.y, size.z}) / 2, 0.01);
  const SceneObject* const body = object.find(unity_class::kRigidbody);
  const NodePtr fields = body != nullptr ? as_the_engine_has_them("Rigidbody", body->fields) : nullptr;
  ActorConfig actor{
      .yaw = euler_angles_of(object.rotation).y, .pivot_height = -extent.min.y, .kind = ActorKind::player};
  actor.position =
      object.matrix.position + yaw_rotation(actor.yaw) * raised(horizontal(extent.min + extent.max) / 2, extent.min.y);
  actor.controller = RigidBodyConfig{radius,
                                     std::max(size.y, 2 * radius),
                                     std::max(number_at(fields, "m_Mass", 1), 1e-4),
                                     std::max(number_at(fields, "m_Drag"), 0.0),
                                     number_at(fields, "m_UseGravity", 1) != 0,
                                     material.friction,
                                     material.combine};
  return actor;
}

}  // namespace ghostrun
