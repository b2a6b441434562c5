#include "settings/common_items.h"

#include <gtest/gtest.h>

#include "core/random.h"

namespace ghostrun::test {
namespace {

using Items = std::vector<std::string>;

// By the textbook's table.
std::size_t longest_common(const Items& before, const Items& after) {
  std::vector table(before.size() + 1, std::vector<std::size_t>(after.size() + 1));
  for (std::size_t row = 0; row < before.size(); ++row) {
    for (std::size_t column = 0; column < after.size(); ++column) {
      table[row + 1][column + 1] = before[row] == after[column]
                                       ? table[row][column] + 1
                                       : std::max(table[row][column + 1], table[row + 1][column]);
    }
  }
  return table.back().back();
}

TEST(CommonItems, AreALongestCommonSubsequence) {
  Random random{1};
  for (int trial = 0; trial < 500; ++trial) {
    std::array<Items, 2> lists;
    for (Items& list : lists) {
      list.resize(random.below(14));
      for (std::string& item : list) item = std::to_string(random.below(5));
    }
    const auto common = common_items(lists[0], lists[1]);
    ASSERT_EQ(common.size(), longest_common(lists[0], lists[1])) << trial;
    for (std::size_t index = 0; index < common.size(); ++index) {
      const auto [old_place, new_place] = common[index];
      ASSERT_EQ(lists[0].at(old_place), lists[1].at(new_place));
      ASSERT_TRUE(index == 0 || (common[index - 1].first < old_place && common[index - 1].second < new_place));
    }
  }
}

TEST(CommonItems, VeryManyCopiesAreAllKept) {
  Items before(20'000, "a");
  Items after = before;
  before.front() = after.back() = "b";
  EXPECT_EQ(common_items(before, after).size(), 19'999U);
}

}  // namespace
}  // namespace ghostrun::test
