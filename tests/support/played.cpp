#include "support/played.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "files/read_file.h"
#include "trace/recorder.h"

namespace ghostrun::test {
namespace {

Scenario load_as(std::string text, const std::string& path, Overrides overrides) {
  for (std::string& change : overrides) {
    if (change.starts_with("motor.")) change.replace(0, 5, "hero.controller");
    if (change.starts_with("hero.")) change.insert(0, "actors.");
  }
  LoadContext context(LoadOptions{});
  return load_scenario_text(std::move(text), path, overrides, context);
}

}  // namespace

Scenario load(std::string_view yaml, const Overrides& overrides) {
  return load_as(std::string(yaml), "test.yaml", overrides);
}

Scenario load_file(const std::string& path, const Overrides& overrides) {
  return load_as(read_text(path), path, overrides);
}

Diagnostics errors_of(std::string_view yaml, const Overrides& overrides) {
  try {
    load(yaml, overrides);
    return {};
  } catch (const InputError& error) {
    return error.diagnostics();
  }
}

Played::Played(Scenario scenario) : scenario_(std::move(scenario)), layouts_(layouts_of(*scenario_.model)) {
  outcome_ = run(scenario_, {this});
}

void Played::observe(const Moment& moment) {
  values_.emplace_back(moment.values.begin(), moment.values.end());
  projectiles_.emplace_back(moment.projectiles.begin(), moment.projectiles.end());
  events_.insert(events_.end(), moment.events.begin(), moment.events.end());
}

double Played::at(Tick tick, std::string_view column, ActorIndex actor) const {
  return values_.at(static_cast<std::size_t>(tick)).at(actor).at(layouts_.at(actor).find(column).value());
}

Vec3 Played::position(Tick tick, ActorIndex actor) const {
  return {at(tick, "x", actor), at(tick, "y", actor), at(tick, "z", actor)};
}

std::vector<double> Played::series(std::string_view column) const {
  std::vector<double> values;
  for (Tick tick = 0; tick <= last_tick(); ++tick) values.push_back(at(tick, column));
  return values;
}

double Played::most(std::string_view column) const { return std::ranges::max(series(column)); }
double Played::least(std::string_view column) const { return std::ranges::min(series(column)); }

Events Played::all(EventKind kind) const {
  Events found = events_;
  std::erase_if(found, [&](const Event& event) { return event.kind != kind; });
  return found;
}

std::vector<Tick> Played::ticks_of(EventKind kind) const {
  std::vector<Tick> ticks;
  for (const Event& event : all(kind)) ticks.push_back(event.tick);
  return ticks;
}

std::string hash_of(const Scenario& scenario) {
  RunDigest digest(*scenario.model);
  run(scenario, {&digest});
  return digest.text();
}

std::string digest_of_the_rest(Runner& runner, const Scenario& scenario) {
  RunDigest digest(*scenario.model);
  while (!runner.is_finished()) {
    runner.step();
    digest.observe(runner.moment());
  }
  return digest.text();
}

void expect_restores(const Scenario& scenario, const Scenario& loaded_again) {
  for (const double share : {0.0, 0.13, 0.37, 0.5, 0.81}) {
    Runner original(scenario);
    while (static_cast<double>(original.state().tick) < share * static_cast<double>(scenario.last_tick))
      original.step();
    const Snapshot snapshot = original.snapshot();
    const std::string expected = digest_of_the_rest(original, scenario);
    const Snapshot last = original.snapshot();

    Runner fresh(loaded_again);
    for (Runner* runner : {&fresh, &original}) {
      runner->restore(snapshot);
      ASSERT_EQ(digest_of_the_rest(*runner, scenario), expected)
          << scenario.path << " from tick " << snapshot.state.tick;
      // What scripts hold is behind pointers, and shows only in what they do.
      ASSERT_TRUE((last.state.scene.foreign || runner->state() == last.state) &&
                  runner->snapshot().invariant_states == last.invariant_states)
          << scenario.path << " from tick " << snapshot.state.tick;
    }
  }
}

std::string random_input(Random& random, double seconds, double throw_speed) {
  std::string items;
  double time = 0;
  while (time < seconds) {
    const SinCos heading = sin_cos(random.between(0, 360));
    const double push = random.below(4) == 0 ? random.between(0, 1) : 1;
    items += fmt::format("{{at: {}, move: [{}, {}]}},", time, heading.sin * push, heading.cos * push);
    if (random.below(2) == 0)
      items += fmt::format("{{at: {}, for: {}, jump: true}},", time + 0.1, random.between(0, 0.4));
    if (random.below(5) == 0) items += fmt::format("{{at: {}, for: 0.8, crouch: true}},", time);
    if (throw_speed > 0 && random.below(4) == 0) {
      const Vec3 velocity = Vec3{heading.cos, random.between(-1, 1), heading.sin} * random.between(0, throw_speed);
      items += fmt::format("{{at: {}, set_velocity: [{}, {}, {}]}},", time, velocity.x, velocity.y, velocity.z);
    }
    time += random.between(0.2, 1.5);
  }
  return "[" + items + "]";
}

}  // namespace ghostrun::test
