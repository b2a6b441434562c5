#include "targets.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <map>

#include "ci/ci_reports.h"
#include "explain/findings_text.h"
#include "explain/story.h"
#include "gate/goals.h"
#include "input/device_logs.h"
#include "input/resample.h"
#include "input/table_log.h"
#include "input/tarball.h"
#include "run/runner.h"
#include "settings/settings_tree.h"
#include "terminal/terminal_report.h"
#include "trace/trace_text.h"
#include "unity/import.h"
#include "unity/terrain.h"
#include "unity_files/input_manager.h"
#include "unity_files/unity_binary.h"

namespace ghostrun::fuzz {
namespace {

constexpr Tick kTicksPlayed = 40;
constexpr double kLogRate = 50;
constexpr double kLogSteps = 200;

void demand_finite(std::initializer_list<double> numbers) {
  demand(std::ranges::all_of(numbers, [](double number) { return std::isfinite(number); }), "a number is not finite");
}

class FiniteWatch final : public Observer {
 public:
  void observe(const Moment& moment) override {
    for (const std::vector<double>& values : moment.values) {
      for (const double value : values) demand_finite({value});
    }
    for (const Projectile& projectile : moment.projectiles) {
      const Vec3 at = projectile.shot.position;
      demand_finite({at.x, at.y, at.z});
    }
  }
};

void play_scenario(const std::string& input) {
  if (may_name_other_folders(input)) return;
  static LoadContext context(LoadOptions{});
  Scenario scenario = load_scenario_text(input, "fuzzed.yaml", {}, context);
  const Rules& rules = scenario.config.rules;
  const Tick ticks =
      std::clamp<Tick>(first_tick_from(kTicksPlayed / rules.frames_a_second(), rules.tick_rate), 1, kTicksPlayed);
  // Expectations are about the whole run.
  if (scenario.last_tick > ticks) scenario.config.expect.clear();
  scenario.last_tick = std::min(scenario.last_tick, ticks);
  FiniteWatch watch;
  const std::string golden = trace_text(record(scenario, &watch).trace);
  try {
    parse_trace(golden, "fuzzed.trace");
  } catch (const InputError& error) {
    demand(false, fmt::format("its golden can't be read back: {}", error.what()));
  }
}

void diff_trace(const std::string& input) {
  if (may_name_other_folders(input)) return;
  static const Trace sound = read_trace("sound.trace");
  const Trace trace = parse_trace(input, "fuzzed.trace");
  stored_route(trace, "exit", trace.tick_rate);
  input.size() % 2 == 0 ? tell_apart(trace, sound) : tell_apart(sound, trace);
}

const InputNames& input_names() {
  static const ActorIndices actors{{"hero", 0}, {"orc", 1}};
  static const std::vector<std::string> skills{"bolt"};
  static const std::vector<std::string> controls(kBehaviourColumns.begin(), kBehaviourColumns.end());
  static const InputNames names{actors, skills, controls};
  return names;
}

void drive(InputLog log, std::optional<ControlMap> from_file = std::nullopt) {
  const BindingsConfig bindings{.cast = {{"q", "bolt"}}, .select = {{"tab", "orc"}}};
  const ControlMap map = settle_bindings(bindings, std::move(from_file), log.controls.is_from_input_system);
  // A long log is sampled less often, so that it costs no more than a short one.
  const double rate = std::min(kLogRate, kLogSteps / (log.seconds + 1));
  const Resampled bound = resample(log.controls, map, {rate, 0, true, true, true}, "fuzzed");
  log.items.insert(log.items.end(), bound.items.begin(), bound.items.end());
  const Timeline timeline(log.items, rate, input_names());
  for (Tick tick = 0; tick <= first_tick_from(log.seconds, rate) + 1; tick = timeline.at(tick).ends) {
    const Input input = timeline.at(tick).input;
    demand_finite({input.held.move.x, input.held.move.y, input.held.camera.yaw, input.held.camera.pitch,
                   input.once.yaw.value_or(0)});
  }
}

InputLog log_of(const std::string& input, const std::string& path) {
  return parse_input_log(input, path, kLogRate, input_names());
}

// An input is the movie's config.ini, and then its frames.
void drive_by_movie(const std::string& input) {
  const std::size_t frames = std::min(input.find('|'), input.size());
  InputLog log;
  log.controls = parse_tas_inputs(input.substr(0, frames), input.substr(frames), "fuzzed.ltm", log.warnings);
  log.seconds = log.controls.end();
  drive(std::move(log));
}

void drive_through(ControlMap bindings) {
  drive(log_of("time,w,a,space,left_stick_x,right_stick_y,mouse_x\n0,1,0,0,0.3,0,0\n0.1,1,1,1,1,1,9\n0.2,0,0,0,0,0,0\n",
               "a.csv"),
        std::move(bindings));
}

void drive_through_actions(const std::string& input) {
  Diagnostics warnings;
  drive_through(parse_input_actions(input, "fuzzed.inputactions", warnings));
}

void import_scene(const std::string& input) {
  const ImportedScene scene =
      import_unity({.scenes = {{"project/Assets/fuzzed.unity", input}}, .project = "project", .output = "fuzzed.yaml"});
  for (const auto& [name, mesh] : scene.files)
    demand(name.ends_with(".raw") || (mesh.find("nan ") == std::string::npos && mesh.find("inf ") == std::string::npos),
           "a mesh is not finite");
  LoadContext context(LoadOptions{});
  load_scenario_text(scene.text("fuzzed.yaml"), "fuzzed.yaml", {}, context);
}

// As a terrain, if it has one, and as a scene.
void import_binary(const std::string& input) {
  for (const UnityObject& object :
       parse_unity_binary(input, "fuzzed.asset", [](const UnityObject& /*object*/) { return Wanted::all; })) {
    if (object.type == unity_class::kTerrainData) read_terrain(object.fields);
  }
  import_scene(input);
}

void merge_report(const std::string& input) {
  const Report whole = merge_reports({{"fuzzed.json", parse_report(input, "fuzzed.json")}});
  terminal_text(whole, input.size() % 2 == 0, {});
  json_text(whole);
  junit_text(whole);
  markdown_text(whole);
  annotations_text(whole, "");
}

}  // namespace

void demand(bool holds, std::string_view what) {
  if (holds) return;
  fmt::print(stderr, "wrong result: {}\n", what);
  std::abort();
}

bool may_name_other_folders(const std::string& input) { return input.find_first_of("/\\") != std::string::npos; }

void tell_apart(const Trace& expected, const Trace& actual) {
  LoadContext context(LoadOptions{});
  const Comparison both = compare_runs({expected}, {actual}, {}, false, context);
  if (!both.divergence) return;
  headline_of(both);
  story_text(both);
  ghost_plot(both);
  changes_text(SettingsDelta(tree_of(expected.settings), tree_of(actual.settings)).changes());
}

FuzzTarget find_target(std::string_view name) {
  static const std::map<std::string_view, FuzzTarget> targets{
      {"scenario", play_scenario},
      {"plugins", play_scenario},
      {"scripts", play_scenario},
      {"trace", diff_trace},
      {"shared", read_shared_settings},
      {"suites", read_suite_record},
      {"gltf", simplify_gltf},
      {"polygon", cut_up_polygon},
      {"heights", read_heights},
      {"look_alikes", parse_look_alike},
      {"scripted_scene", import_scripted_scene},
      {"project", import_with_project_file},
      {"csv", [](const std::string& input) { drive(log_of(input, "fuzzed.csv")); }},
      {"jsonl", [](const std::string& input) { drive(log_of(input, "fuzzed.jsonl")); }},
      {"inputtrace", [](const std::string& input) { drive(log_of(input, "fuzzed.inputtrace")); }},
      {"ltm", drive_by_movie},
      {"tar", [](const std::string& input) { unpack_movie(input, "fuzzed.ltm"); }},
      {"inputvcr", [](const std::string& input) { drive(log_of(input, "fuzzed.json")); }},
      {"unity", import_scene},
      {"binary", import_binary},
      {"report", merge_report},
      {"inputmanager",
       [](const std::string& input) { drive_through(read_input_axes(find_input_manager(input, "fuzzed.asset"))); }},
      {"inputactions", drive_through_actions}};
  const auto found = targets.find(name);
  return found == targets.end() ? nullptr : found->second;
}

}  // namespace ghostrun::fuzz
