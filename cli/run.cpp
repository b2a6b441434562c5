#include "commands.h"
#include "files/read_file.h"
#include "report/diagnostics_text.h"
#include "report/findings_text.h"
#include "report/plot.h"
#include "report/summary.h"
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

Outcome run_as(const std::string& format, const Scenario& scenario, Observer* plot, Output& output) {
  if (format == "summary") {
    Summary summary(scenario);
    Outcome outcome = run(scenario, {&summary, plot});
    output.write(summary.text(outcome, output.style()));
    return outcome;
  }
  if (format == "hash") {
    RunDigest digest(*scenario.model);
    Outcome outcome = run(scenario, {&digest, plot});
    output.write(digest.text() + '\n');
    return outcome;
  }
  if (format == "trace") {
    const Recording recording = record(scenario, plot);
    output.write(trace_text(recording.trace));
    return recording.outcome;
  }
  RowStream rows(format == "csv" ? RowStream::Format::csv : RowStream::Format::jsonl, *scenario.model, output);
  return run(scenario, {&rows, plot});
}

}  // namespace

Exit run_command(const RunArguments& arguments) {
  FileCache files;
  const Scenario scenario = load_scenario(arguments.scenario, arguments.overrides, files);
  tell(warnings_text(scenario.warnings, tell_style()));

  const std::string format = format_of(arguments);
  Output output(arguments.output);
  Plot plot(scenario);
  const Outcome outcome = run_as(format, scenario, arguments.plot ? &plot : nullptr, output);
  output.finish();

  // Data on stdout stays fit for a program to read.
  const bool is_summary_shown = format == "summary" && output.is_stdout();
  if (arguments.plot && (is_summary_shown || !output.is_stdout())) {
    print(plot.text(print_style()));
  } else if (arguments.plot) {
    tell(plot.text(tell_style()));
  }
  if (!is_summary_shown) tell(failures_text(outcome, scenario.config.rules.tick_rate, tell_style()));
  return outcome.is_clean() ? Exit::ok : Exit::failed;
}

}  // namespace ghostrun::cli
