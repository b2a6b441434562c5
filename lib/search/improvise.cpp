#include "search/improvise.h"

#include <algorithm>
#include <array>

namespace ghostrun {
namespace {

void add_deed(const Scenario& scenario, ActorIndex actor, Random& random, InputItem& item) {
  const std::vector<std::string>& skills = scenario.config.actors[actor].actor.skills;
  if (skills.empty() || random.below(4) != 0) return;
  const ActorConfig& other = scenario.config.actors[random.below(scenario.config.actors.size())].actor;
  item.cast = Name{skills[random.below(skills.size())]};
  item.select = item.hover = Name{other.id};
  item.mouse = other.position;
}

// Mostly one, and now and then a chord.
KeySet some_keys(std::span<const std::size_t> keys, Random& random) {
  KeySet down;
  do {
    down.set(keys[random.below(keys.size())]);
  } while (random.below(4) == 0);
  return down;
}

// How far a pixel turns the body is the game's secret, so the speeds span several scales.
Vec2 some_look(Random& random) {
  const auto speed = [&] {
    constexpr std::array kPixels{1.0, 3.0, 10.0, 30.0, -1.0, -3.0, -10.0, -30.0};
    return kPixels[random.below(kPixels.size())];
  };
  const double x = random.below(3) == 0 ? speed() : 0;
  return {x, random.below(8) == 0 ? speed() : 0};
}

// A dash or a second jump counts only at the right moment of a run, which lasts from `from` up to `to`. No input has a
// `for`, since a later trip may set out from the middle of it.
void add_presses(std::span<const std::size_t> keys, Tick from, Tick to, Random& random, InputSequence& sequence) {
  const auto add_press = [&](const InputItem& down, const InputItem& up) {
    const auto after = [&](Tick tick) {
      return tick + 1 + static_cast<Tick>(random.below(static_cast<std::uint64_t>(to - from - 1)));
    };
    const Tick press = after(from);
    const Tick release = random.below(2) == 0 ? press + 1 : after(press);
    sequence.push_back({press, std::nullopt, down});
    if (release < to) sequence.push_back({release, std::nullopt, up});
  };
  if (!keys.empty() && random.below(2) == 0) add_press({.keys = some_keys(keys, random)}, {.keys = KeySet{}});
  if (random.below(3) == 0)
    add_press({.buttons = ButtonChanges::only(Button::jump, true)},
              {.buttons = ButtonChanges::only(Button::jump, false)});
}

bool has_own_controls(const Model& model, ActorIndex actor) {
  return model.role(actor).is_read_by_behaviours || model.actors()[actor].traits().is_bare;
}

void hold_some_controls(std::span<const std::size_t> keys, Random& random, InputItem& item) {
  for (const Button button : kButtons) {
    if (button != Button::jump && item.buttons[button]) item.buttons[button] = random.below(8) == 0;
  }
  if (item.keys && random.below(3) == 0) item.keys = some_keys(keys, random);
  if (item.look) item.look = some_look(random);
}

}  // namespace

std::vector<std::size_t> declared_keys(const Model& model, ActorIndex actor) {
  KeySet declared;
  for (const Scene::Slot& slot : model.scene().slots()) {
    if (slot.reads(actor)) declared |= slot.behaviour.type->keys;
  }
  std::vector<std::size_t> keys;
  for (std::size_t key = 0; declared.any() && key < declared.size(); ++key) {
    if (declared[key]) keys.push_back(key);
  }
  return keys;
}

InputItem idle_input(const Model& model, ActorIndex actor, std::span<const std::size_t> keys) {
  const ControllerTraits& traits = model.actors()[actor].traits();
  InputItem item;
  item.buttons[Button::jump] = false;
  if (traits.crouches) item.buttons[Button::crouch] = false;
  if (has_own_controls(model, actor)) item.buttons = ButtonChanges::all(false);
  if (!keys.empty()) item.keys = KeySet{};
  if (traits.is_bare) item.look = Vec2{};
  return item;
}

InputSequence improvise(const Scenario& scenario, ActorIndex actor, std::span<const std::size_t> keys, bool casts,
                        Tick from, Tick ticks, Random& random) {
  const auto between = [&](double least, double most) {
    return first_tick_from(random.between(least, most), scenario.config.rules.tick_rate);
  };
  const InputItem idle = idle_input(*scenario.model, actor, keys);
  InputSequence sequence;
  double heading = random.between(0, 360);
  for (Tick tick = from; tick < from + ticks;) {
    const Tick length = between(0.4, 1.5) + 2;
    // Mostly on, with a turn, as a player goes. Two decimals keep a finding readable.
    heading += random.below(4) == 0 ? random.between(0, 360) : random.between(-60, 60);
    const double push = std::array{0.0, 40.0, 100.0}[std::min<std::size_t>(random.below(20), 2)];
    InputItem item = idle;
    item.move = Vec2{std::round(sin_cos(heading).sin * push) / 100, std::round(sin_cos(heading).cos * push) / 100};
    hold_some_controls(keys, random, item);
    if (casts) add_deed(scenario, actor, random, item);
    sequence.push_back({tick, std::nullopt, item});
    if (random.below(3) == 0) {
      const Tick press = tick + 1 + static_cast<Tick>(random.below(static_cast<std::uint64_t>(length - 1)));
      const Tick release = press + (random.below(2) == 0 ? 1 : between(0.05, 1.5));
      sequence.push_back({press, std::nullopt, {.buttons = ButtonChanges::only(Button::jump, true)}});
      if (release < tick + length)
        sequence.push_back({release, std::nullopt, {.buttons = ButtonChanges::only(Button::jump, false)}});
    }
    if (has_own_controls(*scenario.model, actor)) add_presses(keys, tick, tick + length, random, sequence);
    tick += length;
  }
  std::ranges::stable_sort(sequence, {}, &TimedInput::starts);
  return sequence;
}

}  // namespace ghostrun
