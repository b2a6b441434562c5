#pragma once

#include "movement/motor/motor_config.h"
#include "movement/step.h"

// The velocity that a motor aims for.
namespace ghostrun {

// The stick scaled by the speed limits, which form half an ellipse ahead and another behind.
Vec3 run_velocity(const MovementConfig& config, Vec3 stick, double yaw);

// The factor on top speed for the angle at which it last climbed or descended.
double slope_factor(const MovementConfig& config, Vec3 last_velocity);

Vec3 slide_velocity(const SlidingConfig& config, Vec3 stick, Vec3 ground_normal);

// Tilted to lie in the ground, with the same heading and speed.
Vec3 along_ground(Vec3 velocity, Vec3 ground_normal);

// The stick that walks to a point and brakes in time to stop there.
Vec3 stick_toward(const MovementConfig& config, const Body& body, Vec3 destination, double dt);

}  // namespace ghostrun
