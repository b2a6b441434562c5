#include "gate/causes.h"

#include <array>
#include <utility>

#include "run/runner.h"
#include "scripts/program.h"
#include "settings/settings.h"
#include "settings/settings_tree.h"
#include "trace/recorder.h"
#include "trace/version.h"
#include "yaml/overrides.h"

namespace ghostrun {
namespace {

// Enough to find a dozen culprits among thousands of changes.
constexpr int kMostRuns = 300;
// A mesh further than this from where an actor diverged is less likely to be why than one that is nearer.
constexpr double kNearby = 3;

using ChangeIndices = std::vector<std::size_t>;

// What a change may make a difference to. A `Result` is what one play gives.
template <class Result>
struct Symptom {
  const Result& before;
  const Result& now;
  std::function<Result(const Scenario&)> play;
  std::function<bool(const Result&, const Result&)> differ;
  // Whether a change of a file, by its path, is likely to be why.
  std::function<bool(const std::string&)> is_near;
};

template <class Result>
class CauseSearch {
 public:
  CauseSearch(const Scenario& scenario, SettingsDelta delta, Symptom<Result> symptom, LoadContext& context)
      : scenario_(scenario),
        symptom_(std::move(symptom)),
        context_(context),
        known_(scenario.config),
        delta_(std::move(delta)),
        base_(delta_.changes().size()) {}

  Causes run() {
    ChangeIndices irreversible;
    ChangeIndices suspects;
    for (std::size_t index = 0; index < base_.size(); ++index) {
      base_[index] = !can_undo(delta_.changes()[index]);
      (base_[index] ? irreversible : suspects).push_back(index);
    }
    baseline_ = suspects.empty() ? symptom_.now : play(base_);
    if (!baseline_) return {.culprits = delta_.changes(), .is_unproven = true, .may_be_code = true};

    Causes causes;
    std::vector<bool> blamed(base_.size());
    if (differ(symptom_.before, *baseline_)) {
      causes.code_changed = irreversible.empty();
      causes.may_be_code = !irreversible.empty();
      const ChangeIndices likely = nearest_of(irreversible);
      for (const std::size_t index : likely) blamed[index] = true;
      causes.is_unproven = likely.size() > 1;
    } else {
      baseline_ = symptom_.before;
    }
    if (differ(*baseline_, symptom_.now)) blame(suspects, blamed);

    for (std::size_t index = 0; index < blamed.size(); ++index) {
      if (blamed[index]) causes.culprits.push_back(delta_.changes()[index]);
    }
    causes.harmless = blamed.size() - causes.culprits.size();
    causes.is_unproven = causes.is_unproven || runs_ > kMostRuns;
    return causes;
  }

 private:
  [[nodiscard]] bool can_undo(const SettingChange& change) const {
    if (!change.before) return true;
    // In a map of its own, since a file is known by its key.
    const NodePtr key = share({.kind = Node::Kind::scalar, .text = change.path.substr(change.path.rfind('.') + 1)});
    return known_.resolve(share({.kind = Node::Kind::map, .keys = {key}, .items = {change.before}})) != nullptr;
  }

  [[nodiscard]] bool differ(const Result& expected, const Result& found) const {
    return symptom_.differ(expected, found);
  }

  // Nothing where these changes don't load without the others.
  std::optional<Result> play(const std::vector<bool>& made) {
    if (++runs_ > kMostRuns) return std::nullopt;
    try {
      const std::optional<Scenario> blend = known_.load(delta_.blend(made), scenario_, context_);
      return blend ? std::optional(symptom_.play(*blend)) : std::nullopt;
    } catch (const InputError&) {
      return std::nullopt;
    }
  }

  enum class Trial : std::uint8_t { same, differs, does_not_load };

  Trial try_with(std::vector<bool> made, std::span<const std::size_t> more) {
    for (const std::size_t index : more) made[index] = true;
    const std::optional<Result> trace = play(made);
    if (!trace) return Trial::does_not_load;
    return differ(*baseline_, *trace) ? Trial::differs : Trial::same;
  }

  // Makes as many of the changes as leave the run alone, by halves. The rest go to `guilty`, or to `tangled`.
  void sift(std::span<const std::size_t> changes, std::vector<bool>& made, ChangeIndices& guilty,
            ChangeIndices& tangled) {
    if (changes.empty()) return;
    const Trial trial = try_with(made, changes);
    if (trial == Trial::same) {
      for (const std::size_t index : changes) made[index] = true;
    } else if (changes.size() == 1) {
      (trial == Trial::differs ? guilty : tangled).push_back(changes.front());
    } else {
      sift(changes.first(changes.size() / 2), made, guilty, tangled);
      sift(changes.subspan(changes.size() / 2), made, guilty, tangled);
    }
  }

  // For changes that load only once the guilty ones are made.
  bool adds_nothing(std::vector<bool> made, const ChangeIndices& more) {
    const std::optional<Result> without = play(made);
    for (const std::size_t index : more) made[index] = true;
    const std::optional<Result> with = play(made);
    return without && with && !differ(*without, *with);
  }

  // What must be left undone for the run to stay as it was.
  ChangeIndices find_guilty(ChangeIndices changes, std::vector<bool> made) {
    ChangeIndices guilty;
    for (ChangeIndices tangled; !changes.empty(); changes = std::exchange(tangled, {})) {
      sift(changes, made, guilty, tangled);
      // One that was tried early may be made up for by a later one, as a collider's removal is by its new name.
      const ChangeIndices early = std::exchange(guilty, {});
      for (const std::size_t index : early) sift(std::array{index}, made, guilty, tangled);
      // One that didn't load may do so now that others are made.
      if (tangled.size() < changes.size()) continue;
      for (const std::size_t index : guilty) made[index] = true;
      if (!guilty.empty() && adds_nothing(made, tangled)) break;
      guilty.insert(guilty.end(), tangled.begin(), tangled.end());
      break;
    }
    return guilty;
  }

  void blame(const ChangeIndices& suspects, std::vector<bool>& blamed) {
    const ChangeIndices guilty = suspects.size() == 1 ? suspects : find_guilty(suspects, base_);
    for (const std::size_t index : guilty) blamed[index] = true;
    ChangeIndices cleared = suspects;
    std::erase_if(cleared, [&](std::size_t index) { return blamed[index]; });
    // Two changes may matter only together, and then the one that was tried first has been cleared.
    for (const std::size_t index : guilty) {
      if (cleared.empty() || try_with(base_, std::array{index}) != Trial::same) continue;
      std::vector<bool> made = base_;
      made[index] = true;
      for (const std::size_t accomplice : find_guilty(cleared, made)) blamed[accomplice] = true;
    }
  }

  // All of them where none is near.
  [[nodiscard]] ChangeIndices nearest_of(const ChangeIndices& files) const {
    ChangeIndices near = files;
    std::erase_if(near, [&](std::size_t index) { return !symptom_.is_near(delta_.changes()[index].path); });
    return near.empty() ? files : near;
  }

  const Scenario& scenario_;
  Symptom<Result> symptom_;
  LoadContext& context_;
  KnownFiles known_;
  SettingsDelta delta_;
  std::vector<bool> base_;          // The changes that can't be undone.
  std::optional<Result> baseline_;  // What the run is with those alone.
  int runs_ = 0;
};

std::vector<std::string> changed_scripts(const Scenario& scenario, const Trace& golden, const Trace& actual) {
  std::vector<std::string> changed;
  if (!scenario.scripts) return changed;
  const std::span files = scenario.scripts->files;
  for (const auto& [name, digest] : golden.scripts) {
    // One that has only been moved has the same digest.
    if (std::ranges::count(files, digest, &ScriptProgram::File::digest) == 0) changed.push_back(name);
  }
  if (!changed.empty()) return changed;
  for (const auto& [name, digest] : actual.scripts) {
    if (std::ranges::count(golden.scripts, digest, &Setting::value) == 0) changed.push_back(name);
  }
  return changed;
}

const Collider* collider_at(const Scenario& scenario, const std::string& path) {
  for (const Collider& collider : scenario.model->level()->built()) {
    if (path == collider.name || path == "level" + path_segment(collider.name)) return &collider;
  }
  return nullptr;
}

bool is_near(const Collider& collider, const Pose& pose, Vec3 point) {
  return meet(to_world(pose, collider.bounds), padded({point, point}, kNearby));
}

// A mesh that is near the actor, or its own log.
bool is_near(const std::string& path, const Divergence& divergence, const Scenario& scenario, const Trace& golden,
             const Trace& actual) {
  const Track* const track = golden.find_track(divergence.actor);
  if (track == nullptr || !divergence.tick) return true;
  const Collider* const collider = collider_at(scenario, path);
  if (collider == nullptr)
    return !path.ends_with(".input_log") || path == "actors" + path_segment(divergence.actor) + ".input_log";
  const ColliderTrack* const moved = actual.find_collider(collider->name);
  return is_near(*collider,
                 moved != nullptr ? moved->track.pose_at(*divergence.tick)
                                  : collider->pose_at(time_of(*divergence.tick, golden.tick_rate)),
                 track->position_at(*divergence.tick));
}

template <class Result>
Causes causes_of(const Symptom<Result>& symptom, const Scenario& scenario, const Trace& golden, const Trace& actual,
                 LoadContext& context) {
  const Causes unknown{.is_unproven = true, .may_be_code = true};
  Causes causes = unknown;
  try {
    if (golden.lost_settings.empty()) {
      SettingsDelta delta(tree_of(golden, context), tree_of(actual, context));
      causes = delta.changes().empty() ? Causes{.code_changed = true}
                                       : CauseSearch(scenario, std::move(delta), symptom, context).run();
    }
  } catch (const InputError&) {
    causes = unknown;
  }
  if (causes.code_changed || causes.may_be_code) causes.scripts = changed_scripts(scenario, golden, actual);
  return causes;
}

}  // namespace

Causes find_causes(const Scenario& scenario, const Trace& golden, const Trace& actual, const Divergence& divergence,
                   bool strict, LoadContext& context) {
  const auto play = [](const Scenario& blend) {
    Recorder recorder(*blend.model);
    run(blend, {&recorder});
    return recorder.finish();
  };
  const auto differ = [&](const Trace& expected, const Trace& found) {
    return first_divergence(expected, found, scenario.config.tolerance, strict).has_value();
  };
  const auto is_likely = [&](const std::string& path) { return is_near(path, divergence, scenario, golden, actual); };
  return causes_of<Trace>({golden, actual, play, differ, is_likely}, scenario, golden, actual, context);
}

Causes find_causes(const Scenario& scenario, const Trace& golden, const std::function<bool(const Scenario&)>& holds,
                   Vec3 where, LoadContext& context) {
  const auto is_likely = [&](const std::string& path) {
    const Collider* const collider = collider_at(scenario, path);
    return collider == nullptr || is_near(*collider, collider->pose, where);
  };
  const bool held = true;
  const bool holds_now = false;
  return causes_of<bool>({held, holds_now, holds, std::not_equal_to(), is_likely}, scenario, golden,
                         {.settings = settings_of(scenario), .made_by = std::string(this_version())}, context);
}

}  // namespace ghostrun
