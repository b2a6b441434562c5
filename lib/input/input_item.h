#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/field.h"
#include "core/heap_optional.h"
#include "core/vec.h"
#include "sim/input.h"

namespace ghostrun {

// An actor's id or a skill's name. Empty, written `null`, for none.
struct Name {
  std::string id;
  bool operator==(const Name&) const = default;
};

struct ForcedCastItem {
  std::string skill;
  std::optional<Name> target;
  std::optional<Vec3> point;
  bool operator==(const ForcedCastItem&) const = default;
};

template <std::same_as<ForcedCastItem> C>
constexpr auto fields(Of<C> /*tag*/) {
  return std::tuple{
      Field{"skill", &C::skill, "One of the actor's own."}.required(),
      Field{"target", &C::target, "An actor, in place of the one that is selected or under the cursor."},
      Field{"point", &C::point, Unit::metres, any_number(), "In place of `mouse`."},
  };
}

// With no target, written `null`, it ends one.
struct AttackItem {
  std::string target;
  std::string skill;
  bool operator==(const AttackItem&) const = default;
};

template <std::same_as<AttackItem> C>
constexpr auto fields(Of<C> /*tag*/) {
  return std::tuple{
      Field{"target", &C::target, "An actor."}.required(),
      Field{"skill", &C::skill, "One of the attacker's own."}.required(),
  };
}

using ButtonChanges = PerButton<std::optional<bool>>;

// One change to an actor's input. A log has one for each frame, so what is seldom set takes little room.
struct InputItem {
  std::optional<double> at;
  std::optional<std::uint32_t> tick;
  std::optional<double> lasts;
  std::optional<Vec2> move;
  ButtonChanges buttons;
  std::optional<KeySet> keys;
  std::optional<Vec2> look;
  std::optional<Camera> camera;
  HeapOptional<Vec3> mouse;
  HeapOptional<Name> hover;
  std::optional<bool> control;
  std::optional<double> yaw;
  HeapOptional<Name> select;
  HeapOptional<Name> cast;
  HeapOptional<ForcedCastItem> queue_if_empty;
  HeapOptional<Itinerary> move_to;
  HeapOptional<Vec3> set_velocity;
  HeapOptional<Vec3> teleport;
  HeapOptional<AttackItem> attack;
  bool operator==(const InputItem&) const = default;
};

template <std::same_as<InputItem> C>
constexpr auto fields(Of<C> /*tag*/) {
  return std::tuple{
      Field{"at", &C::at, Unit::seconds, at_least(0), "Read by the first step that starts at or after this time."},
      Field{"tick", &C::tick, Unit::ticks, at_least(0), "In place of `at`: the same as `at: tick / tick_rate`."},
      Field{"for", &C::lasts, Unit::seconds, at_least(0), "Ends the item's held values, after at least one step."},
      Field{"move", &C::move, "Held. The stick: x right, y forward, clamped to length 1."},
      button_fields(&C::buttons, &ButtonRow::help),
      Field{"keys", &C::keys, "Held. The keys, mouse buttons and pad buttons that are down. For behaviours."},
      Field{"look", &C::look, "Held. The mouse's movement in each tick, in pixels: x right, y up. For behaviours."},
      Field{"camera", &C::camera, "Held. What `move` is relative to, and where some skills aim."},
      Field{"mouse", &C::mouse, Unit::metres, any_number(), "Held. The world point under the cursor."},
      Field{"hover", &C::hover, "Held. The actor under the cursor, or `null`."},
      Field{"control", &C::control, "Held. `false` takes the player's control away."},
      Field{"yaw", &C::yaw, Unit::degrees, any_number(), "Once. Sets the facing."},
      Field{"select", &C::select, "Once. Selects an actor; `null` clears the selection."},
      Field{"cast", &C::cast, "Once, after `select`. Casts a skill; `null` clears the queue and ends auto queue."},
      Field{"queue_if_empty", &C::queue_if_empty,
            "Once, after `cast`. Casts a skill at a target of its own, unless one is queued."},
      Field{"move_to", &C::move_to, Unit::metres, any_number(),
            "Once. Walks to each in turn and stops, unless a `move` comes first."},
      Field{"attack", &C::attack,
            "Once. Chases until it is in range and in sight, and casts whenever it can. `null` ends it, as does a "
            "`move` or a `move_to`."},
      Field{"set_velocity", &C::set_velocity, Unit::speed, any_number(), "Once. Throws it into the air."},
      Field{"teleport", &C::teleport, Unit::metres, any_number(), "Once. Puts it there, with its velocity kept."},
  };
}

// Calls `visitor` once for each held value, with that member of every one of `items`.
template <class Visitor, class... Items>
void for_each_held(Visitor visitor, Items&... items) {
  visitor(items.move...);
  for (const Button button : kButtons) visitor(items.buttons[button]...);
  visitor(items.keys...);
  visitor(items.look...);
  visitor(items.camera...);
  visitor(items.mouse...);
  visitor(items.hover...);
  visitor(items.control...);
}

}  // namespace ghostrun
