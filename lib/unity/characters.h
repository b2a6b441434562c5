#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sim/actor_config.h"
#include "unity/hierarchy.h"

// The two character controllers, known by their scripts' guids or by their fields.
namespace ghostrun {

// Of a MonoBehaviour's text, so that the others need no parsing.
bool may_be_character_script(std::string_view text);

// A stand-in for a stock character prefab, or nothing.
std::string stock_prefab_text(std::string_view guid);

struct PhysicMaterial {
  double friction = 0.6;
  FrictionCombine combine = FrictionCombine::average;
};

// Of a collider's fields. Nothing where it names one that is missing.
std::optional<PhysicMaterial> material_of(const NodePtr& collider, SceneReader& reader);

// Nothing for an object that is no character.
std::optional<ActorConfig> character_of(const Placed& object, SceneReader& reader, ImportNotes& notes);

}  // namespace ghostrun
