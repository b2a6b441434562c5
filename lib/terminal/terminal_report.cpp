#include <fmt/format.h>

#include <algorithm>

#include "core/text.h"
#include "files/quoting.h"
#include "terminal/terminal_report.h"

namespace ghostrun {
namespace {

constexpr std::size_t kMostHeadlines = 8;
constexpr std::size_t kMostNameBytes = 500;

std::string advice_text(const Report& report, const CaseReport& failure) {
  std::string text = "  to look:   " + printable(report.view_command(failure)) + '\n';
  if (!failure.divergence && !failure.can_be_blessed) return text;
  return text + fmt::format("  to accept: {}{}\n", printable(report.command("bless", failure)),
                            failure.can_be_blessed ? "" : "   # once its expectations and invariants hold");
}

std::string others_text(std::span<const CaseReport* const> others, Style style) {
  std::string text;
  for (const CaseReport* failure : others.first(std::min(others.size(), kMostHeadlines))) {
    const std::optional<Tick> tick = failure->divergence ? failure->divergence->tick : std::nullopt;
    text += fmt::format("{} {}: {}{}\n", style.bad("FAIL"), style.strong(printable(failure->name)),
                        printable(failure->headline), tick ? fmt::format(", from tick {}", *tick) : "");
  }
  if (others.size() <= kMostHeadlines) return text;
  std::string names;
  for (const CaseReport* failure : others.subspan(kMostHeadlines)) {
    if (names.size() < kMostNameBytes) names += (names.empty() ? "" : ", ") + failure->name;
  }
  return text + fmt::format("  and {} more: {}{}\n", others.size() - kMostHeadlines, printable(names),
                            names.size() < kMostNameBytes ? "" : ", ...");
}

std::string group_text(const Report& report, const CauseGroup& group, bool verbose, Style style) {
  std::string text;
  const CaseReport& first = *group.cases.front();
  if (first.status == CaseStatus::error) {
    for (const CaseReport* failure : group.cases)
      text += fmt::format("{} {}: {}\n", style.bad("ERROR"), style.strong(printable(failure->name)),
                          printable(failure->headline));
    return text;
  }
  // Broken expectations have nothing in common but that.
  const bool shares_cause = group.cases.size() > 1 && group.title != kOnlyBroken;
  if (shares_cause)
    text = style.notable(fmt::format("{} scenarios, one cause: {}", group.cases.size(), printable(group.title))) + '\n';
  if (!shares_cause || verbose) {
    for (const CaseReport* failure : group.cases)
      text += case_text(style.bad("FAIL"), *failure, style) + advice_text(report, *failure) + '\n';
    return text;
  }
  return fmt::format("{}{}{}{}  --verbose tells each in full, and 'ghostrun bless --review' goes through them\n\n",
                     text, case_text(style.bad("FAIL"), first, style), advice_text(report, first),
                     others_text(std::span(group.cases).subspan(1), style));
}

}  // namespace

std::string case_text(const std::string& label, const CaseReport& failure, Style style) {
  const std::string_view description = trimmed(failure.description);
  std::string text = fmt::format(
      "{} {}{}\n", label, style.strong(printable(failure.name)),
      description.empty() ? "" : style.faint(": " + printable(description.substr(0, description.find('\n')))));
  if (failure.cause != kOnlyBroken) text += "  " + style.strong(printable(verdict_line(failure))) + '\n';
  for (const std::string& line : failure.details) text += printable(line) + '\n';
  return text + failure.plot;
}

std::string terminal_text(const Report& report, bool verbose, Style style) {
  std::string text;
  for (const CauseGroup& group : group_by_cause(report)) text += group_text(report, group, verbose, style);
  for (const std::string& note : report.notes()) text += style.notable("note") + ' ' + printable(note) + '\n';
  for (const Remark& failure : report.suite_failures())
    text += fmt::format("{} {}: {}\n", style.bad("FAIL"), style.strong(printable(failure.file)), failure.message);
  if (!report.orphans.empty()) text += "  restore the scenario, or: ghostrun bless --prune\n\n";
  return text +
         (report.has_failed() || report.has_errors() ? style.bad(report.totals()) : style.good(report.totals())) + '\n';
}

}  // namespace ghostrun
