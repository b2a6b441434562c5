#include <fmt/core.h>

#include "core/text.h"
#include "files/quoting.h"
#include "trace/columns.h"
#include "trace/trace_text.h"

namespace ghostrun {
namespace {

void append_track(const Track& track, std::string& text) {
  text += fmt::format("\n[states {}]\ntick", word_or_string(track.actor));
  std::vector<Measure> measures;
  for (const std::string& column : track.columns) {
    text += ' ' + word_or_string(column);
    measures.push_back(measure_of(column));
  }
  for (std::size_t row = 0; row < track.ticks.size(); ++row) {
    text += '\n' + std::to_string(track.ticks[row]);
    for (std::size_t column = 0; column < measures.size(); ++column) {
      text += ' ';
      text += cell_text(track.row(row)[column], measures[column]);
    }
  }
  text += '\n';
}

}  // namespace

std::string event_text(const TraceEvent& event) {
  std::string text = event.name;
  for (const auto& [name, value] : event.fields) text += fmt::format(" {}={}", name, word_or_string(value));
  return text;
}

std::string trace_text(const Trace& trace) {
  std::string text = fmt::format("ghostrun trace {}\ntick_rate {}\nticks {}\ndigest {}\n\n[settings]\n", kTraceVersion,
                                 exact_text(trace.tick_rate), trace.last_tick, trace.digest);
  for (const auto& [path, value] : trace.settings) text += fmt::format("{} = {}\n", path, value);
  text += "\n[events]\n";
  for (const TraceEvent& event : trace.events) {
    text += fmt::format("{} {} {}\n", event.tick, word_or_string(event.actor), event_text(event));
  }
  for (const Track& track : trace.tracks) append_track(track, text);
  return text + "\n[end]\n";
}

}  // namespace ghostrun
