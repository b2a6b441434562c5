#include "viewer/page_events.h"

#include <fmt/format.h>

#include "explain/findings_text.h"
#include "trace/recorder.h"
#include "trace/trace_text.h"

namespace ghostrun {
namespace {

struct GainsObserver final : Observer {
  void observe(const Moment& moment) override {
    for (const Event& event : moment.events) gains.push_back({event.target_gain, event.own_gain});
  }
  std::vector<HealthGains> gains;
};

Json event_json(double tick, std::string_view actor, std::string_view name, const std::string& text) {
  return {{"tick", tick}, {"actor", actor}, {"name", name}, {"text", text}, {"mark", ""}};
}

}  // namespace

Untraced replay_for_untraced(const RecordedRun& recording) {
  if (!recording.stage || recording.is_partial() || recording.trace.digest.empty()) return {};
  RunDigest digest(*recording.stage->model);
  GainsObserver observer;
  try {
    Outcome outcome = run(*recording.stage, {&digest, &observer});
    if (digest.text() == recording.trace.digest) return {std::move(observer.gains), std::move(outcome), true};
  } catch (const InputError&) {
    return {};
  }
  return {};
}

Json events_json(std::span<const TraceEvent> events, std::span<const HealthGains> gains,
                 std::span<const EventChange> changes, EventSide side, double scale) {
  Json json = Json::array();
  for (const TraceEvent& event : events) {
    const HealthGains gain = gains.size() == events.size() ? gains[json.size()] : HealthGains{};
    Json one =
        event_json(std::round(static_cast<double>(event.tick) * scale), event.actor, event.name, event_text(event));
    for (const auto& [name, value] : event.fields) {
      if (name == "target" || name == "skill") one[name] = value;
    }
    if (gain.target != 0) one["target_gain"] = gain.target;
    if (gain.own != 0) one["own_gain"] = gain.own;
    json.push_back(std::move(one));
  }
  for (const EventChange& change : changes) {
    if (change.*side) json[*(change.*side)]["mark"] = name_of(change.kind);
  }
  return json;
}

Json faults_json(const Comparison& both, const Outcome& outcome) {
  const Trace& trace = both.actual.trace;
  Json faults = Json::array();
  const auto add = [&](Tick tick, const std::string& actor, const std::string& text) {
    faults.push_back(event_json(static_cast<double>(tick), actor, "failure", text));
  };
  for (const TraceEvent& fault : both.goal_faults) add(fault.tick, fault.actor, fault.name);
  for (const Verdict& verdict : outcome.verdicts) {
    if (!verdict.is_met) add(verdict.tick, verdict.actor, first_fault_text({{verdict}}));
  }
  for (const Violation& violation : outcome.violations)
    add(violation.tick, violation.actor, first_fault_text({{}, {violation}}));
  // A trace that could not be played again still has its violations.
  for (const TraceEvent& event : outcome.violations.empty() ? std::span(trace.events) : std::span<const TraceEvent>()) {
    if (event.name == name_of(EventKind::violation) && !event.fields.empty())
      add(event.tick, event.actor,
          fmt::format("{} breaks `{}` at tick {}", event.actor, event.fields.front().second, event.tick));
  }
  return faults;
}

Json log_json(const Outcome& outcome, const Scenario& stage) {
  Json log = Json::array();
  for (const auto& [tick, note] : outcome.log) {
    log.push_back(event_json(
        static_cast<double>(tick), note.actor ? stage.model->actors()[*note.actor].id : "", name_of(note.kind),
        fmt::format("{}: {}{}", name_of(note.kind), note.text, note.site.empty() ? "" : " (" + note.site + ')')));
  }
  return log;
}

}  // namespace ghostrun
