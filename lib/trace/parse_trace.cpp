#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>
#include <set>
#include <utility>

#include "core/diagnostic.h"
#include "core/limits.h"
#include "core/text.h"
#include "files/checkout.h"
#include "files/quoting.h"
#include "files/read_file.h"
#include "trace/columns.h"
#include "trace/shared_settings.h"
#include "trace/trace_text.h"
#include "trace/version.h"

namespace ghostrun {
namespace {

constexpr std::string_view kRestore = "restore it from version control, or write it again with 'ghostrun bless'";

class TraceParser {
 public:
  TraceParser(std::string_view text, const std::string& file) : file_(file), lines_(split_lines(text, file)) {}

  Trace parse() {
    read_header();
    expect_line("[settings]");
    while (has_row()) read_setting();
    expect_line("[events]");
    while (has_row()) read_event();
    while (rest_.starts_with("[states ") && rest_.ends_with(']')) read_track();
    while (rest_.starts_with("[projectile ") && rest_.ends_with(']')) read_flight();
    while (rest_.starts_with("[collider ") && rest_.ends_with(']')) read_collider();
    while (rest_.starts_with("[activity ") && rest_.ends_with(']')) read_activity();
    if (rest_ == "[scripts]") read_scripts();
    if (rest_ != "[end]")
      fail(rest_,
           "expected '[states ACTOR]', '[projectile ACTOR NUMBER]', '[collider NAME]', '[activity ACTOR]' or '[end]'");
    if (index_ + 1 < lines_.size()) fail(rest_, "there is more after '[end]'");
    std::ranges::sort(trace_.colliders, {}, &ColliderTrack::name);
    std::ranges::sort(trace_.activity, {}, &Track::actor);
    return std::move(trace_);
  }

 private:
  [[noreturn]] void fail(std::string_view part, const std::string& message, std::string_view help = kRestore) const {
    throw InputError(locate(file_, index_ + 1, lines_[index_], part), message, std::string(help));
  }

  void go_to(std::size_t index) {
    for (index_ = index; index_ + 1 < lines_.size() && trimmed(lines_[index_]).empty();) ++index_;
    rest_ = trimmed(lines_[index_]);
  }

  void next_line() {
    if (!rest_.empty()) fail(rest_, fmt::format("unexpected '{}'", rest_));
    go_to(index_ + 1);  // There is one, because the last line is `[end]` and that is never consumed.
  }

  [[nodiscard]] bool has_row() const { return !rest_.starts_with('['); }

  void expect_line(std::string_view line) {
    if (rest_ != line) fail(rest_, fmt::format("expected '{}'", line));
    go_to(index_ + 1);
  }

  // Up to a blank or `stop`, where that is outside quotes.
  std::string_view take(char stop = ' ') {
    std::size_t end = 0;
    while (end < rest_.size() && rest_[end] != ' ' && rest_[end] != '\t' && rest_[end] != stop) {
      end += rest_[end] == '"' ? quoted_length(rest_.substr(end)) : 1;
    }
    const std::string_view token = rest_.substr(0, end);
    if (token.empty()) fail(rest_, "this line ends too soon");
    rest_.remove_prefix(std::min(end + 1, rest_.size()));
    while (rest_.starts_with(' ')) rest_.remove_prefix(1);
    return token;
  }

  void take_word(std::string_view word) {
    if (const std::string_view token = take(); token != word) fail(token, fmt::format("expected '{}'", word));
  }

  // True for the first.
  bool take_either(std::string_view first, std::string_view second) {
    const std::string_view token = take();
    if (token != first && token != second) fail(token, fmt::format("expected '{}' or '{}'", first, second));
    return token == first;
  }

  std::string take_text(char stop = ' ') {
    const std::string_view token = take(stop);
    if (!token.starts_with('"')) return std::string(token);
    const std::optional<std::string> text = parse_json_string(token);
    if (!text) fail(token, fmt::format("{} is not a whole quoted text", token));
    return *text;
  }

  std::string take_name_or_dash() {
    const bool is_quoted = rest_.starts_with('"');
    std::string name = take_text();
    return name == "-" && !is_quoted ? "" : name;
  }

  double take_number(Measure measure = Measure::amount) {
    const std::string_view token = take();
    const std::optional<double> number = is_labelled(measure) ? value_of_label(token, measure) : parse_number(token);
    if (!number && token != "nan") fail(token, fmt::format("'{}' is not a value of this column", token));
    return number.value_or(std::numeric_limits<double>::quiet_NaN());
  }

  Tick take_tick(Tick least, Tick most) {
    const std::string_view token = take();
    const double number = parse_number(token).value_or(-1);
    if (number < static_cast<double>(least) || number > static_cast<double>(most) || number != std::floor(number)) {
      fail(token, fmt::format("'{}' is not a tick from {} to {}", token, least, most));
    }
    return static_cast<Tick>(number);
  }

  void read_header() {
    while (!lines_.empty() && trimmed(lines_.back()).empty()) lines_.pop_back();
    if (lines_.empty()) throw InputError({file_}, "the trace is truncated: the file is empty", std::string(kRestore));
    go_to(0);
    constexpr std::string_view kMagic = "ghostrun trace ";
    if (!rest_.starts_with(kMagic) && !kMagic.starts_with(rest_)) {
      fail(rest_, "this is not a ghostrun trace in UTF-8",
           "'ghostrun bless' and 'ghostrun run --format trace' write one");
    }
    if (const std::string_view version = rest_.substr(std::min(kMagic.size(), rest_.size()));
        !version.empty() && version != "1" && version != std::to_string(kTraceVersion)) {
      fail(version, fmt::format("this ghostrun reads trace versions 1 and {} only", kTraceVersion),
           "a newer ghostrun wrote it: upgrade this one");
    }
    if (trimmed(lines_.back()) != "[end]") {
      go_to(lines_.size() - 1);
      fail(rest_, "the trace is truncated: it stops here, without '[end]'");
    }
    go_to(index_ + 1);

    take_word("tick_rate");
    const std::string_view rate = rest_;
    trace_.tick_rate = take_number();
    if (std::isnan(trace_.tick_rate) || trace_.tick_rate <= 0) fail(rate, "the tick rate must be above 0");
    next_line();
    take_word("ticks");
    trace_.last_tick = take_tick(0, static_cast<Tick>(limits::kTicks));
    next_line();
    take_word("digest");
    trace_.digest = take();
    next_line();
  }

  void read_setting() {
    const std::string_view path = take();
    take_word("=");
    const std::string_view value = std::exchange(rest_, {});
    if (path == kVersionSetting) {
      trace_.made_by = value;
    } else if (path.starts_with(kRouteSettings)) {
      trace_.routes.push_back({std::string(path), std::string(value)});
    } else {
      trace_.settings.push_back({std::string(path), std::string(value)});
    }
    next_line();
  }

  void read_event() {
    const Tick earliest = trace_.events.empty() ? 0 : trace_.events.back().tick;
    TraceEvent event{take_tick(earliest, trace_.last_tick), take_text(), take_text()};
    while (!rest_.empty()) {
      std::string name = take_text('=');
      event.fields.emplace_back(std::move(name), take_text());
    }
    trace_.events.push_back(std::move(event));
    next_line();
  }

  void read_track() {
    rest_.remove_suffix(1);
    take_word("[states");
    const std::string_view name = rest_;
    Track track{take_text()};
    if (!actors_.insert(track.actor).second) fail(name, fmt::format("the states of '{}' appear twice", track.actor));
    next_line();
    read_rows(track, 0, trace_.last_tick);
    trace_.tracks.push_back(std::move(track));
  }

  void read_flight() {
    rest_.remove_suffix(1);
    take_word("[projectile");
    const std::string_view name = rest_;
    Flight flight{.track = {take_text()}};
    flight.number = static_cast<std::size_t>(take_tick(1, static_cast<Tick>(kLastTick)));
    if (!flights_.emplace(flight.track.actor, flight.number).second) fail(name, "this projectile appears twice");
    next_line();
    take_word("skill");
    flight.skill = take_text();
    take_word("prefab");
    flight.prefab = take_name_or_dash();
    take_word("until");
    flight.last_tick = take_tick(0, trace_.last_tick);
    next_line();
    if (rest_ != "tick x y z") fail(rest_, "expected 'tick x y z'");
    read_rows(flight.track, flight.last_tick, flight.last_tick);
    trace_.flights.push_back(std::move(flight));
  }

  void read_collider() {
    rest_.remove_suffix(1);
    take_word("[collider");
    const std::string_view name = rest_;
    ColliderTrack collider{.track = {take_text()}};
    if (!colliders_.insert(collider.name()).second) fail(name, "this collider appears twice");
    next_line();
    take_word("built");
    for (Vec3* part : {&collider.built_position, &collider.built_angles})
      *part = {take_number(), take_number(), take_number()};
    next_line();
    if (rest_.starts_with("spawned ")) {
      take_word("spawned");
      collider.spawned = {
          take_either("round", "box"), take_either("trigger", "solid"), {take_number(), take_number(), take_number()}};
      next_line();
    }
    const std::string header =
        fmt::format("tick {}", fmt::join(collider_columns(rest_.find("running") != std::string_view::npos), " "));
    if (rest_ != header) fail(rest_, fmt::format("expected '{}'", header));
    read_rows(collider.track, 0, trace_.last_tick);
    trace_.colliders.push_back(std::move(collider));
  }

  void read_activity() {
    rest_.remove_suffix(1);
    take_word("[activity");
    const std::string_view name = rest_;
    Track track{take_text()};
    if (actors_.erase(track.actor) == 0) fail(name, "this actor has no states, or its activity appears twice");
    next_line();
    if (rest_ != "tick active") fail(rest_, "expected 'tick active'");
    read_rows(track, 0, trace_.last_tick);
    trace_.activity.push_back(std::move(track));
  }

  void read_scripts() {
    for (expect_line("[scripts]"); has_row(); next_line()) {
      const std::string digest(take());
      trace_.scripts.push_back({take_text(), digest});
    }
  }

  void read_rows(Track& track, Tick latest_start, Tick last) {
    take_word("tick");
    std::vector<Measure> measures;
    while (!rest_.empty()) measures.push_back(measure_of(track.columns.emplace_back(take_text())));
    next_line();
    do {
      track.ticks.push_back(track.ticks.empty() ? take_tick(0, latest_start) : take_tick(track.ticks.back() + 1, last));
      for (const Measure measure : measures)
        track.values.push_back(measure == Measure::skill ? take_skill(track) : take_number(measure));
      next_line();
    } while (has_row());
  }

  double take_skill(Track& track) {
    const std::string name = take_name_or_dash();
    track.note_skill(name);
    return value_of_label(name, Measure::skill).value_or(0);
  }

  const std::string& file_;
  std::vector<std::string_view> lines_;
  std::size_t index_ = 0;
  std::string_view rest_;         // Of the current line.
  std::set<std::string> actors_;  // Those that have states, and no activity yet.
  std::set<std::string> colliders_;
  std::set<std::pair<std::string, std::size_t>> flights_;
  Trace trace_{.made_by = std::string(kFirstVersion)};
};

}  // namespace

Trace parse_trace(std::string_view text, const std::string& file) {
  refuse_unfinished_checkout(text, file, "take either side, and then run 'ghostrun bless'");
  return TraceParser(text, file).parse();
}

Trace read_trace(const std::string& path) {
  Trace trace = parse_trace(read_text(path), path);
  gather_settings(trace, path);
  return trace;
}

}  // namespace ghostrun
