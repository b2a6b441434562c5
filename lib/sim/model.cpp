#include "sim/model.h"

#include "core/overloaded.h"

namespace ghostrun {
namespace {

Controller make_controller(const ActorConfig& actor, const Rules& rules) {
  return std::visit(
      Overloaded{[&](const StaticConfig& still) -> Controller { return StaticController(still, rules.quirks); },
                 [&](const MotorConfig& motor) -> Controller { return Motor(motor, rules.quirks); },
                 [&](const SimpleMotorConfig& motor) -> Controller { return SimpleMotor(motor, rules.quirks); },
                 [&](const ThirdPersonConfig& character) -> Controller {
                   return ThirdPerson(character, rules.quirks, rules.gravity, actor.pivot_height);
                 }},
      actor.controller);
}

}  // namespace

Model::Model(const Rules& rules, std::shared_ptr<const Level> level, std::vector<ActorConfig> actors)
    : rules_(rules), level_(std::move(level)), actors_(std::move(actors)) {
  for (ActorIndex actor = 0; actor < actors_.size(); ++actor) {
    controllers_.push_back(make_controller(actors_[actor], rules_));
    if (std::visit([](const auto& controller) { return controller.uses_frames(); }, controllers_.back())) {
      frame_users_.push_back(actor);
    }
  }
}

}  // namespace ghostrun
