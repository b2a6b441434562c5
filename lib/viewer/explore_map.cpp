#include "viewer/explore_map.h"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <algorithm>
#include <map>
#include <sstream>

#include "core/overloaded.h"
#include "core/text.h"
#include "files/quoting.h"

namespace ghostrun {
namespace {

constexpr double kMapPixels = 900;
constexpr double kMapMargin = 4;
constexpr double kLegendLine = 20;
constexpr std::size_t kMostOutlines = 20'000;
// A face that is more upright than this is drawn as a wall.
constexpr double kWallNormal = 0.5;

class MapDrawing {
 public:
  MapDrawing(const Bounds& area, std::size_t legend_lines)
      : area_(area), scale_(kMapPixels / std::max(area.max.x - area.min.x, area.max.z - area.min.z)) {
    const double height = (area.max.z - area.min.z) * scale_;
    legend_top_ = height;
    svg_ = add(document_, "svg",
               {{"xmlns", "http://www.w3.org/2000/svg"},
                {"width", number(kMapPixels)},
                {"height", number(height + kLegendLine * static_cast<double>(legend_lines + 1))},
                {"font-family", "sans-serif"},
                {"font-size", "14"}});
    add(svg_, "rect", {{"width", "100%"}, {"height", "100%"}, {"fill", "#fff"}});
    // A nested picture clips what reaches past the area.
    map_ = add(svg_, "svg", {{"width", number((area.max.x - area.min.x) * scale_)}, {"height", number(height)}});
  }

  void draw_cells(std::vector<CellKey> cells) {
    std::ranges::stable_sort(cells, {}, &CellKey::y);
    std::map<std::int64_t, std::string> by_height;
    // Neighbours along Z are one strip.
    for (auto first = cells.begin(); first != cells.end();) {
      const auto is_a_break = [](const CellKey& a, const CellKey& b) {
        return a.x != b.x || a.y != b.y || a.z + 1 != b.z;
      };
      const auto last = std::min(std::adjacent_find(first, cells.end(), is_a_break), cells.end() - 1);
      by_height[first->y] +=
          fmt::format("M{0}h{1}v{2}h-{1}z", point({static_cast<double>(last->x), 0, static_cast<double>(last->z) + 1}),
                      number(scale_), number(scale_ * static_cast<double>(last - first + 1)));
      first = last + 1;
    }
    for (const auto& [height, outline] : by_height) {
      const double share = static_cast<double>(height - cells.front().y) /
                           static_cast<double>(std::max<std::int64_t>(cells.back().y - cells.front().y, 1));
      add(map_, "path", {{"d", outline}, {"fill", fmt::format("hsl({:.0f},65%,72%)", 210 - 165 * share)}});
    }
  }

  void draw_level(const Level& level) {
    std::string walls;
    std::size_t count = 0;
    const auto draw_face = [&](std::span<const Vec3> corners, const Pose& pose) {
      std::string outline;
      Bounds extent;
      for (const Vec3 corner : corners) {
        outline += (outline.empty() ? 'M' : 'L') + point(to_world(pose, corner));
        extent = including(extent, to_world(pose, corner));
      }
      const Vec3 normal = pose.rotation * normal_of(corners[0], corners[1], corners[2]).value_or(kUp);
      if (std::abs(normal.y) < kWallNormal && meet(extent, area_) && ++count <= kMostOutlines) walls += outline + 'z';
    };
    for (const Part& part : level.parts()) {
      const Collider& collider = level.colliders()[part.collider];
      if (collider.trigger) continue;
      std::visit(
          Overloaded{[&](const Round& round) { circle(collider.pose.position, round.radius * scale_, "none", "#445"); },
                     [&](const Polyhedron& solid) {
                       for (const Face& face : solid.faces)
                         draw_face(std::span(face.corners).first(face.count), collider.pose);
                     },
                     [&](const ScaledSurface& mesh) {
                       for (std::uint32_t index = 0; index < mesh.surface->triangle_count(); ++index)
                         draw_face(mesh.triangle(index), collider.pose);
                     }},
          part.shape());
    }
    add(map_, "path", {{"d", walls}, {"fill", "none"}, {"stroke", "#445"}, {"stroke-width", "0.8"}});
  }

  void mark(Vec3 place, const std::string& label, const char* colour) {
    circle(place, 10, colour, "#fff");
    add(map_, "text",
        {{"x", number(x_of(place))}, {"y", number(y_of(place) + 5)}, {"text-anchor", "middle"}, {"fill", "#fff"}})
        .text() = label.c_str();
  }

  void say(const std::string& line) {
    add(svg_, "text", {{"x", "8"}, {"y", number(legend_top_ += kLegendLine)}}).text() = printable(line).c_str();
  }

  [[nodiscard]] std::string text() const {
    std::ostringstream text;
    document_.save(text, " ");
    return text.str();
  }

 private:
  static std::string number(double value) { return rounded_text(value, 1); }
  [[nodiscard]] double x_of(Vec3 place) const { return (place.x - area_.min.x) * scale_; }
  [[nodiscard]] double y_of(Vec3 place) const { return (area_.max.z - place.z) * scale_; }
  [[nodiscard]] std::string point(Vec3 place) const { return number(x_of(place)) + ' ' + number(y_of(place)); }

  static pugi::xml_node add(pugi::xml_node parent, const char* name,
                            std::initializer_list<std::pair<const char*, std::string>> attributes) {
    pugi::xml_node node = parent.append_child(name);
    for (const auto& [key, value] : attributes) node.append_attribute(key) = value.c_str();
    return node;
  }

  void circle(Vec3 centre, double radius, const char* fill, const char* stroke) {
    add(map_, "circle",
        {{"cx", number(x_of(centre))},
         {"cy", number(y_of(centre))},
         {"r", number(radius)},
         {"fill", fill},
         {"stroke", stroke}});
  }

  Bounds area_;
  double scale_;
  double legend_top_ = 0;
  pugi::xml_document document_;
  pugi::xml_node svg_;
  pugi::xml_node map_;
};

}  // namespace

std::string explore_map(const Scenario& scenario, ActorIndex actor, const Exploration& found,
                        std::span<const std::string> names) {
  const Vec3 start = scenario.config.actors[actor].actor.position;
  Bounds area = between(start, start);
  for (const CellKey& cell : found.cells)
    area = including(area, {static_cast<double>(cell.x), static_cast<double>(cell.y), static_cast<double>(cell.z)});
  const std::string heights = fmt::format("{:.0f} to {:.0f} m", area.min.y, area.max.y);
  for (const Finding& finding : found.findings) {
    if (is_finite(finding.foothold)) area = including(area, finding.foothold);
  }
  area = padded(area, kMapMargin);

  MapDrawing map(area, found.findings.size() + 1);
  map.draw_cells(found.cells);
  map.draw_level(*scenario.model->level());
  map.mark(start, "S", "#1a7f37");
  map.say(fmt::format(
      "{} stood on, from blue to yellow by height ({}). x runs from {:.0f} to {:.0f}, and z from {:.0f} up to {:.0f}.",
      counted(found.cells.size(), "cell"), heights, area.min.x, area.max.x, area.min.z, area.max.z));
  for (std::size_t index = 0; const Finding& finding : found.findings) {
    map.mark(finding.foothold, std::to_string(index + 1), "#cf222e");
    map.say(fmt::format("{}. {}: {}", index + 1, names[index], finding.repro.failure_text));
    ++index;
  }
  return map.text();
}

}  // namespace ghostrun
