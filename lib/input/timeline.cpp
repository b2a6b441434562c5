#include "input/timeline.h"

#include <algorithm>
#include <limits>

namespace ghostrun {
namespace {

constexpr Tick kNever = std::numeric_limits<Tick>::max();

struct Span {
  const InputItem* item = nullptr;
  Tick starts = 0;
  Tick ends = kNever;
  double time = 0;
};

Span span_of(const InputItem& item, double rate) {
  Span span{.item = &item, .time = item.tick ? time_of(*item.tick, rate) : item.at.value_or(0)};
  span.starts = item.tick ? *item.tick : first_tick_from(span.time, rate);
  if (item.lasts) {
    const Tick ends =
        item.tick ? span.starts + first_tick_from(*item.lasts, rate) : first_tick_from(span.time + *item.lasts, rate);
    span.ends = std::max(ends, span.starts + 1);
  }
  return span;
}

// One held value. The latest item to start covers the earlier ones, which show again when it ends.
template <class Value, class Time = Tick>
class Channel {
 public:
  template <class Optional>
  void start(const Optional& value, Time ends) {
    if (!value) return;
    if (ends == std::numeric_limits<Time>::max()) layers_.clear();
    layers_.emplace_back(*value, ends);
  }

  std::optional<Value> at(Time now) {
    while (!layers_.empty() && layers_.back().second <= now) layers_.pop_back();
    return layers_.empty() ? std::nullopt : std::optional(layers_.back().first);
  }

 private:
  std::vector<std::pair<Value, Time>> layers_;
};

Target resolve(const Name& name, const ActorIndices& actors) {
  const auto found = actors.find(name.id);
  return found == actors.end() ? std::nullopt : Target(found->second);
}

struct Channels {
  Channel<Vec2> move;
  PerButton<Channel<bool>> buttons;
  Channel<KeySet> keys;
  Channel<Vec2> look;
  Channel<Camera> camera;
  Channel<Vec3> mouse;
  Channel<Name> hover;
  Channel<bool> control;

  void start(const InputItem& item, Tick ends) {
    for_each_held([&](auto& channel, const auto& value) { channel.start(value, ends); }, *this, item);
  }

  HeldInput at(Tick tick, const ActorIndices& actors) {
    InputItem item;
    for_each_held([&](auto& channel, auto& value) { value = channel.at(tick); }, *this, item);
    return held_input_of(item, actors);
  }
};

// Follows the buttons in seconds, to see the presses that fall between two steps.
class PressFinder {
 public:
  ButtonSet presses_in(const Span& span) {
    constexpr double kSameMoment = 1e-12;
    const double ends = span.item->lasts ? span.time + *span.item->lasts : std::numeric_limits<double>::max();
    ButtonSet presses;
    for (const Button button : kButtons) {
      const bool was_down = buttons_[button].at(span.time - kSameMoment).value_or(false);
      buttons_[button].start(span.item->buttons[button], ends);
      presses.set(button, !was_down && span.item->buttons[button] == true);
    }
    return presses;
  }

 private:
  PerButton<Channel<bool, double>> buttons_;
};

}  // namespace

HeldInput held_input_of(const InputItem& item, const ActorIndices& actors) {
  HeldInput held{.move = item.move.value_or(Vec2{}),
                 .control = item.control.value_or(true),
                 .camera = item.camera.value_or(Camera{}),
                 .mouse = item.mouse.copy(),
                 .hover = item.hover ? resolve(*item.hover, actors) : std::nullopt,
                 .keys = item.keys.value_or(KeySet{}),
                 .look = item.look.value_or(Vec2{})};
  for (const Button button : kButtons) held.buttons.set(button, item.buttons[button].value_or(false));
  return held;
}

void add_once(const InputItem& item, const InputNames& names, OnceInput& once) {
  if (item.move) {
    once.takes_stick = true;
    once.move_to.reset();
    once.itinerary.reset();
  }
  if (item.move_to) {
    once.move_to = item.move_to->lone_point();
    once.itinerary = once.move_to ? nullptr : std::make_shared<const Itinerary>(*item.move_to);
  }
  if (item.attack) {
    const Target target = resolve({item.attack->target}, names.actors);
    const auto slot =
        static_cast<std::size_t>(std::ranges::find(names.skills, item.attack->skill) - names.skills.begin());
    once.attack.emplace(target && slot < names.skills.size() ? std::optional(Attack{*target, slot}) : std::nullopt);
  }
  if (item.yaw) once.yaw = item.yaw;
  if (item.select) once.select.emplace(resolve(*item.select, names.actors));
  if (item.cast) {
    const auto found = std::ranges::find(names.skills, item.cast->id);
    once.cast.emplace(found == names.skills.end() ? Cast() : Cast(found - names.skills.begin()));
  }
  // Of two in one step, the first would fill the queue.
  if (const HeapOptional<ForcedCastItem>& forced = item.queue_if_empty; forced && !once.queue_if_empty) {
    const auto found = std::ranges::find(names.skills, forced->skill);
    if (found != names.skills.end()) {
      once.queue_if_empty = {static_cast<std::size_t>(found - names.skills.begin()),
                             resolve(forced->target.value_or(Name{}), names.actors), forced->point};
    }
  }
  if (item.set_velocity) once.set_velocity = *item.set_velocity;
  if (item.teleport) once.teleport = *item.teleport;
}

Timeline::Timeline(std::span<const InputItem> items, double tick_rate, const InputNames& names,
                   std::span<const InputItem> log)
    : starts_{0} {
  std::vector<Span> spans;
  spans.reserve(log.size() + items.size());
  for (const std::span<const InputItem> part : {log, items}) {
    for (const InputItem& item : part) {
      const Span& span = spans.emplace_back(span_of(item, tick_rate));
      starts_.insert(starts_.end(), {span.starts, span.starts + 1});
      if (span.ends != kNever) starts_.push_back(span.ends);
    }
  }
  std::ranges::stable_sort(spans, {}, [](const Span& span) { return std::pair(span.starts, span.time); });
  std::ranges::sort(starts_);
  starts_.erase(std::unique(starts_.begin(), starts_.end()), starts_.end());

  Channels channels;
  PressFinder presses;
  auto next = spans.begin();
  changes_.reserve(starts_.size());
  for (const Tick tick : starts_) {
    OnceInput once;
    for (; next != spans.end() && next->starts == tick; ++next) {
      channels.start(*next->item, next->ends);
      add_once(*next->item, names, once);
      once.pressed = once.pressed | presses.presses_in(*next);
    }
    Change& change =
        changes_.emplace_back(Change{channels.at(tick, names.actors), once.takes_stick, once.pressed, once.yaw});
    if (once != change.usual()) change.once = once;
  }
}

Timeline::Stretch Timeline::at(Tick tick) const {
  const auto later = std::ranges::upper_bound(starts_, tick);
  const Change& change = changes_[static_cast<std::size_t>(later - starts_.begin()) - 1];
  return {{change.held, change.once ? *change.once : change.usual()}, later == starts_.end() ? kNever : *later};
}

}  // namespace ghostrun
