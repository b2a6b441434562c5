#include "world/level.h"

#include <algorithm>

#include "core/text.h"

namespace ghostrun {

std::string collider_name(const ColliderConfig& config, std::size_t index) {
  return config.id.empty() ? "level[" + std::to_string(index) + "]" : config.id;
}

bool is_same_layer(std::string_view a, std::string_view b) {
  const auto plain = [](std::string_view name) {
    std::string letters = lower_case(name);
    std::erase_if(letters, [](char letter) { return letter == ' ' || letter == '_'; });
    return letters;
  };
  return plain(a) == plain(b);
}

void Collider::reshape(BodyId body, std::vector<Shape> shapes) {
  std::vector<Part> parts;
  bounds = {};
  for (Shape& shape : shapes) {
    bounds =
        joined(bounds, parts.emplace_back(std::move(shape), body, static_cast<std::uint32_t>(parts.size())).bounds);
  }
  own_parts = std::make_shared<const std::vector<Part>>(std::move(parts));
}

Level::Level(std::span<const ColliderConfig> configs, std::span<const std::string> layers, std::size_t spares)
    : first_spare_(configs.size()), layers_(layers.begin(), layers.end()) {
  std::vector<Part> parts;
  parts.reserve(configs.size());
  colliders_.reserve(configs.size() + spares);
  for (const ColliderConfig& config : configs) add(config, parts);

  std::vector<Broadphase::Entry> solids;
  std::vector<Broadphase::Entry> triggers;
  for (BodyId body = 0; body < colliders_.size(); ++body) {
    const Collider& collider = colliders_[body];
    if (collider.motion) {
      moving_colliders_.push_back(body);
    } else if (collider.trigger) {
      triggers.push_back({to_world(collider.pose, collider.bounds), body});
    } else {
      for (std::uint32_t part = collider.first_part; part < collider.first_part + collider.part_count; ++part) {
        solids.push_back({parts[part].bounds_at(collider.pose), part});
      }
    }
  }
  geometry_ = std::make_shared<const Geometry>(Geometry{std::move(parts), Broadphase(solids), Broadphase(triggers)});
  colliders_.resize(configs.size() + spares, {.bounds = {{}, {}}});
}

void Level::replace(BodyId body, const Collider& collider) {
  colliders_[body] = collider;
  has_triggers_ = has_triggers_ || collider.trigger;
}

void Level::add(const ColliderConfig& config, std::vector<Part>& parts) {
  if (layer(config.layer) == 0) layers_.push_back(config.layer);
  has_triggers_ = has_triggers_ || config.trigger;
  Collider collider{.name = collider_name(config, colliders_.size()),
                    .pose = {config.position, euler_rotation(config.rotation)},
                    .layer = layer(config.layer),
                    .friction = config.friction,
                    .trigger = config.trigger,
                    .first_part = static_cast<std::uint32_t>(parts.size())};
  if (config.motion) collider.pose = collider.motion.emplace(collider.pose, *config.motion).at(0);

  const auto body = static_cast<BodyId>(colliders_.size());
  if (config.box) parts.emplace_back(*config.box, config.scale.factors, body, collider.first_part);
  for (Shape& shape : config.box ? std::vector<Shape>() : make_shapes(config))
    parts.emplace_back(std::move(shape), body, static_cast<std::uint32_t>(parts.size()));
  collider.part_count = static_cast<std::uint32_t>(parts.size()) - collider.first_part;
  for (const Part& part : std::span(parts).last(collider.part_count))
    collider.bounds = joined(collider.bounds, part.bounds);
  colliders_.push_back(std::move(collider));
}

LayerMask Level::layer(std::string_view name) const {
  auto found = std::ranges::find(layers_, name);
  if (found == layers_.end())
    found = std::ranges::find_if(layers_, [&](const std::string& known) { return is_same_layer(known, name); });
  return found == layers_.end() ? 0 : LayerMask{1} << static_cast<unsigned>(found - layers_.begin());
}

}  // namespace ghostrun
