#include "unity/hierarchy.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace ghostrun {
namespace {

constexpr std::size_t kDeepestHierarchy = 1000;

class Placer {
 public:
  Placer(const SceneObjects& scene, const Placed& frame)
      : objects_(scene.objects), frame_(frame), placed_as_(objects_.size()) {}

  std::vector<Placed> run() {
    for (std::size_t index = 0; index < objects_.size(); ++index) place(index, 0);
    std::map<std::size_t, std::size_t> by_owner;
    for (std::size_t index = 0; index < objects_.size(); ++index) {
      if (placed_as_[index]) by_owner[*objects_[index].owner] = *placed_as_[index];
    }
    for (const SceneObject& object : objects_) {
      if (object.is_removed || object.is_transform() || object.type == unity_class::kGameObject) continue;
      if (object.owner && by_owner.contains(*object.owner)) {
        placed_[by_owner.at(*object.owner)].components.push_back(&object);
      } else {
        placed_.push_back({.name = "a component", .path = "a component", .is_lost = true, .components = {&object}});
      }
    }
    const auto order = [&](std::size_t child) {
      const SceneObject& transform = *placed_[child].transform;
      return std::pair(transform.sibling, number_at(transform.fields, "m_RootOrder"));
    };
    for (Placed& object : placed_) std::ranges::stable_sort(object.children, {}, order);
    return std::move(placed_);
  }

 private:
  // Nothing for what is no transform of a GameObject, or is its own ancestor.
  std::optional<std::size_t> place(std::size_t index, std::size_t depth) {
    const SceneObject& transform = objects_[index];
    if (placed_as_[index] || !transform.is_transform() || !transform.owner || depth > kDeepestHierarchy)
      return placed_as_[index];
    const std::optional<std::size_t> parent = transform.father ? place(*transform.father, depth + 1) : std::nullopt;
    if (placed_as_[index]) return placed_as_[index];
    const SceneObject& owner = objects_[*transform.owner];
    const Placed& above = parent ? placed_[*parent] : frame_;

    const Vec3 scale = vec3_at(transform.fields, "m_LocalScale", {1, 1, 1});
    const Rotation turn = local_rotation_of(transform.fields);
    const Rotation flip{{above.mirror.x, 0, 0}, {0, above.mirror.y, 0}, {0, 0, above.mirror.z}};
    const std::string name = text_at(owner.fields, "m_Name").empty() ? "unnamed" : text_at(owner.fields, "m_Name");
    placed_.push_back(
        {.name = name,
         .path = parent ? above.path + '/' + name : name,
         .tag = text_at(owner.fields, "m_TagString"),
         .layer = static_cast<int>(std::clamp(number_at(owner.fields, "m_Layer"), 0.0, 31.0)),
         .is_active = above.is_active && number_at(owner.fields, "m_IsActive", 1) != 0,
         .is_lost = above.is_lost || transform.has_lost_father || (transform.father && !parent),
         .is_removed = above.is_removed || owner.is_removed,
         .matrix = {to_world(above.matrix, vec3_at(transform.fields, "m_LocalPosition")),
                    above.matrix.rotation * Rotation{turn.right * scale.x, turn.up * scale.y, turn.forward * scale.z}},
         .rotation = above.rotation * (flip * turn * flip),
         .mirror = scaled(above.mirror,
                          {std::copysign(1.0, scale.x), std::copysign(1.0, scale.y), std::copysign(1.0, scale.z)}),
         .parent = parent,
         .game_object = &owner,
         .transform = &transform});
    if (parent && placed_.back().is_there()) placed_[*parent].children.push_back(placed_.size() - 1);
    return placed_as_[index] = placed_.size() - 1;
  }

  const std::vector<SceneObject>& objects_;
  const Placed& frame_;
  std::vector<std::optional<std::size_t>> placed_as_;
  std::vector<Placed> placed_;
};

}  // namespace

Rotation rotation_of(Quaternion q) {
  const double size_squared = length_squared(q.axis) + q.w * q.w;
  if (size_squared < 1e-12) return {};
  const auto turned = [&](Vec3 v) { return v + cross(q.axis, cross(q.axis, v) + v * q.w) * (2 / size_squared); };
  return {turned({1, 0, 0}), turned(kUp), turned({0, 0, 1})};
}

// Each of these is the quaternion times one of its own parts, so the longest has the most digits.
Quaternion quaternion_of(const Rotation& rotation) {
  const auto& [r, u, f] = rotation;
  const std::array<Quaternion, 4> multiples{{{{u.z - f.y, f.x - r.z, r.y - u.x}, 1 + r.x + u.y + f.z},
                                             {{1 + r.x - u.y - f.z, r.y + u.x, f.x + r.z}, u.z - f.y},
                                             {{r.y + u.x, 1 - r.x + u.y - f.z, u.z + f.y}, f.x - r.z},
                                             {{f.x + r.z, u.z + f.y, 1 - r.x - u.y + f.z}, r.y - u.x}}};
  const auto size_of = [](const Quaternion& q) { return std::sqrt(length_squared(q.axis) + q.w * q.w); };
  const Quaternion best = std::ranges::max(multiples, {}, size_of);
  return {best.axis / size_of(best), best.w / size_of(best)};
}

Vec3 euler_angles_of(const Rotation& rotation) {
  const auto& [right, up, forward] = rotation;
  const double level = length(horizontal(forward));
  // Straight up or down, yaw and roll are one and the same.
  if (level < 1e-5) return {std::copysign(90, -forward.y), arc_tan(-right.z, right.x), 0};
  return {arc_tan(-forward.y, level), yaw_of(forward), arc_tan(right.y, up.y)};
}

Vec3 vec3_at(const NodePtr& node, std::string_view path, Vec3 otherwise) {
  const NodePtr field = peek_at(node, path);
  return {number_at(field, "x", otherwise.x), number_at(field, "y", otherwise.y), number_at(field, "z", otherwise.z)};
}

bool Placed::is_sheared() const {
  const auto leans = [](Vec3 axis, Vec3 image) { return length(cross(axis, image)) > 1e-4 * length(image); };
  return leans(rotation.right, matrix.rotation.right) || leans(rotation.up, matrix.rotation.up) ||
         leans(rotation.forward, matrix.rotation.forward);
}

NodePtr Placed::enabled(int type) const {
  const auto found = std::ranges::find_if(components, [&](const SceneObject* one) {
    return one->type == type && number_at(one->fields, "m_Enabled", 1) != 0;
  });
  return found == components.end() ? nullptr : (*found)->fields;
}

const SceneObject* Placed::find(int type) const {
  const auto found = std::ranges::find(components, type, &SceneObject::type);
  return found == components.end() ? nullptr : *found;
}

std::vector<Placed> place_objects(const SceneObjects& scene, const Placed& frame) { return Placer(scene, frame).run(); }

Rotation local_rotation_of(const NodePtr& transform) {
  return rotation_of({vec3_at(transform, "m_LocalRotation"), number_at(transform, "m_LocalRotation.w", 1)});
}

}  // namespace ghostrun
