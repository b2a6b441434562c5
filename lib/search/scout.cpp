#include "search/scout.h"

#include <algorithm>
#include <array>
#include <utility>

namespace ghostrun {
namespace {

constexpr double kTripSeconds = 1.5;
// A trip that ends in the air, or pinned in place, is followed this much longer to see what comes of it.
constexpr double kLongestFall = 12;
constexpr double kFallWithNoFloor = 2;

void add_deed(const Scenario& scenario, ActorIndex actor, Random& random, InputItem& item) {
  const std::vector<std::string>& skills = scenario.config.actors[actor].actor.skills;
  if (skills.empty() || random.below(4) != 0) return;
  const ActorConfig& other = scenario.config.actors[random.below(scenario.config.actors.size())].actor;
  item.cast = {skills[random.below(skills.size())]};
  item.select = item.hover = {other.id};
  item.mouse = other.position;
}

}  // namespace

Script improvise(const Scenario& scenario, ActorIndex actor, Tick from, Tick ticks, Random& random) {
  const auto between = [&](double least, double most) {
    return first_tick_from(random.between(least, most), scenario.config.rules.tick_rate);
  };
  const bool crouches = scenario.config.actors[actor].actor.is_third_person();
  Script script;
  double heading = random.between(0, 360);
  for (Tick tick = from; tick < from + ticks;) {
    const Tick length = between(0.4, 1.5) + 2;
    // Mostly on, with a turn, as a player goes. Two decimals keep a finding readable.
    heading += random.below(4) == 0 ? random.between(0, 360) : random.between(-60, 60);
    const double push = std::array{0.0, 40.0, 100.0}[std::min<std::size_t>(random.below(20), 2)];
    InputItem item{
        .move = Vec2{std::round(sin_cos(heading).sin * push) / 100, std::round(sin_cos(heading).cos * push) / 100},
        .jump = false};
    if (crouches) item.crouch = random.below(8) == 0;
    add_deed(scenario, actor, random, item);
    script.push_back({tick, std::nullopt, item});
    if (random.below(3) == 0) {
      const Tick press = tick + 1 + static_cast<Tick>(random.below(static_cast<std::uint64_t>(length - 1)));
      const Tick release = press + (random.below(2) == 0 ? 1 : between(0.05, 1.5));
      script.push_back({press, std::nullopt, {.jump = true}});
      if (release < tick + length) script.push_back({release, std::nullopt, {.jump = false}});
    }
    tick += length;
  }
  return script;
}

std::uint64_t Scout::mood_of(const State& state, const Stance& stance) const {
  std::uint64_t mood = (stance.crouching ? 1U : 0U) + (stance.sliding ? 2U : 0U);
  for (const BodyId trigger : state.actors[actor_].triggers) mood += std::uint64_t{trigger + 1} << 32U;
  if (!scenario_.model->rulebook().casters().empty())
    mood += static_cast<std::uint64_t>(std::ranges::count(state.combat.fighters, false, &Fighter::is_alive)) << 2U;
  return mood;
}

Trip Scout::go(const Visit& from, Random random, const Archive& archive) {
  const ScenarioConfig& config = scenario_.config;
  const double rate = config.rules.tick_rate;
  const Tick start = from.snapshot.state.tick;
  const Tick planned = first_tick_from(kTripSeconds, rate);
  const Tick longest = planned + first_tick_from(std::max(config.invariants.min_y ? kLongestFall : kFallWithNoFloor,
                                                          config.invariants.stuck_for.value_or(0) * 2),
                                                 rate);
  const Script script = improvise(scenario_, actor_, start, planned, random);
  // A cursor that an earlier trip left somewhere matters only to a cast, and each cast places it anew.
  scenario_.timelines[actor_] =
      Timeline(items_of(script, rate), rate, {scenario_.actors, config.actors[actor_].actor.skills});
  const auto route_until = [&](Tick tick) {
    return std::make_shared<const Route>(
        from.route, Script(script.begin(), std::ranges::lower_bound(script, tick, {}, &Cue::starts)));
  };

  Trip trip;
  Runner& runner = lookout_.runner();
  runner.restore(from.snapshot);
  const State& state = runner.state();
  Vec3 foothold = state.actors[actor_].body.position;
  std::optional<CellKey> last;
  for (bool is_unsettled = false; trip.ticks < planned || (is_unsettled && trip.ticks < longest);) {
    runner.step();
    ++trip.ticks;
    if (std::optional<Failure> failure = lookout_.look()) {
      const bool is_own_fall = !failure->expectation && failure->invariant == Invariant::min_y &&
                               failure->actor == config.actors[actor_].actor.id;
      trip.sighting = {*failure, is_own_fall ? foothold : failure->position, route_until(state.tick)};
      break;
    }
    if (!state.combat.fighters[actor_].is_alive()) break;
    const Stance stance = runner.simulation().stance(actor_);
    is_unsettled = !stance.grounded || runner.watch(actor_).asked_ticks >= planned / 2;
    if (!stance.grounded) continue;
    foothold = state.actors[actor_].body.position;
    const CellKey key = cell_at(foothold, mood_of(state, stance));
    if (std::exchange(last, key) != key && archive.wants(key, state.tick))
      trip.visits.push_back({key, {runner.snapshot(), route_until(state.tick)}});
  }
  return trip;
}

}  // namespace ghostrun
