#pragma once

#include <algorithm>
#include <cstddef>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/pose.h"
#include "core/tick.h"

namespace ghostrun {

// Version 2 differs only in that some of its settings lie in shared files, and is written only where they do.
inline constexpr int kTraceVersion = 2;
inline constexpr int kTraceDecimals = 5;
// The version that made a trace is written as a setting, under the key that scenarios ignore. That is the one place
// where 0.1.0, and a program that plays the settings again, will pass over it.
inline constexpr std::string_view kVersionSetting = "anchors.ghostrun_version";

// And so are the routes of its goals.
inline constexpr std::string_view kRouteSettings = "anchors.routes";

// A `--set` path, and its value as YAML.
struct Setting {
  std::string path;
  std::string value;
  bool operator==(const Setting&) const = default;
};

struct TraceEvent {
  Tick tick = 0;
  std::string actor;
  std::string name;
  std::vector<std::pair<std::string, std::string>> fields;
  bool operator==(const TraceEvent&) const = default;
};

// One actor's rounded values, at tick 0 and at each tick that changed them.
struct Track {
  std::string actor;
  std::vector<std::string> columns;
  std::vector<Tick> ticks;
  std::vector<double> values;
  std::vector<std::string> skills;  // Those that its `skill` column holds, as they first appear.

  [[nodiscard]] std::span<const double> row(std::size_t index) const {
    return std::span(values).subspan(index * columns.size(), columns.size());
  }
  // The index of the row that is in force.
  [[nodiscard]] std::size_t row_at(Tick tick) const {
    return static_cast<std::size_t>(std::ranges::upper_bound(ticks, tick) - ticks.begin()) - 1;
  }
  [[nodiscard]] std::optional<std::size_t> find(std::string_view column) const {
    const auto found = std::ranges::find(columns, column);
    return found == columns.end() ? std::nullopt : std::optional<std::size_t>(found - columns.begin());
  }
  // NaN where it has no such column.
  [[nodiscard]] double value_at(Tick tick, std::string_view column) const {
    const std::optional<std::size_t> index = find(column);
    return index ? row(row_at(tick))[*index] : std::numeric_limits<double>::quiet_NaN();
  }
  [[nodiscard]] Vec3 position_at(Tick tick) const {
    return {value_at(tick, "x"), value_at(tick, "y"), value_at(tick, "z")};
  }
  // Of a collider's track.
  [[nodiscard]] Pose pose_at(Tick tick) const {
    return {position_at(tick),
            euler_rotation({value_at(tick, "pitch"), value_at(tick, "yaw"), value_at(tick, "roll")})};
  }
  void note_skill(const std::string& name) {
    if (!name.empty() && std::ranges::count(skills, name) == 0) skills.push_back(name);
  }
  bool operator==(const Track&) const = default;
};

// One projectile. Its track has `x`, `y` and `z`, and starts at the tick of its creation.
struct Flight {
  std::size_t number = 0;  // From 1, among its caster's.
  std::string skill;
  std::string prefab;
  Tick last_tick = 0;
  Track track;
  bool operator==(const Flight&) const = default;
};

// Enough to draw a collider that a script made, which no setting describes.
struct SpawnedShape {
  bool is_round = false;  // A sphere or a capsule along Y. Any other is drawn as its box.
  bool is_trigger = false;
  Vec3 size;
  bool operator==(const SpawnedShape&) const = default;
};

// A collider that was at some time spawned, disabled, placed or stopped. Its track is named after it and starts at tick
// 0, with the columns of `collider_columns`.
struct ColliderTrack {
  Vec3 built_position;  // Where the scenario puts it, which is where it stays in a run that has no track of it.
  Vec3 built_angles;
  Track track;
  std::optional<SpawnedShape> spawned;  // Then it is disabled until it is made, and "built" where that was.

  [[nodiscard]] const std::string& name() const { return track.actor; }
  [[nodiscard]] bool is_enabled_at(Tick tick) const { return track.value_at(tick, "enabled") != 0; }
  bool operator==(const ColliderTrack&) const = default;
};

inline std::vector<std::string> collider_columns(bool has_motion) {
  std::vector<std::string> columns{"enabled", "x", "y", "z", "pitch", "yaw", "roll"};
  if (has_motion) columns.insert(columns.begin() + 1, "running");
  return columns;
}

// A whole run, as a golden holds it.
struct Trace {
  double tick_rate = 0;
  Tick last_tick = 0;
  std::string digest;
  std::vector<Setting> settings;
  std::vector<TraceEvent> events;
  std::vector<Track> tracks;
  std::vector<Flight> flights;
  std::string made_by;                   // A version of ghostrun.
  std::vector<ColliderTrack> colliders;  // By name.
  std::vector<Track> activity;   // Of the actors that were at some time inactive, by name. Its column is `active`.
  std::vector<Setting> scripts;  // The name and the digest of each file whose code ran.
  std::vector<Setting> routes;
  std::vector<std::string> lost_settings;  // The shared files that it names, and that were not found.

  [[nodiscard]] const Track* find_track(std::string_view actor) const {
    const auto found = std::ranges::find(tracks, actor, &Track::actor);
    return found == tracks.end() ? nullptr : &*found;
  }
  [[nodiscard]] const ColliderTrack* find_collider(const std::string& name) const {
    const auto found = std::ranges::lower_bound(colliders, name, {}, &ColliderTrack::name);
    return found == colliders.end() || found->name() != name ? nullptr : &*found;
  }
  [[nodiscard]] const Track* find_activity(const std::string& actor) const {
    const auto found = std::ranges::lower_bound(activity, actor, {}, &Track::actor);
    return found == activity.end() || found->actor != actor ? nullptr : &*found;
  }
  [[nodiscard]] bool is_active_at(Tick tick, const std::string& actor) const {
    const Track* const track = find_activity(actor);
    return track == nullptr || track->value_at(tick, "active") != 0;
  }
  bool operator==(const Trace&) const = default;
};

}  // namespace ghostrun
