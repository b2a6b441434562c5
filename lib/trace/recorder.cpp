#include "trace/recorder.h"

#include <algorithm>

#include "trace/columns.h"
#include "trace/event_fields.h"

namespace ghostrun {
namespace {

// Gives the same bits as writing the value to a trace and reading it back.
double rounded(double value) {
  constexpr double kScale = 1e5;
  static_assert(kTraceDecimals == 5);
  return std::nearbyint(value * kScale) / kScale + 0.0;
}

}  // namespace

RunDigest::RunDigest(const Model& model) : model_(model) {
  digest_.add(model.rules().tick_rate);
  for (const Layout& layout : layouts_of(model)) {
    digest_.add(layout.actor());
    for (const std::string& name : layout.names()) digest_.add(name);
  }
}

void RunDigest::observe(const Moment& moment) {
  for (const std::vector<double>& values : moment.values) digest_.add(values);
  digest_.add(std::uint64_t{moment.events.size()});
  for (const Event& event : moment.events) {
    digest_.add(name_of(event.kind));
    digest_.add(std::uint64_t{event.actor});
    for (const EventField& field : fields_of(event.kind)) digest_.add(field.read(event, model_));
  }
}

TraceEvent describe(const Event& event, const Model& model) {
  TraceEvent described{event.tick, model.actors()[event.actor].id, std::string(name_of(event.kind))};
  for (const EventField& field : fields_of(event.kind)) {
    described.fields.emplace_back(field.name, field.read(event, model));
  }
  return described;
}

Recorder::Recorder(const Model& model) : model_(model), digest_(model), trace_{.tick_rate = model.rules().tick_rate} {
  for (const Layout& layout : layouts_of(model)) {
    trace_.tracks.push_back({layout.actor(), layout.names()});
    yaw_columns_.push_back(layout.find("yaw").value_or(0));
  }
}

void Recorder::observe(const Moment& moment) {
  digest_.observe(moment);
  trace_.last_tick = moment.tick;
  for (const Event& event : moment.events) trace_.events.push_back(describe(event, model_));

  for (std::size_t actor = 0; actor < moment.values.size(); ++actor) {
    Track& track = trace_.tracks[actor];
    const std::size_t rows = track.ticks.size();
    for (const double value : moment.values[actor]) track.values.push_back(rounded(value));
    double& yaw = track.values[rows * track.columns.size() + yaw_columns_[actor]];
    yaw = wrap_degrees(yaw);
    if (rows > 0 && std::ranges::equal(track.row(rows), track.row(rows - 1))) {
      track.values.resize(rows * track.columns.size());
    } else {
      track.ticks.push_back(moment.tick);
    }
  }
}

Trace Recorder::finish() {
  trace_.digest = digest_.text();
  return std::move(trace_);
}

}  // namespace ghostrun
