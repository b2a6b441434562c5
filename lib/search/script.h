#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/tick.h"
#include "input/input_item.h"

namespace ghostrun {

// One actor's inputs in whole ticks and in order, so that they can be cut and shifted exactly.
struct Cue {
  Tick starts = 0;
  std::optional<Tick> lasts;
  InputItem item;  // With no times of its own.
};

using Script = std::vector<Cue>;

Script script_of(std::span<const InputItem> items, double tick_rate);
std::vector<InputItem> items_of(const Script& script, double tick_rate);

// Takes the ticks from `from` up to `to` out of time. What was held at `to` still is.
Script without_ticks(const Script& script, Tick from, Tick to);

// The same cue with one key fewer, with rounder numbers, or held for good: all simpler, and the simplest first.
std::vector<Cue> simpler_cues(const Cue& cue, double tick_rate);

}  // namespace ghostrun
