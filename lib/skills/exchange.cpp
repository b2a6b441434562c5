#include "skills/exchange.h"

#include <algorithm>
#include <span>
#include <tuple>

#include "skills/skill_context.h"

namespace ghostrun {
namespace {

double& value_of(Combat& combat, ActorIndex actor, Exchange::Quantity quantity) {
  Fighter& fighter = combat.fighters[actor];
  return quantity ? fighter.attributes[*quantity] : fighter.health;
}

// Its event goes right after the blow that killed it.
void die(const SkillContext& context, ActorIndex actor, std::size_t events_before) {
  Fighter& fighter = context.fighter(actor);
  fighter.health = 0;
  fighter.fall_idle();
  context.world.remove_actor(actor);
  context.scratch.orders.push_back({Order::Kind::die, actor});
  context.events.insert(context.events.begin() + static_cast<std::ptrdiff_t>(events_before),
                        {context.tick, EventKind::death, actor});
}

}  // namespace

void Exchange::add(const SkillContext& context, ActorIndex actor, Quantity quantity, double amount) {
  links_.resize(context.combat.fighters.size());
  Links& own = links_[caster_];
  double& value = value_of(context.combat, actor, quantity);
  const std::size_t index = changes_.size();
  changes_.push_back({caster_, actor, quantity, amount, value, value + amount, context.events.size(), own.last});
  value += amount;
  (own.last == kNoChange ? own.first : changes_[own.last].next) = index;
  own.last = index;
}

void Exchange::strike_down(Combat& combat, ActorIndex actor) {
  const auto blow = std::find_if(changes_.rbegin(), changes_.rend(), [](const Change& one) { return !one.quantity; });
  blow->after = combat.fighters[actor].health = 0;
}

void Exchange::knock_back(ActorIndex actor, Vec3 velocity) {
  pushes_.push_back({actor, caster_, pushes_.size(), velocity});
}

void Exchange::take_back(Combat& combat) const {
  for (std::size_t index = links_[caster_].last; index != kNoChange; index = changes_[index].previous) {
    const Change& change = changes_[index];
    value_of(combat, change.actor, change.quantity) = change.before;
  }
}

void Exchange::swap_changes(Combat& combat, ActorIndex caster) const {
  take_back(combat);
  for (std::size_t index = links_[caster].first; index != kNoChange; index = changes_[index].next) {
    const Change& change = changes_[index];
    value_of(combat, change.actor, change.quantity) = change.after;
  }
}

void Exchange::settle(const SkillContext& context) {
  if (changes_.empty() && pushes_.empty()) return;
  if (!changes_.empty()) settle_changes(context);
  settle_pushes(context);
  forget();
}

void Exchange::settle_changes(const SkillContext& context) {
  take_back(context.combat);
  for (std::size_t index = 0; index < changes_.size(); ++index) {
    const Change& change = changes_[index];
    double& value = value_of(context.combat, change.actor, change.quantity);
    std::size_t& fatal = links_[change.actor].fatal;
    value += change.amount;
    if (!change.quantity) fatal = value > kNoHealth ? kNoChange : std::min(fatal, index);
  }
  // From the last, so that one death's event doesn't move the place of another's.
  for (std::size_t index = changes_.size(); index-- > 0;) {
    const Change& change = changes_[index];
    if (links_[change.actor].fatal == index) die(context, change.actor, change.events_before);
  }
}

// A knockback sets a velocity, so a caster's last replaces its earlier ones. Those of several casters give their mean.
void Exchange::settle_pushes(const SkillContext& context) {
  std::ranges::sort(pushes_, {}, [](const Push& push) { return std::tuple(push.actor, push.caster, ~push.order); });
  const auto replaced =
      std::ranges::unique(pushes_, {}, [](const Push& push) { return std::pair(push.actor, push.caster); });
  pushes_.erase(replaced.begin(), replaced.end());
  // By value, since the bits of a sum depend on its order.
  std::ranges::sort(pushes_, {},
                    [](const Push& push) { return std::tuple(push.actor, push.velocity.x, push.velocity.z); });
  for (std::size_t index = 0; index < pushes_.size();) {
    Order order{.kind = Order::Kind::knock_back, .actor = pushes_[index].actor, .velocity = pushes_[index].velocity};
    ++index;
    for (int count = 2; index < pushes_.size() && pushes_[index].actor == order.actor; ++index, ++count)
      order.velocity += (pushes_[index].velocity - order.velocity) / count;
    context.scratch.orders.push_back(order);
  }
}

void Exchange::forget() {
  for (const Change& change : changes_) links_[change.caster] = links_[change.actor] = {};
  changes_.clear();
  pushes_.clear();
}

}  // namespace ghostrun
