#include "search/route.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "config/writer.h"
#include "run/runner.h"
#include "scenario/rewrite.h"
#include "scripts/program.h"
#include "search/quest.h"

namespace ghostrun {
namespace {

// A scenario in which one actor's input can be replaced again and again.
class Replayer {
 public:
  Replayer(Scenario scenario, const GoalConfig& goal) : scenario_(std::move(scenario)), quest(scenario_, goal) {}

  void set_inputs(std::span<const InputItem> inputs) {
    scenario_.timelines[quest.actor] = Timeline(inputs, scenario_.config.rules.tick_rate,
                                                {scenario_.actors, scenario_.config.actors[quest.actor].actor.skills});
    runner.reread_timelines();
  }
  // What stopped it, if it led the scripts into what can't be simulated.
  std::optional<std::string> step() {
    try {
      runner.step();
    } catch (const ScriptHalt& halt) {
      return halt.what();
    }
    return std::nullopt;
  }
  [[nodiscard]] Vec3 position() const { return runner.state().actors[quest.actor].body.position; }
  [[nodiscard]] bool is_grounded() const { return runner.simulation().stance(quest.actor).grounded; }

 private:
  Scenario scenario_;

 public:
  Quest quest;
  Runner runner{scenario_};
};

bool is_empty(const InputItem& item) {
  bool has_any = false;
  for_each_held([&](const auto& value) { has_any = has_any || value; }, item);
  return !has_any;
}

// The inputs without this one; and with this push of the stick and the next few as one push, their mean. Most first.
std::vector<std::vector<InputItem>> simpler_from(const std::vector<InputItem>& items, std::size_t first, double end) {
  constexpr std::size_t kMostJoined = 8;
  std::vector<std::size_t> pushes;
  for (std::size_t index = first; items[first].move && index < items.size(); ++index) {
    if (items[index].move) pushes.push_back(index);
  }
  std::vector<std::vector<InputItem>> simpler{items};
  simpler[0].erase(simpler[0].begin() + static_cast<std::ptrdiff_t>(first));
  Vec2 sum;
  for (std::size_t count = 1; count <= std::min(pushes.size(), kMostJoined); ++count) {
    const InputItem& last = items[pushes[count - 1]];
    const double until = count < pushes.size() ? *items[pushes[count]].at : end;
    sum = {sum.x + last.move->x * (until - *last.at), sum.y + last.move->y * (until - *last.at)};
    if (count == 1 || until <= *items[first].at) continue;
    std::vector<InputItem>& joined = simpler.emplace_back(items);
    const auto mean = [&](double part) { return std::round(part / (until - *items[first].at) * 100) / 100 + 0.0; };
    for (std::size_t index = 1; index < count; ++index) joined[pushes[index]].move.reset();
    joined[first].move = {mean(sum.x), mean(sum.y)};
    std::erase_if(joined, is_empty);
    if (joined.size() == items.size()) simpler.pop_back();
  }
  std::ranges::reverse(simpler);
  return simpler;
}

// Where it comes down after the jump that is pressed from now on. Nothing if it fails, or never leaves the ground.
std::optional<Vec3> landing_of(Replayer& replayer, Tick pressed_at, Tick longest) {
  bool has_left = false;
  for (Runner& runner = replayer.runner; runner.state().tick < pressed_at + longest && runner.violations().empty();) {
    if (replayer.step()) break;
    if (runner.state().tick <= pressed_at) continue;
    if (has_left && replayer.is_grounded()) return replayer.position();
    has_left = has_left || !replayer.is_grounded();
  }
  return std::nullopt;
}

// A trigger's event, and for any other place where the actor is when it gets there.
std::vector<NodePtr> arrivals_of(const Scenario& scenario, const GoalConfig& goal, const Walkthrough& route) {
  const Quest quest(scenario, goal);
  const NodePtr actor = Writer::write(scenario.config.actors[quest.actor].actor.id);
  const RouteRun run = play_route(scenario, goal, route.inputs, route.ticks);
  const auto near = [](double value) {
    return map_of({{"near", Writer::write(std::round(value * 100) / 100 + 0.0)}, {"within", Writer::write(0.25)}});
  };
  std::vector<NodePtr> arrivals;
  std::set<ObjectId> triggers;
  for (std::size_t stage = 0; stage < run.visits.size(); ++stage) {
    const ObjectId object = quest.stages[stage].object();
    const Tick tick = run.visits[stage];
    const Vec3 at = run.path[static_cast<std::size_t>(tick)];
    if (object >= scenario.config.level.size() || !scenario.config.level[object].trigger) {
      const NodePtr when = tick == run.ticks ? Writer::write(std::string("end"))
                                             : Writer::write(time_of(tick, scenario.config.rules.tick_rate));
      arrivals.push_back(
          map_of({{"when", when}, {"actor", actor}, {"x", near(at.x)}, {"y", near(at.y)}, {"z", near(at.z)}}));
    } else if (triggers.insert(object).second) {
      const Place& place = stage < goal.via.items.size() ? goal.via.items[stage] : goal.to;
      arrivals.push_back(map_of(
          {{"event", Writer::write(EventKind::enter)}, {"actor", actor}, {"collider", Writer::write(place.id)}}));
    }
  }
  return arrivals;
}

}  // namespace

RouteRun play_route(const Scenario& scenario, const GoalConfig& goal, std::span<const InputItem> inputs,
                    Tick last_tick) {
  Replayer replayer(scenario, goal);
  replayer.set_inputs(inputs);
  Runner& runner = replayer.runner;
  const Quest& quest = replayer.quest;
  if (goal.within) last_tick = std::min(last_tick, last_tick_until(*goal.within, scenario.config.rules.tick_rate));
  RouteRun run{.path = {replayer.position()}};
  for (std::size_t stage = 0; run.ticks < last_tick && !run.arrives && run.fault.empty(); ++run.ticks) {
    const std::optional<std::string> halt = replayer.step();
    run.path.push_back(replayer.position());
    if (halt) {
      run.fault = *halt;
    } else if (!runner.violations().empty()) {
      run.violator = runner.violations().front().actor;
      run.fault = fmt::format("{} breaks {}", run.violator, name_of(runner.violations().front().invariant));
    } else if (!runner.state().combat.fighters[quest.actor].is_alive()) {
      run.fault = "it dies";
    } else if (!quest.follow(runner.simulation(), runner.events(), stage)) {
      run.fault = "it gets to a place that it must avoid";
    }
    run.visits.resize(stage, run.ticks + 1);
    run.arrives = run.fault.empty() && stage == quest.stages.size();
  }
  return run;
}

std::vector<InputItem> tidy_inputs(const InputSequence& inputs, double tick_rate) {
  InputItem held{.move = Vec2{}, .buttons = ButtonChanges::all(false), .keys = KeySet{}, .look = Vec2{}};
  InputSequence tidy;
  std::optional<std::size_t> jump;  // The press that is under way.
  for (TimedInput input : inputs) {
    const auto keep_if_new = [](auto& now, auto& given) {
      given == now ? given.reset() : void(now = given ? given : now);
    };
    for_each_held(keep_if_new, held, input.item);
    const std::optional<bool> press = std::exchange(input.item.buttons[Button::jump], std::nullopt);
    if (!is_empty(input.item)) tidy.push_back(input);
    if (press == false) tidy[*jump].lasts = input.starts - tidy[*jump].starts;
    if (press != true) continue;
    jump = tidy.size();
    tidy.push_back({input.starts, std::nullopt, {.buttons = ButtonChanges::only(Button::jump, true)}});
  }
  return items_of(tidy, tick_rate);
}

InputSequence without_spans(const InputSequence& inputs, const InputItem& idle) {
  InputSequence changes{{0, std::nullopt, {}}};
  for (const TimedInput& input : inputs) {
    changes.push_back({input.starts, std::nullopt, input.item});
    if (input.lasts)
      changes.push_back(
          {input.starts + *input.lasts, std::nullopt, {.buttons = ButtonChanges::only(Button::jump, false)}});
  }
  std::ranges::stable_sort(changes, {}, &TimedInput::starts);
  InputItem held = idle;
  held.move = Vec2{};
  for (TimedInput& change : changes) {
    for_each_held([](auto& now, const auto& given) { now = given && now ? given : now; }, held, change.item);
    change.item = held;
  }
  return changes;
}

std::optional<Walkthrough> proven_route(const Scenario& scenario, const GoalConfig& goal, const InputSequence& inputs,
                                        Tick ticks) {
  constexpr std::size_t kMostInputsToThin = 40;
  constexpr Tick kMostTicksToThin = 200'000;
  std::vector<InputItem> items = tidy_inputs(inputs, scenario.config.rules.tick_rate);
  RouteRun run = play_route(scenario, goal, items, ticks);
  if (!run.arrives) return std::nullopt;
  // A short one is worth a try with fewer inputs, even if that is a little slower.
  Tick spent = 0;
  const auto will_do = [&](const std::vector<InputItem>& fewer) {
    if (spent > kMostTicksToThin) return false;
    RouteRun other = play_route(scenario, goal, fewer, ticks + ticks / 10);
    spent += other.ticks;
    if (other.arrives) std::tie(items, run) = std::pair(fewer, other);
    return other.arrives;
  };
  for (std::size_t before = kMostInputsToThin; items.size() < before;) {
    before = items.size();
    for (std::size_t index = items.size(); index-- > 0;)
      std::ignore =
          std::ranges::any_of(simpler_from(items, index, time_of(run.ticks, scenario.config.rules.tick_rate)), will_do);
  }
  const double end = time_of(run.ticks, scenario.config.rules.tick_rate);
  std::erase_if(items, [&](const InputItem& item) { return item.at >= end; });
  return Walkthrough{items, run.ticks, run.path.back()};
}

std::optional<JumpWindow> tightest_jump(const Scenario& scenario, const GoalConfig& goal, const Walkthrough& route) {
  const double rate = scenario.config.rules.tick_rate;
  const Tick widest = first_tick_from(0.5, rate);
  const Tick longest = first_tick_from(4, rate);
  const InputSequence inputs = sequence_of(route.inputs, rate);
  Replayer replayer(scenario, goal);
  std::optional<JumpWindow> tightest;
  Snapshot before = replayer.runner.snapshot();
  for (std::size_t index = 0; index < inputs.size(); ++index) {
    if (inputs[index].item.buttons[Button::jump] != true) continue;
    const Tick tick = inputs[index].starts;
    const auto land = [&](Tick shift) {
      InputSequence shifted = inputs;
      shifted[index].starts += shift;
      // Whoever plays it would not go on to the next jump before this one is over.
      std::erase_if(shifted, [&](const TimedInput& later) {
        return later.starts > std::max(tick, tick + shift) && later.item.buttons[Button::jump];
      });
      replayer.runner.restore(before);
      replayer.set_inputs(items_of(shifted, rate));
      return landing_of(replayer, tick + shift, longest);
    };
    replayer.runner.restore(before);
    replayer.set_inputs(route.inputs);
    while (replayer.runner.state().tick < tick - widest) replayer.runner.step();
    before = replayer.runner.snapshot();
    while (replayer.runner.state().tick < tick) replayer.runner.step();
    JumpWindow window{tick, replayer.position()};
    const std::optional<Vec3> landing = land(0);
    if (!landing) continue;
    const auto lands_alike = [&](Tick shift) {
      const std::optional<Vec3> own = tick + shift >= before.state.tick ? land(shift) : std::nullopt;
      return own && std::abs(own->y - landing->y) < 0.3 &&
             length(*own - *landing) < std::max(length(*landing - window.from) / 2, 1.0);
    };
    while (window.early < widest && lands_alike(-window.early - 1)) ++window.early;
    while (window.late < widest && lands_alike(window.late + 1)) ++window.late;
    if (!tightest || window.early + window.late < tightest->early + tightest->late) tightest = window;
  }
  return tightest;
}

NodePtr route_tree(const Scenario& scenario, const GoalConfig& goal, const Walkthrough& route, bool expects,
                   const std::optional<std::string>& path) {
  namespace fs = std::filesystem;
  const Quest quest(scenario, goal);
  const ActorEntry& entry = scenario.config.actors[quest.actor];
  NodePtr tree = with_actor_key(with_key(standalone_tree(scenario), "expect", nullptr), quest.actor, "input",
                                Writer::write(route.inputs));
  if (path && scenario.config.expect.empty()) {
    const NodePtr actor = map_of({{"id", Writer::write(entry.actor.id)},
                                  {"input", Writer::write(route.inputs)},
                                  {"input_log", entry.input_log ? share({}) : nullptr}});
    tree =
        map_of({{"include",
                 Writer::write(
                     fs::proximate(fs::absolute(scenario.path), fs::absolute(*path).parent_path()).generic_string())},
                {"actors", list_of({actor})},
                {"reach", list_of({})}});
  }
  tree = with_key(tree, "description",
                  Writer::write(fmt::format("{} {} {}", entry.actor.id, expects ? "gets to" : "makes for",
                                            flow_text(*Writer::write(goal.to)))));
  tree = with_key(tree, "duration",
                  Writer::write(time_of(std::max<Tick>(route.ticks, 1), scenario.config.rules.tick_rate)));
  return with_key(tree, "expect", expects ? list_of(arrivals_of(scenario, goal, route)) : nullptr);
}

}  // namespace ghostrun
