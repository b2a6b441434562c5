#include "terminal/sweep_table.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "core/text.h"
#include "explain/findings_text.h"
#include "files/quoting.h"
#include "search/sweep_summary.h"

namespace ghostrun {
namespace {

using Cells = std::vector<std::string>;

// In a spreadsheet each figure has a cell, and in a table a spread follows its figure.
struct SummaryRow {
  bool is_csv = false;
  Cells heads;
  Cells cells;

  [[nodiscard]] std::string text_of(double figure, bool is_share) const {
    if (is_csv) return rounded_text(figure, kTraceDecimals);
    return is_share ? rounded_text(figure * 100, 1) + '%' : rounded_text(figure, 2);
  }
  void add(const std::string& head, const std::string& cell) {
    heads.push_back(head);
    cells.push_back(cell);
  }
  void add_spread(const std::string& head, const std::optional<Quartiles>& three, bool is_share) {
    const auto at = [&](std::size_t index) { return three ? text_of((*three)[index], is_share) : ""; };
    if (!is_csv) return add(head, three ? fmt::format("{} ({} to {})", at(1), at(0), at(2)) : "-");
    add(head, at(1));
    add(head + (is_share ? "_low" : "_q1"), at(0));
    add(head + (is_share ? "_high" : "_q3"), at(2));
  }
  void add_fate(const std::string& actor, const std::vector<FateSummary>& fates) {
    const auto fate = std::ranges::find(fates, actor, &FateSummary::actor);
    const bool is_there = fate != fates.end();
    add(actor + ".deaths", is_there ? text_of(fate->death_share, true) : "");
    add_spread(actor + ".death_time", is_there ? fate->died_at : std::nullopt, false);
    add_spread(actor + ".health", is_there ? std::optional(fate->health) : std::nullopt, false);
  }
};

std::vector<Cells> summary_cells(const SweepOptions& options, const std::vector<SweepRow>& rows, bool is_csv) {
  const std::vector<SweepSummary> summaries = summarize(options, rows);
  Cells paths;
  for (const Variation& variation : options.variations) {
    if (std::ranges::count(options.over, variation.path) == 0) paths.push_back(variation.path);
  }
  std::vector<std::string> actors;
  bool has_errors = false;
  for (const SweepSummary& summary : summaries) {
    has_errors = has_errors || summary.errors > 0;
    for (const FateSummary& fate : summary.fates) {
      if (std::ranges::count(actors, fate.actor) == 0) actors.push_back(fate.actor);
    }
  }
  std::vector<Cells> table(1);
  for (const SweepSummary& summary : summaries) {
    SummaryRow row{is_csv, paths, summary.values};
    row.add("runs", std::to_string(summary.runs));
    if (has_errors) row.add("errors", std::to_string(summary.errors));
    const double share = static_cast<double>(summary.passes) / static_cast<double>(summary.runs);
    row.add_spread("pass", Quartiles{summary.interval[0], share, summary.interval[1]}, true);
    for (const std::string& actor : actors) row.add_fate(actor, summary.fates);
    table.front() = row.heads;
    table.push_back(row.cells);
  }
  return table;
}

std::vector<Cells> sweep_cells(const SweepOptions& options, const std::vector<SweepRow>& rows, int decimals,
                               std::string_view unknown) {
  if (!options.over.empty()) return summary_cells(options, rows, unknown.empty());
  std::vector<Cells> table(1);
  for (const Variation& variation : options.variations) table[0].push_back(variation.path);
  table[0].insert(table[0].end(), {"status", "apex", "air_time", "jumps", "x", "y", "z", "health", "reason"});
  for (const SweepRow& row : rows) {
    Cells& cells = table.emplace_back(row.values);
    const bool has_run = row.errors.empty();
    cells.emplace_back(std::array{"error", "fail", "pass"}[(has_run ? 1 : 0) + (row.passes() ? 1 : 0)]);
    const auto add = [&](const std::string& figure) { cells.push_back(has_run ? figure : ""); };
    for (const double figure : {row.apex, row.air_time}) add(rounded_text(figure, decimals));
    add(row.jumps ? std::to_string(*row.jumps) : std::string(unknown));
    for (const double figure : {row.position.x, row.position.y, row.position.z, row.health})
      add(rounded_text(figure, decimals));
    cells.push_back(!has_run                 ? row.errors.front().message
                    : row.outcome.is_clean() ? row.failed_goal
                                             : first_fault_text(row.outcome));
  }
  return table;
}

// Runs of neighbours as `A to B`.
std::string passing_text(const std::vector<SweepRow>& rows, bool is_numeric) {
  std::vector<std::string> stretches;
  for (std::size_t first = 0; first < rows.size(); ++first) {
    if (!rows[first].passes()) continue;
    std::string text = rows[first].values.front();
    const std::size_t start = first;
    while (is_numeric && first + 1 < rows.size() && rows[first + 1].passes()) ++first;
    stretches.push_back(first > start ? text + " to " + rows[first].values.front() : text);
  }
  constexpr std::size_t kMostStretches = 12;
  if (stretches.size() <= kMostStretches) return fmt::format("{}", fmt::join(stretches, ", "));
  return fmt::format("{}, and more; --over sums the runs up",
                     fmt::join(std::span(stretches).first(kMostStretches), ", "));
}

}  // namespace

std::string sweep_csv(const SweepOptions& options, const std::vector<SweepRow>& rows) {
  std::string text;
  for (Cells& cells : sweep_cells(options, rows, kTraceDecimals, "")) {
    for (std::string& cell : cells) {
      if (!cell.empty() && !parse_number(cell)) cell = csv_cell(cell);
    }
    text += fmt::format("{}\n", fmt::join(cells, ","));
  }
  return text;
}

std::string sweep_text(const SweepOptions& options, const std::vector<SweepRow>& rows, Style style) {
  const std::vector<Cells> table = sweep_cells(options, rows, 3, "-");
  std::vector<std::size_t> widths(table.front().size());
  for (const Cells& cells : table) {
    for (std::size_t column = 0; column + 1 < cells.size(); ++column)
      widths[column] = std::max(widths[column], count_characters(cells[column]));
  }
  std::string text;
  for (const Cells& cells : table) {
    std::string line;
    for (std::size_t column = 0; column < cells.size(); ++column)
      line += fmt::format("{:{}}  ", cells[column], std::max<std::size_t>(widths[column], 1));
    text += printable(trimmed(line)) + '\n';
  }
  const auto passed = std::ranges::count_if(rows, &SweepRow::passes);
  std::string totals = fmt::format("{} of {} pass", passed, rows.size());
  if (!options.over.empty()) totals += "; in brackets are the 95% interval of a share, and the quartiles of a median";
  if (options.over.empty() && options.variations.size() == 1 && passed > 0) {
    const bool is_numeric =
        std::ranges::all_of(rows, [](const SweepRow& row) { return parse_number(row.values.front()).has_value(); });
    totals += ": " + passing_text(rows, is_numeric);
  }
  return text + style.strong(printable(totals)) + '\n';
}

}  // namespace ghostrun
