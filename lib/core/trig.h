#pragma once

// Trigonometry that gives the same bits on every processor, which libm does not. Angles are in degrees.
namespace ghostrun {

inline constexpr double kRadiansPerDegree = 0.017453292519943295;

struct SinCos {
  double sin = 0;
  double cos = 1;
};

// Exact at multiples of 90 degrees, so that a quarter turn leaves a box aligned with the axes.
SinCos sin_cos(double degrees);
double arc_sin(double sine);
double arc_tan(double y, double x);

// Into [0, 360).
double wrap_degrees(double degrees);
// The shorter way round the circle, in [0, 180].
double degrees_apart(double a, double b);

}  // namespace ghostrun
