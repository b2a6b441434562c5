#include <gtest/gtest.h>

#include "files/read_file.h"
#include "files/table.h"
#include "support/project.h"
#include "support/references.h"

namespace ghostrun::test {
namespace {

class ReferenceTrace : public testing::TestWithParam<Reference> {};

TEST_P(ReferenceTrace, IsMet) {
  const double tolerance = GetParam().tolerance;
  const Played played(load_file(GetParam().scenario()));
  Table reference = Table::from_csv(read_text(GetParam().trace()), GetParam().trace());
  ASSERT_EQ(reference.rows().size(), played.last_tick() + 1);

  std::vector<std::pair<Tick, std::string>> expected_events;
  for (const Table::Row& row : reference.rows()) {
    const auto tick = static_cast<Tick>(reference.moment(row));
    const auto cell = [&](const char* column) { return reference.number(row, reference.find(column).value()).value(); };
    // Tighter than the index asks: the worst case is 0.6 mm off, and should stay so.
    ASSERT_LE(length(played.position(tick) - Vec3{cell("x"), cell("y"), cell("z")}), std::min(tolerance, 0.001))
        << tick;
    ASSERT_LE(degrees_apart(played.at(tick, "yaw"), cell("yaw")), 0.01) << tick;
    for (const char* column : {"vx", "vy", "vz"}) ASSERT_NEAR(played.at(tick, column), cell(column), 0.02) << tick;
    for (const char* column : {"grounded", "jumping"}) ASSERT_EQ(played.at(tick, column), cell(column)) << tick;
    if (const std::string_view event = reference.cell(row, reference.columns().size() - 1); !event.empty())
      expected_events.emplace_back(tick, event);
  }

  std::vector<std::pair<Tick, std::string>> events;
  for (const Event& event : played.events()) {
    if (event.kind != EventKind::external_velocity) events.emplace_back(event.tick, name_of(event.kind));
  }
  EXPECT_EQ(events, expected_events);
}

INSTANTIATE_TEST_SUITE_P(Motor, ReferenceTrace, testing::ValuesIn(references_in("tests/reference")),
                         [](const auto& test) { return test.param.name; });

TEST(ReferenceTraces, AllAreListed) {
  EXPECT_EQ(references_in("tests/reference").size(), 36U);
  EXPECT_EQ(source_files("tests/reference", ".yaml").size(), 36U);
}

}  // namespace
}  // namespace ghostrun::test
