#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "core/tick.h"
#include "input/input_item.h"
#include "sim/input.h"

namespace ghostrun {

using ActorIndices = std::map<std::string, ActorIndex, std::less<>>;

// What one actor's input can name.
struct InputNames {
  const ActorIndices& actors;
  std::span<const std::string> skills;
  std::span<const std::string> controls;  // That are bound, and so may head a log's columns whatever they are called.
};

// What an item holds, with the rest at rest, and what it does once.
HeldInput held_input_of(const InputItem& item, const ActorIndices& actors);
void add_once(const InputItem& item, const InputNames& names, OnceInput& once);

// An actor's input as a function of the tick that a step starts from.
class Timeline {
 public:
  // `items` play on top of those of a `log`.
  Timeline(std::span<const InputItem> items, double tick_rate, const InputNames& names,
           std::span<const InputItem> log = {});

  struct Stretch {
    Input input;
    Tick ends;  // The first later tick that may have another input.
  };
  [[nodiscard]] Stretch at(Tick tick) const;

 private:
  // An Input in less than half the room, since a log changes it in every step.
  struct Change {
    HeldInput held;
    bool takes_stick = false;
    ButtonSet pressed;
    std::optional<double> yaw;
    HeapOptional<OnceInput> once;  // Where it has more than those three.

    [[nodiscard]] OnceInput usual() const { return {.takes_stick = takes_stick, .pressed = pressed, .yaw = yaw}; }
  };

  std::vector<Tick> starts_;
  std::vector<Change> changes_;
};

}  // namespace ghostrun
