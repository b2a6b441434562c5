#include "viewer/page_scenery.h"

#include <yaml-cpp/binary.h>

#include <array>

#include "core/digest.h"
#include "core/overloaded.h"

namespace ghostrun {
namespace {

// A platform's path is drawn to within this.
constexpr double kPathError = 1e-3;

Json triple(Vec3 v) { return {v.x, v.y, v.z}; }

class MeshBuilder {
 public:
  void add(std::span<const Vec3> corners) {
    for (std::size_t next = 2; next < corners.size(); ++next) {
      for (const Vec3 corner : {corners[0], corners[next - 1], corners[next]}) {
        const std::array point{static_cast<float>(corner.x), static_cast<float>(corner.y),
                               static_cast<float>(corner.z)};
        const auto [known, is_new] = indices_.emplace(point, static_cast<std::uint32_t>(indices_.size()));
        if (is_new) vertices_.insert(vertices_.end(), point.begin(), point.end());
        triangles_.push_back(known->second);
      }
    }
  }

  [[nodiscard]] Json json() const { return {{"vertices", packed(vertices_)}, {"triangles", packed(triangles_)}}; }

 private:
  std::map<std::array<float, 3>, std::uint32_t> indices_;
  std::vector<float> vertices_;
  std::vector<std::uint32_t> triangles_;
};

// A key on each side of every turn.
Json motion_keys(const Collider& collider, double tick_rate, Tick last_tick) {
  Json keys = Json::array();
  const auto place_at = [&](Tick tick) { return collider.pose_at(time_of(tick, tick_rate)).position; };
  Tick key = 0;
  Vec3 start;
  Vec3 step;
  for (Tick tick = 0; tick <= last_tick; ++tick) {
    if (tick > 0 && tick < last_tick &&
        length(start + step * static_cast<double>(tick + 1 - key) - place_at(tick + 1)) < kPathError)
      continue;
    key = tick;
    start = place_at(tick);
    step = place_at(tick + 1) - start;
    keys.push_back({tick, start.x, start.y, start.z});
  }
  return keys;
}

}  // namespace

std::string base64_of(std::span<const std::byte> bytes) {
  return YAML::EncodeBase64(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
}

std::size_t Scenery::add_once(Json item, Json& list) {
  const std::string text = inert_text(item);
  Digest digest;
  digest.add(text);
  const auto [known, is_new] = known_.emplace(digest.text(), list.size());
  if (!is_new) return known->second;
  bytes_ += text.size();
  list.push_back(std::move(item));
  return known->second;
}

Json Scenery::part(const Shape& shape) {
  return std::visit(Overloaded{[](const Round& round) {
                                 return Json{{"radius", round.radius}, {"length", length(round.to - round.from)}};
                               },
                               [&](const Polyhedron& solid) {
                                 MeshBuilder mesh;
                                 for (const Face& face : solid.faces)
                                   mesh.add(std::span(face.corners).first(face.count));
                                 return Json{{"mesh", add_once(mesh.json(), meshes_)}, {"scale", {1, 1, 1}}};
                               },
                               [&](const ScaledSurface& scaled) {
                                 const auto [known, is_new] = surfaces_.emplace(scaled.surface, 0);
                                 if (is_new) {
                                   MeshBuilder mesh;
                                   for (std::uint32_t index = 0; index < scaled.surface->triangle_count(); ++index)
                                     mesh.add(scaled.surface->triangle(index));
                                   known->second = add_once(mesh.json(), meshes_);
                                 }
                                 return Json{{"mesh", known->second}, {"scale", triple(scaled.scale)}};
                               }},
                    shape);
}

Json Scenery::collider(const Scenario& stage, BodyId body, bool is_changed, Tick last_tick) {
  const Level& level = *stage.model->level();
  const Collider& source = level.colliders()[body];
  const auto& [right, up, forward] = source.pose.rotation;
  Json json{{"name", source.name},
            {"trigger", source.trigger},
            {"changed", is_changed},
            {"position", triple(source.pose.position)},
            {"rotation", {right.x, right.y, right.z, up.x, up.y, up.z, forward.x, forward.y, forward.z}},
            {"parts", Json::array()},
            {"motion", nullptr}};
  for (const Part& piece : level.parts_of(source)) json["parts"].push_back(part(piece.shape()));
  if (const HeapOptional<MotionConfig>& motion = stage.config.level[body].motion) {
    json["motion"] = {{"keys", motion_keys(source, stage.config.rules.tick_rate, last_tick)},
                      {"spin", triple(motion->spin.value_or(Vec3{}))}};
  }
  return json;
}

Json Scenery::spawned(const ColliderTrack& collider) {
  const auto& [is_round, is_trigger, size] = collider.spawned.value();
  ColliderConfig config;
  if (is_round) config.capsule = CapsuleConfig{size.x / 2, size.y};
  if (!is_round) config.box = BoxConfig{size};
  return {{"name", collider.name()},
          {"trigger", is_trigger},
          {"changed", false},
          {"spawned", true},
          {"position", triple(collider.built_position)},
          {"rotation", {1, 0, 0, 0, 1, 0, 0, 0, 1}},
          {"parts", Json::array({part(make_shapes(config).front())})},
          {"motion", nullptr}};
}

Json Scenery::ground(std::span<const CellKey> cells, const Scenario& stage) {
  constexpr std::size_t kMostSquares = 100'000;
  constexpr double kHalf = 0.3;
  World world(stage.model->level(), {}, Queries::exact);
  MeshBuilder mesh;
  for (std::size_t index = 0; index < cells.size(); index += cells.size() / kMostSquares + 1) {
    const Vec3 top{static_cast<double>(cells[index].x) + 0.5, static_cast<double>(cells[index].y) + 0.8,
                   static_cast<double>(cells[index].z) + 0.5};
    const std::optional<Hit> floor = world.ray(top, -kUp, 1.5, {.fixed_only = true});
    const Vec3 middle = floor ? raised(floor->point, 0.03) : raised(top, -0.6);
    mesh.add(std::array{middle + Vec3{-kHalf, 0, -kHalf}, middle + Vec3{-kHalf, 0, kHalf},
                        middle + Vec3{kHalf, 0, kHalf}, middle + Vec3{kHalf, 0, -kHalf}});
  }
  return {{"name", ""},
          {"trigger", false},
          {"changed", false},
          {"position", {0, 0, 0}},
          {"rotation", {1, 0, 0, 0, 1, 0, 0, 0, 1}},
          {"parts", Json::array({Json{{"mesh", add_once(mesh.json(), meshes_)}, {"scale", {1, 1, 1}}}})},
          {"motion", nullptr}};
}

std::size_t Scenery::add_level(const Scenario& stage, const Trace& trace, const std::set<std::string>& changed,
                               Tick last_tick) {
  const std::shared_ptr<const Level>& built = stage.model->level();
  const bool has_spawns =
      std::ranges::any_of(trace.colliders, [](const ColliderTrack& one) { return one.spawned.has_value(); });
  // The keys of motions are ticks.
  const Drawing drawing{built, changed, stage.config.rules.tick_rate,
                        built->moving_colliders().empty() ? 0 : last_tick};
  if (const auto known = drawings_.find(drawing); known != drawings_.end() && !has_spawns) return known->second;
  Json level = Json::array();
  for (BodyId body = 0; const Collider& one : built->built())
    level.push_back(collider(stage, body++, changed.contains(one.name), last_tick));
  for (const ColliderTrack& one : trace.colliders) {
    if (one.spawned) level.push_back(spawned(one));
  }
  const std::size_t index = add_once(std::move(level), levels_);
  if (!has_spawns) drawings_[drawing] = index;
  return index;
}

void Scenery::move_into(Json& data) {
  data["levels"] = std::move(levels_);
  data["meshes"] = std::move(meshes_);
}

}  // namespace ghostrun
