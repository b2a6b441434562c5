#include "unity/trial.h"

#include <fmt/format.h>

#include <algorithm>

#include "files/quoting.h"
#include "run/runner.h"
#include "scenario/rewrite.h"
#include "scripts/program.h"
#include "unity/refused_fields.h"
#include "unity/start_notes.h"
#include "unity/tidy.h"

namespace ghostrun {
namespace {

// In seconds. The jump comes before the walk, which may end anywhere.
constexpr double kTimeToWalk = 1;
constexpr double kShortWait = 0.8;
constexpr double kLongWait = 8;  // For a drop, or an opening during which the player is held.
constexpr std::size_t kMostHalts = 80;

NodePtr without_class(const NodePtr& node, const std::string& name) {
  if (node->items.empty()) return node;
  Node copy = *node;
  const auto is_that = [&](const NodePtr& item) {
    const std::string own = text_at(item, "class");
    return node->is_list() && !item->find("method") && own.substr(own.rfind('.') + 1) == name;
  };
  std::erase_if(copy.items, is_that);
  for (NodePtr& item : copy.items) item = without_class(item, name);
  return share(std::move(copy));
}

// Scripts ask for the ground by its layer.
std::string ground_layer_of(const NodePtr& actor) {
  for (const NodePtr& behaviour : items_at(actor, "behaviours")) {
    const NodePtr fields = behaviour->find("fields");
    for (std::size_t index = 0; fields && index < fields->keys.size(); ++index) {
      const NodePtr& value = fields->items[index];
      const bool is_mask = value->is_list() && !value->items.empty() && value->items.front()->is_text;
      if (is_mask && lower_case(fields->keys[index]->text).find("ground") != std::string::npos)
        return value->items.front()->text;
    }
  }
  return "default";
}

class TryOut {
 public:
  TryOut(ImportedScene& scene, const std::string& path, LoadContext& context)
      : scene_(scene), path_(path), context_(context) {}

  Trial run() {
    trial_.player = items_at(scene_.tree, "actors").front()->id();
    trial_.heading = {0, 1};
    if (!std::ranges::any_of(items_at(scene_.tree, "assets"),
                             [](const NodePtr& asset) { return asset->find("spawned_as") != nullptr; }))
      return play_in_turn();
    // The game may look for its player before it spawns one. Where it never gets to that, the player is there at once.
    const ImportedScene at_once = {scene_.tree, {}, "", scene_.notes};
    scene_.tree = with_actor_key(scene_.tree, 0, "active", Writer::write(false));
    if (Trial late = TryOut(*this).play_in_turn(); late.walks()) return late;
    std::tie(scene_.tree, scene_.notes) = std::tie(at_once.tree, at_once.notes);
    scene_.notes.assumed.insert(trial_.player + " is there from the start, whenever the game would spawn it");
    return play_in_turn();
  }

 private:
  Trial play_in_turn() {
    const ImportedScene before = {scene_.tree, {}, "", scene_.notes};
    play_until_it_runs();
    if (!trial_.stands || !trial_.walks()) keep_if_better([](Trial& trial) { trial.wait = kLongWait; });
    if (has_fallen_) {
      add_floor();
      play_until_it_runs();
    }
    // An enemy may catch a player that stands about.
    if (!trial_.stands || !trial_.walks())
      keep_if_better([](Trial& trial) { trial.wait = trial.time_to_land = kShortWait; });
    if (!trial_.walks()) keep_if_better([](Trial& trial) { trial.presses_jump = false; });
    for (const Vec2 heading : {Vec2{0, -1}, {1, 0}, {-1, 0}, {0, 1}}) {
      if (!trial_.halt.empty() || (trial_.walks() && !has_dropped_)) break;
      trial_.heading = heading;
      play_until_it_runs();
    }
    // With its own script cut short, the player would stand still and pass for ever. The run must stop, and say why.
    if (!trial_.walks() && !players_halt_.empty()) {
      std::tie(scene_.tree, scene_.notes) = std::tie(before.tree, before.notes);
      trial_.halt = players_halt_;
    }
    for (const std::string& violation : trial_.halt.empty() ? violations_ : std::set<std::string>())
      scene_.notes.assumed.insert(violation);
    return trial_;
  }

  static std::string site_of(const std::string& site) {
    return std::filesystem::path(site).filename().generic_string();
  }

  void keep_if_better(void (*change)(Trial&)) {
    const Trial before = trial_;
    if (!before.halt.empty()) return;
    change(trial_);
    play_until_it_runs();
    if (trial_.stands && std::pair(trial_.walks(), trial_.stands) > std::pair(before.walks(), before.stands)) return;
    trial_ = before;
    play_until_it_runs();
  }

  void add_floor() {
    const NodePtr actor = items_at(scene_.tree, "actors").front();
    trial_.floor = tidy_tree(ColliderConfig{.id = "plain floor",
                                            .box = BoxConfig{{200, 1, 200}},
                                            .position = raised(start_, -0.6),
                                            .layer = ground_layer_of(actor)});
  }

  void play_until_it_runs() {
    while (true) {
      try {
        return play();
      } catch (const ScriptHalt& halt) {
        const Diagnostic& fault = halt.diagnostics().front();
        trial_.halt =
            fault.message +
            (fault.where.line > 0 ? fmt::format(" ({}:{})", site_of(fault.where.file), fault.where.line) : "");
        if (halt.running.empty() || ++halts_ > kMostHalts || removed_.contains(halt.running) || !get_past(halt)) return;
      } catch (const InputError& error) {
        trial_.halt = error.what();
        return;
      }
    }
  }

  // The player's own classes get past only what is named here, so that nothing else is cut short unseen. One that moves
  // it gets past nothing once play has begun, since it would then move wrongly.
  bool get_past(const ScriptHalt& halt) {
    const auto is_that = [&](const NodePtr& behaviour) {
      return behaviour->id().substr(behaviour->id().rfind('.') + 1) == halt.running;
    };
    const bool is_players =
        std::ranges::any_of(items_at(items_at(scene_.tree, "actors").front(), "behaviours"), is_that);
    if (is_players && players_halt_.empty()) players_halt_ = trial_.halt;
    if (is_players && has_started_ && scene_.movers.contains(halt.running)) return false;
    if (!halt.missing.empty() && cut_short_.insert(halt.running + (is_players ? ": " + halt.missing : "")).second) {
      scene_.notes.skip("the rest of a callback of " + halt.running, trial_.halt);
      scene_.tree = with_key(scene_.tree, "unity",
                             with_key(scene_.tree->find("unity"), "cut_short",
                                      Writer::write(std::vector(cut_short_.begin(), cut_short_.end()))));
      return true;
    }
    removed_.insert(halt.running);
    if (halt.missing.empty()) scene_.notes.broken_code[halt.running] = trial_.halt;
    scene_.notes.skip("every " + halt.running, trial_.halt);
    scene_.tree = without_class(scene_.tree, halt.running);
    leave_out_refused_fields(scene_, path_, context_);
    return true;
  }

  void play() {
    const NodePtr own = trial_.scenario("");
    NodePtr tree = with_actor_key(scene_.tree, 0, "input", own->find("actors")->items.front()->find("input"));
    std::vector<NodePtr> level = tree->find("level")->items;
    if (trial_.floor) level.push_back(trial_.floor);
    const Scenario scenario = load_scenario_tree(with_key(tree, "level", list_of(level)), path_, context_);
    has_started_ = false;
    Runner runner(scenario);
    has_started_ = true;
    const auto position = [&] { return runner.state().actors.front().body.position; };
    double top = 0;
    double deepest = 0;
    const auto play_until = [&](double seconds) {
      for (top = position().y; runner.state().tick < first_tick_from(seconds, scenario.config.rules.tick_rate);
           top = std::max(top, position().y)) {
        runner.step();
        for (ActorIndex actor = 0; actor < runner.state().actors.size() && !runner.violations().empty(); ++actor)
          deepest = std::max(deepest, runner.simulation().penetration(actor).value_or(0));
      }
      return position();
    };
    start_ = position();
    const Vec3 nearly_at_rest = play_until(trial_.wait - 0.2);
    const Vec3 at_rest = play_until(trial_.wait);
    const Vec3 landed = play_until(trial_.wait + trial_.time_to_land);
    trial_.stands = length(at_rest - nearly_at_rest) < 0.05;
    trial_.jumped = trial_.stands ? top - at_rest.y : 0;
    has_fallen_ = !trial_.stands && landed.y < at_rest.y - 1;
    const Vec3 walk = play_until(trial_.wait + trial_.time_to_land + kTimeToWalk) - landed;
    trial_.walked = length(horizontal(walk));
    has_dropped_ = walk.y < -1;
    trial_.halt.clear();
    violations_.clear();
    for (const Violation& violation : runner.violations()) {
      if (violation.invariant == Invariant::exception)
        violations_.insert(fmt::format("{} throws {}", site_of(violation.site), violation.message));
      if (violation.invariant == Invariant::max_penetration) {
        violations_.insert(fmt::format("{} is {} m inside something at tick {}", violation.actor,
                                       rounded_text(violation.value, 2), violation.tick));
      }
    }
    trial_.penetration =
        std::ranges::count(runner.violations(), Invariant::max_penetration, &Violation::invariant) > 0 ? deepest : 0;
    trial_.throws = std::ranges::count(runner.violations(), Invariant::exception, &Violation::invariant) > 0;
  }

  ImportedScene& scene_;
  const std::string& path_;
  LoadContext& context_;
  Trial trial_;
  Vec3 start_;
  bool has_started_ = false;
  bool has_fallen_ = false;
  bool has_dropped_ = false;  // Off an edge, as it walked.
  std::size_t halts_ = 0;
  std::set<std::string> cut_short_;
  std::set<std::string> removed_;
  std::set<std::string> violations_;
  std::string players_halt_;
};

// CI imports before it checks, and that must not mend what a commit has broken.
void refuse_newly_broken_code(const ImportedScene& scene, const ImportRequest& request) {
  if (request.earlier.find("\nscripts:") == std::string::npos || request.carries_over) return;
  for (const auto& [name, fault] : scene.notes.broken_code) {
    if (request.earlier.find(trimmed(broken_code_line(name))) != std::string::npos) continue;
    throw InputError({request.output}, fmt::format("{} has broken since the last import: {}", name, fault),
                     "mend it; or, to go on without it, remove this file and import again");
  }
}

}  // namespace

NodePtr Trial::scenario(const std::string& import) const {
  std::vector<NodePtr> input{map_of({{"at", Writer::write(wait + time_to_land)}, {"move", Writer::write(heading)}})};
  if (presses_jump)
    input.insert(input.begin(),
                 map_of({{"at", Writer::write(wait)}, {"for", Writer::write(0.2)}, {"jump", Writer::write(true)}}));
  // What the game does already is noted, and must not fail its first check.
  const NodePtr allowed =
      map_of({{"max_penetration", penetration > 0 ? Writer::write(std::ceil(penetration * 11) / 10) : nullptr},
              {"exception", throws ? Writer::write(false) : nullptr}});
  return map_of(
      {{"description", Writer::write(player + (presses_jump ? " is left to stand, and is asked to jump and to walk"
                                                            : " is left to stand, and is asked to walk"))},
       {"include", Writer::write(std::vector{import})},
       {"duration", Writer::write(wait + time_to_land + kTimeToWalk)},
       {"level", floor ? list_of({floor}) : nullptr},
       {"actors", list_of({map_of({{"id", Writer::write(player)}, {"input", list_of(input)}})})},
       {"invariants", throws || penetration > 0 ? allowed : nullptr}});
}

std::string Trial::summary() const {
  if (!halt.empty()) return printable(fmt::format("{} can't be played: {}", player, halt)) + '\n';
  return printable(
             fmt::format("{} {}{}, {} and {}", player, stands ? "stands" : "doesn't come to rest",
                         floor ? " on a plain floor, since nothing that was imported is under it" : "",
                         jumps() ? fmt::format("jumps {} m", rounded_text(jumped, 2)) : "doesn't jump",
                         walks() ? fmt::format("walks {} m in a second", rounded_text(walked, 2)) : "doesn't walk")) +
         '\n';
}

TriedImport import_and_try(ImportRequest request, const LoadOptions& options,
                           const std::function<void(const ImportedScene&)>& place_files) {
  LoadContext context(options);
  const auto attempt = [&] {
    TriedImport tried{import_unity(request)};
    place_files(tried.scene);
    // Its paths may climb out of that folder.
    std::error_code told_on_writing;
    std::filesystem::create_directories(std::filesystem::path(request.output).parent_path(), told_on_writing);
    const Scenario scenario = leave_out_refused_fields(tried.scene, request.output, context);
    note_starts(scenario, tried.scene.notes);
    if (!scenario.config.actors.empty() && (scenario.scripts || !scenario.config.actors.front().actor.traits().is_bare))
      tried.trial = TryOut(tried.scene, request.output, context).run();
    refuse_newly_broken_code(tried.scene, request);
    return tried;
  };
  TriedImport alone = attempt();
  if (!alone.scene.may_carry_over || (alone.walks() && !alone.trial->throws)) return alone;
  // Its scripts may count on the game's managers, or the player itself may come from before.
  request.carries_over = true;
  try {
    TriedImport carried = attempt();
    if (carried.walks() &&
        (!alone.walks() || (carried.trial->jumps() && !alone.trial->jumps()) || !carried.trial->throws))
      return carried;
  } catch (const InputError& error) {
    alone.scene.notes.skip("what earlier scenes leave behind", error.what());
  }
  return alone;
}

}  // namespace ghostrun
