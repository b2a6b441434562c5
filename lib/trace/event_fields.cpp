#include "trace/event_fields.h"

#include <array>

namespace ghostrun {
namespace {

std::string_view collider_of(const Event& event, const Model& model) {
  return model.level()->colliders()[event.collider].name;
}

std::string_view invariant_of(const Event& event, const Model& /*model*/) { return name_of(event.invariant); }

}  // namespace

std::span<const EventField> fields_of(EventKind kind) {
  static constexpr std::array kTrigger{EventField{"collider", collider_of}};
  static constexpr std::array kViolation{EventField{"invariant", invariant_of}};
  switch (kind) {
    case EventKind::enter:
    case EventKind::exit: return kTrigger;
    case EventKind::violation: return kViolation;
    default: return {};
  }
}

bool can_emit(const ActorConfig& actor, EventKind kind) {
  if (kind == EventKind::crouch || kind == EventKind::stand) return actor.is_third_person();
  return kind == EventKind::enter || kind == EventKind::exit || actor.can_move();
}

}  // namespace ghostrun
