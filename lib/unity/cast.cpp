#include "unity/cast.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.h"
#include "unity/characters.h"
#include "unity/components.h"

namespace ghostrun {
namespace {

class Casting {
 public:
  using Host = BehaviourWriter::Host;

  Casting(const std::vector<Placed>& objects, BehaviourWriter* behaviours, std::optional<std::size_t> chosen,
          SceneReader& reader, ColliderMaker& colliders, ImportNotes& notes)
      : objects_(objects),
        behaviours_(behaviours),
        chosen_(chosen),
        reader_(reader),
        colliders_(colliders),
        notes_(notes) {}

  std::vector<CastMember> run() {
    for (std::size_t index = 0; index < objects_.size(); ++index) add_character(index);
    if (behaviours_ != nullptr) add_player_without_controller();
    std::ranges::stable_sort(cast_, std::greater(), [&](const CastMember& member) { return claim_of(member.object); });
    if (cast_.size() < 2) return cast_;
    const PlayerClaim best = claim_of(cast_.front().object);
    if (!best.is_any())
      notes_.assumed.insert(
          "no character is tagged Player or holds the main camera, so all are players: name one with --actor");
    for (CastMember& member : cast_) {
      if (best.is_any() && claim_of(member.object) != best) member.actor.kind = ActorKind::npc;
    }
    return cast_;
  }

 private:
  // The signs that an object is the player, the surest first.
  struct PlayerClaim {
    bool is_chosen = false;
    bool is_active = false;
    bool is_tagged = false;
    bool reads_input = false;
    bool holds_camera = false;
    bool is_named = false;

    [[nodiscard]] bool is_any() const { return is_chosen || is_tagged || reads_input || holds_camera || is_named; }
    auto operator<=>(const PlayerClaim&) const = default;  // NOLINT(readability-implicit-bool-conversion)
  };

  template <class Test>
  [[nodiscard]] bool any_under(std::size_t index, Test test) const {
    return test(objects_[index]) ||
           std::ranges::any_of(objects_[index].children, [&](std::size_t child) { return any_under(child, test); });
  }

  [[nodiscard]] PlayerClaim claim_of(std::size_t index) const {
    const Placed& object = objects_[index];
    std::size_t root = index;
    while (objects_[root].parent) root = *objects_[root].parent;
    const auto reads_input = [&](const Placed& one) { return behaviours_ != nullptr && behaviours_->reads_input(one); };
    return {root == chosen_,
            object.is_active,
            any_under(index, [](const Placed& one) { return one.tag == "Player"; }),
            reads_input(object),
            any_under(index, [](const Placed& one) { return one.tag == "MainCamera" && one.is_active; }),
            lower_case(object.name).starts_with("player")};
  }

  void add_character(std::size_t index) {
    const Placed& object = objects_[index];
    if (object.is_removed) return;
    ImportNotes own;
    const SceneObject* const controller = object.find(unity_class::kCharacterController);
    std::optional<CastMember> member;
    if (const std::optional<ActorConfig> classic = classic_character_of(object, reader_, own)) {
      member = {index, *classic, Host::classic,
                controller != nullptr ? controller : object.find(unity_class::kCapsuleCollider)};
    } else if (controller != nullptr && (behaviours_ != nullptr || object.enabled(controller->type))) {
      member = {index, bare_character_of(object, controller->fields), Host::character, controller};
      if (behaviours_ == nullptr)
        own.assumed.insert(object.path + " has no script that came along, so nothing moves it");
    }
    if (!member) return;
    if (object.is_lost) notes_.skipped.emplace(object.path + " (character)", "it is inside something that is missing");
    if (!object.is_active && behaviours_ == nullptr)
      notes_.harmless.emplace(object.path + " (character)", "its object is inactive");
    if (object.is_lost || (!object.is_active && behaviours_ == nullptr)) return;
    notes_.assumed.merge(own.assumed);
    cast_.push_back(*member);
  }

  // The one with the best claim, if that is better than any character's.
  void add_player_without_controller() {
    const auto has_script = [&](const Placed& one) { return behaviours_->has_script(one); };
    const auto worth = [&](std::size_t index) {
      const PlayerClaim claim = claim_of(index);
      const bool has_body = objects_[index].find(unity_class::kRigidbody) != nullptr ||
                            objects_[index].find(unity_class::kCharacterController) != nullptr;
      const bool is_likely =
          has_body ? claim.is_any()
                   : has_script(objects_[index]) &&
                         (objects_[index].tag == "Player" || index == chosen_ ||
                          (claim.is_named && claim.reads_input) || lower_case(objects_[index].name) == "player");
      return std::tuple(is_likely, claim.is_chosen, has_body, claim);
    };
    std::optional<std::size_t> best;
    for (std::size_t index = 0; index < objects_.size(); ++index) {
      const Placed& object = objects_[index];
      if (!object.is_there() || object.transform->type == unity_class::kRectTransform) continue;
      if ((object.find(unity_class::kRigidbody) != nullptr || has_script(object) ||
           object.find(unity_class::kCharacterController) != nullptr) &&
          (!best || worth(index) > worth(*best)))
        best = index;
    }
    if (best && std::get<0>(worth(*best)) && std::ranges::count(cast_, *best, &CastMember::object) == 0)
      add_rigid_body(*best);
  }

  // Its capsules come first, and then the tallest.
  void add_rigid_body(std::size_t index) {
    const Placed& root = objects_[index];
    const Pose frame{root.matrix.position, yaw_rotation(euler_angles_of(root.rotation).y)};
    const SceneObject* body = nullptr;
    Bounds extent{{-0.5, -1, -0.5}, {0.5, 1, 0.5}};
    const auto rank = [](const SceneObject* collider, const Bounds& bounds) {
      return std::pair(collider->type == unity_class::kCapsuleCollider, bounds.max.y - bounds.min.y);
    };
    (void)any_under(index, [&](const Placed& part) {
      for (const SceneObject* collider : part.components) {
        if (!has_role(*collider, KnownComponent::Role::collider) || number_at(collider->fields, "m_IsTrigger") != 0 ||
            number_at(collider->fields, "m_Enabled", 1) == 0 || part.is_active != root.is_active)
          continue;
        try {
          const ColliderMaker::Made made = colliders_.make(part, *collider);
          const Rotation turn = made.config.sphere ? frame.rotation : euler_rotation(made.config.rotation);
          const Bounds own = to_world(to_local(frame, Pose{made.config.position, turn}), made.bounds);
          if (body == nullptr || rank(collider, own) > rank(body, extent))
            std::tie(body, extent) = std::pair(collider, own);
        } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): it is noted with the level's colliders.
        }
      }
      return false;
    });
    if (body == nullptr || (body->type != unity_class::kCapsuleCollider && body->type != unity_class::kSphereCollider))
      notes_.assumed.insert(root.path + (body == nullptr
                                             ? " has no collider that can be had, so it gets a capsule 2 m tall"
                                             : " gets the upright capsule that fits in its collider"));
    if (root.find(unity_class::kRigidbody) == nullptr)
      notes_.assumed.insert(root.path +
                            " is moved by its transform, and gets a kinematic Rigidbody, so it sets triggers off");
    const PhysicMaterial material =
        body != nullptr ? material_of(body->fields, reader_).value_or(PhysicMaterial{}) : PhysicMaterial{};
    cast_.push_back({index, rigid_body_of(root, extent, material), Host::rigid_body, body});
  }

  const std::vector<Placed>& objects_;
  BehaviourWriter* behaviours_;
  std::optional<std::size_t> chosen_;
  SceneReader& reader_;
  ColliderMaker& colliders_;
  ImportNotes& notes_;
  std::vector<CastMember> cast_;
};

}  // namespace

std::vector<CastMember> find_cast(const std::vector<Placed>& objects, BehaviourWriter* behaviours,
                                  std::optional<std::size_t> chosen, SceneReader& reader, ColliderMaker& colliders,
                                  ImportNotes& notes) {
  return Casting(objects, behaviours, chosen, reader, colliders, notes).run();
}

}  // namespace ghostrun
