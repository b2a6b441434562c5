#pragma once

#include <span>
#include <string_view>

#include "core/event.h"
#include "sim/model.h"

namespace ghostrun {

// Something that an event tells beyond its tick, kind and actor.
struct EventField {
  std::string_view name;
  std::string_view (*read)(const Event&, const Model&) = nullptr;
};

std::span<const EventField> fields_of(EventKind kind);

bool can_emit(const ActorConfig& actor, EventKind kind);

}  // namespace ghostrun
