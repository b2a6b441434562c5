#include "unity/start_notes.h"

#include <fmt/format.h>

#include "core/text.h"

namespace ghostrun {

void note_starts(const Scenario& scenario, ImportNotes& notes) {
  const Model& model = *scenario.model;
  World world(model.level(), {}, Queries::exact);
  for (ActorIndex index = 0; index < model.actors().size(); ++index) {
    const ActorConfig& actor = model.actors()[index];
    const std::optional<Contact> contact = world.nearest_contact(model.capsule(index).at(actor.position), kTouch, {});
    if (!contact || !actor.traits().has_skin || actor.traits().is_bare) continue;
    notes.assumed.insert(
        fmt::format("{} starts {} {}, and the quirk overlap_launch will throw it out: give it a "
                    "position that is clear, in Unity or in the scenario that includes this file",
                    actor.id, contact->gap < -5e-4 ? rounded_text(-contact->gap, 3) + " m inside" : "against",
                    model.level()->colliders()[contact->body].name));
  }
}

}  // namespace ghostrun
