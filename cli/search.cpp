#include <fmt/format.h>

#include <filesystem>
#include <utility>

#include "commands.h"
#include "core/text.h"
#include "explain/diagnostics_text.h"
#include "files/quoting.h"
#include "files/read_file.h"
#include "platform/system.h"
#include "scenario/rewrite.h"
#include "terminal/sweep_table.h"
#include "viewer/explore_map.h"

namespace ghostrun::cli {
namespace {

Scenario load_and_warn(const SearchArguments& arguments, LoadContext& context) {
  Scenario scenario = load_scenario(arguments.scenario, arguments.overrides, context);
  tell(warnings_text(scenario.warnings, tell_style()));
  for (const Expectation& expectation : scenario.config.expect) {
    if (expectation.is_standing()) continue;
    tell(warnings_text({{expectation.where, "this expectation is not hunted: " + expectation.text,
                         "only 'always', 'never' and a count that allows 0 are, since other input would break the "
                         "rest merely by not doing what they ask"}},
                       tell_style()));
  }
  return scenario;
}

std::string unhunted_text(const Scenario& scenario) {
  const auto count =
      static_cast<std::size_t>(std::ranges::count(scenario.config.expect, false, &Expectation::is_standing));
  return count == 0 ? "" : fmt::format(" ({} not hunted)", counted(count, "expectation"));
}

std::string finding_name(std::string_view kind, std::string_view number, std::string_view suffix) {
  return fmt::format("{}-{}{}.yaml", kind, number, suffix);
}

// The files in `folder` that a finding could replace.
std::vector<PlannedOutput> earlier_findings(const std::filesystem::path& folder, std::string_view suffix) {
  constexpr auto kInvariants = names(Of<Invariant>{});
  std::vector<std::string_view> kinds(kInvariants.begin(), kInvariants.end());
  kinds.emplace_back("expect");
  std::vector<PlannedOutput> findings;
  std::error_code missing;
  for (const std::filesystem::path& path : std::filesystem::directory_iterator(folder, missing)) {
    const std::string name = path.filename().generic_string();
    const std::size_t start = name.find('-') + 1;
    const std::string number = name.substr(start, name.find_first_not_of("0123456789", start) - start);
    if (std::ranges::any_of(kinds, [&](std::string_view kind) { return name == finding_name(kind, number, suffix); }))
      findings.push_back({path.generic_string(), FileKind::scenario});
  }
  return findings;
}

std::string size_text(std::size_t inputs, Tick ticks, const Scenario& scenario) {
  return fmt::format("{} and {} s", counted(inputs, "input"),
                     rounded_text(time_of(ticks, scenario.config.rules.tick_rate), 2));
}

}  // namespace

Exit minimize_command(const SearchArguments& arguments) {
  LoadContext context(load_options());
  const Scenario scenario = load_and_warn(arguments, context);
  protect_files({{arguments.output, FileKind::scenario}}, context.files, {arguments.scenario});
  MinimizeOptions options{.keeps_start = arguments.keeps_start};
  if (arguments.ticks > 0) options.budget = arguments.ticks;
  std::pair<std::size_t, Tick> shown;
  options.on_progress = [&](std::size_t inputs, Tick ticks) {
    if (std::exchange(shown, {inputs, ticks}) != std::pair(inputs, ticks))
      show_status("down to " + size_text(inputs, ticks, scenario));
    return !platform::is_interrupted();
  };
  platform::catch_interrupt();
  const std::optional<Minimized> smallest = minimize(scenario, options, context);
  show_status("");
  if (!smallest) {
    throw InputError(
        {scenario.path},
        "nothing is broken in this run" + unhunted_text(scenario) + ", so there is nothing to minimize",
        "it must break an invariant, such as 'invariants: {min_y: -10}', or an expectation with 'always', 'never' or a "
        "count that allows 0");
  }
  Output output(arguments.output);
  output.write(scenario_text(smallest->tree, arguments.output));
  output.finish();

  std::size_t inputs = 0;
  for (ActorIndex actor = 0; actor < scenario.timelines.size(); ++actor) inputs += scenario.inputs_of(actor).size();
  const std::string summary =
      fmt::format("{}\nfrom {} to {}, with {}{}\n", printable(smallest->failure_text),
                  size_text(inputs, scenario.last_tick, scenario),
                  size_text(smallest->inputs, smallest->ticks, scenario), counted(smallest->actors, "actor"),
                  smallest->start_moved ? "; it now starts nearer, which --keep-start forbids" : "");
  output.is_stdout() ? tell(summary) : print(summary);
  return Exit::ok;
}

Exit explore_command(const SearchArguments& arguments) {
  LoadContext context(load_options());
  const Scenario scenario = load_and_warn(arguments, context);
  ExploreOptions options{.actor = choose_actor(scenario.config, arguments.actor, scenario.path),
                         .seed = arguments.seed.value_or(scenario.config.rules.seed),
                         .jobs = arguments.jobs};
  if (arguments.ticks > 0) options.budget = arguments.ticks;
  if (!arguments.shard.empty()) options.shard = parse_shard(arguments.shard);
  if (!scenario.config.invariants.min_y) {
    tell(warnings_text({{{scenario.path},
                         "there is no 'min_y', so a fall out of the world is no finding",
                         "add 'invariants: {min_y: -10}'"}},
                       tell_style()));
  }
  const std::string suffix = options.shard.count > 1 ? fmt::format("-shard{}", options.shard.index) : "";
  const std::filesystem::path folder = arguments.output;
  const std::string map_path = (folder / fmt::format("map{}.svg", suffix)).generic_string();
  // Guarded and opened first, so that a folder which can't be written costs no night's search.
  std::vector<PlannedOutput> outputs = earlier_findings(folder, suffix);
  outputs.push_back({map_path});
  protect_files(outputs, context.files, {arguments.scenario});
  OutputFile map(map_path);

  options.on_progress = follow_search;
  platform::catch_interrupt();
  const Exploration found = explore(scenario, options, context);

  std::vector<std::string> names;
  std::string text;
  for (const Finding& finding : found.findings) {
    const Failure& failure = finding.repro.failure;
    names.push_back(finding_name(failure.expectation ? "expect" : name_of(failure.invariant),
                                 std::to_string(names.size() + 1), suffix));
    const std::string path = (folder / names.back()).generic_string();
    write_file(path, scenario_text(finding.repro.tree, path));
    text +=
        fmt::format("{} {}: {}, in {}; seen {}\n", print_style().bad("FOUND"), printable(path),
                    printable(finding.repro.failure_text),
                    size_text(finding.repro.inputs, finding.repro.ticks, scenario), counted(finding.sightings, "time"));
  }
  map.write(explore_map(scenario, options.actor, found, names));
  map.commit();
  print(fmt::format("{}{} in {} ticks{}{}; the map of {} is {}\n", text, counted(found.findings.size(), "finding"),
                    found.ticks, found.was_interrupted ? " before the interrupt" : "", unhunted_text(scenario),
                    counted(found.cells.size(), "cell"), printable(map_path)));
  if (found.was_full) print("the search was cut short: it can keep no more places\n");
  if (found.has_ground_left && !found.was_interrupted)
    print("the search was cut short by its budget, with ground still to cover: raise --ticks\n");
  return found.findings.empty() ? Exit::ok : Exit::failed;
}

Exit sweep_command(const SearchArguments& arguments) {
  SweepOptions options{arguments.scenario, {}, arguments.overrides, arguments.actor, arguments.jobs, arguments.over};
  for (const std::string& argument : arguments.variations) options.variations.push_back(parse_variation(argument));
  LoadContext context(load_options());
  protect_files({{arguments.output}}, context.files, {arguments.scenario});
  Output output(arguments.output);
  const std::vector<SweepRow> rows = sweep(options, context, show_progress);
  // Only now is it known what every run reads.
  protect_files({{arguments.output}}, context.files, {arguments.scenario});
  // A summary has no cell for the reason.
  const auto faulty = std::ranges::find_if(rows, [](const SweepRow& row) { return !row.errors.empty(); });
  if (!options.over.empty() && faulty != rows.end()) {
    Diagnostic first = faulty->errors.front();
    first.message = "runs in error count as not passing; the first: " + first.message;
    tell(warnings_text({first}, tell_style()));
  }
  const bool as_csv = arguments.format.empty() ? extension_of(arguments.output) == ".csv" : arguments.format == "csv";
  output.write(as_csv ? sweep_csv(options, rows) : sweep_text(options, rows, output.style()));
  output.finish();
  return Exit::ok;
}

}  // namespace ghostrun::cli
