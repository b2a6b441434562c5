#include "api/live_input.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "core/overloaded.h"
#include "core/text.h"
#include "files/quoting.h"
#include "input/controls.h"

namespace ghostrun {
namespace {

// Those that a log has only where it needs them.
struct FurtherColumns {
  bool forced_casts = false;
  bool keys_and_look = false;
};

std::string csv_row(const InputItem& item, FurtherColumns further) {
  std::string row = std::to_string(item.tick.value_or(0));
  const auto cells = Overloaded{[](bool value) -> std::string { return value ? ",1" : ",0"; },
                                [](double value) { return fmt::format(",{}", value); },
                                [](Vec2 v) { return fmt::format(",{},{}", v.x, v.y); },
                                [](Vec3 v) { return fmt::format(",{},{},{}", v.x, v.y, v.z); },
                                [](const Name& name) { return ',' + (name.id.empty() ? "null" : csv_cell(name.id)); }};
  const auto add = [&](const auto& value, std::size_t width) {
    row += value ? cells(*value) : std::string(width, ',');
  };
  add(item.move, 2);
  for (const std::optional<bool>& button : item.buttons.items) add(button, 1);
  add(item.control, 1);
  add(item.yaw, 1);
  add(item.camera ? std::optional(Vec2{item.camera->yaw, item.camera->pitch}) : std::nullopt, 2);
  for (const HeapOptional<Name>* name : {&item.select, &item.hover, &item.cast}) add(name->copy(), 1);
  for (const std::optional<Vec3>& point :
       {item.camera ? item.camera->position : std::nullopt, item.mouse.copy(),
        item.move_to ? item.move_to->lone_point() : std::nullopt, item.set_velocity.copy(), item.teleport.copy()})
    add(point, 3);
  if (further.keys_and_look) {
    row += ',';
    if (item.keys) row += item.keys->none() ? "none" : fmt::format("{}", fmt::join(names_of(*item.keys), " "));
    add(item.look, 2);
  }
  if (further.forced_casts) {
    const ForcedCastItem forced = item.queue_if_empty.value_or(ForcedCastItem{});
    add(item.queue_if_empty ? std::optional(Name{forced.skill}) : std::nullopt, 1);
    add(forced.target, 1);
    add(forced.point, 3);
  }
  return row + '\n';
}

}  // namespace

// In a loop, since an hour's chain is too long to free by recursion.
LiveStep::~LiveStep() {
  while (before && before.use_count() == 1) before = std::exchange(before->before, nullptr);
}

Input LiveInput::take(Tick tick, const InputNames& names) {
  InputItem changes = std::exchange(wanted_, std::nullopt).value_or(InputItem{});
  changes.queue_if_empty = std::exchange(forced_, std::nullopt);
  changes.keys = keys_;
  changes.look = look_;
  for_each_held([](auto& change, auto& held) { change&& change != held ? void(held = change) : change.reset(); },
                changes, held_);
  bool has_changes = false;
  for_each_field(changes, [&](const auto& /*field*/, const auto& value) { has_changes = has_changes || value; });

  Input input{held_input_of(held_, names.actors)};
  for (const Button button : kButtons) input.once.pressed.set(button, changes.buttons[button] == true);
  add_once(changes, names, input.once);
  changes.tick = static_cast<std::uint32_t>(tick);
  if (has_changes) last_ = std::make_shared<const LiveStep>(last_, std::move(changes));
  return input;
}

std::vector<InputItem> LiveInput::items() const {
  std::vector<InputItem> items;
  for (const LiveStep* step = last_.get(); step != nullptr; step = step->before.get()) items.push_back(step->item);
  std::ranges::reverse(items);
  return items;
}

std::string LiveInput::csv(Tick ticks) const {
  std::string text = fmt::format("tick,move_x,move_y,{},control,yaw,camera_yaw,camera_pitch,select,hover,cast",
                                 fmt::join(names(Of<Button>{}), ","));
  for (const char* point : {"camera", "cursor", "move_to", "set_velocity", "teleport"})
    text += fmt::format(",{0}_x,{0}_y,{0}_z", point);
  std::vector<InputItem> all = items();
  const FurtherColumns further{
      std::ranges::any_of(all, [](const InputItem& item) { return item.queue_if_empty.has_value(); }),
      std::ranges::any_of(all, [](const InputItem& item) { return item.keys || item.look; })};
  if (further.keys_and_look) {
    text += ",keys,look_x,look_y";
    // Or a replay would make the stick and the buttons from the keys.
    InputItem& first = all.front();
    first.move = first.move.value_or(Vec2{});
    for (std::optional<bool>& button : first.buttons.items) button = button.value_or(false);
  }
  text += further.forced_casts ? ",queue_if_empty,queue_target,queue_x,queue_y,queue_z\n" : "\n";
  for (const InputItem& item : all) text += csv_row(item, further);
  return text + csv_row({.tick = static_cast<std::uint32_t>(std::max<Tick>(ticks - 1, 0))}, further);
}

}  // namespace ghostrun
