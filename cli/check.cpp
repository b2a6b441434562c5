#include <algorithm>
#include <chrono>
#include <filesystem>
#include <map>
#include <set>
#include <thread>
#include <utility>

#include "ci/ci_reports.h"
#include "commands.h"
#include "files/quoting.h"
#include "files/read_file.h"
#include "platform/system.h"
#include "report/build_report.h"
#include "terminal/suite_text.h"
#include "terminal/terminal_report.h"
#include "viewer/page.h"

namespace ghostrun::cli {
namespace {

constexpr std::chrono::milliseconds kWatchInterval(150);

std::vector<PlannedOutput> outputs_of(const ReportArguments& reports) {
  return {{reports.json, FileKind::report}, {reports.junit}, {reports.markdown}, {reports.html}};
}

std::string html_text(const Report& report) {
  LoadContext context(load_options());
  return suite_page(report, context);
}

// The files come first, so that a closed pipe loses none of them.
Exit publish(const Report& report, const ReportArguments& arguments) {
  bool has_stdout = true;
  for (const auto& [path, text_of] : {std::pair{&arguments.json, &json_text},
                                      {&arguments.junit, &junit_text},
                                      {&arguments.markdown, &markdown_text},
                                      {&arguments.html, &html_text}}) {
    if (path->empty()) continue;
    Output output(*path);
    output.write(text_of(report));
    output.finish();
    has_stdout = has_stdout && !output.is_stdout();
  }
  std::string text = terminal_text(report, arguments.verbose, has_stdout ? print_style() : tell_style());
  if (platform::environment("GITHUB_ACTIONS") == "true")
    text.insert(0, annotations_text(report, platform::environment("GITHUB_WORKSPACE")));
  has_stdout ? print(text) : tell(text);
  if (report.has_errors()) return Exit::bad_input;
  return report.has_failed() ? Exit::failed : Exit::ok;
}

Exit check_once(const GateOptions& options, const ReportArguments& reports, std::set<std::string>& files_read) {
  // Before the run, to spare it, and again once it is known what it read.
  std::set<std::string> inputs(options.query.paths.begin(), options.query.paths.end());
  guard_outputs(outputs_of(reports), inputs);
  const SuiteResult result = run_suite(Task::check, options, show_progress);
  files_read = result.files_read;
  inputs.insert(files_read.begin(), files_read.end());
  for (const ScenarioResult& scenario : result.scenarios)
    inputs.insert({scenario.entry.scenario, scenario.entry.golden});
  guard_outputs(outputs_of(reports), inputs);
  tell(suite_diagnostics_text(result, tell_style()));
  return publish(build_report(result, options), reports);
}

using Stamps = std::map<std::string, std::pair<std::int64_t, std::uintmax_t>>;

// Of the suite as it is now, and of the other files that it was seen to read. One that is missing has a stamp too.
Stamps stamps_of(const SuiteQuery& query, std::set<std::string> files) {
  const Suite suite = find_suite(query);
  for (const SuiteEntry& entry : suite.entries) files.insert({entry.scenario, entry.golden});
  files.insert(suite.orphans.begin(), suite.orphans.end());
  Stamps stamps;
  std::error_code missing;
  for (const std::string& file : files)
    stamps[file] = {platform::time_written(file), std::filesystem::file_size(file, missing)};
  return stamps;
}

[[noreturn]] void watch(const GateOptions& options, const ReportArguments& reports) {
  for (std::set<std::string> files;;) {
    // Taken before the check, so that a file saved during it is not missed.
    Stamps seen = stamps_of(options.query, files);
    const std::int64_t started = platform::file_time_now();
    if (print_style().has_colour) print("\x1b[H\x1b[2J");
    check_once(options, reports, files);
    tell("watching for changes; Ctrl+C ends it\n");
    const auto is_news = [&](const Stamps::value_type& file) {
      const auto before = seen.find(file.first);
      if (before != seen.end()) return before->second != file.second;
      return !files.contains(file.first) || file.second.first >= started;
    };
    for (Stamps now = stamps_of(options.query, files); std::ranges::none_of(now, is_news);) {
      std::this_thread::sleep_for(kWatchInterval);
      seen = std::exchange(now, stamps_of(options.query, files));
      if (now != seen) break;
    }
  }
}

}  // namespace

Exit check_command(GateOptions options, const CheckArguments& arguments) {
  options.explain = explain;
  if (!arguments.shard.empty()) options.shard = parse_shard(arguments.shard);
  options.will_be_merged = options.shard && !arguments.reports.json.empty();
  if (arguments.watch) watch(options, arguments.reports);
  std::set<std::string> files_read;
  return check_once(options, arguments.reports, files_read);
}

Exit merge_command(const std::vector<std::string>& paths, const ReportArguments& reports) {
  std::vector<std::pair<std::string, Report>> files;
  files.reserve(paths.size());
  for (const std::string& path : paths) files.emplace_back(path, parse_report(read_text(path), path));
  std::set<std::string> inputs(paths.begin(), paths.end());
  for (const auto& [path, report] : files) {
    for (const CaseReport& one : report.cases) inputs.insert({one.scenario, one.golden});
  }
  guard_outputs(outputs_of(reports), inputs, true);
  const Report whole = merge_reports(files);
  for (const std::string& warning : whole.warnings) tell("warning: " + printable(warning) + '\n');
  for (const std::string& error : whole.errors) tell("error: " + printable(error) + '\n');
  return publish(whole, reports);
}

}  // namespace ghostrun::cli
