#include "movement/motor/steering.h"

#include "core/pose.h"
#include "movement/unity_math.h"

namespace ghostrun {

Vec3 run_velocity(const MovementConfig& config, Vec3 stick, double yaw) {
  if (unity::is_zero(stick)) return {};
  const double sideways = config.max_sideways_speed;
  if (sideways == config.max_forward_speed && sideways == config.max_backwards_speed) return stick * sideways;

  const Rotation facing = yaw_rotation(yaw);
  const Vec3 local = inverse(facing) * stick;
  const double lengthways = local.z > 0 ? config.max_forward_speed : config.max_backwards_speed;
  // A limit of zero leaves no ellipse, only the other axis.
  if (sideways == 0 || lengthways == 0) return facing * Vec3{local.x * sideways, 0, local.z * lengthways};
  return stick * (length(local) / length({local.x / sideways, 0, local.z / lengthways}));
}

double slope_factor(const MovementConfig& config, Vec3 last_velocity) {
  // The stock curve is level downhill, where the angle then needs no working out.
  if (last_velocity.y <= 0 && is_level_until(config.slope_speed_curve, 0))
    return config.slope_speed_curve.front().value;
  return evaluate(config.slope_speed_curve, arc_sin(unity::normalized(last_velocity).y));
}

Vec3 slide_velocity(const SlidingConfig& config, Vec3 stick, Vec3 ground_normal) {
  const Vec3 downhill = unity::normalized(horizontal(ground_normal));
  const Vec3 with_slope = downhill * dot(stick, downhill);
  return (downhill + with_slope * config.speed_control + (stick - with_slope) * config.sideways_control) * config.speed;
}

Vec3 along_ground(Vec3 velocity, Vec3 ground_normal) {
  return unity::normalized(cross(cross(kUp, velocity), ground_normal)) * length(velocity);
}

Vec3 stick_toward(const MovementConfig& config, const Body& body, Vec3 destination, double dt) {
  const Vec3 offset = horizontal(destination - body.position);
  const Vec3 heading = unity::normalized(offset);
  const double top_speed = length(run_velocity(config, heading, body.yaw));
  if (top_speed == 0) return {};
  // Half the braking is kept in hand, and no step covers more than half of what is left.
  const double speed = std::min(std::sqrt(config.max_ground_acceleration * length(offset)), length(offset) / (2 * dt));
  return heading * std::min(speed / top_speed, 1.0);
}

}  // namespace ghostrun
