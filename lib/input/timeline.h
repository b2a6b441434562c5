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
  Timeline(std::span<const InputItem> items, double tick_rate, const InputNames& names);

  struct Stretch {
    const Input& input;
    Tick ends;  // The first later tick that may have another input.
  };
  [[nodiscard]] Stretch at(Tick tick) const;

 private:
  std::vector<Tick> starts_;
  std::vector<Input> inputs_;
};

}  // namespace ghostrun
