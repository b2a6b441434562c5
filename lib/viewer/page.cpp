#include "viewer/page.h"

#include <filesystem>
#include <map>

#include "run/runner.h"
#include "trace/trace_text.h"
#include "viewer/page_run.h"
#include "viewer/viewer_files.h"

namespace ghostrun {
namespace {

// Past this, a failure gets the command that views it and no replay.
constexpr std::size_t kMostReplayBytes = 40'000'000;

Json page_case(const CaseReport& one) {
  std::vector<std::string> findings = one.details;
  if (!one.note.empty()) findings.push_back("  note: " + one.note);
  return {{"name", one.name},
          {"description", one.description},
          {"status", name_of(one.status)},
          {"headline", verdict_line(one)},
          {"findings", findings},
          {"run", nullptr}};
}

std::string html_text(std::string_view text) {
  return escaped(text, {{'&', "&amp;"}, {'<', "&lt;"}, {'>', "&gt;"}, {'"', "&quot;"}});
}

// In one pass over the template, so that what is put in is never taken for a placeholder.
std::string fill_page(const std::string& title, Json data, Scenery& scenery) {
  data["title"] = title;
  scenery.move_into(data);
  const std::map<std::string_view, std::string> parts{
      {"title", html_text(printable(title))},   {"style", std::string(viewer_style())},
      {"three", std::string(viewer_three())},   {"licence", html_text(viewer_licence())},
      {"script", std::string(viewer_script())}, {"data", inert_text(data)}};
  std::string page;
  std::string_view rest = viewer_page();
  for (std::size_t start = rest.find("{{"); start != std::string_view::npos; start = rest.find("{{")) {
    const std::size_t end = rest.find("}}", start);
    page.append(rest.substr(0, start)).append(parts.at(rest.substr(start + 2, end - start - 2)));
    rest.remove_prefix(end + 2);
  }
  return page.append(rest);
}

Json route_of(const Scenario& scenario, const CaseReport& failure, LoadContext& context, Scenery& scenery) {
  const auto goal = std::ranges::find(scenario.config.reach, failure.failed_goal, &GoalConfig::id);
  if (goal == scenario.config.reach.end()) return nullptr;
  const std::optional<Trace> golden =
      std::filesystem::exists(failure.golden) ? std::optional(read_trace(failure.golden)) : std::nullopt;
  const GoalResult result = pursue_goal(scenario, static_cast<std::size_t>(goal - scenario.config.reach.begin()),
                                        golden ? &*golden : nullptr, 0);
  return run_json(compare_routes(scenario, result, golden ? &*golden : nullptr, context), golden.has_value(), scenery,
                  context);
}

Json replay_of(const Report& report, const CaseReport& failure, LoadContext& context, Scenery& scenery) {
  if (failure.status != CaseStatus::failed) return nullptr;
  try {
    Scenario scenario = load_scenario(failure.scenario, report.overrides, context);
    if (failure.failed_goal) return route_of(scenario, failure, context, scenery);
    const Tolerance tolerance = scenario.config.tolerance;
    RecordedRun now{record(scenario).trace, std::move(scenario)};
    if (now.trace.digest != failure.digest) return nullptr;
    if (!failure.divergence) return run_json({.actual = std::move(now)}, false, scenery, context);
    return run_json(compare_runs({read_trace(failure.golden)}, std::move(now), tolerance, report.strict, context), true,
                    scenery, context);
  } catch (const InputError&) {
    return nullptr;
  }
}

}  // namespace

std::string run_page(const CaseReport& about, const Comparison& both, bool has_golden, LoadContext& context) {
  Scenery scenery;
  Json one = page_case(about);
  one["run"] = run_json(both, has_golden, scenery, context);
  // Nothing has judged a trace, but it may hold a violation.
  if (const Json& faults = one["run"]["faults"]; about.status == CaseStatus::passed && !faults.empty()) {
    one.update({{"status", name_of(CaseStatus::failed)}, {"headline", faults.front()["text"]}});
  } else if (about.status == CaseStatus::passed && !has_golden) {
    one["status"] = "not compared";
  }
  return fill_page(about.name,
                   {{"kind", "run"},
                    {"summary", ""},
                    {"notes", Json::array()},
                    {"groups", Json::array()},
                    {"passed", Json::array()},
                    {"cases", Json::array({std::move(one)})}},
                   scenery);
}

std::string suite_page(const Report& report, LoadContext& context) {
  Json data{{"kind", "suite"},         {"summary", report.totals()}, {"notes", report.notes()},
            {"groups", Json::array()}, {"passed", Json::array()},    {"cases", Json::array()}};
  for (const CaseReport& one : report.cases) {
    if (one.status == CaseStatus::passed) data["passed"].push_back(one.name);
  }
  // By their place in their groups, so that each cause has a replay before any has two.
  std::multimap<std::size_t, std::pair<std::size_t, const CaseReport*>> by_rank;
  for (const CauseGroup& group : group_by_cause(report)) {
    Json members = Json::array();
    for (const CaseReport* failure : group.cases) {
      by_rank.emplace(members.size(), std::pair(data["cases"].size(), failure));
      members.push_back(data["cases"].size());
      data["cases"].push_back(page_case(*failure));
      if (failure->status == CaseStatus::failed) data["cases"].back()["command"] = report.view_command(*failure);
    }
    data["groups"].push_back({{"title", group.title}, {"cases", members}});
  }
  for (const Remark& failure : report.suite_failures())
    data["groups"].push_back({{"title", failure.file + ": " + failure.message}, {"cases", Json::array()}});
  for (const std::string& error : report.errors) data["groups"].push_back({{"title", error}, {"cases", Json::array()}});

  Scenery scenery;
  std::size_t bytes = 0;
  for (const auto& [rank, place] : by_rank) {
    if (bytes + scenery.bytes() > kMostReplayBytes) break;
    bytes += inert_text(data["cases"][place.first]["run"] = replay_of(report, *place.second, context, scenery)).size();
  }
  return fill_page("ghostrun check", std::move(data), scenery);
}

}  // namespace ghostrun
