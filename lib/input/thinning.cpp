#include "input/thinning.h"

#include <utility>

#include "core/tick.h"

namespace ghostrun {
namespace {

// More than one step usually has, and few enough that a log whose clock stands still takes no longer.
constexpr std::size_t kLookBack = 8;

// Those that a later one in the same step replaces without a trace.
template <class Visitor>
void for_each_replaced(Visitor visitor, InputItem& earlier, InputItem& later) {
  visitor(earlier.move, later.move);
  visitor(earlier.look, later.look);
  visitor(earlier.camera, later.camera);
  visitor(earlier.mouse, later.mouse);
  visitor(earlier.control, later.control);
  visitor(earlier.yaw, later.yaw);
}

bool is_idle(const InputItem& item) { return item == InputItem{.at = item.at}; }

}  // namespace

void append_thinned(InputItem item, double tick_rate, std::vector<InputItem>& items) {
  const auto step_of = [&](const InputItem& one) { return first_tick_from(one.at.value_or(0), tick_rate); };
  const Tick step = step_of(item);
  const std::size_t first = items.size() - std::min(items.size(), kLookBack);
  for (std::size_t index = items.size(); !item.lasts && index > first && step_of(items[index - 1]) == step; --index) {
    InputItem& earlier = items[index - 1];
    for_each_replaced(
        [](auto& old, const auto& value) {
          if (value) old.reset();
        },
        earlier, item);
    if (is_idle(earlier)) items.erase(items.begin() + static_cast<std::ptrdiff_t>(index) - 1);
  }
  // Within one item a `move` comes before a `move_to`, whichever was added first.
  if (!item.lasts && !items.empty() && items.back().at == item.at && !items.back().lasts && !items.back().move_to) {
    for_each_replaced(
        [](auto& old, auto& value) {
          if (value) old = std::exchange(value, {});
        },
        items.back(), item);
  }
  if (!is_idle(item)) items.push_back(std::move(item));
}

}  // namespace ghostrun
