#include "support/duel.h"

#include <fmt/format.h>

namespace ghostrun::test {

Overrides duel_overrides(Overrides overrides) {
  int actors = 2;
  int colliders = 1;
  for (std::string& change : overrides) {
    if (change.starts_with("shot.")) change.replace(0, 4, "s.projectile");
    if (change.starts_with("s.")) change.insert(0, "skills.");
    if (change.starts_with("foe.")) change.insert(0, "actors.");
    if (change.starts_with('#')) change = fmt::format("level[{}]={}", colliders++, change.substr(1));
    if (!change.starts_with('+')) continue;
    const bool has_faction = change.find("faction") != std::string::npos;
    change =
        fmt::format("actors[{0}]={{id: a{0}, {1}{2}", actors++, has_faction ? "" : "faction: b, ", change.substr(2));
  }
  return overrides;
}

Played duel(const Overrides& overrides) { return Played(load(kDuel, duel_overrides(overrides))); }

std::string pane_at(double z, double height) {
  return fmt::format("#{{box: {{size: [6, {}, 0.05]}}, position: [0, {}, {}]}}", height, height / 2, z + 0.025);
}

std::vector<ActorIndex> targets_of(const Played& played, EventKind kind) {
  std::vector<ActorIndex> targets;
  for (const Event& event : played.all(kind)) targets.push_back(event.target);
  return targets;
}

std::vector<Refusal> refusals_of(const Played& played) {
  std::vector<Refusal> reasons;
  for (const Event& event : played.all(EventKind::rejected)) reasons.push_back(event.reason);
  return reasons;
}

}  // namespace ghostrun::test
