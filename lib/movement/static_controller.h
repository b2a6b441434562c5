#pragma once

#include <string_view>

#include "core/field.h"
#include "core/quirks.h"
#include "movement/step.h"

namespace ghostrun {

struct StaticConfig {
  static constexpr std::string_view kType = "static";
  double radius = 0.5;
  double height = 2;
  bool operator==(const StaticConfig&) const = default;
};

constexpr auto fields(Of<StaticConfig> /*tag*/) {
  using C = StaticConfig;
  return std::tuple{
      Field{"radius", &C::radius, Unit::metres, at_least(0.001), "Of the capsule."},
      Field{"height", &C::height, Unit::metres, above(0), "Tip to tip. Never less than a sphere."},
  };
}

// A capsule that stays where it is put. It also shows the least that a controller provides.
class StaticController {
 public:
  struct State {
    bool operator==(const State&) const = default;
  };

  StaticController(const StaticConfig& config, Quirks /*quirks*/) : config_(config) {}

  [[nodiscard]] Capsule capsule() const { return {{}, config_.radius, std::max(config_.height, 2 * config_.radius)}; }
  static void start(Body& /*body*/, State& /*state*/, const Step& /*step*/) {}
  static void fixed_step(Body& /*body*/, State& /*state*/, const Command& /*command*/, const Step& /*step*/) {}
  static bool uses_frames() { return false; }
  static void frame(Body& /*body*/, State& /*state*/, const Command& /*command*/, const Step& /*step*/) {}
  static void set_velocity(Body& /*body*/, State& /*state*/, Vec3 /*velocity*/, const Step& /*step*/) {}
  // Ends its walking at once, without a word to the trace.
  static void stop(Body& /*body*/, State& /*state*/) {}
  // `velocity` is horizontal.
  static void knock_back(Body& /*body*/, State& /*state*/, Vec3 /*velocity*/, const Step& /*step*/) {}
  static void teleported(State& /*state*/) {}
  static bool has_arrived(const Body& /*body*/, Vec3 /*destination*/) { return true; }
  static Stance stance(const State& /*state*/) { return {}; }

 private:
  StaticConfig config_;
};

}  // namespace ghostrun
