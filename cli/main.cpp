#include <CLI/CLI.hpp>
#include <functional>
#include <map>
#include <sstream>

#include "commands.h"
#include "explain/diagnostics_text.h"
#include "meshes/surface_files.h"
#include "platform/isolation.h"
#include "platform/system.h"

// Only this file includes CLI11, which is slow to compile.
namespace ghostrun::cli {
namespace {

constexpr unsigned kMostJobs = 1024;

struct Arguments {
  RunArguments run;
  GateOptions gate;
  SearchArguments search;
  CheckArguments check;
  BlessArguments bless;
  std::vector<std::string> shard_reports;
  ViewArguments view;
  ImportArguments unity;
  RouteArguments route;
  DiffArguments diff;
  SchemaArguments schema;
  InitArguments init;
};

using Actions = std::map<const CLI::App*, std::function<Exit()>>;

// Each use takes one value, so that a path may follow it.
void add_repeatable(CLI::App& command, const std::string& flag, std::vector<std::string>& values,
                    const std::string& form, const std::string& help) {
  command.add_option(flag, values, help)->type_name(form)->allow_extra_args(false);
}

void add_overrides(CLI::App& command, std::vector<std::string>& overrides) {
  add_repeatable(command, "--set", overrides, "PATH=VALUE", "Override any key; VALUE is YAML");
}

void add_no_code(CLI::App& command) {
  command.add_flag_callback(
      "--no-code", [] { load_options().allows_code = false; }, "Refuse a scenario that has scripts or plug-ins");
}

void add_jobs(CLI::App& command, unsigned& jobs) {
  command.add_option("-j,--jobs", jobs, "Threads (default: one a core)")->check(CLI::Range(1U, kMostJobs));
}

void add_actor(CLI::App& command, std::string& actor, const std::string& help) {
  command.add_option("--actor", actor, help + " (default: the first that can move)")->type_name("ID");
}

void add_run_outputs(CLI::App& command, RunArguments& arguments) {
  command.add_option("--format", arguments.format, "By default a summary, or what the extension of -o says")
      ->check(CLI::IsMember({"summary", "csv", "jsonl", "trace", "hash"}));
  command.add_option("-o,--output", arguments.output, "Write to this file")->type_name("FILE");
  command.add_flag("--plot", arguments.plot, "Draw the path and the height");
  add_overrides(command, arguments.overrides);
}

void add_run(CLI::App& app, RunArguments& arguments, Actions& actions) {
  CLI::App& run = *app.add_subcommand("run", "Simulate one scenario");
  run.add_option("SCENARIO", arguments.scenario, "A YAML file")->required();
  add_run_outputs(run, arguments);
  run.footer(
      "Example:\n  ghostrun run scenarios/jump.yaml --plot --set actors.hero.controller.jumping.base_height=1.2");
  actions[&run] = [&] { return run_command(arguments); };

  CLI::App& replay = *app.add_subcommand("replay", "Drive an actor from a player's input log");
  replay.add_option("LOG", arguments.log, "A .csv, .jsonl, .inputtrace, .ltm or InputVCR .json or .txt")->required();
  replay.add_option("--scenario", arguments.scenario, "The level and the actors")->type_name("FILE")->required();
  add_actor(replay, arguments.actor, "Whom to drive");
  replay.add_option("--save", arguments.save, "Also write a scenario that needs no log")->type_name("FILE");
  add_run_outputs(replay, arguments);
  replay.footer("Example:\n  ghostrun replay report.csv --scenario scenarios/_game.yaml --save bug.yaml");
  actions[&replay] = [&] { return replay_command(arguments); };
}

void add_search_commands(CLI::App& app, SearchArguments& arguments, Actions& actions) {
  const auto add = [&](const char* name, const char* help, const char* example,
                       Exit (*action)(const SearchArguments&)) {
    CLI::App* const command = app.add_subcommand(name, help);
    command->add_option("SCENARIO", arguments.scenario, "A YAML file")->required();
    add_overrides(*command, arguments.overrides);
    command->footer(std::string("Example:\n  ghostrun ") + name + ' ' + example);
    actions[command] = [&arguments, action] { return action(arguments); };
    return command;
  };
  const CLI::Range budget(Tick{1}, static_cast<Tick>(kLastTick));

  CLI::App& minimize = *add("minimize", "Shrink a run to the few inputs that still break it",
                            "bug.yaml -o scenarios/falls_out.yaml", minimize_command);
  minimize.add_option("-o,--output", arguments.output, "The scenario to write")->type_name("FILE")->required();
  minimize.add_option("--ticks", arguments.ticks, "How many to simulate at most (default: 8000000)")->check(budget);
  minimize.add_flag("--keep-start", arguments.keeps_start, "Never move the actor's start nearer to the failure");

  CLI::App& explore = *add("explore", "Search for inputs that break an invariant or an expectation",
                           "scenarios/arena.yaml -o findings --ticks 20000000", explore_command);
  explore.add_option("-o,--output", arguments.output, "Where the findings and the map go")
      ->type_name("DIR")
      ->required();
  explore.add_option("--ticks", arguments.ticks, "The budget (default: 3000000)")->check(budget);
  explore.add_option("--seed", arguments.seed, "Of the search (default: the scenario's)")
      ->check(CLI::NonNegativeNumber);
  explore.add_option("--shard", arguments.shard, "The Ith of N shares of the budget, from 1")->type_name("I/N");
  add_actor(explore, arguments.actor, "Whom to drive");
  add_jobs(explore, arguments.jobs);

  CLI::App& sweep =
      *add("sweep", "Run a scenario over ranges of settings",
           "scenarios/gap.yaml --vary actors.hero.controller.jumping.base_height=0.5:1.5:0.05", sweep_command);
  add_repeatable(sweep, "--vary", arguments.variations, "PATH=A:B:STEP|A,B,C", "A range, which includes B, or a list");
  sweep.get_option("--vary")->required();
  add_repeatable(sweep, "--over", arguments.over, "PATH", "Sum up the runs that differ only in this, such as seed");
  sweep.add_option("--format", arguments.format, "By default a table, or CSV for -o FILE.csv")
      ->check(CLI::IsMember({"table", "csv"}));
  sweep.add_option("-o,--output", arguments.output, "Write to this file")->type_name("FILE");
  add_actor(sweep, arguments.actor, "Whose figures to give");
  add_jobs(sweep, arguments.jobs);
}

void add_route(CLI::App& app, RouteArguments& arguments, Actions& actions) {
  CLI::App& route = *app.add_subcommand("route", "Find input that gets the player to a place");
  SearchArguments& search = arguments.search;
  route.add_option("SCENARIO", search.scenario, "A YAML file")->required();
  route.add_option("--to", arguments.to, "A trigger, a collider, an actor or an object, or X,Y,Z")
      ->type_name("PLACE")
      ->required();
  add_repeatable(route, "--via", arguments.via, "PLACE", "Get there first; in order");
  add_repeatable(route, "--avoid", arguments.avoid, "PLACE", "Never get there");
  add_repeatable(route, "--key", arguments.keys, "KEY",
                 "One that it may press (default: those that change how it moves)");
  route.add_option("--within", arguments.within, "The longest that the route may take")->type_name("SECONDS");
  route.add_option("--radius", arguments.radius, "How near to a point or an object is near (default: 1)")
      ->type_name("METRES");
  route.add_option("-o,--output", search.output, "The scenario to write")->type_name("FILE")->required();
  route.add_option("--ticks", search.ticks, "The budget (default: 2000000)")
      ->check(CLI::Range(Tick{1}, static_cast<Tick>(kLastTick)));
  route.add_option("--seed", search.seed, "Of the search (default: the scenario's)")->check(CLI::NonNegativeNumber);
  add_actor(route, search.actor, "Whom to drive");
  add_jobs(route, search.jobs);
  add_overrides(route, search.overrides);
  route.footer("Example:\n  ghostrun route scenarios/_level.yaml --to exit --via key -o scenarios/walkthrough.yaml");
  actions[&route] = [&] { return route_command(arguments); };
}

CLI::App& add_suite_command(CLI::App& app, Task task, const std::string& name, const std::string& help,
                            GateOptions& options) {
  CLI::App& command = *app.add_subcommand(name, help);
  command.add_option("PATH", options.query.paths, "Scenarios, or folders of them (default: scenarios)");
  add_repeatable(command, "--tag", options.query.tags, "TAG", "Only scenarios with one of these tags");
  add_repeatable(command, "--filter", options.query.globs, "GLOB", "Only scenarios whose names match one of these");
  add_jobs(command, options.jobs);
  add_overrides(command, options.overrides);
  if (task != Task::validate) {
    command.add_option("--golden", options.query.golden_folder, "In place of golden/")->type_name("DIR");
  }
  return command;
}

void add_reports(CLI::App& command, ReportArguments& reports) {
  command.add_option("--junit", reports.junit, "Write JUnit XML")->type_name("FILE");
  command.add_option("--json", reports.json, "Write JSON, which 'merge' reads")->type_name("FILE");
  command.add_option("--markdown", reports.markdown, "Write Markdown, for a pull request")->type_name("FILE");
  command.add_option("--html", reports.html, "Write a page that replays each failure")->type_name("FILE");
  command.add_flag("-v,--verbose", reports.verbose, "Tell every failure in full, even where many share a cause");
}

void add_suite_commands(CLI::App& app, Arguments& arguments, Actions& actions) {
  GateOptions& options = arguments.gate;
  CLI::App& check = add_suite_command(app, Task::check, "check",
                                      "Run scenarios against their goldens, expectations and invariants", options);
  check.add_flag("--strict", options.strict, "Demand the very same bits");
  check.add_option("--shard", arguments.check.shard, "Only the Ith of N parts, from 1")->type_name("I/N");
  check.add_flag("--watch", arguments.check.watch, "Check again whenever a file changes");
  add_reports(check, arguments.check.reports);
  check.footer("Example:\n  ghostrun check scenarios/jumps --html report.html");
  actions[&check] = [&] { return check_command(options, arguments.check); };

  CLI::App& bless = add_suite_command(app, Task::bless, "bless", "Write the goldens that are new or differ", options);
  bless.add_flag("--force", options.force, "Even where expectations or invariants are broken");
  bless.add_flag("--review", arguments.bless.review, "Show each diff, and ask");
  bless.add_flag("--prune", arguments.bless.prune, "Remove the goldens that have no scenario");
  bless.footer("Example:\n  ghostrun bless --review --prune");
  actions[&bless] = [&] { return bless_command(options, arguments.bless); };

  CLI::App& validate =
      add_suite_command(app, Task::validate, "validate", "Load scenarios and report every error", options);
  validate.add_flag("-v,--verbose", arguments.check.reports.verbose, "List what scripts use that is inert or missing");
  validate.footer("Example:\n  ghostrun validate scenarios");
  actions[&validate] = [&] { return validate_command(options, arguments.check.reports.verbose); };

  CLI::App& merge = *app.add_subcommand("merge", "Join the reports of shards; a missing shard fails");
  merge.add_option("REPORT", arguments.shard_reports, "From 'check --shard I/N --json'")->required();
  add_reports(merge, arguments.check.reports);
  merge.footer("Example:\n  ghostrun merge shards/*.json --junit junit.xml");
  actions[&merge] = [&] { return merge_command(arguments.shard_reports, arguments.check.reports); };
}

void add_view(CLI::App& app, ViewArguments& arguments, Actions& actions) {
  CLI::App& command = *app.add_subcommand("view", "Write one page that replays a run in 3D");
  command.add_option("SOURCE", arguments.source, "A scenario or a .trace")->required();
  command.add_option("-o,--output", arguments.output, "The HTML file")->type_name("FILE")->required();
  command.add_option("--against", arguments.against, "A trace to show as a ghost")->type_name("TRACE");
  command.add_option("--goal", arguments.goal, "Show this goal's route (default: the first that fails)")
      ->type_name("ID");
  add_overrides(command, arguments.overrides);
  command.footer("Example:\n  ghostrun view scenarios/jump.yaml --against golden/jump.trace -o ghost.html");
  actions[&command] = [&] { return view_command(arguments); };
}

void add_diff(CLI::App& app, DiffArguments& arguments, Actions& actions) {
  CLI::App& command = *app.add_subcommand("diff", "Compare two traces, or a trace and a CSV from a game");
  command.add_option("A", arguments.expected, "What is expected")->required();
  command.add_option("B", arguments.actual, "What to compare with it")->required();
  command.add_flag("--strict", arguments.strict, "Demand the very same bits");
  add_repeatable(command, "--tolerance", arguments.tolerances, "KEY=VALUE", "A key of a scenario's 'tolerance'");
  command
      .add_option("--actor", arguments.actor,
                  "Whose rows a CSV with no actor column holds (default: the first that moves)")
      ->type_name("ID");
  command.footer("Example:\n  ghostrun diff golden/jump.trace from_game.csv --tolerance position=0.01");
  actions[&command] = [&] { return diff_command(arguments); };
}

CLI::Option* add_player_options(CLI::App& command, ImportArguments& arguments) {
  CLI::Option* const player =
      command.add_option("--player", arguments.player, "Add this prefab, for a game that spawns its player")
          ->type_name("PREFAB");
  command.add_option("--at", arguments.place, "Where: X,Y,Z, or an object's name (default: a spawn point)")
      ->type_name("PLACE")
      ->needs(player);
  return player;
}

void add_project_commands(CLI::App& app, Arguments& arguments, Actions& actions) {
  CLI::App& init = *app.add_subcommand("init", "Write a starter project that passes check");
  init.add_option("DIR", arguments.init.folder, "Where (default: here)");
  CLI::Option* const scripts =
      init.add_flag("--scripts", arguments.init.has_scripts, "One whose players and level are C# scripts");
  CLI::Option* const project = init.add_option("--unity", arguments.init.unity.project,
                                               "One from the scenes in this Unity project's build settings")
                                   ->type_name("PROJECT")
                                   ->excludes(scripts);
  add_player_options(init, arguments.init.unity)->needs(project);
  init.footer(
      "Example:\n  ghostrun init game && cd game && ghostrun check\n  ghostrun init --unity . && ghostrun check");
  actions[&init] = [&] { return init_command(arguments.init); };

  constexpr const char* kImportExample =
      "Example:\n  ghostrun import unity Assets/Scenes/Arena.unity -o scenarios/_arena.yaml";
  CLI::App& importer = *app.add_subcommand("import", "Make a scenario from an engine's scene")
                            ->require_subcommand(1)
                            ->footer(kImportExample);
  CLI::App& unity = *importer.add_subcommand("unity", "Colliders, characters, scripts and settings from a Unity scene")
                         ->footer(kImportExample);
  unity.add_option("SCENE", arguments.unity.scenes, "A .unity or .prefab, or several that the game loads together")
      ->required();
  unity.add_option("-o,--output", arguments.unity.output, "The scenario; meshes go in _meshes beside it")
      ->type_name("FILE")
      ->required();
  unity.add_option("--project", arguments.unity.project, "Its root (default: the folder that has Assets)")
      ->type_name("DIR");
  add_player_options(unity, arguments.unity);
  unity.add_flag_callback(
      "--no-code", [] { load_options().allows_code = false; }, "Leave the scripts out, and run none");
  unity.add_flag("--strict", arguments.unity.is_strict,
                 "Exit 1 if anything that could affect play is skipped or assumed");
  unity.add_flag("--check", arguments.unity.checks, "Write nothing, and exit 1 if the output is out of date");
  actions[&importer] = [&] { return import_command(arguments.unity); };

  CLI::App& schema = *app.add_subcommand("schema", "Print the JSON Schema of scenarios, for editors");
  schema.add_option("-o,--output", arguments.schema.output, "Write to this file")->type_name("FILE");
  schema.add_flag("--markdown", arguments.schema.markdown, "As a reference page");
  schema.footer("Example:\n  ghostrun schema -o ghostrun.schema.json");
  actions[&schema] = [&] { return schema_command(arguments.schema); };
}

// CLI11 would only say that a command is required.
void refuse_unknown_command(const CLI::App& app, std::string_view word) {
  std::vector<std::string_view> known;
  for (const CLI::App* command : app.get_subcommands({})) known.push_back(command->get_name());
  if (word.starts_with('-') || std::ranges::count(known, word) > 0) return;
  throw InputError({}, "unknown command '" + std::string(word) + "'", suggest(word, known));
}

Exit dispatch(const std::vector<std::string>& words) {
  CLI::App app("Catches gameplay regressions: simulates scenarios and compares them with golden traces.", "ghostrun");
  app.allow_windows_style_options(false);  // Or a path that starts with / would be an option there.
  app.set_version_flag("--version", "ghostrun " GHOSTRUN_VERSION);
  app.require_subcommand(1);
  Arguments arguments;
  Actions actions;
  add_run(app, arguments.run, actions);
  add_suite_commands(app, arguments, actions);
  add_search_commands(app, arguments.search, actions);
  add_route(app, arguments.route, actions);
  add_view(app, arguments.view, actions);
  add_diff(app, arguments.diff, actions);
  add_project_commands(app, arguments, actions);
  for (const char* command :
       {"run", "replay", "check", "bless", "validate", "merge", "minimize", "explore", "sweep", "view", "diff"})
    add_no_code(*app.get_subcommand(command));
  app.footer("Exit codes: 0 all is well; 1 a regression or a failed check; 2 bad usage or bad input.");

  if (words.size() < 2) {
    tell(app.help());
    return Exit::bad_input;
  }
  refuse_unknown_command(app, words[1]);
  try {
    app.parse(std::vector(words.rbegin(), words.rend() - 1));
  } catch (const CLI::Success& request) {
    std::ostringstream text;
    app.exit(request, text);
    print(text.str());
    return Exit::ok;
  } catch (const CLI::ParseError& error) {
    const std::string command = app.get_subcommands().empty() ? "" : app.get_subcommands().front()->get_name() + ' ';
    throw InputError({}, error.what(), "see 'ghostrun " + command + "--help'");
  }
  arguments.gate.loading = load_options();
  return actions.at(app.get_subcommands().front())();
}

}  // namespace
}  // namespace ghostrun::cli

int main(int argc, char** argv) {
  using namespace ghostrun;
  platform::isolate_decoders(mesh_decoders());
  const std::vector<std::string> words = platform::start_program(argc, argv);
  platform::before_termination(discard_drafts);
  try {
    return static_cast<int>(cli::dispatch(words));
  } catch (const InputError& error) {
    cli::tell(errors_text(error.diagnostics(), cli::tell_style()));
  } catch (const std::exception& error) {
    cli::tell(
        errors_text({{{}, error.what(), "check the free memory, and the paths' permissions"}}, cli::tell_style()));
  }
  return static_cast<int>(cli::Exit::bad_input);
}
