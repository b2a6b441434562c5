#include "config/writer.h"

namespace ghostrun {

NodePtr Writer::word(std::string text) { return share({.kind = Node::Kind::scalar, .text = std::move(text)}); }

void Writer::put(Node& map, std::string_view key, NodePtr value) {
  if (!value) return;
  map.keys.push_back(word(std::string(key)));
  map.items.push_back(std::move(value));
}

void Writer::put_field(Node& map, std::string_view key, NodePtr value) {
  if (value && !(value->is_scalar() && value->text.empty())) put(map, key, std::move(value));
}

NodePtr Writer::write(const ScenarioConfig& scenario) { return write<ScenarioConfig>(scenario); }
NodePtr Writer::write(const ColliderConfig& collider) { return write<ColliderConfig>(collider); }
NodePtr Writer::write(const ActorConfig& actor) { return write<ActorConfig>(actor); }
NodePtr Writer::write(const InputItem& item) { return write<InputItem>(item); }

NodePtr Writer::write(const ControllerConfig& controller) {
  return std::visit([](const auto& chosen) { return write(chosen); }, controller);
}

}  // namespace ghostrun
