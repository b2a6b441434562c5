#include "search/route_search.h"

#include <fmt/format.h>

#include <algorithm>
#include <queue>

#include "search/expedition.h"
#include "search/pilot.h"
#include "search/polish.h"
#include "search/ventures.h"

// The search of `explore`, with a purpose. Each cell that the actor first stands in gets a few ventures: runs, jumps
// and waits at whatever new ground is near. They are taken from several queues, which share the ticks: nearest to the
// goal first, which is quick in the open; earliest first, which no dead end holds up; old ground in a new state of the
// level, for keys and doors; second attempts; and roams, which find what nobody would think of.
namespace ghostrun {
namespace {

enum Queue : std::uint8_t { kNearest, kEarliest, kRevisits, kRetries, kRoams, kQueues };

constexpr std::array<double, kQueues> kShares{8, 2, 4, 1, 0.5};
constexpr std::size_t kVenturesARound = 6;
// A jump or a wait is tried after the runs that are this much further from the goal, which often make it needless.
constexpr std::array<double, 3> kDelays{0, 3, 6};
constexpr double kDelayOfARetry = 8;
// A route may take this much longer for each input that it does without, unless it is then too slow.
constexpr double kSecondsAnInput = 0.04;
constexpr double kLeastSpeed = 0.01;
constexpr double kSecondsToGainControl = 20;

class RouteFinder {
 public:
  RouteFinder(const Scenario& scenario, const GoalConfig& goal, const RouteOptions& options)
      : scenario_(scenario),
        goal_(goal),
        options_(options),
        actor_(Quest(scenario, goal).actor),
        random_{options.seed} {}

  RouteSearch run() {
    try_the_controls();
    // Each arrival that is too slow begins the search again, and from then on the earliest visits come first.
    for (bool is_first = true; is_first || (!result_.found && !is_spent()); is_first = false) {
      const std::optional<Visit> arrival = search(is_first);
      if (!arrival) break;
      accept(*arrival);
    }
    if (!result_.found && !goal_.possible) demand_a_fair_search();
    if (halt_) result_.violation = halt_->what();
    return std::move(result_);
  }

 private:
  struct Task {
    std::size_t stage = 0;
    std::size_t cell = 0;
    Venture venture;
    bool is_done = false;
  };
  // A later stage goes before all else, and then a state of the level in which more has happened.
  using Rank = std::tuple<std::ptrdiff_t, std::ptrdiff_t, double, std::size_t>;

  [[nodiscard]] bool is_spent() const { return result_.was_interrupted || result_.ticks >= options_.budget; }

  [[noreturn]] void throw_halt() const {
    Diagnostic fault = halt_->diagnostics().front();
    if (!halt_->missing.empty() && !halt_->running.empty())
      fault.help = fmt::format("for a search to go on past it, add {} to 'unity.cut_short'", halt_->running);
    throw ScriptHalt(fault, halt_->running, halt_->missing);
  }

  // That there is no way can't be said of a search that something else than the level has stopped.
  void demand_a_fair_search() const {
    if (halt_) throw_halt();
    const std::string& actor = scenario_.config.actors[actor_].actor.id;
    const auto refuse = [&](const std::string& reason, const char* help) {
      throw InputError({scenario_.path}, fmt::format("'{}' can't be judged: {}", goal_.id, reason), help);
    };
    if (!result_.has_stood || breach_by_another_at_) {
      const RouteRun idle = play_route(scenario_, goal_, {}, breach_by_another_at_.value_or(start_->tick()));
      if (!idle.violator.empty() && (!result_.has_stood || idle.violator != actor))
        refuse(fmt::format("{} with nothing pressed, which ends every try", idle.fault),
               "mend that, or allow it under 'invariants'");
    }
    if (!result_.has_stood)
      refuse(fmt::format("from its start, {} falls, dies or is at a place to avoid", actor),
             "start it on the ground, and clear of 'avoid'");
  }

  // A game may hold its player at first.
  void try_the_controls() {
    std::vector<std::size_t> keys;
    for (std::size_t key = 0; goal_.keys && key < goal_.keys->size(); ++key) {
      if (goal_.keys->test(key)) keys.push_back(key);
    }
    if (!goal_.keys) keys = declared_keys(*scenario_.model, actor_);
    Scout scout(scenario_, actor_, keys);
    const Visit start = scout.start();
    for (Visit from = start;;) {
      if (from.tick() > scout.ticks_in(kSecondsToGainControl)) {
        throw InputError({scenario_.path},
                         fmt::format("'{}' can't move: nothing that was pressed in its first {} s moved it",
                                     scenario_.config.actors[actor_].actor.id, kSecondsToGainControl),
                         "see what 'ghostrun run' says of it, with a 'move'");
      }
      abilities_ = measure_abilities(scout, from, keys);
      halt_ = scout.trip().halt;
      result_.ticks += scout.trip().ticks;
      first_wait_ = from.tick();
      if (abilities_.fastest().speed >= kLeastSpeed) break;
      if (halt_) throw_halt();
      scout.set_out(from);
      scout.follow({{from.tick(), std::nullopt, scout.idle()}});
      scout.rehearse(scout.ticks_in(1));
      if (scout.trip().halt) throw ScriptHalt(*scout.trip().halt);
      if (scout.body().position.y < scout.lowest_point()) break;
      from = scout.here();
    }
    keys_ = goal_.keys ? keys : abilities_.moving_keys;
  }

  // To the ground, and for as long as it was held. False where that ends the run, or is the whole route.
  bool begin(Scout& scout) {
    const Visit start = scout.start();
    scout.set_out(start);
    Pilot pilot(scout, start);
    pilot.steer({});
    bool goes_on = pilot.step();
    while (goes_on && scout.tick() < first_wait_) goes_on = pilot.step();
    goes_on = goes_on && pilot.land();
    result_.has_stood = goes_on;
    if (scout.trip().halt) halt_ = scout.trip().halt;
    if (scout.trip().halt) throw_halt();
    start_ = scout.here();
    places_.clear();
    for (const Landmark& place : scout.quest()->stages) places_.push_back(place.position(scout.simulation()));
    result_.stage = start_->stage;
    result_.distance = length(places_[start_->stage] - pilot.position());
    nearest_ = start_;
    Trip trip = std::move(scout.trip());
    if (goes_on) trip.visits.emplace_back(cell_at(pilot.position(), 0, scout.level_state()), *start_);
    learn_from(trip);
    return goes_on;
  }

  void follow_the_hint(Scout& scout) {
    const InputSequence inputs =
        without_spans(sequence_of(options_.hint, scenario_.config.rules.tick_rate), scout.idle());
    scout.set_out(Scout(scenario_, actor_, keys_).start(), expedition_->archives);
    scout.follow(inputs);
    while (scout.tick() < inputs.back().starts && scout.step() && scout.body().position.y > scout.lowest_point()) {
    }
    learn_from(scout.trip());
  }

  std::optional<Visit> search(bool is_first) {
    expedition_.emplace(scenario_, actor_, keys_, &goal_, options_.jobs);
    tasks_.clear();
    blocks_.clear();
    queues_ = {};
    spent_ = {};
    is_hurried_ = is_first;
    arrival_.reset();
    Scout scout = expedition_->make_scout();
    note_where_movers_go(scout);
    const bool has_begun = begin(scout);
    if (has_begun && is_first && !options_.hint.empty()) follow_the_hint(scout);
    while (has_begun && !arrival_ && !is_spent()) {
      if (options_.is_cursory && !has_first_attempts_left() && spent_[kRetries] > spent_[kNearest]) break;
      play_round();
      if (!has_first_attempts_left()) caught_up_at_ = result_.ticks;
      result_.was_interrupted =
          options_.on_progress && !options_.on_progress(std::min(result_.ticks, options_.budget), options_.budget);
    }
    describe();
    return arrival_;
  }

  void describe() {
    result_.ground.clear();
    for (const Archive& archive : expedition_->archives) {
      std::ranges::copy(archive.ground(), std::back_inserter(result_.ground));
      result_.was_full = result_.was_full || archive.is_full();
    }
    std::ranges::sort(result_.ground);
    result_.ground.erase(std::unique(result_.ground.begin(), result_.ground.end()), result_.ground.end());
    result_.has_ground_left = has_first_attempts_left() && is_long_behind(caught_up_at_, result_.ticks);
    result_.nearest = {tidy_inputs(nearest_->route->whole(), scenario_.config.rules.tick_rate), nearest_->tick(),
                       nearest_->snapshot.state.actors[actor_].body.position};
    const ObjectId place = Quest(scenario_, goal_).stages[result_.stage].object();
    result_.is_place_disabled = std::ranges::count(nearest_->snapshot.state.scene.level.disabled, place) > 0;
    const auto commonest = std::ranges::max_element(violations_, {}, [](const auto& entry) { return entry.second; });
    if (commonest != violations_.end()) result_.violation = commonest->first;
  }

  void accept(Visit arrival) {
    Scout scout = expedition_->make_scout();
    if (arrival.tick() > start_->tick() && (!options_.is_cursory || goal_.within))
      arrival = polish(scout, *start_, arrival, abilities_, kSecondsAnInput);
    if (goal_.within && arrival.tick() > last_tick_until(*goal_.within, scenario_.config.rules.tick_rate) &&
        arrival.tick() > start_->tick())
      arrival = polish(scout, *start_, arrival, abilities_, 0);
    const double seconds = time_of(arrival.tick(), scenario_.config.rules.tick_rate);
    if (seconds > goal_.within.value_or(seconds)) {
      result_.too_slow = std::min(result_.too_slow.value_or(seconds), seconds);
      // Polishing costs about as much as several plays.
      result_.ticks += 20 * arrival.tick();
      return;
    }
    result_.found = proven_route(scenario_, goal_, arrival.route->whole(), arrival.tick());
  }

  void note_where_movers_go(const Scout& scout) {
    constexpr double kSecondsSeen = 120;
    const Level& level = *scenario_.model->level();
    movers_.clear();
    for (const BodyId body : level.moving_colliders()) {
      const Collider& mover = level.colliders()[body];
      if (mover.trigger) continue;
      Bounds& way = movers_.emplace_back();
      for (int second = 0; second < kSecondsSeen; ++second)
        way = joined(way, to_world(mover.pose_at(second), mover.bounds));
      way = padded(way, 4 + scout.scenario().model->capsule(actor_).height);
    }
  }

  void add_task(const Task& task, std::initializer_list<Queue> queues) {
    const Visit& visit = expedition_->archives[task.stage].visit(task.cell);
    const State& state = visit.snapshot.state;
    const double delay = kDelays[static_cast<std::size_t>(task.venture.kind)] + kDelayOfARetry * task.venture.attempt;
    const double distance = length(places_[task.stage] - state.actors[actor_].body.position);
    const double walked = time_of(visit.tick(), scenario_.config.rules.tick_rate) * abilities_.fastest().speed;
    const auto changes = static_cast<std::ptrdiff_t>(state.scene.switch_count + state.scene.poses.size());
    for (const Queue queue : queues) {
      // Retries of a stage that is a dead end must not shut the others out.
      const auto stage = static_cast<std::ptrdiff_t>(queue == kRetries && task.venture.attempt > 2 ? 0 : task.stage);
      const double cost = queue == kEarliest ? walked : is_hurried_ || queue != kNearest ? distance : walked + distance;
      queues_[queue].emplace(-stage, queue == kRevisits ? -changes : 0, cost + delay, tasks_.size());
    }
    tasks_.push_back(task);
  }

  void add_tasks(const Expedition::NewCell& added) {
    const CellKey& key = expedition_->archives[added.stage].key(added.cell);
    const Visit& visit = expedition_->archives[added.stage].visit(added.cell);
    const Vec3 position = visit.snapshot.state.actors[actor_].body.position;
    const auto add = [&](Venture::Kind kind, bool is_promising) {
      Task task{added.stage, added.cell, {kind, Novelty::ever, is_promising ? 0U : 1U}};
      if (!is_promising) return add_task(task, {kRetries});
      if (!added.is_revisit) add_task(task, {kNearest, kEarliest});
      task.venture.novelty = Novelty::in_this_level_state;
      if (key.level_state != kAnyLevelState && (added.is_revisit || key.level_state != first_level_state_))
        add_task(task, {kRevisits});
    };
    // Neighbours would try the same jumps, and wait for the same movers.
    const auto is_first_in_block = [&](Venture::Kind kind, unsigned bits, std::uint64_t situation) {
      return blocks_
          .emplace(added.stage, kind, CellKey{key.x >> bits, key.z >> bits, key.y, situation, key.level_state})
          .second;
    };
    if (tasks_.empty()) first_level_state_ = key.level_state;
    add(Venture::Kind::stride, true);
    if (!abilities_.jumps.empty()) add(Venture::Kind::leap, is_first_in_block(Venture::Kind::leap, 1, key.situation));
    const bool is_by_a_mover = std::ranges::any_of(movers_,
                                                   [&](const Bounds& way) {
                                                     return meet(way, {position, position});
                                                   }) ||
                               std::ranges::any_of(visit.snapshot.state.scene.poses, [&](const LocalPose& moved) {
                                 return is_a_mover_near(moved, position);
                               });
    if (is_by_a_mover ? is_first_in_block(Venture::Kind::wait, 1, 0)
                      : !scenario_.model->scene().slots().empty() && is_first_in_block(Venture::Kind::wait, 3, 1))
      add(Venture::Kind::wait, is_by_a_mover);

    const double distance = length(places_[added.stage] - position);
    if (std::pair(added.stage, -distance) <= std::pair(result_.stage, -result_.distance)) return;
    std::tie(result_.stage, result_.distance) = std::pair(added.stage, distance);
    nearest_ = visit;
  }

  // Of those that behaviours move, it is only known where they are now.
  [[nodiscard]] bool is_a_mover_near(const LocalPose& moved, Vec3 position) const {
    const std::span built = scenario_.model->level()->built();
    return moved.object < built.size() && !built[moved.object].trigger && moved.owner == kNoBody &&
           length(built[moved.object].pose.position - position) < built[moved.object].radius() + 6;
  }

  void learn_from(Trip& trip) {
    result_.ticks += trip.ticks;
    if (trip.halt && (!halt_ || trip.has_halted_at_a_place)) halt_ = trip.halt;
    if (trip.has_halted_at_a_place) throw_halt();
    if (trip.arrival && (!arrival_ || trip.arrival->tick() < arrival_->tick())) arrival_ = trip.arrival;
    for (const Sighting& sighting : trip.sightings) {
      const Failure& failure = sighting.failure;
      const bool is_own = failure.actor == scenario_.config.actors[actor_].actor.id;
      if (!is_own) breach_by_another_at_ = std::max(breach_by_another_at_.value_or(0), failure.tick);
      if (failure.invariant != Invariant::min_y || !is_own)
        ++violations_[fmt::format("{} breaks {}{}", failure.actor, name_of(failure.invariant),
                                  failure.site.empty() ? "" : " in " + failure.site)];
    }
    for (const Expedition::NewCell& added : expedition_->learn_from(trip, true)) add_tasks(added);
  }

  bool has_tasks(Queue queue) {
    auto& waiting = queues_[queue];
    while (!waiting.empty() && tasks_[std::get<3>(waiting.top())].is_done) waiting.pop();
    return queue == kRoams || !waiting.empty();
  }

  bool has_first_attempts_left() { return has_tasks(kNearest) || has_tasks(kRevisits); }

  // The one that is furthest behind its share. One that is empty saves nothing up.
  Queue next_queue() {
    const auto used = [&](std::size_t queue) { return spent_[queue] / kShares[queue]; };
    Queue next = kRoams;
    for (const Queue queue : {kRetries, kRevisits, kEarliest, kNearest}) {
      if (has_tasks(queue) && used(queue) <= used(next)) next = queue;
    }
    for (const Queue queue : {kRetries, kRevisits, kEarliest, kNearest}) {
      if (!has_tasks(queue) && !options_.is_cursory)
        spent_[queue] = std::max(spent_[queue], used(next) * kShares[queue]);
    }
    return next;
  }

  void play_round() {
    const Queue queue = next_queue();
    std::vector<std::pair<Task, Random>> plans;
    while (queue != kRoams && plans.size() < kVenturesARound && has_tasks(queue)) {
      Task& task = tasks_[std::get<3>(queues_[queue].top())];
      plans.emplace_back(task, Random{random_.next()});
      task.is_done = true;
    }
    const std::size_t any_stage = random_.below(2) == 0 ? result_.stage : random_.below(result_.stage + 1);
    std::vector<Trip> trips =
        queue == kRoams
            ? expedition_->roam(expedition_->archives[any_stage].is_empty() ? result_.stage : any_stage, random_)
            : expedition_->play_round(plans.size(), [&](Scout& scout, std::size_t index) {
                const auto& [task, random] = plans[index];
                return venture(scout, expedition_->archives[task.stage].visit(task.cell), task.venture, abilities_,
                               random, expedition_->archives);
              });
    for (Trip& trip : trips) {
      spent_[queue] += static_cast<double>(trip.ticks);
      learn_from(trip);
    }
    for (auto& [task, random] : plans) {
      ++task.venture.attempt;
      add_task(task, {kRetries});
    }
  }

  const Scenario& scenario_;
  const GoalConfig& goal_;
  const RouteOptions& options_;
  ActorIndex actor_;
  Random random_;
  RouteSearch result_;
  Abilities abilities_;
  std::vector<std::size_t> keys_;
  Tick first_wait_ = 0;
  Tick caught_up_at_ = 0;
  std::map<std::string, std::size_t> violations_;
  std::optional<Tick> breach_by_another_at_;  // The latest.
  std::optional<ScriptHalt> halt_;

  // Of the search under way.
  std::optional<Expedition> expedition_;
  bool is_hurried_ = true;
  std::optional<Visit> start_;
  std::optional<Visit> nearest_;
  std::optional<Visit> arrival_;
  std::uint64_t first_level_state_ = kAnyLevelState;
  std::vector<Vec3> places_;
  std::vector<Bounds> movers_;
  std::vector<Task> tasks_;
  std::set<std::tuple<std::size_t, Venture::Kind, CellKey>> blocks_;
  std::array<std::priority_queue<Rank, std::vector<Rank>, std::greater<>>, kQueues> queues_;
  std::array<double, kQueues> spent_{};
};

}  // namespace

RouteSearch find_route(const Scenario& scenario, const GoalConfig& goal, const RouteOptions& options) {
  // A route answers to the invariants alone.
  Scenario unjudged = scenario;
  unjudged.config.expect.clear();
  return RouteFinder(unjudged, goal, options).run();
}

}  // namespace ghostrun
