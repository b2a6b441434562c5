#include "terminal/summary.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.h"
#include "explain/findings_text.h"
#include "files/quoting.h"
#include "files/read_file.h"
#include "trace/recorder.h"
#include "trace/trace_text.h"

namespace ghostrun {
namespace {

constexpr std::size_t kMostShown = 40;

std::string the_rest(std::size_t count, std::string_view noun) {
  return count > kMostShown ? fmt::format("  and {}; --format jsonl has them all\n", counted(count - kMostShown, noun))
                            : "";
}

std::string state_text(const Layout& layout, const std::vector<double>& values) {
  const auto shown = [&](std::size_t index) { return rounded_text(values[index], 3); };
  constexpr std::size_t kVectorValues = 6;
  std::string text = fmt::format("position [{}, {}, {}], velocity [{}, {}, {}]", shown(0), shown(1), shown(2), shown(3),
                                 shown(4), shown(5));
  for (std::size_t index = kVectorValues; index < values.size(); ++index) {
    const std::string& name = layout.names()[index];
    if (measure_of(name) == Measure::flag) {
      if (values[index] != 0) text += ", " + name;
    } else if (is_labelled(measure_of(name))) {
      const std::string label = cell_text(values[index], measure_of(name), layout.skills());
      if (!label.empty()) text += fmt::format(", {} {}", name, label);
    } else if (name != "height" && measure_of(name) != Measure::velocity) {
      text += fmt::format(", {} {}", name, name == "yaw" && shown(index) == "360" ? "0" : shown(index));
    }
  }
  return text;
}

std::string log_text(std::span<const LogLine> log, double tick_rate) {
  std::string text;
  for (const auto& [tick, note] : log.first(std::min(log.size(), kMostShown))) {
    const std::string kind = note.kind == Note::Kind::log ? "" : fmt::format("{}: ", name_of(note.kind));
    text += fmt::format("  {:22} {}{}{}\n", tick_text(tick, tick_rate), kind, printable(note.text),
                        note.site.empty() ? "" : printable(" (" + note.site + ')'));
  }
  return text + the_rest(log.size(), "more line");
}

}  // namespace

void Summary::observe(const Moment& moment) {
  for (const Event& event : moment.events) {
    if (++event_count_ <= kMostShown) first_events_.push_back(event);
  }
  if (moment.tick == scenario_.last_tick) final_values_.assign(moment.values.begin(), moment.values.end());
}

std::string Summary::events_text() const {
  std::string text = first_events_.empty() ? "  none\n" : "";
  for (const Event& event : first_events_) {
    const TraceEvent described = describe(event, *scenario_.model);
    text += fmt::format("  {:22} {} {}\n", tick_text(event.tick, scenario_.config.rules.tick_rate),
                        printable(described.actor), event_text(described));
  }
  return text + the_rest(event_count_, "more event");
}

std::string Summary::states_text() const {
  std::string text;
  for (std::size_t actor = 0; actor < std::min(final_values_.size(), kMostShown); ++actor) {
    const Layout layout(*scenario_.model, static_cast<ActorIndex>(actor));
    text += "  " + printable(layout.actor() + ": " + state_text(layout, final_values_[actor])) + '\n';
  }
  return text + the_rest(final_values_.size(), "more actor");
}

std::string Summary::text(const Outcome& outcome, Style style) const {
  const double rate = scenario_.config.rules.tick_rate;
  std::string text = fmt::format("{}: {} at {} Hz\n", style.strong(printable(scenario_.path)),
                                 counted(static_cast<std::size_t>(scenario_.last_tick), "tick"), exact_text(rate));
  for (const std::string_view line : split_lines(scenario_.config.description))
    text += style.faint(printable(line)) + '\n';
  text += fmt::format("\n{}\n{}\n{}\n{}", style.strong("events"), events_text(), style.strong("final states"),
                      states_text());
  if (!outcome.log.empty()) text += fmt::format("\n{}\n{}", style.strong("log"), log_text(outcome.log, rate));

  const auto met = std::ranges::count_if(outcome.verdicts, &Verdict::is_met);
  const std::string totals = fmt::format("{} of {} met, {}", met, counted(outcome.verdicts.size(), "expectation"),
                                         counted(outcome.violations.size(), "violation"));
  return fmt::format("{}\n{}\n{}", text, outcome.is_clean() ? style.good(totals) : style.bad(totals),
                     failures_text(outcome, rate, style));
}

}  // namespace ghostrun
