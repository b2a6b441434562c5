#pragma once

#include <concepts>
#include <map>
#include <variant>

#include "config/scenario_config.h"
#include "core/text.h"
#include "input/controls.h"
#include "yaml/node.h"

namespace ghostrun {

// Turns a config back into a tree, with every default written out. What is not set gives no node.
struct Writer {
  static NodePtr word(std::string text);

  template <class Items>
  static NodePtr list(const Items& items) {
    Node node{.kind = Node::Kind::list};
    for (const auto& item : items) node.items.push_back(write(item));
    return share(std::move(node));
  }

  // These leave out a null value, and the second also an empty text.
  static void put(Node& map, std::string_view key, NodePtr value);
  static void put_field(Node& map, std::string_view key, NodePtr value);

  static NodePtr write(double value) { return word(exact_text(value)); }
  static NodePtr write(bool value) { return word(value ? "true" : "false"); }
  static NodePtr write(const std::string& text) {
    return share({.kind = Node::Kind::scalar, .is_text = true, .text = text});
  }
  template <std::unsigned_integral T>
  static NodePtr write(T value) {
    return word(std::to_string(value));
  }
  template <Choice T>
  static NodePtr write(T value) {
    return write(std::string(name_of(value)));
  }

  static NodePtr write(Vec2 v) { return list(std::array{v.x, v.y}); }
  static NodePtr write(Vec3 v) { return list(std::array{v.x, v.y, v.z}); }
  static NodePtr write(const Scale& scale) { return write(scale.factors); }
  static NodePtr write(const Name& name) { return name.id.empty() ? share({}) : write(name.id); }
  static NodePtr write(const KeySet& keys) { return list(names_of(keys)); }

  static NodePtr write(const Place& place) { return place.id.empty() ? write(place.point) : write(place.id); }
  static NodePtr write(const Itinerary& all) { return all.is_list ? list(all.places) : write(all.places.front()); }
  static NodePtr write(const AttackItem& attack) {
    return attack.target.empty() ? share({}) : write<AttackItem>(attack);
  }

  static NodePtr write(const Amount& amount) {
    Node range{.kind = Node::Kind::map};
    put(range, "min", write(amount.min));
    put(range, "max", write(amount.max));
    return amount.min == amount.max ? write(amount.min) : share(std::move(range));
  }

  static NodePtr write(const CurveKey& key) {
    if (key.in_tangent == 0 && key.out_tangent == 0) return list(std::array{key.time, key.value});
    return list(std::array{key.time, key.value, key.in_tangent, key.out_tangent});
  }

  static NodePtr write(Quirks quirks) {
    if (quirks == Quirks{}) return write(std::string("none"));
    if (quirks == Quirks::original()) return write(std::string("original"));
    std::vector<Quirk> kept;
    for (std::size_t index = 0; index < names(Of<Quirk>{}).size(); ++index) {
      if (quirks.has(static_cast<Quirk>(index))) kept.push_back(static_cast<Quirk>(index));
    }
    return list(kept);
  }

  // Its name and what was in it, and not where it was.
  static NodePtr write(const FileRef& file) {
    return write(file.path.substr(file.path.rfind('/') + 1) + '#' + file.contents);
  }

  static NodePtr write(const Condition& condition) {
    return condition.value ? word(*condition.value) : write(condition.interval);
  }

  static NodePtr write(const Requirement& requirement) {
    Node map = *write(requirement.conditions);
    if (!requirement.knows.items.empty()) put(map, "knows", write(requirement.knows));
    return share(std::move(map));
  }

  static NodePtr write(const LogicConfig& logic) {
    Node map{.kind = Node::Kind::map};
    put(map, "name", write(logic.name));
    for (const auto& [name, value] : logic.parameters) put(map, name, write(value));
    return share(std::move(map));
  }

  static NodePtr write(const FieldValues& values) { return values.tree; }

  // These are as any other record, and are apart so that their many templates are compiled once.
  static NodePtr write(const ScenarioConfig& scenario);
  static NodePtr write(const ColliderConfig& collider);
  static NodePtr write(const ActorConfig& actor);
  static NodePtr write(const ControllerConfig& controller);
  static NodePtr write(const InputItem& item);

  // These say nothing of what is simulated.
  static NodePtr write(const Includes& /*value*/) { return nullptr; }
  static NodePtr write(const Anything& /*value*/) { return nullptr; }
  static NodePtr write(const When& /*value*/) { return nullptr; }
  static NodePtr write(const std::vector<Expectation>& /*value*/) { return nullptr; }

  template <class T>
  static NodePtr write(const std::optional<T>& value) {
    return value ? write(*value) : nullptr;
  }
  template <class T>
  static NodePtr write(const HeapOptional<T>& value) {
    return value ? write(*value) : nullptr;
  }
  template <class T>
  static NodePtr write(const SharedList<T>& items) {
    return list(items);
  }
  template <class T>
  static NodePtr write(const std::vector<T>& items) {
    return list(items);
  }
  template <class T>
  static NodePtr write(const OneOrMany<T>& value) {
    return list(value.items);
  }
  template <class T, std::size_t Size>
  static NodePtr write(const std::array<T, Size>& items) {
    return list(items);
  }

  template <class T>
  static NodePtr write(const std::map<std::string, T>& entries) {
    Node map{.kind = Node::Kind::map};
    for (const auto& [name, value] : entries) put(map, name, write(value));
    return share(std::move(map));
  }

  template <class Row, class Value>
  static bool is_at_default(const Row& field, const Value& value) {
    if constexpr (std::is_same_v<Value, bool> && requires { typename Row::OwnerType; }) {
      static const typename Row::OwnerType defaults{};
      if constexpr (std::is_same_v<decltype(defaults.*field.member), const bool&>)
        return value == defaults.*field.member;
    }
    if constexpr (std::is_same_v<Value, Scale>) return value.factors == Scale().factors;
    if constexpr (std::is_same_v<Value, std::uint32_t>) return value == 0;
    if constexpr (requires { value.empty(); }) return value.empty();
    return false;
  }

  template <Record T>
  static NodePtr write(const T& record) {
    Node map{.kind = Node::Kind::map};
    if constexpr (requires { T::kType; }) put(map, "type", write(std::string(T::kType)));
    for_each_field(record, [&](const auto& field, const auto& value) {
      if (!field.is_sparse || !is_at_default(field, value)) put_field(map, field.key, write(value));
    });
    return share(std::move(map));
  }
};

// Null values are left out.
inline NodePtr map_of(std::initializer_list<std::pair<const char*, NodePtr>> entries) {
  Node map{.kind = Node::Kind::map};
  for (const auto& [key, value] : entries) Writer::put(map, key, value);
  return share(std::move(map));
}

inline NodePtr list_of(std::vector<NodePtr> items) {
  return share({.kind = Node::Kind::list, .items = std::move(items)});
}

}  // namespace ghostrun
