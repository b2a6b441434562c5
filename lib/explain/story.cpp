#include "explain/story.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/text.h"
#include "explain/canvas.h"
#include "explain/findings_text.h"
#include "explain/level_story.h"
#include "explain/missed_ground.h"
#include "files/quoting.h"
#include "gate/touches.h"
#include "trace/trace_text.h"

namespace ghostrun {
namespace {

constexpr std::size_t kMostPhrases = 3;
constexpr std::size_t kMostDrifts = 3;
constexpr std::size_t kMostEventLines = 8;
constexpr std::size_t kMostLevelLines = 4;
constexpr int kGhostRows = 8;
constexpr Tick kGhostSamples = 2000;

using Kind = EventChange::Kind;

std::string field_of(const TraceEvent& event, std::string_view name) {
  const auto found = std::ranges::find(event.fields, name, &std::pair<std::string, std::string>::first);
  return found == event.fields.end() ? "" : found->second;
}

// Such as "enters `goal`".
std::string deed_of(const TraceEvent& event) {
  static const std::map<std::string_view, std::pair<const char*, const char*>> deeds{
      {"jump", {"jumps", ""}},
      {"land", {"lands", ""}},
      {"fall", {"falls", ""}},
      {"external_velocity", {"is thrown", ""}},
      {"crouch", {"crouches", ""}},
      {"stand", {"stands up", ""}},
      {"death", {"dies", ""}},
      {"enter", {"enters", "collider"}},
      {"exit", {"leaves", "collider"}},
      {"violation", {"breaks", "invariant"}},
      {"queued", {"queues", "skill"}},
      {"rejected", {"is refused", "skill"}},
      {"activate", {"casts", "skill"}},
      {"effect", {"releases", "skill"}},
      {"finish", {"finishes", "skill"}},
      {"hit", {"hits", "target"}},
      {"secondary_hit", {"splashes", "target"}},
      {"fizzle", {"fizzles", "skill"}}};
  const auto deed = deeds.find(event.name);
  if (deed == deeds.end()) return "emits " + event.name;
  const std::string object = field_of(event, deed->second.second);
  return object.empty() ? deed->second.first : fmt::format("{} `{}`", deed->second.first, object);
}

// "No longer" and "now" stand alone only for a deed that the other run has not at all.
std::string phrase_of(const EventChange& change, const TraceEvent& event, const Comparison& both) {
  const std::string deed = deed_of(event);
  if (change.kind == Kind::shifted) return deed + ' ' + delay_text(change.delay);
  if (change.kind == Kind::changed) return deed + " at another point";
  const auto is_alike = [&](const TraceEvent& other) {
    return other.actor == event.actor && other.name == event.name && deed_of(other) == deed;
  };
  const auto is_at_once = [&](const TraceEvent& other) { return other.tick == event.tick && is_alike(other); };
  const std::vector<TraceEvent>& others = (change.kind == Kind::added ? both.expected : both.actual).trace.events;
  if (std::ranges::any_of(others, is_at_once)) return fmt::format("{} differently at tick {}", deed, event.tick);
  const std::string when = std::ranges::any_of(others, is_alike) ? fmt::format(" at tick {}", event.tick) : "";
  if (change.kind == Kind::added) return "now " + deed + when;
  if (!when.empty() || (event.name != "enter" && event.name != "hit")) return "no longer " + deed + when;
  return fmt::format("misses `{}`", field_of(event, event.name == "hit" ? "target" : "collider"));
}

std::optional<std::vector<Touch>> touches_in(const RecordedRun& take, const std::string& actor, Tick tick) {
  if (!take.stage || take.is_partial() || take.trace.find_track(actor) == nullptr) return std::nullopt;
  return find_touches(*take.stage, take.trace, actor, tick);
}

// The first change of each kind, since the later ones mostly follow from it.
std::vector<std::string> phrases_for(const Comparison& both, const std::string& actor) {
  std::vector<std::string> phrases;
  std::set<Kind> told;
  const std::string ground = missed_ground(both, actor);
  for (const EventChange& change : both.contrast.events) {
    const TraceEvent& event = event_of(change, both.expected.trace, both.actual.trace);
    const bool is_told_by_ground = change.kind == Kind::missing && event.name == "land" && !ground.empty();
    if (event.actor != actor || is_told_by_ground || event.name == "queued") continue;
    // What lies past the end of the shorter run may yet have happened in it.
    if (change.tick > std::min(both.expected.trace.last_tick, both.actual.trace.last_tick)) break;
    if (!told.insert(change.kind).second) continue;
    std::string phrase = phrase_of(change, event, both);
    if (std::ranges::count(phrases, phrase) == 0) phrases.push_back(std::move(phrase));
  }
  if (!ground.empty())
    phrases.insert(phrases.begin() + (told.contains(Kind::shifted) ? 1 : 0), fmt::format("misses `{}`", ground));
  phrases.resize(std::min(phrases.size(), kMostPhrases));
  return phrases;
}

std::string touches_text(const std::vector<Touch>& touches) {
  std::vector<std::string> parts;
  parts.reserve(touches.size());
  for (const Touch& touch : touches) parts.push_back(fmt::format("{} `{}`", name_of(touch.side), touch.name));
  return parts.empty() ? "touching nothing" : fmt::format("{}", fmt::join(parts, ", "));
}

std::string contact_text(const Comparison& both, const SideNames& sides) {
  const auto& [tick, actor, field, expected, actual, collider] = *both.divergence;
  const auto now = tick ? touches_in(both.actual, actor, *tick) : std::nullopt;
  if (!now || field.starts_with("projectile")) return "";
  const auto then = touches_in(both.expected, actor, *tick);
  std::string line = fmt::format("{} is {}", actor, touches_text(*now));
  if (then && then != now) line += fmt::format(" ({}: {})", sides.expected, touches_text(*then));
  return "  " + printable(line) + '\n';
}

std::string drifts_text(const Comparison& both) {
  std::string text;
  const std::span drifts = both.contrast.drifts;
  for (const Drift& drift : drifts.first(std::min(drifts.size(), kMostDrifts))) {
    text += fmt::format("  drift of {}: largest {} m at {}, final {} m\n", printable(drift.actor),
                        rounded_text(drift.largest, 4), tick_text(drift.largest_at, both.actual.trace.tick_rate),
                        rounded_text(drift.final, 4));
  }
  return drifts.size() > kMostDrifts
             ? text + fmt::format("  and {}\n", counted(drifts.size() - kMostDrifts, "other drifting actor"))
             : text;
}

// An actor's events that are all late by as much are one line.
std::string events_text(const Comparison& both) {
  struct Line {
    const EventChange* first = nullptr;
    std::size_t more = 0;
  };
  std::vector<Line> lines;
  std::map<std::pair<std::string_view, Tick>, std::size_t> shifts;
  for (const EventChange& change : both.contrast.events) {
    if (change.kind == Kind::shifted) {
      const auto [shift, is_new] = shifts.emplace(
          std::pair(std::string_view(event_of(change, both.expected.trace, both.actual.trace).actor), change.delay),
          lines.size());
      if (!is_new) {
        ++lines[shift->second].more;
        continue;
      }
    }
    lines.push_back({&change});
  }
  std::string text;
  for (const auto& [change, more] : std::span(lines).first(std::min(lines.size(), kMostEventLines))) {
    const TraceEvent& event = event_of(*change, both.expected.trace, both.actual.trace);
    std::string line =
        fmt::format("{:8}{} {} at tick {}", name_of(change->kind), event.actor, event_text(event), event.tick);
    if (change->kind == Kind::shifted)
      line += fmt::format(" → {}, {}", event.tick + change->delay, delay_text(change->delay));
    if (change->kind == Kind::changed) line += " → " + event_text(both.actual.trace.events[*change->actual]);
    if (more > 0) line += fmt::format(", and {} by as much", counted(more, "later event"));
    text += "  " + printable(line) + '\n';
  }
  return lines.size() > kMostEventLines
             ? text + fmt::format("  and {}\n", counted(lines.size() - kMostEventLines, "other event change"))
             : text;
}

std::string level_text(const Comparison& both) {
  std::string text;
  for (const std::string& sentence : level_sentences(both, kMostLevelLines))
    text += "  level: " + printable(sentence) + '\n';
  const std::size_t count = both.contrast.level.size();
  return count > kMostLevelLines
             ? text + fmt::format("  and {} in the level\n", counted(count - kMostLevelLines, "other change"))
             : text;
}

// Empty where none of its events have changed.
std::string deeds_text(const Comparison& both, const std::string& actor) {
  const std::vector<std::string> phrases = phrases_for(both, actor);
  if (phrases.empty()) return "";
  if (phrases.size() == 1) return actor + ' ' + phrases.front();
  return fmt::format("{} {} and {}", actor, fmt::join(std::span(phrases).first(phrases.size() - 1), ", "),
                     phrases.back());
}

// The change in the level, and what the first actor whose events differ then does.
std::string level_headline(const Comparison& both) {
  std::string change = level_sentences(both, 1).front();
  if (both.contrast.events.empty()) return change;
  const std::string deeds =
      deeds_text(both, event_of(both.contrast.events.front(), both.expected.trace, both.actual.trace).actor);
  return deeds.empty() ? change : change + ", and " + deeds;
}

std::vector<Vec2> samples_of(const Trace& trace, const std::string& actor, const std::string& column) {
  std::vector<Vec2> points;
  const Track* const track = trace.find_track(actor);
  for (Tick tick = 0; track != nullptr && tick <= trace.last_tick; tick += trace.last_tick / kGhostSamples + 1) {
    const double value = track->value_at(tick, column);
    if (std::isfinite(value)) points.push_back({time_of(tick, trace.tick_rate), value});
  }
  return points;
}

}  // namespace

std::string headline_of(const Comparison& both) {
  const auto& [tick, diverging, field, expected, actual, collider] = *both.divergence;
  if (!tick) return "only the exact bits differ";
  const std::span level = both.contrast.level;
  if (!level.empty() && level.front().tick == tick && level.front().field == field &&
      level.front().actor == diverging && level.front().collider == collider)
    return level_headline(both);
  if (diverging.empty()) return fmt::format("`{}` is {}, not {}", field, actual, expected);
  if (field == "actor") return diverging + (actual == "absent" ? " is gone" : " is new");
  if (expected == "present" && actual == "absent") return fmt::format("{} has lost the column `{}`", diverging, field);
  if (expected == "absent" && actual == "present") return fmt::format("{} has a new column, `{}`", diverging, field);

  if (std::string deeds = deeds_text(both, diverging); !deeds.empty()) return deeds;
  const auto drift = std::ranges::find(both.contrast.drifts, diverging, &Drift::actor);
  if (drift != both.contrast.drifts.end())
    return fmt::format("{} drifts by up to {} m", diverging,
                       rounded_text(drift->largest, drift->largest < 1e-4 ? kTraceDecimals : 4));
  return fmt::format("{}'s `{}` is {}, not {}", diverging, field, actual, expected);
}

std::string story_text(const Comparison& both, const SideNames& sides) {
  return divergence_text(*both.divergence, both.expected.trace.tick_rate, sides.expected, sides.actual) +
         contact_text(both, sides) + level_text(both) + drifts_text(both) + events_text(both);
}

std::string ghost_plot(const Comparison& both, const SideNames& sides) {
  std::string actor = both.divergence->actor;
  std::string column = both.divergence->field;
  if (!both.contrast.drifts.empty()) {
    const Drift& drift = both.contrast.drifts.front();
    const auto place_in = [&](const RecordedRun& take) {
      return take.trace.find_track(drift.actor)->position_at(drift.largest_at);
    };
    const Vec3 apart = absolute(place_in(both.expected) - place_in(both.actual));
    actor = drift.actor;
    column = apart.x > apart.z ? "x" : "z";
    if (apart.y >= std::max(apart.x, apart.z)) column = "y";
  }
  const std::vector<Vec2> line = samples_of(both.actual.trace, actor, column);
  if (line.empty() || is_labelled(measure_of(column))) return "";
  return "  " +
         printable(fmt::format("{} of {} over seconds: ⠒⠒ {}, .. {}", column, actor, sides.actual, sides.expected)) +
         '\n' + Canvas(line, samples_of(both.expected.trace, actor, column), kGhostRows, false).text();
}

}  // namespace ghostrun
