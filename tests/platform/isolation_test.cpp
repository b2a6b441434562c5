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

// The path is the number of the process that asked.
std::string this_host() { return std::to_string(platform::process_id()); }
bool is_elsewhere(const std::string& host) { return host != this_host(); }

std::string echo(const std::string& host, std::string_view bytes, const Allowance& /*allow*/) {
  return is_elsewhere(host) ? std::string(bytes) : "?";
}

std::string crash(const std::string& /*host*/, std::string_view /*bytes*/, const Allowance& /*allow*/) { std::abort(); }

TEST_F(Isolation, AnyBytesComeBackFromAnotherProcess) {
  for (const std::string& bytes : {std::string(), std::string(".R\0D", 4), std::string(1'000'000, '.')})
    EXPECT_EQ(decode_in_isolation(echo, this_host(), bytes), bytes);
}

TEST_F(Isolation, ARefusalIsThrownOn) {
  const auto refuse = [](const std::string&, std::string_view, const Allowance&) -> std::string {
    throw InputError({}, "no", "mend it");
  };
  EXPECT_THROW(decode_in_isolation(refuse, "a", ""), InputError);
}

TEST_F(Isolation, ACrashOrEndlessGrowthGivesNothing) {
  EXPECT_FALSE(decode_in_isolation(crash, "a", ""));
  const auto grow = [](const std::string&, std::string_view, const Allowance&) {
    std::vector<std::string> hoard(2000);
    for (std::string& megabyte : hoard) megabyte.resize(1'000'000, 'a');
    return hoard.back();
  };
  EXPECT_FALSE(decode_in_isolation(grow, "a", ""));
}

TEST_F(Isolation, WorkThatIsStuckInTheOtherProcessIsDoneInThisOne) {
  const auto stuck_elsewhere = [](const std::string& host, std::string_view, const Allowance&) {
    if (is_elsewhere(host)) std::this_thread::sleep_for(std::chrono::hours(1));
    return std::string("done");
  };
  EXPECT_EQ(decode_in_isolation(stuck_elsewhere, this_host(), "", 20), "done");
}

TEST_F(Isolation, AHostMayReapItsOwnChildren) {
  const auto before = std::signal(SIGCHLD, SIG_IGN);
  EXPECT_EQ(decode_in_isolation(echo, this_host(), "done"), "done");
  EXPECT_FALSE(decode_in_isolation(crash, "a", ""));
  std::signal(SIGCHLD, before);
}

}  // namespace
}  // namespace ghostrun::test
