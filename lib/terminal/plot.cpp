#include "terminal/plot.h"

#include <fmt/format.h>

#include "explain/canvas.h"
#include "files/quoting.h"

namespace ghostrun {
namespace {

constexpr std::size_t kMostActors = 4;
constexpr Tick kMostSamples = 20'000;
constexpr int kPathRows = 12;
constexpr int kHeightRows = 8;

}  // namespace

Plot::Plot(const Scenario& scenario) : scenario_(scenario), stride_(scenario.last_tick / kMostSamples + 1) {
  for (ActorIndex actor = 0; actor < scenario.model->actors().size() && lines_.size() < kMostActors; ++actor) {
    if (scenario.model->actors()[actor].can_move()) lines_.push_back({actor});
  }
}

void Plot::observe(const Moment& moment) {
  if (moment.tick % stride_ != 0 && moment.tick != scenario_.last_tick) return;
  for (Line& line : lines_) {
    const std::vector<double>& values = moment.values[line.actor];
    if (!is_finite({values[0], values[1], values[2]})) continue;
    line.path.push_back({values[0], values[2]});
    line.heights.push_back({time_of(moment.tick, scenario_.config.rules.tick_rate), values[1]});
  }
}

std::string Plot::text(Style style) const {
  std::string text = lines_.empty() ? "\nnothing to plot: no actor can move\n" : "";
  for (const Line& line : lines_) {
    if (line.path.empty()) continue;
    const std::string actor = printable(scenario_.model->actors()[line.actor].id);
    Canvas path(line.path, {}, kPathRows, true);
    path.mark(line.path.back(), 'E');
    path.mark(line.path.front(), 'S');
    text +=
        fmt::format("\n{} (x across, z up, from S to E)\n{}", style.strong(actor + ": path from above"), path.text());
    text += fmt::format("\n{} (seconds across, y up)\n{}", style.strong(actor + ": height"),
                        Canvas(line.heights, {}, kHeightRows, false).text());
  }
  return text;
}

}  // namespace ghostrun
