#include "report/plot.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "core/text.h"
#include "files/quoting.h"

namespace ghostrun {
namespace {

constexpr std::size_t kMostActors = 4;
constexpr Tick kMostSamples = 20'000;
constexpr int kColumns = 64;
constexpr int kPathRows = 12;
constexpr int kHeightRows = 8;
// A character holds 2 by 4 dots, and is about twice as tall as it is wide, so the dots are square.
constexpr int kDotsAcross = 2;
constexpr int kDotsDown = 4;
constexpr double kLeastExtent = 0.1;

class Canvas {
 public:
  Canvas(const std::vector<Vec2>& points, int rows, bool keeps_shape)
      : rows_(rows), cells_(static_cast<std::size_t>(rows) * kColumns) {
    low_ = high_ = points.front();
    for (const Vec2 point : points) {
      low_ = {std::min(low_.x, point.x), std::min(low_.y, point.y)};
      high_ = {std::max(high_.x, point.x), std::max(high_.y, point.y)};
    }
    const Vec2 dots{kColumns * kDotsAcross - 1.0, rows * kDotsDown - 1.0};
    step_ = {std::max(high_.x - low_.x, keeps_shape ? kLeastExtent : 1e-9) / dots.x,
             std::max(high_.y - low_.y, kLeastExtent) / dots.y};
    if (keeps_shape) step_.x = step_.y = std::max(step_.x, step_.y);
    low_ = {(low_.x + high_.x - step_.x * dots.x) / 2, (low_.y + high_.y - step_.y * dots.y) / 2};
    high_ = {low_.x + step_.x * dots.x, low_.y + step_.y * dots.y};

    Vec2 previous = to_dots(points.front());
    for (const Vec2 point : points) draw(std::exchange(previous, to_dots(point)), to_dots(point));
  }

  void mark(Vec2 point, char letter) { cell_at(to_dots(point)).letter = letter; }

  [[nodiscard]] std::string text() const {
    std::string text;
    for (int row = rows_ - 1; row >= 0; --row) {
      const bool is_labelled = row == 0 || row == rows_ - 1;
      text += fmt::format("{:>10} {}", is_labelled ? rounded_text(row == 0 ? low_.y : high_.y, 2) : "",
                          is_labelled ? "┤" : "│");
      for (const Cell& cell : std::span(cells_).subspan(static_cast<std::size_t>(row) * kColumns, kColumns))
        text += cell.text();
      text.erase(text.find_last_not_of(' ') + 1);
      text += '\n';
    }
    text += fmt::format("{:11}└{:─<{}}\n", "", "", kColumns);
    return text + fmt::format("{:12}{:<{}}{:>{}}\n", "", rounded_text(low_.x, 2), kColumns / 2,
                              rounded_text(high_.x, 2), kColumns / 2);
  }

 private:
  struct Cell {
    unsigned dots = 0;
    char letter = ' ';

    // U+2800 plus the dots, in UTF-8.
    [[nodiscard]] std::string text() const {
      if (dots == 0 || letter != ' ') return {letter};
      return {'\xE2', static_cast<char>(0xA0U | dots >> 6U), static_cast<char>(0x80U | (dots & 0x3FU))};
    }
  };

  [[nodiscard]] Vec2 to_dots(Vec2 point) const {
    return {std::clamp((point.x - low_.x) / step_.x, 0.0, kColumns * kDotsAcross - 1.0) + 0.5,
            std::clamp((point.y - low_.y) / step_.y, 0.0, rows_ * kDotsDown - 1.0) + 0.5};
  }

  Cell& cell_at(Vec2 dot) {
    return cells_[static_cast<std::size_t>(dot.y) / kDotsDown * kColumns +
                  static_cast<std::size_t>(dot.x) / kDotsAcross];
  }

  void draw(Vec2 from, Vec2 to) {
    constexpr std::array<std::array<unsigned, kDotsDown>, kDotsAcross> kBitsUpward{{{64, 4, 2, 1}, {128, 32, 16, 8}}};
    const int steps = 1 + static_cast<int>(std::max(std::abs(to.x - from.x), std::abs(to.y - from.y)));
    for (int step = 1; step <= steps; ++step) {
      const Vec2 dot{from.x + (to.x - from.x) * step / steps, from.y + (to.y - from.y) * step / steps};
      cell_at(dot).dots |=
          kBitsUpward[static_cast<std::size_t>(dot.x) % kDotsAcross][static_cast<std::size_t>(dot.y) % kDotsDown];
    }
  }

  int rows_;
  std::vector<Cell> cells_;
  Vec2 low_;
  Vec2 high_;
  Vec2 step_;
};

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
    Canvas path(line.path, kPathRows, true);
    path.mark(line.path.back(), 'E');
    path.mark(line.path.front(), 'S');
    text +=
        fmt::format("\n{} (x across, z up, from S to E)\n{}", style.strong(actor + ": path from above"), path.text());
    text += fmt::format("\n{} (seconds across, y up)\n{}", style.strong(actor + ": height"),
                        Canvas(line.heights, kHeightRows, false).text());
  }
  return text;
}

}  // namespace ghostrun
