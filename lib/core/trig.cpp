#include "core/trig.h"

#include <sleef.h>

#include <algorithm>
#include <cmath>

namespace ghostrun {

SinCos sin_cos(double degrees) {
  const double wrapped = wrap_degrees(degrees);
  if (!std::isfinite(wrapped)) return {wrapped, wrapped};
  const int quadrant = static_cast<int>((wrapped + 45) / 90);
  const double rest = wrapped - 90.0 * quadrant;
  SinCos near_axis;
  if (rest != 0) {
    const Sleef_double_2 both = Sleef_cinz_sincosd1_u10purec(rest * kRadiansPerDegree);
    near_axis = {both.x, both.y};
  }
  switch (quadrant % 4) {
    case 0: return near_axis;
    case 1: return {near_axis.cos, -near_axis.sin};
    case 2: return {-near_axis.sin, -near_axis.cos};
    default: return {-near_axis.cos, near_axis.sin};
  }
}

double arc_sin(double sine) {
  if (sine == 0) return 0;
  return Sleef_cinz_asind1_u10purec(std::clamp(sine, -1.0, 1.0)) / kRadiansPerDegree;
}

double arc_tan(double y, double x) {
  if (y == 0 && x >= 0) return 0;
  return Sleef_cinz_atan2d1_u10purec(y, x) / kRadiansPerDegree;
}

double wrap_degrees(double degrees) {
  if (degrees >= 0 && degrees < 360) return degrees;
  const double rest = std::fmod(degrees, 360.0);  // Exact by definition, so portable.
  const double wrapped = rest < 0 ? rest + 360 : rest;
  return wrapped == 360 ? 0 : wrapped;
}

double degrees_apart(double a, double b) {
  const double apart = wrap_degrees(std::abs(a - b));
  return std::min(apart, 360 - apart);
}

}  // namespace ghostrun
