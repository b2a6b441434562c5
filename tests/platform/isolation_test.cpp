#include "platform/isolation.h"

#include <gtest/gtest.h>

#include <chrono>
#include <csignal>
#include <thread>
#include <vector>

#include "core/diagnostic.h"
#include "platform/system.h"

namespace ghostrun::test {
namespace {

using platform::Allowance;
using platform::decode_in_isolation;

class Isolation : public testing::Test {
 protected:
  void SetUp() override {
    if (!platform::kCanIsolate) GTEST_SKIP() << "under this sanitizer, nothing is isolated";
  }
};

TEST_F(Isolation, AnyBytesComeBackFromAnotherProcess) {
  const int host = platform::process_id();
  for (const std::string& bytes : {std::string(), std::string(".R\0D", 4), std::string(1'000'000, '.')}) {
    EXPECT_EQ(decode_in_isolation("a", [&](const Allowance&) { return platform::process_id() != host ? bytes : "?"; }),
              bytes);
  }
}

TEST_F(Isolation, ARefusalIsThrownOn) {
  EXPECT_THROW(decode_in_isolation("a", [](const Allowance&) -> std::string { throw InputError({}, "no", "mend it"); }),
               InputError);
}

TEST_F(Isolation, ACrashOrEndlessGrowthGivesNothing) {
  EXPECT_FALSE(decode_in_isolation("a", [](const Allowance&) -> std::string { std::abort(); }));
  EXPECT_FALSE(decode_in_isolation("a", [](const Allowance&) {
    std::vector<std::string> hoard(2000);
    for (std::string& megabyte : hoard) megabyte.resize(1'000'000, 'a');
    return hoard.back();
  }));
}

TEST_F(Isolation, WorkThatIsStuckInTheOtherProcessIsDoneInThisOne) {
  const auto stuck_elsewhere = [host = platform::process_id()](const Allowance&) {
    if (platform::process_id() != host) std::this_thread::sleep_for(std::chrono::hours(1));
    return std::string("done");
  };
  EXPECT_EQ(decode_in_isolation("a", stuck_elsewhere, 20), "done");
}

TEST_F(Isolation, AHostMayReapItsOwnChildren) {
  const auto before = std::signal(SIGCHLD, SIG_IGN);
  EXPECT_EQ(decode_in_isolation("a", [](const Allowance&) { return "done"; }), "done");
  EXPECT_FALSE(decode_in_isolation("a", [](const Allowance&) -> std::string { std::abort(); }));
  std::signal(SIGCHLD, before);
}

}  // namespace
}  // namespace ghostrun::test
