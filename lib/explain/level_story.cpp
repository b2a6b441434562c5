#include "explain/level_story.h"

#include <fmt/format.h>

#include <algorithm>

#include "explain/findings_text.h"
#include "trace/level_events.h"

namespace ghostrun {
namespace {

bool is_about(const TraceEvent& event, const Divergence& divergence) {
  if (event.actor != (divergence.collider.empty() ? divergence.actor : divergence.collider)) return false;
  if (divergence.field == "running") return event.name == "started" || event.name == "stopped";
  return event.name == "enabled" || event.name == "disabled";
}

class LevelStory {
 public:
  explicit LevelStory(const Comparison& both)
      : changes_(both.contrast.level_changes),
        expected_(level_events(both.expected.trace)),
        actual_(level_events(both.actual.trace)) {}

  [[nodiscard]] std::string predicate_of(const Divergence& divergence) const {
    const std::string& field = divergence.field;
    const Tick tick = divergence.tick.value_or(0);
    if (field == "collider") return divergence.actual == "absent" ? "is gone" : "is new";
    if (field == "x" || field == "y" || field == "z") return fmt::format("is in another place at tick {}", tick);
    if (field == "pitch" || field == "yaw" || field == "roll") return fmt::format("faces another way at tick {}", tick);
    for (const EventChange& change : changes_) {
      const TraceEvent& event = change.expected ? expected_[*change.expected] : actual_[change.actual.value_or(0)];
      if (change.tick != tick || !is_about(event, divergence)) continue;
      if (change.kind == EventChange::Kind::shifted)
        return fmt::format("is {} {}, at tick {}", event.name, delay_text(change.delay), event.tick + change.delay);
      return fmt::format("is {} {} at tick {}", change.expected ? "no longer" : "now", event.name, tick);
    }
    return fmt::format("is {}{} at tick {}", divergence.actual == "true" ? "" : "not ", field, tick);
  }

 private:
  const std::vector<EventChange>& changes_;
  std::vector<TraceEvent> expected_;
  std::vector<TraceEvent> actual_;
};

}  // namespace

std::vector<std::string> level_sentences(const Comparison& both, std::size_t most) {
  const std::span apart = both.contrast.level;
  if (apart.empty()) return {};
  const LevelStory story(both);
  std::vector<std::string> sentences;
  for (const Divergence& one : apart.first(std::min(apart.size(), most))) {
    sentences.push_back((one.collider.empty() ? one.actor : '`' + one.collider + '`') + ' ' + story.predicate_of(one));
  }
  return sentences;
}

}  // namespace ghostrun
