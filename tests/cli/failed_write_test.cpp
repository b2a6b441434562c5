#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>

#include "support/project.h"

namespace ghostrun::test {
namespace {

using testing::HasSubstr;

// Each writes over a file in `out`, or over the golden.
constexpr std::array kWriters{"bless --set actors.hero.yaw=1",
                              "check --json out/old",
                              "check --junit out/old",
                              "check --markdown out/old",
                              "check --html out/old",
                              "run scenarios/jump_the_gap.yaml --format csv -o out/old",
                              "view scenarios/jump_the_gap.yaml -o out/old",
                              "sweep scenarios/jump_the_gap.yaml --vary seed=1,2 -o out/old",
                              "explore scenarios/jump_the_gap.yaml --ticks 500 -o out",
                              "import unity Assets/a.unity -o out/old"};

class FailedWrite : public testing::Test, protected Project {
 protected:
  void SetUp() override {
    must("ghostrun init .");
    write("Assets/a.unity", "%YAML 1.1\n--- !u!1 &1\nGameObject: {m_Name: a}\n");
    write("out/old", "old");
    write("out/map.svg", "old");
  }

  [[nodiscard]] std::string all_files() const { return shell("find . -type f -exec cksum {} + | sort").out; }

  // `prefix` starts each command. Its errors go through a pipe, which no limit on files can stop.
  void expect_refusals(const std::string& prefix, const std::string& reason) const {
    const std::string before = all_files();
    for (const char* command : kWriters) {
      const Reply reply = shell(fmt::format("{{ ({} {}); echo \"exit $?\"; }} 2>&1 | cat", prefix, command));
      EXPECT_THAT(reply.out, testing::AllOf(HasSubstr("cannot write '"), HasSubstr(reason), HasSubstr("exit 2\n")))
          << command;
      EXPECT_EQ(all_files(), before) << command;
    }
  }
};

TEST_F(FailedWrite, WithNoRoomEveryFileStaysAsItWas) { expect_refusals("ulimit -f 0; ghostrun", "File too large"); }

TEST_F(FailedWrite, InAReadOnlyFolderEveryFileStaysAsItWas) {
  // Root may write anywhere, unless it gives that up.
  const std::string user = shell("id -u").out == "0\n" ? "setpriv --bounding-set=-dac_override " : "";
  must("chmod a-w out golden");
  if (shell(user + "true && ! " + user + "touch out/new").status != 0) GTEST_SKIP() << "no folder is read-only here";
  expect_refusals(user + "ghostrun", "Permission denied");
  must("chmod u+w out golden");
}

TEST_F(FailedWrite, AnInitThatFailsCanBeTriedAgain) {
  EXPECT_EQ(shell("ulimit -f 4; ghostrun init game").status, 2);
  EXPECT_EQ(ghostrun("init game").status, 0);
}

TEST_F(FailedWrite, AnUnreadableFolderOfGoldensIsNamedAndTheRestStillRuns) {
  const std::string user = shell("id -u").out == "0\n" ? "setpriv --bounding-set=-dac_override,-dac_read_search " : "";
  must("mkdir -m 0 golden/locked");
  if (shell(user + "true && ! " + user + "ls golden/locked").status != 0) GTEST_SKIP() << "no folder is locked here";
  const Reply reply = shell(user + "ghostrun check");
  EXPECT_EQ(reply.status, 2);
  EXPECT_THAT(reply.err, HasSubstr("cannot read 'golden/locked': Permission denied"));
  EXPECT_THAT(reply.out, HasSubstr("1 passed"));
  must("chmod u+rwx golden/locked");
}

TEST_F(FailedWrite, AClosedPipeOrAFullDeviceIsAnErrorAndLosesNoGolden) {
  const std::string golden = read("golden/jump_the_gap.trace");
  must("mkfifo pipe");
  for (const char* command : {"bless", "check", "check --json -", "run scenarios/jump_the_gap.yaml --format csv",
                              "explore scenarios/jump_the_gap.yaml --ticks 500 -o out",
                              "import unity Assets/a.unity -o -", "schema", "--help"}) {
    // The pipe's only reader is closed before the command starts.
    for (const auto& [output, reason] :
         {std::pair{"3<>pipe >pipe 3<&-", "Broken pipe"}, {">/dev/full", "No space left on device"}}) {
      const Reply reply = ghostrun(fmt::format("{} {}", command, output));
      EXPECT_EQ(reply.status, 2) << command;
      EXPECT_THAT(reply.err, HasSubstr(fmt::format("cannot write to standard output: {}", reason))) << command;
    }
  }
  EXPECT_EQ(read("golden/jump_the_gap.trace"), golden);
  EXPECT_EQ(shell("find . -name '*.draft'").out, "");
}

}  // namespace
}  // namespace ghostrun::test
