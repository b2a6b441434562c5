#include "report/report.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/text.h"
#include "files/quoting.h"

namespace ghostrun {
namespace {

[[noreturn]] void refuse_to_merge(const std::string& file, const std::string& reason) {
  throw InputError({file}, reason, "merge one report from each shard of a single 'ghostrun check --shard I/N'");
}

// Reports hold no times, so which of the two is the older can't be told.
void refuse_stale(const std::pair<std::string, Report>& one, const std::pair<std::string, Report>& other) {
  const auto& [file, report] = one;
  std::string reason;
  if (report.made_by != other.second.made_by) {
    reason = fmt::format("they are from ghostrun {:.40} and {:.40}", report.made_by, other.second.made_by);
  } else if (report.sources != other.second.sources) {
    reason = "a scenario, a golden or a file that they use changed between the two runs";
  } else {
    return;
  }
  throw InputError({file}, fmt::format("this report or '{}' is stale: {}", other.first, reason),
                   "run every shard again, with the same files and the same ghostrun");
}

template <class T>
void append(std::vector<T>& all, const std::vector<T>& more) {
  all.insert(all.end(), more.begin(), more.end());
}

template <class T>
void sort_without_repeats(std::vector<T>& items) {
  std::ranges::sort(items);
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

}  // namespace

std::size_t Report::count(CaseStatus status) const {
  return static_cast<std::size_t>(std::ranges::count(cases, status, &CaseReport::status));
}

std::vector<Remark> Report::suite_failures() const {
  std::vector<Remark> failures;
  failures.reserve(orphans.size() + missing_shards.size());
  for (const std::string& orphan : orphans)
    failures.push_back({orphan, 1, "this golden is orphaned: it has no scenario"});
  for (const unsigned index : missing_shards)
    failures.push_back({fmt::format("shard {}", index), 0, "its report is missing"});
  if (is_empty && errors.empty())
    failures.push_back({"the suite", 0, "it is empty: no scenarios were found, or none match --tag and --filter"});
  return failures;
}

std::vector<std::string> Report::notes() const {
  constexpr std::size_t kMostNotes = 8;
  constexpr std::size_t kMostNames = 3;
  std::map<std::string_view, std::vector<std::string_view>> scenarios;
  for (const CaseReport& one : cases) {
    if (!one.note.empty()) scenarios[one.note].push_back(one.name);
  }
  std::vector<std::string> told;
  for (const auto& [note, names] : scenarios) {
    if (told.size() == kMostNotes) {
      told.push_back(fmt::format("and {}, which --json lists", counted(scenarios.size() - kMostNotes, "more note")));
      break;
    }
    const std::span first = std::span(names).first(std::min(names.size(), kMostNames));
    told.push_back(fmt::format("{}{}: {}", fmt::join(first, ", "),
                               names.size() > kMostNames ? fmt::format(" and {} more", names.size() - kMostNames) : "",
                               note));
  }
  return told;
}

std::string Report::totals() const {
  std::string text = fmt::format("{} passed, {} failed", count(CaseStatus::passed), count(CaseStatus::failed));
  if (has_errors()) text += fmt::format(", {} in error", count(CaseStatus::error) + errors.size());
  if (!orphans.empty()) text += ", " + counted(orphans.size(), "orphaned golden");
  if (!missing_shards.empty()) text += ", " + counted(missing_shards.size(), "missing shard");
  return text;
}

std::string Report::command(std::string_view verb, const CaseReport& failure) const {
  std::string text = fmt::format("ghostrun {} {}", verb, shell_word(failure.scenario));
  for (const std::string& change : overrides) text += " --set " + shell_word(change);
  return verb == "bless" && !golden_folder.empty() ? text + " --golden " + shell_word(golden_folder) : text;
}

std::string Report::view_command(const CaseReport& failure) const {
  return fmt::format("{}{}{} -o ghost.html", command("view", failure),
                     failure.failed_goal ? " --goal " + shell_word(*failure.failed_goal) : "",
                     failure.divergence || !failure.causes.empty() ? " --against " + shell_word(failure.golden) : "");
}

std::vector<CauseGroup> group_by_cause(const Report& report) {
  std::vector<CauseGroup> groups;
  std::map<std::string_view, std::size_t> by_cause;
  for (const CaseReport& failure : report.cases) {
    if (failure.status == CaseStatus::passed) continue;
    const auto [group, is_new] = by_cause.emplace(failure.cause, groups.size());
    if (is_new) groups.push_back({failure.cause});
    groups[group->second].cases.push_back(&failure);
  }
  std::ranges::stable_sort(groups, std::greater(), [](const CauseGroup& group) { return group.cases.size(); });
  return groups;
}

std::string verdict_line(const CaseReport& failure) {
  return failure.divergence || (failure.failed_goal && failure.cause != failure.headline)
             ? fmt::format("{}; cause: {}", failure.headline, failure.cause)
             : failure.headline;
}

Report merge_reports(const std::vector<std::pair<std::string, Report>>& files) {
  const auto& [first_file, first] = files.front();
  Report whole{.suite = first.suite,
               .is_empty = true,
               .strict = first.strict,
               .overrides = first.overrides,
               .golden_folder = first.golden_folder};
  const auto shards_in = [](const Report& part) { return part.shard ? part.shard->count : 0; };
  std::set<unsigned> shards;
  std::set<std::string> names;
  for (const auto& named : files) {
    const auto& [file, part] = named;
    if (shards_in(part) != shards_in(first))
      refuse_to_merge(file, fmt::format("this is not split into as many shards as '{}'", first_file));
    if (part.shard && (part.suite != first.suite || part.overrides != first.overrides || part.strict != first.strict ||
                       part.golden_folder != first.golden_folder)) {
      refuse_to_merge(
          file,
          fmt::format("this is a shard of other scenarios, or other flags, than '{}', or one is stale", first_file));
    }
    if (part.shard) refuse_stale(named, files.front());
    if (part.shard && !shards.insert(part.shard->index).second)
      refuse_to_merge(file, fmt::format("shard {} is given twice", part.shard->index));
    for (const CaseReport& one : part.cases) {
      if (!names.insert(one.scenario + '\n' + one.name).second)
        refuse_to_merge(file, fmt::format("'{}' is reported twice", one.name));
    }
    append(whole.cases, part.cases);
    append(whole.orphans, part.orphans);
    append(whole.errors, part.errors);
    append(whole.warnings, part.warnings);
    append(whole.missing_shards, part.missing_shards);
    whole.is_empty = whole.is_empty && part.is_empty;
  }
  for (unsigned index = 1; index <= shards_in(first); ++index) {
    if (!shards.contains(index)) whole.missing_shards.push_back(index);
  }
  std::ranges::stable_sort(whole.cases, {}, &CaseReport::name);
  sort_without_repeats(whole.orphans);
  sort_without_repeats(whole.errors);
  sort_without_repeats(whole.warnings);
  return whole;
}

}  // namespace ghostrun
