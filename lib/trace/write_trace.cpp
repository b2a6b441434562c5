#include <fmt/format.h>

#include "core/diagnostic.h"
#include "core/limits.h"
#include "core/text.h"
#include "files/quoting.h"
#include "trace/columns.h"
#include "trace/shared_settings.h"
#include "trace/trace_text.h"

namespace ghostrun {
namespace {

// `-` stands for none.
std::string name_or_dash(const std::string& name) {
  if (name.empty()) return "-";
  return name == "-" ? json_string(name) : word_or_string(name);
}

void append_rows(const Track& track, std::string& text) {
  text += "tick";
  std::vector<Measure> measures;
  for (const std::string& column : track.columns) {
    text += ' ' + word_or_string(column);
    measures.push_back(measure_of(column));
  }
  for (std::size_t row = 0; row < track.ticks.size(); ++row) {
    text += '\n' + std::to_string(track.ticks[row]);
    for (std::size_t column = 0; column < measures.size(); ++column) {
      text += ' ';
      const std::string cell = cell_text(track.row(row)[column], measures[column], track.skills);
      text += measures[column] == Measure::skill ? name_or_dash(cell) : cell;
    }
  }
  text += '\n';
}

void refuse_unreadable(const std::string& text, const std::string& file) {
  if (text.size() <= limits::kFileBytes && static_cast<std::size_t>(std::ranges::count(text, '\n')) <= limits::kLines)
    return;
  throw InputError({file},
                   fmt::format("this trace would pass the limit of {} MiB or {} lines, and could not be read",
                               limits::kFileBytes >> 20U, limits::kLines),
                   "shorten the scenario, or split it");
}

}  // namespace

std::string event_text(const TraceEvent& event) {
  std::string text = event.name;
  for (const auto& [name, value] : event.fields) {
    text += fmt::format(" {}={}", name, measure_of(name) == Measure::position ? value : word_or_string(value));
  }
  return text;
}

std::string trace_text(const Trace& trace, const std::string& file) { return trace_text(trace, trace.settings, file); }

std::string trace_text(const Trace& trace, std::span<const Setting> settings, const std::string& file) {
  const int version = std::ranges::count(settings, kSharedSetting, &Setting::path) > 0 ? kTraceVersion : 1;
  std::string text = fmt::format("ghostrun trace {}\ntick_rate {}\nticks {}\ndigest {}\n\n[settings]\n", version,
                                 exact_text(trace.tick_rate), trace.last_tick, trace.digest);
  if (!trace.made_by.empty()) text += fmt::format("{} = {}\n", kVersionSetting, trace.made_by);
  for (const auto& [path, value] : settings) text += fmt::format("{} = {}\n", path, value);
  for (const auto& [path, value] : trace.routes) text += fmt::format("{} = {}\n", path, value);
  text += "\n[events]\n";
  for (const TraceEvent& event : trace.events) {
    text += fmt::format("{} {} {}\n", event.tick, word_or_string(event.actor), event_text(event));
  }
  for (const Track& track : trace.tracks) {
    text += fmt::format("\n[states {}]\n", word_or_string(track.actor));
    append_rows(track, text);
  }
  for (const Flight& flight : trace.flights) {
    text += fmt::format("\n[projectile {} {}]\nskill {} prefab {} until {}\n", word_or_string(flight.track.actor),
                        flight.number, word_or_string(flight.skill), name_or_dash(flight.prefab), flight.last_tick);
    append_rows(flight.track, text);
  }
  for (const auto& [position, angles, track, spawned] : trace.colliders) {
    text += fmt::format("\n[collider {}]\nbuilt", word_or_string(track.actor));
    for (const double value : {position.x, position.y, position.z, angles.x, angles.y, angles.z})
      text += ' ' + rounded_text(value, kTraceDecimals);
    text += '\n';
    if (spawned) {
      text +=
          fmt::format("spawned {} {}", spawned->is_round ? "round" : "box", spawned->is_trigger ? "trigger" : "solid");
      for (const double side : {spawned->size.x, spawned->size.y, spawned->size.z})
        text += ' ' + rounded_text(side, kTraceDecimals);
      text += '\n';
    }
    append_rows(track, text);
  }
  for (const Track& track : trace.activity) {
    text += fmt::format("\n[activity {}]\n", word_or_string(track.actor));
    append_rows(track, text);
  }
  if (!trace.scripts.empty()) text += "\n[scripts]\n";
  for (const auto& [name, digest] : trace.scripts) text += fmt::format("{} {}\n", digest, word_or_string(name));
  text += "\n[end]\n";
  refuse_unreadable(text, file);
  return text;
}

}  // namespace ghostrun
