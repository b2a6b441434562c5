#include "explain/canvas.h"

#include <fmt/format.h>

#include <array>
#include <span>

#include "core/text.h"

namespace ghostrun {
namespace {

constexpr int kColumns = 64;
// A character holds 2 by 4 dots, and is about twice as tall as it is wide, so the dots are square.
constexpr int kDotsAcross = 2;
constexpr int kDotsDown = 4;
constexpr double kLeastExtent = 0.1;

}  // namespace

Canvas::Canvas(const std::vector<Vec2>& line, const std::vector<Vec2>& ghost, int rows, bool keeps_shape)
    : rows_(rows), cells_(static_cast<std::size_t>(rows) * kColumns), low_(line.front()), high_(line.front()) {
  for (const std::vector<Vec2>* points : {&line, &ghost}) {
    for (const Vec2 point : *points) {
      low_ = {std::min(low_.x, point.x), std::min(low_.y, point.y)};
      high_ = {std::max(high_.x, point.x), std::max(high_.y, point.y)};
    }
  }
  const Vec2 dots{kColumns * kDotsAcross - 1.0, rows * kDotsDown - 1.0};
  step_ = {std::max(high_.x - low_.x, keeps_shape ? kLeastExtent : 1e-9) / dots.x,
           std::max(high_.y - low_.y, kLeastExtent) / dots.y};
  if (keeps_shape) step_.x = step_.y = std::max(step_.x, step_.y);
  low_ = {(low_.x + high_.x - step_.x * dots.x) / 2, (low_.y + high_.y - step_.y * dots.y) / 2};
  high_ = {low_.x + step_.x * dots.x, low_.y + step_.y * dots.y};
  draw(line, false);
  draw(ghost, true);
}

std::string Canvas::text() const {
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
  return text + fmt::format("{:12}{:<{}}{:>{}}\n", "", rounded_text(low_.x, 2), kColumns / 2, rounded_text(high_.x, 2),
                            kColumns / 2);
}

// U+2800 plus the dots, in UTF-8.
std::string Canvas::Cell::text() const {
  if (dots == 0 || letter != ' ') return {letter};
  return {'\xE2', static_cast<char>(0xA0U | dots >> 6U), static_cast<char>(0x80U | (dots & 0x3FU))};
}

// `fmin` and `fmax` also put a NaN, which only a damaged trace could bring, on the canvas.
Vec2 Canvas::to_dots(Vec2 point) const {
  return {std::fmin(std::fmax((point.x - low_.x) / step_.x, 0.0), kColumns * kDotsAcross - 1.0) + 0.5,
          std::fmin(std::fmax((point.y - low_.y) / step_.y, 0.0), rows_ * kDotsDown - 1.0) + 0.5};
}

Canvas::Cell& Canvas::cell_at(Vec2 dot) {
  return cells_[static_cast<std::size_t>(dot.y) / kDotsDown * kColumns + static_cast<std::size_t>(dot.x) / kDotsAcross];
}

void Canvas::draw(const std::vector<Vec2>& points, bool is_ghost) {
  constexpr std::array<std::array<unsigned, kDotsDown>, kDotsAcross> kBitsUpward{{{64, 4, 2, 1}, {128, 32, 16, 8}}};
  for (std::size_t index = 0; index < points.size(); ++index) {
    const Vec2 from = to_dots(points[index - std::min<std::size_t>(index, 1)]);
    const Vec2 to = to_dots(points[index]);
    const int steps = 1 + static_cast<int>(std::max(std::abs(to.x - from.x), std::abs(to.y - from.y)));
    for (int step = 1; step <= steps; ++step) {
      const Vec2 dot{from.x + (to.x - from.x) * step / steps, from.y + (to.y - from.y) * step / steps};
      Cell& cell = cell_at(dot);
      if (!is_ghost)
        cell.dots |=
            kBitsUpward[static_cast<std::size_t>(dot.x) % kDotsAcross][static_cast<std::size_t>(dot.y) % kDotsDown];
      if (cell.dots == 0) cell.letter = '.';
    }
  }
}

}  // namespace ghostrun
