#include <fmt/format.h>

#include "api/world_parts.h"
#include "plugins/c_values.h"

// What a game may ask of a world's geometry.
namespace ghostrun::game {
namespace {

ghostrun_query query_of(const Shape& shape, Vec3 direction, double distance, const Filter& filter) {
  return {sizeof(ghostrun_query),
          filter.with_triggers ? 1U : 0U,
          c_vector(inward(shape.centre)),
          shape.radius,
          shape.height,
          c_vector(inward(direction)),
          distance,
          ~filter.layers,
          filter.ignored};
}

CharacterConfig config_of(const Character& character) {
  const CharacterConfig config{.radius = character.radius,
                               .height = character.height,
                               .skin_width = character.skin_width,
                               .step_offset = character.step_offset,
                               .slope_limit = character.slope_limit,
                               .min_move_distance = character.min_move_distance};
  for_each_field(config, [](const auto& field, double value) {
    if (!field.range.contains(value)) throw Error(fmt::format("a character's '{}' can't be {}", field.key, value));
  });
  return config;
}

// A query would overwrite lists that the step is going through.
void refuse_midway(bool is_stepping) {
  if (is_stepping) throw Error("a query must wait until the step is over, or until a snapshot is restored");
}

}  // namespace

Object World::object(std::string_view id) const {
  const std::span colliders = parts_->scenario.model->level()->colliders();
  const auto collider = std::ranges::find(colliders, id, &Collider::name);
  const auto found = parts_->scenario.actors.find(id);
  const bool is_actor = found != parts_->scenario.actors.end();
  if (is_actor == (collider != colliders.end()))
    throw Error(is_actor ? fmt::format("both a collider and an actor have the id '{}'", id)
                         : fmt::format("there is no collider or actor '{}'", id));
  return c_object(is_actor ? parts_->runner.world().body_of(found->second)
                           : static_cast<BodyId>(collider - colliders.begin()));
}

std::string_view World::object_id(Object object) const {
  const std::span colliders = parts_->scenario.model->level()->colliders();
  const BodyId body = own_object(object);
  if (body >= colliders.size() + actor_count()) throw Error(fmt::format("there is no object {}", object));
  return body < colliders.size() ? colliders[body].name : actor_id(body - colliders.size());
}

std::uint64_t World::layer(std::string_view name) const {
  const LayerMask bit = parts_->scenario.model->level()->layer(name);
  if (bit == 0) throw Error(fmt::format("nothing is on the layer '{}'", name));
  return bit;
}

std::optional<Hit> World::ray(Vec3 origin, Vec3 direction, double distance, const Filter& filter) const {
  return sweep({origin}, direction, distance, filter);
}

std::optional<Hit> World::sweep(const Shape& shape, Vec3 direction, double distance, const Filter& filter) const {
  refuse_midway(parts_->is_stepping);
  const ghostrun_query query = query_of(shape, direction, distance, filter);
  ghostrun_hit hit{sizeof hit};
  if (!publicly([&] { return cast_for_c(parts_->queries, &query, &hit); })) return std::nullopt;
  return Hit{
      hit.object, hit.distance, {hit.point.x, hit.point.y, hit.point.z}, {hit.normal.x, hit.normal.y, hit.normal.z}};
}

std::vector<Object> World::overlap(const Shape& shape, const Filter& filter) const {
  refuse_midway(parts_->is_stepping);
  const ghostrun_query query = query_of(shape, {}, 0, filter);
  return publicly([&] {
    std::vector<Object> found(overlap_for_c(parts_->queries, &query, nullptr, 0));
    if (!found.empty()) overlap_for_c(parts_->queries, &query, found.data(), static_cast<std::uint32_t>(found.size()));
    return found;
  });
}

Moved World::move_capsule(const Character& character, Vec3 offset) const {
  refuse_midway(parts_->is_stepping);
  return publicly([&] {
    ghostrun::Vec3 position = checked_vector(c_vector(inward(character.position)));
    Events none;
    std::vector<MoveHit> hits;
    const Step step{
        .world = parts_->runner.world(), .events = none, .hits = hits, .rate = tick_rate(), .self = kNoBody};
    const MoveResult result =
        ghostrun::Character(config_of(character), Quirks::original())
            .move_and_report(position, checked_vector(c_vector(inward(offset))), step, own_object(character.ignored));
    const ghostrun::Hit ground = result.ground.value_or(ghostrun::Hit{});
    return Moved{outward(position), result.hit_above, result.hit_sides, c_object(ground.body), outward(ground.normal)};
  });
}

}  // namespace ghostrun::game
