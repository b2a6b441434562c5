#include "world/impact.h"

#include <tuple>

namespace ghostrun {
namespace {

// How far a point travels until it is within `radius` of the origin. `heading` need not have length 1.
std::optional<double> entry_time(Vec3 start, Vec3 heading, double radius) {
  const double closing = -dot(start, heading);
  if (closing <= kGrazing * radius) return std::nullopt;
  const double speed_squared = length_squared(heading);
  const double nearest_at = closing / speed_squared;
  // Measuring the miss itself keeps its digits; the textbook discriminant cancels them.
  const double room = radius * radius - length_squared(start + heading * nearest_at);
  if (room < 0) return std::nullopt;
  return std::max(nearest_at - std::sqrt(room / speed_squared), 0.0);
}

// The first touch of the swept capsule on some edges and corners. Each is tested against the two caps and the wall
// between them, but only where its height lets that part be the one that touches.
class RimSearch {
 public:
  RimSearch(const Sweep& sweep, double radius, double limit)
      : sweep_(sweep), top_(raised(sweep.bottom, sweep.span)), radius_(radius), limit_(limit) {
    const double rise = sweep.direction.y * sweep.distance;
    upright_ = sweep.direction.x == 0 && sweep.direction.z == 0;
    bottom_range_ = {sweep.bottom.y + std::min(rise, 0.0), sweep.bottom.y + std::max(rise, 0.0)};
    top_range_ = {bottom_range_.low + sweep.span, bottom_range_.high + sweep.span};
  }

  void test_edge(Vec3 from, Vec3 to) {
    // Two faces that share an edge must find the very same bits for it.
    if (std::tie(to.x, to.y, to.z) < std::tie(from.x, from.y, from.z)) std::swap(from, to);
    const Range heights{std::min(from.y, to.y), std::max(from.y, to.y)};
    if (bottom_can_touch(heights)) cap_on_edge(sweep_.bottom, from, to - from);
    if (wall_can_touch(heights)) wall_on_edge(from, to - from);
    if (top_can_touch(heights)) cap_on_edge(top_, from, to - from);
  }

  void test_corner(Vec3 corner) {
    const Range heights{corner.y, corner.y};
    if (bottom_can_touch(heights)) cap_on_corner(sweep_.bottom, corner);
    if (wall_can_touch(heights)) wall_on_corner(corner);
    if (top_can_touch(heights)) cap_on_corner(top_, corner);
  }

  [[nodiscard]] const std::optional<Impact>& first() const { return first_; }

 private:
  struct Range {
    double low = 0;
    double high = 0;
  };

  [[nodiscard]] bool bottom_can_touch(Range heights) const {
    if (sweep_.span == 0) return true;
    return upright_ ? sweep_.direction.y < 0 : heights.low <= bottom_range_.high;
  }
  [[nodiscard]] bool top_can_touch(Range heights) const {
    if (sweep_.span == 0) return false;
    return upright_ ? sweep_.direction.y > 0 : heights.high >= top_range_.low;
  }
  [[nodiscard]] bool wall_can_touch(Range heights) const {
    return sweep_.span > 0 && !upright_ && heights.high >= bottom_range_.low && heights.low <= top_range_.high;
  }

  [[nodiscard]] bool is_sooner(double distance) const { return first_ ? distance < limit_ : distance <= limit_; }

  void keep(double distance, Vec3 point, Vec3 outward) {
    limit_ = distance;
    first_ = Impact{distance, point, unit_or(outward, -sweep_.direction), true};
  }

  void cap_on_corner(Vec3 centre, Vec3 corner) {
    const Vec3 offset = centre - corner;
    const std::optional<double> distance = entry_time(offset, sweep_.direction, radius_);
    if (distance && is_sooner(*distance)) keep(*distance, corner, offset + sweep_.direction * *distance);
  }

  void wall_on_corner(Vec3 corner) {
    const Vec3 offset = horizontal(sweep_.bottom - corner);
    const Vec3 heading = horizontal(sweep_.direction);
    const std::optional<double> distance = entry_time(offset, heading, radius_);
    if (!distance || !is_sooner(*distance) || !beside_core(corner.y, *distance)) return;
    keep(*distance, corner, offset + heading * *distance);
  }

  void cap_on_edge(Vec3 centre, Vec3 from, Vec3 edge) {
    const double per_length_squared = 1 / length_squared(edge);
    const double start_share = dot(centre - from, edge) * per_length_squared;
    const double share_a_metre = dot(sweep_.direction, edge) * per_length_squared;
    const Vec3 offset = centre - from - edge * start_share;
    const Vec3 heading = sweep_.direction - edge * share_a_metre;
    const std::optional<double> distance = entry_time(offset, heading, radius_);
    if (!distance || !is_sooner(*distance)) return;
    const double share = start_share + share_a_metre * *distance;
    if (share >= 0 && share <= 1) keep(*distance, from + edge * share, offset + heading * *distance);
  }

  void wall_on_edge(Vec3 from, Vec3 edge) {
    const double run_squared = length_squared(horizontal(edge));
    if (run_squared == 0) return;
    const Vec3 offset = sweep_.bottom - from;
    Vec3 normal = Vec3{edge.z, 0, -edge.x} / std::sqrt(run_squared);
    if (dot(normal, offset) < 0) normal = -normal;
    const double closing = -dot(normal, sweep_.direction);
    if (closing <= kGrazing) return;
    const double distance = std::max((dot(normal, offset) - radius_) / closing, 0.0);
    if (!is_sooner(distance)) return;
    const double share = dot(offset + sweep_.direction * distance, horizontal(edge)) / run_squared;
    const Vec3 point = from + edge * share;
    if (share >= 0 && share <= 1 && beside_core(point.y, distance)) keep(distance, point, normal);
  }

  [[nodiscard]] bool beside_core(double height, double distance) const {
    const double above_bottom = height - (sweep_.bottom.y + sweep_.direction.y * distance);
    return above_bottom >= 0 && above_bottom <= sweep_.span;
  }

  const Sweep& sweep_;
  Vec3 top_;
  double radius_;
  double limit_;
  bool upright_ = false;
  Range bottom_range_;
  Range top_range_;
  std::optional<Impact> first_;
};

}  // namespace

std::optional<Impact> find_rim_impact(const Sweep& sweep, const Face& face, double limit) {
  RimSearch search(sweep, sweep.radius, limit);
  for (std::size_t from = face.count - 1U, to = 0; to < face.count; from = to++) {
    const Vec3& corner = face.corners[to];
    if (!meet(between(face.corners[from], corner), sweep.reach)) continue;
    search.test_edge(face.corners[from], corner);
    if (meet({corner, corner}, sweep.reach)) search.test_corner(corner);
  }
  return search.first();
}

std::optional<Impact> find_impact(const Sweep& sweep, const Round& round, double limit) {
  RimSearch search(sweep, sweep.radius + round.radius, limit);
  search.test_corner(round.from);
  if (length_squared(round.to - round.from) > 0) {
    search.test_corner(round.to);
    search.test_edge(round.from, round.to);
  }
  const std::optional<Impact>& first = search.first();
  if (!first) return std::nullopt;
  return Impact{first->distance, first->point + first->normal * round.radius, first->normal};
}

}  // namespace ghostrun
