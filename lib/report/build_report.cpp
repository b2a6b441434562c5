#include "report/build_report.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>

#include "core/text.h"
#include "explain/diagnostics_text.h"
#include "explain/findings_text.h"
#include "explain/goal_text.h"
#include "explain/story.h"
#include "files/quoting.h"
#include "files/read_file.h"
#include "trace/version.h"
#include "yaml/overrides.h"
#include "yaml/packing.h"

namespace ghostrun {
namespace {

constexpr std::size_t kMostCausesInALine = 3;

std::string changes_in_words(const Causes& causes) {
  std::vector<std::string> parts;
  for (const SettingChange& change :
       std::span(causes.culprits).first(std::min(causes.culprits.size(), kMostCausesInALine)))
    parts.push_back(change_text(change));
  if (causes.culprits.size() > parts.size())
    parts.push_back(fmt::format("and {} more", causes.culprits.size() - parts.size()));
  if (!causes.scripts.empty()) {
    // The old code is gone, so they can't be tried one by one.
    parts.push_back(printable(causes.scripts.size() == 1 ? causes.scripts.front() + " has changed"
                                                         : fmt::format("one or more of {}, which have changed",
                                                                       fmt::join(causes.scripts, ", "))));
  } else if (causes.code_changed) {
    const bool is_alone = causes.culprits.empty() && causes.harmless == 0;
    parts.emplace_back(is_alone ? "no setting has changed, so the code or the golden has"
                                : "the code or the golden has changed: the golden's own settings no longer give it");
  }
  return parts.empty() ? "unknown: the golden's settings can't be read" : fmt::format("{}", fmt::join(parts, "; "));
}

std::string cause_in_words(const Causes& causes, const std::string& made_by) {
  if (made_by == this_version() || (!causes.code_changed && !causes.may_be_code)) return changes_in_words(causes);
  return fmt::format("{}; {}{}", changes_in_words(causes), causes.code_changed ? "" : "or else the code, since ",
                     versions_text("the golden", made_by, "this", this_version()));
}

// The line of the scenario's own file that is nearest to a setting, which may itself be in an include or a default.
std::size_t line_of(const Scenario& scenario, const std::string& path) {
  NodePtr node = scenario.tree;
  std::size_t line = 1;
  const Override setting(path + "=0", "");
  for (const Override::Segment& segment : setting.path()) {
    const std::size_t index = node->is_list() ? Override::find_item(*node, segment).value_or(node->items.size())
                                              : node->index_of(segment.name->text);
    if (index >= node->items.size()) break;
    node = unpacked(node->items[index]);
    if (node->source && node->source->name() == std::filesystem::path(scenario.path).lexically_normal())
      line = node->line + 1;
  }
  return line;
}

void add_lines(const std::string& text, std::vector<std::string>& lines) {
  for (const std::string_view line : split_lines(text)) {
    if (!line.empty()) lines.emplace_back(line);
  }
}

std::vector<std::string> paths_of(const Causes& causes) {
  std::vector<std::string> paths;
  paths.reserve(causes.culprits.size() + causes.scripts.size());
  for (const SettingChange& change : causes.culprits) paths.push_back(change.path);
  paths.insert(paths.end(), causes.scripts.begin(), causes.scripts.end());
  return paths;
}

// The first that fails gives the headline, unless something else has.
void add_goal(const GoalResult& goal, const ScenarioResult& result, CaseReport& one) {
  const RouteSearch& search = goal.search;
  const GoalReport& told = one.reach.emplace_back(
      GoalReport{goal.goal.id, goal.status, goal_headline(goal, result.tick_rate),
                 search.found ? std::optional(time_of(search.found->ticks, result.tick_rate)) : std::nullopt,
                 search.found ? std::nullopt : std::optional(search.nearest.end),
                 goal.causes ? paths_of(*goal.causes) : std::vector<std::string>(), goal.saved_as});
  if (!fails(goal.status, result.is_strict)) {
    const std::string note = goal_note(goal, result.tick_rate);
    if (!note.empty() && (goal.status != GoalStatus::rerouted || result.golden != GoldenState::missing))
      one.note += (one.note.empty() ? "" : "; ") + note;
    return;
  }
  const std::string cause = goal.causes ? changes_in_words(*goal.causes) : told.headline;
  if (one.headline.empty() || (result.golden == GoldenState::missing && !one.failed_goal)) {
    std::tie(one.headline, one.cause, one.failed_goal) = std::tuple(told.headline, cause, told.id);
    one.code_changed = goal.causes && goal.causes->code_changed;
  } else {
    one.details.push_back(printable(fmt::format("  {}{}", told.headline, goal.causes ? "; cause: " + cause : "")));
  }
  std::ranges::copy_if(told.causes, std::back_inserter(one.causes),
                       [&](const std::string& path) { return std::ranges::count(one.causes, path) == 0; });
  const std::string story = goal_story(goal, result.tick_rate);
  add_lines(story, one.details);
  if (goal.causes && goal.causes->harmless > 0)
    one.details.push_back(
        fmt::format("  {} made no difference", counted(goal.causes->harmless, "other changed setting")));
  one.remarks.push_back(
      {one.scenario, goal.line, fmt::format("{}{}\n{}", told.headline, goal.causes ? "; cause: " + cause : "", story)});
  one.can_be_blessed = one.can_be_blessed && goal.status == GoalStatus::rerouted;
}

}  // namespace

Explanation explain(const Scenario& scenario, const Comparison& both, const Causes& causes) {
  Explanation told{.divergence = *both.divergence,
                   .code_changed = causes.code_changed,
                   .cause = cause_in_words(causes, both.expected.trace.made_by),
                   .headline = headline_of(both),
                   .story = story_text(both),
                   .plot = ghost_plot(both)};
  told.causes = paths_of(causes);
  if (causes.culprits.size() > kMostCausesInALine) told.story += changes_text(causes.culprits);
  if (causes.is_unproven && !causes.culprits.empty())
    told.story += "  these causes could not each be tried alone, so some may be harmless\n";
  if (causes.harmless > 0)
    told.story += fmt::format("  {} made no difference\n", counted(causes.harmless, "other changed setting"));
  const Divergence& first = *both.divergence;
  if (!told.causes.empty()) {
    told.line = line_of(scenario, told.causes.front());
  } else if (!first.actor.empty() || !first.collider.empty()) {
    told.line = line_of(
        scenario, first.actor.empty() ? "level" + path_segment(first.collider) : "actors" + path_segment(first.actor));
  }
  return told;
}

CaseReport report_case(const ScenarioResult& result) {
  CaseReport one{result.entry.name,   result.has_failed ? CaseStatus::failed : CaseStatus::passed,
                 result.description,  result.entry.scenario,
                 result.entry.golden, result.digest};
  if (!result.errors.empty()) {
    one.status = CaseStatus::error;
    one.cause = one.headline = result.errors.front().message;
    for (const auto& [where, message, help] : result.errors) {
      one.details.push_back(printable(fmt::format("  {}: {}; {}", location_text(where), message, help)));
      one.remarks.push_back({where.file, std::max<std::size_t>(where.line, 1), fmt::format("{}\n{}", message, help)});
    }
  } else if (const std::optional<Explanation>& told = result.explanation) {
    one.divergence = told->divergence;
    one.causes = told->causes;
    one.code_changed = told->code_changed;
    one.cause = told->cause;
    one.headline = told->headline;
    one.plot = told->plot;
    add_lines(told->story, one.details);
    one.remarks.push_back(
        {one.scenario, told->line, fmt::format("{}\n{}", verdict_line(one), fmt::join(one.details, "\n"))});
  } else if (result.golden == GoldenState::missing) {
    one.cause = "the golden is missing";
    one.headline = fmt::format("the golden {} is missing", one.golden);
    one.remarks.push_back({one.scenario, 1, one.headline});
  } else if (!result.outcome.is_clean()) {
    one.cause = kOnlyBroken;
    one.headline = first_fault_text(result.outcome);
  }
  if (!result.new_columns.empty())
    one.note = new_columns_text(result.new_columns, "the golden") + ", so that is not checked until 'ghostrun bless'";
  one.can_be_blessed = one.status == CaseStatus::failed && result.outcome.is_clean();
  for (const GoalResult& goal : result.errors.empty() ? std::span(result.goals) : std::span<const GoalResult>())
    add_goal(goal, result, one);

  add_lines(failures_text(result.outcome, result.tick_rate, {}), one.details);
  for (const Verdict& verdict : result.outcome.verdicts) {
    if (!verdict.is_met)
      one.remarks.push_back(
          {verdict.where.file, verdict.where.line, fmt::format("{} fails: {}", verdict.expectation, verdict.reason)});
  }
  if (!result.outcome.violations.empty())
    one.remarks.push_back({one.scenario, 1, first_fault_text({{}, result.outcome.violations})});
  return one;
}

Report build_report(const SuiteResult& result, const GateOptions& options) {
  Report report{.orphans = result.orphans,
                .shard = options.shard,
                .suite = result.names_digest,
                .is_empty = result.is_empty,
                .strict = options.strict,
                .overrides = options.overrides,
                .golden_folder = options.query.golden_folder,
                .made_by = std::string(this_version()),
                .sources = result.sources_digest};
  for (const ScenarioResult& scenario : result.scenarios) report.cases.push_back(report_case(scenario));
  for (const Diagnostic& error : result.errors) report.errors.push_back(error.message);
  for (const Diagnostic& warning : result.warnings) report.warnings.push_back(warning.message);
  return report;
}

}  // namespace ghostrun
