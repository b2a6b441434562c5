#include "commands.h"
#include "explain/diagnostics_text.h"
#include "explain/findings_text.h"
#include "files/read_file.h"
#include "scenario/rewrite.h"
#include "terminal/plot.h"
#include "terminal/summary.h"
#include "trace/recorder.h"
#include "trace/streams.h"
#include "trace/trace_text.h"

namespace ghostrun::cli {
namespace {

std::string format_of(const RunArguments& arguments) {
  if (!arguments.format.empty()) return arguments.format;
  const std::string extension = extension_of(arguments.output);
  return extension == ".csv" || extension == ".jsonl" || extension == ".trace" ? extension.substr(1) : "summary";
}

PlannedOutput output_of(const RunArguments& arguments) {
  return {arguments.output, format_of(arguments) == "trace" ? FileKind::trace : FileKind::other};
}

Outcome run_as(const std::string& format, const Scenario& scenario, Observer* also, Output& output) {
  if (format == "summary") {
    Summary summary(scenario);
    Outcome outcome = run(scenario, {&summary, also});
    output.write(summary.text(outcome, output.style()));
    return outcome;
  }
  if (format == "hash") {
    RunDigest digest(*scenario.model);
    Outcome outcome = run(scenario, {&digest, also});
    output.write(digest.text() + '\n');
    return outcome;
  }
  if (format == "trace") {
    const Recording recording = record(scenario, also);
    output.write(trace_text(recording.trace, scenario.path));
    return recording.outcome;
  }
  RowStream rows(format == "csv" ? RowStream::Format::csv : RowStream::Format::jsonl, *scenario.model, output);
  return run(scenario, {&rows, also});
}

// Either may be missing.
struct Onlookers final : Observer {
  Onlookers(Plot* drawing, GameDrift* comparing) : plot(drawing), drift(comparing) {}
  void observe(const Moment& moment) override {
    if (plot != nullptr) plot->observe(moment);
    if (drift != nullptr) drift->observe(moment);
  }
  Plot* plot;
  GameDrift* drift;
};

Exit run_and_report(const Scenario& scenario, const RunArguments& arguments, GameDrift* drift) {
  tell(warnings_text(scenario.warnings, tell_style()));

  const std::string format = format_of(arguments);
  Output output(arguments.output);
  Plot plot(scenario);
  Onlookers onlookers(arguments.plot ? &plot : nullptr, drift);
  const Outcome outcome = run_as(format, scenario, &onlookers, output);
  output.finish();

  // Data on stdout stays fit for a program to read.
  const bool is_summary_shown = format == "summary" && output.is_stdout();
  if (arguments.plot && (is_summary_shown || !output.is_stdout())) {
    print(plot.text(print_style()));
  } else if (arguments.plot) {
    tell(plot.text(tell_style()));
  }
  if (!is_summary_shown) tell(failures_text(outcome, scenario.config.rules.tick_rate, tell_style()));
  if (drift != nullptr) {
    const double rate = scenario.config.rules.tick_rate;
    is_summary_shown ? print(game_drift_text(*drift, rate, print_style()))
                     : tell(game_drift_text(*drift, rate, tell_style()));
  }
  return outcome.is_clean() && (drift == nullptr || !drift->first) ? Exit::ok : Exit::failed;
}

}  // namespace

Exit run_command(const RunArguments& arguments) {
  LoadContext context(load_options());
  const Scenario scenario = load_scenario(arguments.scenario, arguments.overrides, context);
  protect_files({output_of(arguments)}, context.files, {arguments.scenario});
  if (!scenario.config.reach.empty()) {
    tell(warnings_text({{{scenario.path},
                         "'run' plays the input alone, and pursues no goal",
                         "'check' does, and 'route' writes a route as a scenario to run"}},
                       tell_style()));
  }
  return run_and_report(scenario, arguments, nullptr);
}

Exit replay_command(const RunArguments& arguments) {
  LoadContext context(load_options());
  const Replay replay = load_replay(arguments.log, arguments.scenario, arguments.actor, arguments.overrides, context);
  protect_files({output_of(arguments), {arguments.save, FileKind::scenario}}, context.files,
                {arguments.scenario, arguments.log});
  if (!arguments.save.empty())
    write_file(arguments.save, scenario_text(standalone_tree(replay.scenario), arguments.save));
  GameDrift drift(replay);
  return run_and_report(replay.scenario, arguments, &drift);
}

}  // namespace ghostrun::cli
