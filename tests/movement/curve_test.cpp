#include "movement/curve.h"

#include <gtest/gtest.h>

#include "core/random.h"

namespace ghostrun::test {
namespace {

TEST(Curve, WhereItIsCalledLevelItGivesTheFirstValueToTheBit) {
  Random random{4};
  int level = 0;
  for (int trial = 0; trial < 2000; ++trial) {
    const auto seldom = [&] { return random.below(5) == 0 ? random.between(-1, 1) : 0; };
    std::vector<CurveKey> keys;
    for (const double time : {-90, -30, 0, 30, 90}) {
      if (keys.empty() || random.below(2) == 0) keys.push_back({time, 0.7 + seldom(), seldom(), seldom()});
    }
    if (!is_level_until(keys, 0)) continue;
    ++level;
    for (int time = -100; time <= 0; ++time) ASSERT_EQ(evaluate(keys, time), keys.front().value) << trial;
  }
  EXPECT_GT(level, 200);
  EXPECT_LT(level, 1800);
}

}  // namespace
}  // namespace ghostrun::test
