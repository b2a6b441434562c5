#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

#include "core/diagnostic.h"
#include "core/digest.h"
#include "core/field.h"
#include "core/pose.h"
#include "core/text.h"
#include "core/tick.h"

namespace ghostrun::test {
namespace {

using testing::HasSubstr;

TEST(Trig, AgreesWithLibmAndIsExactOnTheAxes) {
  for (int tenths = -7300; tenths < 7300; tenths += 7) {
    const double degrees = tenths / 10.0;
    EXPECT_NEAR(sin_cos(degrees).sin, std::sin(degrees * std::numbers::pi / 180), 1e-14);
    EXPECT_NEAR(sin_cos(degrees).cos, std::cos(degrees * std::numbers::pi / 180), 1e-14);
    EXPECT_NEAR(degrees_apart(arc_tan(sin_cos(degrees).sin, sin_cos(degrees).cos), degrees), 0, 1e-11);
  }
  EXPECT_EQ(sin_cos(90).cos, 0);
  EXPECT_EQ(sin_cos(-180).sin, 0);
  EXPECT_NEAR(arc_sin(0.5), 30, 1e-13);
}

TEST(Trig, AnglesWrapIntoAHalfOpenTurn) {
  EXPECT_EQ(wrap_degrees(-1e-20), 0);
  EXPECT_EQ(wrap_degrees(720), 0);
  EXPECT_EQ(wrap_degrees(-90), 270);
  EXPECT_EQ(degrees_apart(359, 1), 2);
}

TEST(Rotation, FollowsUnitysAxesAndOrder) {
  EXPECT_EQ(yaw_rotation(90).forward, (Vec3{1, 0, 0}));
  EXPECT_EQ(euler_rotation({90, 0, 0}).forward, kDown);
  // Z takes right to up, X takes that to forward, and Y takes that to right.
  EXPECT_EQ(euler_rotation({90, 90, 90}).right, (Vec3{1, 0, 0}));
  EXPECT_EQ(euler_rotation({90, 0, 90}).right, (Vec3{0, 0, 1}));
}

TEST(Ticks, RoundingInATimeDoesNotMoveItsTick) {
  ASSERT_GT(0.14 * 50, 7);
  EXPECT_EQ(first_tick_from(0.14, 50), 7);
  EXPECT_EQ(first_tick_from(0.141, 50), 8);
  ASSERT_LT(0.58 * 50, 29);
  EXPECT_EQ(last_tick_until(0.58, 50), 29);
}

TEST(Text, NumbersAreDecimalFiniteAndWhole) {
  EXPECT_EQ(parse_number("010"), 10);
  EXPECT_EQ(parse_number("+.5e1"), 5);
  for (const char* text : {"", "1,5", "1 m", "nan", "inf", "1e999", "0x10", "+-1"})
    EXPECT_FALSE(parse_number(text)) << text;
  EXPECT_EQ(rounded_text(-1e-9, 5), "0");
  EXPECT_EQ(rounded_text(100, 5), "100");
  EXPECT_EQ(rounded_text(1.234567, 5), "1.23457");
}

TEST(Text, ASuggestionIsTheNearestSpelling) {
  const std::vector<std::string_view> known{"base_height", "extra_height"};
  EXPECT_EQ(suggest("base_hieght", known), "did you mean 'base_height'?");
  EXPECT_EQ(suggest("ExtraHeight", known), "did you mean 'extra_height'?");
  EXPECT_THAT(suggest("zzz", known), HasSubstr("one of: base_height, extra_height"));
}

TEST(Digest, SeesOneBitAnywhereButNotTheSignOfZero) {
  const auto digest = [](int place, double value) {
    Digest all;
    for (int index = 0; index < 2000; ++index) all.add(index == place ? value : 0.0);
    return all.text();
  };
  for (const int place : {0, 511, 512, 1999}) EXPECT_NE(digest(place, 5e-324), digest(place, 0));
  EXPECT_EQ(digest(3, -0.0), digest(3, 0));
}

struct Incomplete {
  double listed = 0;
  std::optional<double> forgotten;
};

[[maybe_unused]] constexpr auto fields(Of<Incomplete> /*tag*/) {
  return std::tuple{Field{"listed", &Incomplete::listed, ""}};
}

TEST(FieldTable, AMemberWithoutARowIsNoticed) { EXPECT_FALSE(every_member_has_a_field<Incomplete>()); }

}  // namespace
}  // namespace ghostrun::test
