#include "trace/diff_files.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "core/text.h"
#include "files/checkout.h"
#include "files/quoting.h"
#include "files/read_file.h"
#include "files/table.h"
#include "trace/trace_text.h"

namespace ghostrun {
namespace {

// A game prints its times to a few decimals, so one this little before a tick is on it.
constexpr double kEarlyTicks = 0.1;
// A gap of no more than one part in this many of the trace is never a hole.
constexpr Tick kPartsOfATrace = 10;

void sort_ticks(std::vector<Tick>& ticks) {
  std::ranges::sort(ticks);
  ticks.erase(std::unique(ticks.begin(), ticks.end()), ticks.end());
}

// How long a wait for the next of these sorted ticks is still usual. Frames come unevenly, so it is the widest gap, but
// a hitch must not excuse a missing end: a width counts only if both halves of the recording have it, and only up to
// twice the median. One gap alone shows no rate.
Tick usual_gap(const std::vector<Tick>& ticks) {
  std::vector<Tick> gaps;
  for (std::size_t index = 1; index < ticks.size(); ++index) gaps.push_back(ticks[index] - ticks[index - 1]);
  if (gaps.size() < 2) return 1;
  const std::size_t half = (gaps.size() + 1) / 2;
  const Tick recurring =
      std::min(std::ranges::max(std::span(gaps).first(half)), std::ranges::max(std::span(gaps).subspan(half)));
  std::ranges::sort(gaps);
  return std::min(recurring, 2 * gaps[half - 1]);
}

// Holds each row of a recording against the trace's state at the last tick before it.
class RecordingDiff {
 public:
  RecordingDiff(Trace trace, const std::string& csv, const DiffOptions& options)
      : trace_(std::move(trace)),
        table_(Table::from_csv(read_bytes(csv), csv)),
        options_(options),
        actor_column_(table_.find("actor")) {
    for (const Track& track : trace_.tracks) tracks_[track.actor] = &track;
  }

  FileDiff compare() {
    if (trace_.tracks.empty()) throw InputError({table_.path()}, "the trace has no actors", "compare another trace");
    for (const Table::Row& row : table_.rows()) compare_row(row);
    for (std::size_t column = 0; column < table_.columns().size(); ++column) {
      const std::string& name = table_.columns()[column];
      if (name == "tick" || name == "time" || name == "actor" || name.empty() || !has_values_[column]) continue;
      (was_compared_[column] ? diff_.compared_columns : diff_.other_columns).push_back(name);
    }
    if (diff_.compared_columns.empty() && !diff_.divergence) {
      throw InputError({table_.path()}, "the CSV and the trace have no values to compare",
                       fmt::format("give the CSV some of: {}", fmt::join(trace_.tracks.front().columns, ", ")));
    }
    check_length();
    check_series();
    count_left_out();
    diff_.tick_rate = trace_.tick_rate;
    diff_.compared_rows = table_.rows().size();
    return std::move(diff_);
  }

 private:
  using SeriesKey = std::pair<std::size_t, std::size_t>;  // A track, and one of its columns.

  const Track& track_for(const Table::Row& row) {
    std::string_view actor = options_.actor;
    if (actor_column_) actor = without_formula_guard(table_.cell(row, *actor_column_));
    if (const auto found = tracks_.find(actor); found != tracks_.end()) return *found->second;
    if (actor.empty() && !actor_column_) {
      const auto mover = std::ranges::find_if(trace_.tracks, [](const Track& track) { return track.ticks.size() > 1; });
      return mover != trace_.tracks.end() ? *mover : trace_.tracks.front();
    }
    std::vector<std::string_view> known;
    known.reserve(tracks_.size());
    for (const auto& [name, track] : tracks_) known.push_back(name);
    table_.fail(row, actor_column_.value_or(0), fmt::format("the trace has no actor '{}'", actor),
                suggest(actor, known));
  }

  void compare_row(const Table::Row& row) {
    const double moment = table_.moment(row);
    const auto tick = static_cast<Tick>(
        table_.counts_ticks() ? moment : std::min(moment * trace_.tick_rate + kEarlyTicks, kLastTick));
    ticks_.push_back(tick);
    for (std::size_t cell = 0; cell < table_.columns().size(); ++cell) {
      if (!table_.cell(row, cell).empty()) has_values_[cell] = true;
    }

    const Track& track = track_for(row);
    for (std::size_t column = 0; column < track.columns.size(); ++column) {
      const std::string& name = track.columns[column];
      const std::optional<std::size_t> cell = table_.find(name);
      if (!cell || is_ignored(name, options_.tolerance)) continue;
      const std::array label{name == "skill" ? std::string(without_formula_guard(table_.cell(row, *cell)))
                                             : lower_case(table_.cell(row, *cell))};
      std::optional<double> value = value_of_label(label.front(), measure_of(name));
      if (!value) value = table_.number(row, *cell);
      has_values_[*cell] = true;  // So that a column which is empty throughout is named.
      const SeriesKey key{static_cast<std::size_t>(&track - trace_.tracks.data()), column};
      if (!value) {
        empty_cells_[key].push_back(tick);
        ++diff_.empty_cells;
        continue;
      }
      was_compared_[*cell] = true;
      series_[key].push_back(tick);
      if (tick > trace_.last_tick || (diff_.divergence && diff_.divergence->tick <= tick)) continue;
      if (agrees_with(track, column, tick, *value, options_.tolerance)) continue;
      diff_.divergence = {tick, track.actor, name,
                          value_text(track.row(track.row_at(tick))[column], measure_of(name), track.skills),
                          value_text(*value, measure_of(name), label)};
    }
  }

  // A recording may skip ticks, but it has stopped early if its next row would still have been within the trace.
  [[nodiscard]] bool stops_early(const std::vector<Tick>& ticks) const {
    return ticks.back() + usual_gap(ticks) <= trace_.last_tick;
  }

  void check_length() {
    sort_ticks(ticks_);
    const Tick last = ticks_.back();
    if (diff_.divergence || (last <= trace_.last_tick && !stops_early(ticks_))) return;
    diff_.divergence = {std::min(last, trace_.last_tick) + 1, "", "ticks", std::to_string(trace_.last_tick),
                        std::to_string(last)};
  }

  // The rows may go on while one actor's, or the cells of one column, stop. And a value after a long silence must not
  // pass for all that it skipped, so a gap that is both long and unusual is a hole. Only a hitch is excused: it has no
  // rows, where empty cells show that the game ran on, and it is followed by at least as much recording as it lost.
  void check_series() {
    for (auto& [key, ticks] : series_) {
      sort_ticks(ticks);
      std::vector<Tick>& empty = empty_cells_[key];
      sort_ticks(empty);
      const Tick widest = std::max(2 * usual_gap(ticks), trace_.last_tick / kPartsOfATrace);
      Tick from = ticks_.front();  // The first that has no value yet.
      for (const Tick tick : ticks) {
        const bool has_empty_cells = std::ranges::lower_bound(empty, from) != std::ranges::lower_bound(empty, tick);
        const bool is_hitch = !has_empty_cells && ticks.back() - tick >= tick - from;
        if (tick - from > widest && !is_hitch) note_missing(key, from, fmt::format("no value until tick {}", tick));
        from = tick + 1;
      }
      if (stops_early(ticks)) note_missing(key, from, "no value from here on");
    }
  }

  void note_missing(const SeriesKey& key, Tick from, const std::string& text) {
    if (diff_.divergence && diff_.divergence->tick <= from) return;
    const Track& track = trace_.tracks[key.first];
    const std::string& name = track.columns[key.second];
    diff_.divergence = {from, track.actor, name, value_text(track.value_at(from, name), measure_of(name), track.skills),
                        text};
  }

  void count_left_out() {
    std::map<std::size_t, std::vector<Tick>> by_track;
    for (const auto& [key, ticks] : series_) std::ranges::copy(ticks, std::back_inserter(by_track[key.first]));
    std::map<Tick, std::size_t> actors_at;
    for (auto& [track, ticks] : by_track) {
      sort_ticks(ticks);
      for (const Tick tick : ticks) ++actors_at[tick];
    }
    diff_.ticks_left_out = diff_.ticks = static_cast<std::size_t>(trace_.last_tick) + 1;
    for (const auto& [tick, actors] : actors_at) {
      if (tick <= trace_.last_tick && actors == by_track.size()) --diff_.ticks_left_out;
    }
    for (std::size_t track = 0; track < trace_.tracks.size(); ++track) {
      if (!by_track.contains(track)) diff_.actors_left_out.push_back(trace_.tracks[track].actor);
    }
  }

  Trace trace_;
  Table table_;
  const DiffOptions& options_;
  std::optional<std::size_t> actor_column_;
  std::map<std::string_view, const Track*> tracks_;
  std::vector<bool> has_values_ = std::vector<bool>(table_.columns().size());
  std::vector<bool> was_compared_ = has_values_;
  std::vector<Tick> ticks_;
  std::map<SeriesKey, std::vector<Tick>> series_;  // The ticks that have a value.
  std::map<SeriesKey, std::vector<Tick>> empty_cells_;
  FileDiff diff_;
};

}  // namespace

bool is_csv(const std::string& path) { return extension_of(path) == ".csv" || extension_of(path) == ".tsv"; }

FileDiff diff_with_csv(const std::string& expected, const std::string& actual, const DiffOptions& options) {
  if (is_csv(expected) && is_csv(actual)) {
    throw InputError({expected}, "both files are CSV", "one must be a trace, from 'ghostrun run --format trace'");
  }
  const bool trace_is_first = is_csv(actual);
  const std::string& csv = trace_is_first ? actual : expected;
  if (options.strict) throw InputError({csv}, "a CSV has no digest for --strict to compare", "leave --strict out");
  refuse_unfinished_file(csv);
  FileDiff diff = RecordingDiff(read_trace(trace_is_first ? expected : actual), csv, options).compare();
  if (diff.divergence && !trace_is_first) std::swap(diff.divergence->expected, diff.divergence->actual);
  return diff;
}

}  // namespace ghostrun
