#include "unity/components.h"

#include <map>

#include "config/writer.h"
#include "core/text.h"
#include "scenario/rewrite.h"
#include "yaml/packing.h"

namespace ghostrun {
namespace {

using Role = KnownComponent::Role;

const std::map<int, KnownComponent>& built_in_components() {
  static const std::map<int, KnownComponent> all{
      {unity_class::kBoxCollider, {"BoxCollider", Role::collider}},
      {unity_class::kSphereCollider, {"SphereCollider", Role::collider}},
      {unity_class::kCapsuleCollider, {"CapsuleCollider", Role::collider}},
      {unity_class::kMeshCollider, {"MeshCollider", Role::collider}},
      {unity_class::kTerrainCollider, {"TerrainCollider", Role::collider}},
      {unity_class::kWheelCollider, {"WheelCollider", Role::collider}},
      {unity_class::kCamera, {"Camera", Role::simulated}},
      {unity_class::kRigidbody, {"Rigidbody", Role::simulated}},
      {unity_class::kCharacterController, {"CharacterController", Role::simulated}},
      {unity_class::kAnimator, {"Animator", Role::shown}},
      {23, {"MeshRenderer", Role::shown}},
      {82, {"AudioSource", Role::shown}},
      {96, {"TrailRenderer", Role::shown}},
      {108, {"Light", Role::shown}},
      {111, {"Animation", Role::shown}},
      {120, {"LineRenderer", Role::shown}},
      {137, {"SkinnedMeshRenderer", Role::shown}},
      {198, {"ParticleSystem", Role::shown}},
      {212, {"SpriteRenderer", Role::shown}},
      {223, {"Canvas", Role::shown}},
      {225, {"CanvasGroup", Role::shown}},
      {59, {"HingeJoint", Role::joint}},
      {138, {"FixedJoint", Role::joint}},
      {144, {"CharacterJoint", Role::joint}},
      {145, {"SpringJoint", Role::joint}},
      {153, {"ConfigurableJoint", Role::joint}},
      {50, {"Rigidbody2D", Role::missing}},
      {75, {"ConstantForce", Role::missing}},
      {195, {"NavMeshAgent", Role::simulated}},
      {191, {"OffMeshLink", Role::missing}},
      {208, {"NavMeshObstacle", Role::missing}},
      {320, {"PlayableDirector", Role::missing}},
  };
  return all;
}

// By the first eight digits of their scripts' guids.
const std::map<std::string_view, KnownComponent>& package_components() {
  static const std::map<std::string_view, KnownComponent> all{
      {"62899f85", {"PlayerInput", Role::simulated}},
      {"72ece51f", {"CinemachineBrain", Role::simulated}},
      {"45e653ba", {"CinemachineVirtualCamera", Role::simulated}},
      {"f9dfa5b6", {"CinemachineCamera", Role::simulated}},
      {"319d2fe3", {"CinemachineFreeLook", Role::simulated}},
      {"fa715579", {"CinemachineTransposer", Role::simulated}},
      {"9384ab86", {"CinemachineOrbitalTransposer", Role::simulated}},
      {"6ad98045", {"CinemachineFramingTransposer", Role::simulated}},
      {"bd6043bd", {"Cinemachine3rdPersonFollow", Role::simulated}},
      {"f4044717", {"CinemachineComposer", Role::simulated}},
      {"b617507d", {"CinemachineFollow", Role::simulated}},
      {"3b5d7c08", {"CinemachineOrbitalFollow", Role::simulated}},
      {"625c14ee", {"CinemachineThirdPersonFollow", Role::simulated}},
      {"886251e9", {"CinemachinePositionComposer", Role::simulated}},
      {"f38bda98", {"CinemachineRotationComposer", Role::simulated}},
      {"62d54399", {"CinemachinePanTilt", Role::simulated}},
      {"89875cdc", {"CinemachineInputAxisController", Role::simulated}},
      {"3c9beda5", {"CinemachinePOV", Role::simulated}},
      {"fb7194dc", {"CinemachineInputProvider", Role::simulated}},
      {"36d1163f", {"CinemachineHardLockToTarget", Role::simulated}},
      {"1e8b78ac", {"CinemachineHardLookAt", Role::simulated}},
      {"a4c41ac9", {"CinemachineSameAsFollowTarget", Role::simulated}},
      {"4afa82ae", {"CinemachineRotateWithFollowTarget", Role::simulated}},
      {"180ecf9b", {"CinemachineImpulseSource", Role::shown}},
      {"fe87c0e1", {"Image", Role::shown}},
      {"1344c3c8", {"RawImage", Role::shown}},
      {"5f7201a1", {"Text", Role::shown}},
      {"f4688fdb", {"TextMeshProUGUI", Role::shown}},
      {"9541d86e", {"TextMeshPro", Role::shown}},
      {"4e29b1a8", {"Button", Role::shown}},
      {"67db9e8f", {"Slider", Role::shown}},
      {"9085046f", {"Toggle", Role::shown}},
      {"8233d903", {"ProBuilderMesh"}},
      {"bb977b12", {"PolyShape"}},
      {"1ca002da", {"ProBuilderShape"}},
      {"76c392e4", {"EventSystem"}},
      {"4f231c4f", {"StandaloneInputModule"}},
      {"01614664", {"InputSystemUIInputModule"}},
      {"f70555f1", {"the UI library"}},
      {"f5f67c52", {"the UI library"}},
      {"00000000", {"UIDocument"}},
      {"a79441f3", {"UniversalAdditionalCameraData"}},
      {"474bcb49", {"UniversalAdditionalLightData"}},
      {"23c1ce4f", {"HDAdditionalCameraData"}},
      {"7a68c43f", {"HDAdditionalLightData"}},
      {"17251560", {"Volume"}},
      {"948f4100", {"PostProcessLayer"}},
      {"8b9a305e", {"PostProcessVolume"}},
      {"7a5ac11c", {"NavMeshSurface"}},
      {"ac0b09e7", {"CinemachinePipeline"}},
      {"68bb026f", {"CinemachineBasicMultiChannelPerlin"}},
      {"00b2d199", {"CinemachineImpulseListener"}},
      {"e501d18b", {"CinemachineCollider"}},
      {"dbe43d66", {"CinemachineDeoccluder"}},
      {"a076c17f", {"CinemachineFreeLookModifier"}},
      {"44d70cc2", {"CinemachineCameraOffset"}},
      {"d5a57f76", {"NetworkObject"}},
      {"e96cb606", {"NetworkTransform"}},
  };
  return all;
}

template <class Key>
const KnownComponent* find_in(const std::map<Key, KnownComponent>& all, const Key& key) {
  const auto found = all.find(key);
  return found == all.end() ? nullptr : &found->second;
}

}  // namespace

const KnownComponent* find_component(int type, std::string_view script_guid) {
  return type == unity_class::kScript ? find_in(package_components(), script_guid.substr(0, 8))
                                      : find_in(built_in_components(), type);
}

const KnownComponent* find_component(const SceneObject& component) {
  return find_component(component.type, text_at(component.fields, "m_Script.guid"));
}

bool has_role(const SceneObject& component, KnownComponent::Role role) {
  const KnownComponent* const known = find_component(component);
  return known != nullptr && known->role == role;
}

NodePtr as_the_engine_has_them(std::string_view name, const NodePtr& fields) {
  NodePtr moved = fields;
  const auto move = [&](std::string_view from, std::string_view to) {
    if (const NodePtr value = field_at(fields, from)) moved = with_key(moved, to, value);
  };
  move("field of view", "fieldOfView");
  move("m_LinearDamping", "m_Drag");
  move("TrackerSettings.BindingMode", "BindingMode");
  // Unity keeps these, often stale, in the other modes too.
  constexpr double kInvokesEvents = 2;
  if (name == "PlayerInput" && number_at(fields, "m_NotificationBehavior") != kInvokesEvents)
    moved = with_key(moved, "m_ActionEvents", nullptr);
  if (name == "CinemachineCamera") {
    move("Target.TrackingTarget", "Follow");
    if (number_at(fields, "Target.CustomLookAtTarget") != 0) move("Target.LookAtTarget", "LookAt");
    moved =
        with_key(with_key(moved, "Target", nullptr), "Priority", Writer::write(number_at(fields, "Priority.m_Value")));
  }
  if (const std::vector axes = items_at(fields, "m_ControllerManager.Controllers"); axes.size() >= 2) {
    const auto gain = [&](std::size_t axis) {
      return Writer::write(number_at(axes[axis], "Enabled", 1) * number_at(axes[axis], "Input.Gain"));
    };
    moved = with_key(moved, "Gain", with_key(with_key(share({.kind = Node::Kind::map}), "x", gain(0)), "y", gain(1)));
  }
  return moved;
}

std::string plain_field_name(std::string_view name) {
  std::string plain = lower_case(name.substr(name.starts_with("m_") ? 2 : 0));
  std::erase(plain, '_');
  return plain;
}

NodePtr plain_field(const NodePtr& fields, std::string_view name) {
  if (fields && fields->is_packed) return plain_field(unpacked(fields), name);
  const std::string wanted = plain_field_name(name);
  for (std::size_t index = 0; fields && index < fields->keys.size(); ++index) {
    if (plain_field_name(fields->keys[index]->text) == wanted) return fields->items[index];
  }
  return nullptr;
}

}  // namespace ghostrun
