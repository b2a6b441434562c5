#include "search/minimize.h"

#include <algorithm>
#include <set>
#include <utility>

#include "config/writer.h"
#include "core/text.h"
#include "scenario/rewrite.h"
#include "search/repro.h"

// Delta debugging: take something away, play the run again, and keep the change if it still fails in the same way. Each
// pass tries big cuts first and halves them, so a log in which little matters shrinks in few trials.
//
// Dropping inputs alone does badly on a game, because every later input was timed for where the actor then was. So the
// passes also cut out stretches of time, above all those that end where they began, and put a straight walk in place of
// the way there. What stays true: the best run so far always fails, so the work can stop at any moment.
namespace ghostrun {
namespace {

// A trial may fail this much later than the best, if it has fewer inputs.
constexpr double kGraceSeconds = 2;
// For a walk that stands in for a long stretch of play.
constexpr double kLongestWalk = 60;
constexpr std::size_t kMostLoopTrials = 60;
constexpr double kSameSpot = 0.5;
// A run that is still longer than this is worth moving the start for.
constexpr std::size_t kFewInputs = 3;
constexpr double kFewSeconds = 10;

class Minimizer {
 public:
  Minimizer(Repro& repro, const MinimizeOptions& options)
      : repro_(repro), options_(options), rate_(repro.scenario().config.rules.tick_rate) {}

  // Cheap and sweeping passes come first, since every trial costs as much as the run is long.
  Minimized run() {
    drop_actors();
    keep_the_end();
    walk_there();
    shrink(options_.budget / 2);
    const bool start_moved =
        !options_.keeps_start && (repro_.input_count() > kFewInputs || end() > ticks_in(kFewSeconds)) && start_nearer();
    shrink(options_.budget);
    drop_actors();

    // To a round time, a little after the failure.
    const Tick last_tick = ticks_in(std::ceil(time_of(end(), rate_) * 10) / 10);
    const std::string text = failure_text(*repro_.failure(), repro_.scenario().config);
    const NodePtr tree = with_key(repro_.tree(repro_.sequences(), last_tick), "description", Writer::write(text));
    return {tree, *repro_.failure(), text, repro_.input_count(), repro_.sequences().size(), last_tick, start_moved};
  }

 private:
  [[nodiscard]] Tick end() const { return repro_.failure()->tick; }
  [[nodiscard]] Tick ticks_in(double seconds) const { return first_tick_from(seconds, rate_); }
  [[nodiscard]] const Body& body_at(const Repro::Checkpoint& point) const {
    return point.snapshot.state.actors[repro_.subject()].body;
  }

  bool may_go_on() {
    is_stopped_ = is_stopped_ || (options_.on_progress && !options_.on_progress(repro_.input_count(), end()));
    return !is_stopped_ && repro_.ticks_spent() < budget_;
  }

  [[nodiscard]] std::vector<InputSequence> cut(Tick from, Tick to) const {
    std::vector<InputSequence> sequences;
    for (const InputSequence& sequence : repro_.sequences()) sequences.push_back(without_ticks(sequence, from, to));
    return sequences;
  }

  bool try_cut(Tick from, Tick to) {
    return may_go_on() && repro_.try_sequences(cut(from, to), from,
                                               std::min(end() - 1, end() - (to - from) + ticks_in(kGraceSeconds)));
  }

  bool try_sequence(ActorIndex actor, InputSequence sequence, Tick since, Tick deadline) {
    std::vector<InputSequence> sequences = repro_.sequences();
    sequences[actor] = std::move(sequence);
    return may_go_on() && repro_.try_sequences(std::move(sequences), since, deadline);
  }

  // Checkpoints on the ground, from the last one back, at doubling distances.
  [[nodiscard]] std::vector<Repro::Checkpoint> footholds() const {
    std::vector<Repro::Checkpoint> points;
    std::size_t gap = 1;
    for (std::size_t skipped = 0, index = repro_.checkpoints().size(); index-- > 1;) {
      if (!repro_.checkpoints()[index].is_grounded || ++skipped < gap) continue;
      points.push_back(repro_.checkpoints()[index]);
      gap += gap / 2 + 1;
    }
    return points;
  }

  void shrink(Tick budget) {
    budget_ = budget;
    for (std::pair<std::size_t, Tick> before; may_go_on() && std::exchange(before, {repro_.input_count(), end()}) !=
                                                                 std::pair(repro_.input_count(), end());) {
      cut_loops();
      for (ActorIndex actor = 0; actor < repro_.sequences().size(); ++actor) steady_looks(actor);
      cut_time();
      for (ActorIndex actor = 0; actor < repro_.sequences().size(); ++actor) drop_inputs(actor);
      for (ActorIndex actor = 0; actor < repro_.sequences().size(); ++actor) simplify_inputs(actor);
    }
    budget_ = options_.budget;
  }

  void drop_actors() {
    for (std::size_t size = repro_.sequences().size(); size > 0; size /= 2) {
      for (std::size_t first = 0; first < repro_.sequences().size() && may_go_on();) {
        const NodePtr tree = repro_.tree(repro_.sequences(), end());
        Node kept{.kind = Node::Kind::list};
        for (std::size_t index = 0; const NodePtr& actor : tree->find("actors")->items) {
          if (index < first || index >= first + size || index == repro_.subject()) kept.items.push_back(actor);
          ++index;
        }
        if (kept.items.size() == repro_.sequences().size() ||
            !repro_.try_tree(with_key(tree, "actors", share(std::move(kept))), end()))
          first += size;
      }
    }
  }

  // The last inputs alone, from the start, and for as long as it takes.
  void keep_the_end() {
    for (Tick kept = 1; kept < end() && may_go_on(); kept *= 2) {
      if (repro_.try_sequences(cut(0, end() - kept), 0, std::min(kept + ticks_in(kLongestWalk), end() - 1))) return;
    }
  }

  // A straight walk in place of all the play, or of all but its end.
  void walk_there() {
    const ActorIndex actor = repro_.subject();
    const Tick longest = std::min(ticks_in(kLongestWalk), end() + ticks_in(kGraceSeconds));
    if (repro_.sequences()[actor].size() < 2 && end() <= ticks_in(kFewSeconds)) return;
    const Body start = body_at(repro_.checkpoints().front());
    const Vec3 place = repro_.failure()->position;
    Vec3 heading = unit_or(horizontal(place - start.position), {});
    if (repro_.scenario().config.actors[actor].actor.move_space == MoveSpace::actor)
      heading = yaw_rotation(-start.yaw) * heading;
    for (const InputItem& item :
         {InputItem{.move = Vec2{heading.x, heading.z}}, InputItem{.move_to = Itinerary(place)}}) {
      if (is_finite(place) && try_sequence(actor, {{.item = item}}, 0, longest)) return;
    }
    for (const Repro::Checkpoint& point : footholds()) {
      const Tick tick = point.snapshot.state.tick;
      const std::optional<Tick> arrival =
          may_go_on() ? repro_.arrival_at(body_at(point).position, std::min(longest, tick - 1)) : std::nullopt;
      if (!arrival) continue;
      InputSequence sequence = without_ticks(repro_.sequences()[actor], 0, tick);
      for (TimedInput& input : sequence) input.starts += *arrival;
      sequence.insert(sequence.begin(), {.item = {.move_to = Itinerary(body_at(point).position)}});
      if (try_sequence(actor, std::move(sequence), 0, *arrival + end() - tick + ticks_in(kGraceSeconds))) return;
    }
  }

  bool start_nearer() {
    for (const Repro::Checkpoint& point : footholds()) {
      const Tick deadline = end() - point.snapshot.state.tick + ticks_in(kGraceSeconds);
      const NodePtr tree = repro_.tree(cut(0, point.snapshot.state.tick), deadline);
      const Body body = body_at(point);
      for (const double grain : {10.0, 1e9}) {
        const auto round = [&](double number, double by) { return std::round(number * by) / by; };
        const Vec3 place{round(body.position.x, grain), round(body.position.y, std::max(grain, 100.0)),
                         round(body.position.z, grain)};
        NodePtr moved = with_actor_key(tree, repro_.subject(), "position", Writer::write(place));
        if (body.yaw != body_at(repro_.checkpoints().front()).yaw)
          moved = with_actor_key(moved, repro_.subject(), "yaw", Writer::write(round(body.yaw, grain)));
        if (may_go_on() && repro_.try_tree(moved, deadline)) return true;
      }
    }
    return false;
  }

  // Stretches that end where they began, the longest first.
  void cut_loops() {
    std::set<std::pair<Tick, Tick>> tried;
    while (tried.size() < kMostLoopTrials && may_go_on()) {
      std::pair<Tick, Tick> longest;
      const std::vector<Repro::Checkpoint>& points = repro_.checkpoints();
      std::vector<Vec3> places;
      places.reserve(points.size());
      for (const Repro::Checkpoint& point : points) places.push_back(body_at(point).position);
      for (std::size_t from = 0; from < points.size(); ++from) {
        for (std::size_t to = points.size() - 1; to > from; --to) {
          const std::pair loop(points[from].snapshot.state.tick, points[to].snapshot.state.tick);
          if (loop.second - loop.first <= longest.second - longest.first) break;
          if (length_squared(places[from] - places[to]) < kSameSpot * kSameSpot && !tried.contains(loop))
            longest = loop;
        }
      }
      if (longest.second == 0) return;
      tried.insert(longest);
      try_cut(longest.first, longest.second);
    }
  }

  // From the end back, so that each trial resumes from a late snapshot.
  void cut_time() {
    for (Tick size = end() / 2; size > 0; size /= 2) {
      for (Tick to = end(); to > 0 && may_go_on(); to = std::min(to - size, end()))
        try_cut(std::max<Tick>(to - size, 0), to);
    }
  }

  // A mouse's movements add up, so none can be dropped without turning all that follows. Their mean can stand for them.
  void steady_looks(ActorIndex actor) {
    std::vector<std::size_t> looks = looks_in(repro_.sequences()[actor]);
    for (std::size_t size = looks.size(); size > 1; size /= 2) {
      for (std::size_t first = 0; first + 1 < looks.size() && may_go_on();) {
        const InputSequence& sequence = repro_.sequences()[actor];
        const std::size_t next = std::min(first + size, looks.size());
        const Tick ends = next < looks.size() ? sequence[looks[next]].starts : end();
        const bool is_kept =
            try_sequence(actor, with_steady_look(sequence, std::span(looks).subspan(first, next - first), ends),
                         sequence[looks[first]].starts, end() + ticks_in(kGraceSeconds));
        if (is_kept) looks = looks_in(repro_.sequences()[actor]);
        first = is_kept ? first + 1 : next;
      }
    }
  }

  void drop_inputs(ActorIndex actor) {
    for (std::size_t size = repro_.sequences()[actor].size(); size > 0; size /= 2) {
      for (std::size_t to = repro_.sequences()[actor].size(); to > 0 && may_go_on();) {
        const std::size_t from = to - std::min(size, to);
        InputSequence sequence = repro_.sequences()[actor];
        const Tick since = sequence[from].starts;
        sequence.erase(sequence.begin() + static_cast<std::ptrdiff_t>(from),
                       sequence.begin() + static_cast<std::ptrdiff_t>(to));
        try_sequence(actor, std::move(sequence), since, end() + ticks_in(kGraceSeconds));
        to = std::min(from, repro_.sequences()[actor].size());
      }
    }
  }

  void simplify_inputs(ActorIndex actor) {
    for (std::size_t index = 0; index < repro_.sequences()[actor].size() && may_go_on();) {
      const TimedInput input = repro_.sequences()[actor][index];
      const bool is_simpler = std::ranges::any_of(simpler_inputs(input, rate_), [&](const TimedInput& simpler) {
        InputSequence sequence = repro_.sequences()[actor];
        sequence[index] = simpler;
        return std::ranges::is_sorted(sequence, {}, &TimedInput::starts) &&
               try_sequence(actor, std::move(sequence), std::min(input.starts, simpler.starts), end() + ticks_in(0.2));
      });
      if (!is_simpler) ++index;
    }
  }

  Repro& repro_;
  const MinimizeOptions& options_;
  double rate_;
  Tick budget_ = options_.budget;
  bool is_stopped_ = false;
};

}  // namespace

std::optional<Minimized> minimize(const Scenario& scenario, const MinimizeOptions& options, LoadContext& context) {
  Repro repro(scenario, options.only, context);
  return repro.failure() ? std::optional(Minimizer(repro, options).run()) : std::nullopt;
}

}  // namespace ghostrun
