#include "search/script.h"

#include <algorithm>
#include <utility>

#include "core/overloaded.h"

namespace ghostrun {
namespace {

std::size_t count_keys(const InputItem& item) {
  std::size_t count = 0;
  for_each_field(item, [&](const auto& /*field*/, const auto& value) { count += value ? 1 : 0; });
  return count;
}

// Returns whether that changed anything.
bool round_numbers(InputItem& item, double grain) {
  bool has_changed = false;
  const auto round = [&](double& number, double scale = 1) {
    const double rounded = std::round(number * grain / scale) * scale / grain + 0.0;
    has_changed = std::exchange(number, rounded) != rounded || has_changed;
  };
  // An angle is as round in tens as a length is in ones.
  constexpr double kAngle = 10;
  for_each_field(item, [&](const auto& /*field*/, auto& value) {
    if (!value) return;
    Overloaded{[&](double& yaw) { round(yaw, kAngle); }, [&](Vec2& stick) { round(stick.x), round(stick.y); },
               [&](Vec3& point) { round(point.x), round(point.y), round(point.z); },
               [&](Camera& camera) { round(camera.yaw, kAngle), round(camera.pitch, kAngle); },
               [](auto& /*other*/) {}}(*value);
  });
  return has_changed;
}

}  // namespace

Script script_of(std::span<const InputItem> items, double tick_rate) {
  std::vector<std::pair<double, Cue>> timed;
  for (const InputItem& item : items) {
    const double time = item.tick ? time_of(*item.tick, tick_rate) : item.at.value_or(0);
    Cue cue{first_tick_from(time, tick_rate), std::nullopt, item};
    if (item.lasts) cue.lasts = std::max<Tick>(first_tick_from(time + *item.lasts, tick_rate) - cue.starts, 1);
    cue.item.at = cue.item.lasts = std::nullopt;
    cue.item.tick.reset();
    timed.emplace_back(time, std::move(cue));
  }
  std::ranges::stable_sort(timed, {}, &std::pair<double, Cue>::first);
  Script script;
  for (auto& [time, cue] : timed) script.push_back(std::move(cue));
  return script;
}

std::vector<InputItem> items_of(const Script& script, double tick_rate) {
  std::vector<InputItem> items;
  items.reserve(script.size());
  for (const Cue& cue : script) {
    InputItem& item = items.emplace_back(cue.item);
    item.at = time_of(cue.starts, tick_rate);
    if (cue.lasts) item.lasts = time_of(*cue.lasts, tick_rate);
  }
  return items;
}

Script without_ticks(const Script& script, Tick from, Tick to) {
  const auto moved = [&](Tick tick) { return tick < from ? tick : std::max(tick - (to - from), from); };
  Script shorter;
  Cue carried{from};
  const auto add_carried = [&] {
    if (count_keys(carried.item) > 0) shorter.push_back(std::exchange(carried, {from}));
  };
  for (Cue cue : script) {
    if (cue.starts >= from && cue.starts < to && !cue.lasts) {
      std::apply([&](auto... key) { ((cue.item.*key ? void(carried.item.*key = cue.item.*key) : void()), ...); },
                 kHeldKeys);
      // These two are given once, but last.
      if (cue.item.yaw) carried.item.yaw = cue.item.yaw;
      if (cue.item.select) carried.item.select = cue.item.select;
      continue;
    }
    if (cue.lasts) cue.lasts = moved(cue.starts + *cue.lasts) - moved(cue.starts);
    if (cue.lasts == 0) continue;
    add_carried();
    cue.starts = moved(cue.starts);
    shorter.push_back(std::move(cue));
  }
  add_carried();
  return shorter;
}

std::vector<Cue> simpler_cues(const Cue& cue, double tick_rate) {
  std::vector<Cue> simpler;
  const std::size_t keys = count_keys(cue.item);
  for (std::size_t dropped = 0; keys > 1 && dropped < keys; ++dropped) {
    std::size_t index = 0;
    for_each_field(simpler.emplace_back(cue).item, [&](const auto& /*field*/, auto& value) {
      if (value && index++ == dropped) value.reset();
    });
  }
  if (cue.lasts) simpler.emplace_back(cue).lasts.reset();
  // Each stops at the first grain that the cue already has, so that a finer one is never offered for a coarser.
  for (const double grain : {1.0, 10.0, 100.0, 1000.0}) {
    Cue rounded = cue;
    if (!round_numbers(rounded.item, grain)) break;
    simpler.push_back(std::move(rounded));
  }
  for (const double seconds : {0.5, 0.1}) {
    const auto round = [&](Tick ticks) {
      return first_tick_from(std::round(time_of(ticks, tick_rate) / seconds) * seconds, tick_rate);
    };
    Cue rounded{round(cue.starts), cue.lasts ? std::optional(std::max<Tick>(round(*cue.lasts), 1)) : std::nullopt,
                cue.item};
    if (rounded.starts == cue.starts && rounded.lasts == cue.lasts) break;
    simpler.push_back(std::move(rounded));
  }
  return simpler;
}

}  // namespace ghostrun
