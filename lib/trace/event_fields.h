#pragma once

#include <span>
#include <string_view>

#include "core/event.h"
#include "sim/model.h"
#include "trace/columns.h"

namespace ghostrun {

// Something that an event tells beyond its tick, kind and actor.
struct EventField {
  std::string_view name;
  // It is either text or a number.
  std::string_view (*text)(const Event&, const Model&) = nullptr;
  double (*number)(const Event&) = nullptr;
  Measure measure = Measure::amount;
};

std::span<const EventField> fields_of(EventKind kind);

bool can_emit(const ActorConfig& actor, EventKind kind);

// Empty where its skill names none.
std::string_view prefab_of(const Projectile& projectile, const Model& model);

}  // namespace ghostrun
