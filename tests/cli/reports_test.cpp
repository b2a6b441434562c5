#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <filesystem>

#include "files/read_file.h"
#include "support/project.h"

namespace ghostrun::test {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

// The starter project, with its one scenario copied.
class Reports : public testing::Test, protected Project {
 protected:
  static constexpr const char* kTweak = " --set actors.hero.controller.jumping.base_height=1.1";

  void make_suite(int size) const {
    must(
        fmt::format("ghostrun init && for n in $(seq 2 {}); do cp scenarios/jump_the_gap.yaml scenarios/s$n.yaml; "
                    "done; ghostrun bless",
                    size));
  }
  [[nodiscard]] nlohmann::json json(const std::string& file) const { return nlohmann::json::parse(read(file)); }

  // Every name, id and description is hostile to some format.
  void make_hostile_failure() const {
    const std::string text = R"("::error </script> ]]> | \u0001 \u009b ##[error] 汉字 {{data}} <b> @all")";
    write("scenarios/=a|<b>,汉.yaml",
          fmt::format(
              "duration: 1\ndescription: {0}\nactors:\n  - id: {0}\n    controller: {{type: motor}}\n    yaw: 1\n",
              text));
    must("ghostrun bless && sed -i 's/yaw: 1/yaw: 2/' scenarios/*.yaml");
  }
};

TEST_F(Reports, OneTweakThatBreaksManyIsOneParagraph) {
  make_suite(40);
  const Reply reply = ghostrun(std::string("check") + kTweak);
  EXPECT_THAT(reply.out, StartsWith("40 scenarios, one cause: actors.hero.controller.jumping.base_height 1 → 1.1\n"));
  EXPECT_LT(split_lines(reply.out).size(), 40U);
  EXPECT_EQ(shell(std::string("ghostrun check -v") + kTweak + " | grep -c 'first divergence'").out, "40\n");
}

TEST_F(Reports, ShardsCoverEachScenarioOnceAndMergeToTheWholeReport) {
  make_suite(5);
  must(
      "echo 'duraton: 1' >scenarios/bad.yaml; cp golden/s2.trace golden/old.trace; sed -i 's/at: 0.7/at: 0.72/' "
      "scenarios/s3.yaml");
  EXPECT_EQ(ghostrun("check --json whole.json --junit whole.xml").status, 2);
  must("for n in 1 2 3 4 5 6 7; do ghostrun check --shard $n/7 --json part$n.json; done");
  EXPECT_EQ(ghostrun("merge part*.json --json merged.json --junit merged.xml").status, 2);
  EXPECT_EQ(read("merged.json"), read("whole.json"));
  EXPECT_EQ(read("merged.xml"), read("whole.xml"));
  EXPECT_EQ(json("merged.json")["scenarios"].size(), 6U);
  EXPECT_EQ(json("merged.json")["scenarios"][3]["causes"].dump(), R"(["actors.hero.input[1]"])");
}

TEST_F(Reports, MergingFailsWithAShardMissingAndRefusesStrangers) {
  make_suite(3);
  must("for n in 1 2 3; do ghostrun check --shard $n/3 --json $n.json; done; ghostrun merge 3.json 1.json 2.json");
  const Reply missing = ghostrun("merge 1.json 3.json --json again.json");
  EXPECT_EQ(missing.status, 1);
  EXPECT_THAT(missing.out, HasSubstr("shard 2: its report is missing"));
  EXPECT_EQ(ghostrun("merge again.json").status, 1);
  must("ghostrun check --shard 2/3 --filter 's*' --json other.json; head -c 300 2.json >cut.json");
  for (const char* files :
       {"1.json 1.json 2.json 3.json", "1.json other.json 3.json", "1.json cut.json 3.json", "1.json again.json"}) {
    EXPECT_EQ(ghostrun(fmt::format("merge {}", files)).status, 2) << files;
  }
  for (const char* shard : {"0/3", "4/3", "1", "a/b", "1.5/2"})
    EXPECT_EQ(ghostrun(fmt::format("check --shard {}", shard)).status, 2) << shard;
  EXPECT_EQ(ghostrun("check --shard 1/2 --tag none").status, 1);
}

TEST_F(Reports, AShardIsStaleOnceAnythingBehindItHasChanged) {
  make_suite(1);
  write("scenarios/second.yaml",
        "{include: _own.yaml, level: [{mesh: {file: a.obj}}], actors: [{id: a, input_log: a.csv}]}\n");
  write("scenarios/_own.yaml", "duration: 1\n");
  write("scenarios/a.obj", "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n");
  write("scenarios/a.csv", "time,yaw\n0,1\n");
  must("ghostrun bless && ghostrun check --shard 2/2 --json 2.json");
  // In a copy, so that where the checkout lies is seen not to matter.
  const auto merge_after = [&](const std::string& change) {
    return shell("rm -rf copy; mkdir copy; cp -r scenarios golden copy; (cd copy; " + change +
                 "; ghostrun check --shard 1/2 --json ../1.json); ghostrun merge 1.json 2.json");
  };
  EXPECT_EQ(merge_after("echo '# why' >>scenarios/second.yaml; sed -i 's/$/\\r/' scenarios/* golden/*").status, 0);
  for (const char* change :
       {"sed -i 's/id: a/id: b/' scenarios/second.yaml", "echo '[' >scenarios/second.yaml",
        "echo 'seed: 2' >>scenarios/_own.yaml", "sed -i 's/v 1/v 2/' scenarios/a.obj", "echo 0.5,9 >>scenarios/a.csv",
        "sed -i 's/^ticks 50/ticks 51/' golden/second.trace", "rm golden/second.trace", "touch golden/old.trace"}) {
    const Reply reply = merge_after(change);
    EXPECT_EQ(reply.status, 2) << change;
    EXPECT_THAT(reply.err, HasSubstr("is stale")) << change;
  }
}

TEST_F(Reports, ATagOrAFilterThatMatchesNothingIsNamed) {
  make_suite(2);
  must("echo 'tags: [smoke]' >>scenarios/s2.yaml; echo 'tags: [combat]' >>scenarios/jump_the_gap.yaml");
  for (const char* command : {"check", "bless", "validate"}) {
    const Reply reply = ghostrun(fmt::format("{} --tag smoke --tag Combat", command));
    EXPECT_EQ(reply.status, 0);
    EXPECT_EQ(reply.err, "ghostrun: warning: --tag 'Combat' matches no scenario\nhelp: did you mean 'combat'?\n");
    EXPECT_THAT(ghostrun(fmt::format("{} --filter 's*' --filter 'Jump*'", command)).err,
                AllOf(HasSubstr("--filter 'Jump*' matches no"), Not(HasSubstr("'s*'"))));
  }
  EXPECT_EQ(ghostrun("check --tag smoke --tag combat --filter '*' --shard 2/2").err, "");
  must("ghostrun check --tag smoke --tag Combat --shard 1/1 --json 1.json");
  EXPECT_THAT(ghostrun("merge 1.json --markdown r.md").err, HasSubstr("'Combat'"));
  EXPECT_THAT(read("r.md"), HasSubstr("'Combat'"));
}

TEST_F(Reports, ANumberOutOfRangeInAReportIsRefused) {
  for (const char* number : {"1e38", "-1e308", "4294967296", "-1"}) {
    for (const char* form :
         {R"("remarks": [{"file": "a", "line": N, "message": ""}])", R"("divergence": {"tick": N})"}) {
      write("a.json",
            R"({"version": 1, "scenarios": [{"name": "a", "status": "passed", )" + replaced(form, "N", number) + "}]}");
      EXPECT_THAT(ghostrun("merge a.json").err, HasSubstr("is not a tick, a line or a shard")) << form;
    }
  }
}

TEST_F(Reports, UsersTextStaysText) {
  make_hostile_failure();
  const Reply reply = shell(
      "GITHUB_ACTIONS=true GITHUB_WORKSPACE=\"$PWD/..\" ghostrun check --json r.json --junit r.xml --markdown r.md "
      "--html r.html");
  const std::vector<std::string_view> lines = split_lines(reply.out);
  EXPECT_THAT(std::string(lines.front()), StartsWith("::error file=work/scenarios/=a|<b>%2C汉.yaml,line=6,title="));
  for (const std::string_view line : std::span(lines).subspan(1))
    EXPECT_FALSE(line.substr(std::min(line.find_first_not_of(' '), line.size())).starts_with("::")) << line;
  EXPECT_THAT(reply.out, AllOf(Not(HasSubstr("\x01")), Not(HasSubstr("\u009b")), Not(HasSubstr("##["))));

  EXPECT_THAT(json("r.json")["scenarios"][0]["description"].get<std::string>(),
              StartsWith("::error </script> ]]> | \x01"));
  for (const char* file : {"r.json", "r.md"})
    EXPECT_THAT(read(file), AllOf(Not(HasSubstr("<")), HasSubstr("汉字"))) << file;
  EXPECT_THAT(read("r.md"), AllOf(HasSubstr("| =a\\|&lt;b&gt;,汉 | 0 |"), Not(HasSubstr("@all"))));
  EXPECT_THAT(read("r.html"), AllOf(Not(HasSubstr("error </script>")), HasSubstr("\\u003c/script> ]]>")));
  EXPECT_EQ(shell("xmllint --xpath 'string(//testcase/@name)' r.xml").out, "=a|<b>,汉\n");
  EXPECT_THAT(shell("xmllint --xpath 'string(//failure)' r.xml").out, HasSubstr("</script> ]]> | \\x01"));
}

TEST_F(Reports, JUnitIsValidUnderJenkinsSchema) {
  const std::string schema = source_path("build/checkers/jenkins-junit.xsd");
  if (!std::filesystem::exists(schema)) GTEST_SKIP() << "'./dev test' fetches the schema, where there is npm";
  make_hostile_failure();
  must("ghostrun init && echo 'duraton: 1' >scenarios/bad.yaml && touch golden/old.trace");
  EXPECT_EQ(ghostrun("check --junit r.xml").status, 2);
  must("xmllint --noout --schema " + schema + " r.xml");
  EXPECT_EQ(
      shell("xmllint --xpath 'concat(count(//testcase), count(//failure), count(//error), //testsuite/@tests)' r.xml")
          .out,
      "4214\n");
}

TEST_F(Reports, NoMoreFailuresAreAnnotatedThanGitHubShows) {
  make_suite(12);
  const std::string command = std::string("GITHUB_ACTIONS=true ghostrun check") + kTweak;
  EXPECT_EQ(shell(command + " | grep -c '^::error'").out, "10\n");
  EXPECT_THAT(shell(command).out, HasSubstr("3 more failures are in the log"));
}

TEST_F(Reports, TheStartersWorkflowAndOurOwnPassActionlint) {
  const std::string actionlint = source_path("build/checkers/actionlint/bin/actionlint");
  if (!std::filesystem::exists(actionlint))
    GTEST_SKIP() << "'./dev test' fetches actionlint, where there is micromamba";
  must("ghostrun init");
  const Reply reply =
      shell(actionlint + " .github/workflows/ghostrun.yml " + source_path(".github/workflows/release.yml"));
  EXPECT_EQ(reply.status, 0) << reply.out;
}

TEST_F(Reports, CTestRunsEachScenarioAsATest) {
  make_suite(2);
  write("CMakeLists.txt", fmt::format("cmake_minimum_required(VERSION 3.25)\nproject(game "
                                      "NONE)\nenable_testing()\ninclude({})\nghostrun_add_scenarios(ARGS --strict)\n",
                                      source_path("cli/share/GhostrunScenarios.cmake")));
  must("cmake -S . -B out -G Ninja -DGHOSTRUN_EXECUTABLE=" GHOSTRUN_BINARY
       " && sed -i 's/at: 0.7/at: 0.72/' scenarios/s2.yaml");
  EXPECT_THAT(shell("ctest --test-dir out").out,
              AllOf(HasSubstr("1 tests failed out of 2"), HasSubstr("ghostrun.s2 (Failed)")));
}

TEST_F(Reports, ReviewWritesOnlyWhatIsAcceptedAndPruneOnlyOrphans) {
  make_suite(4);
  must("mkdir golden/gone && cp golden/s2.trace golden/gone/old.trace");
  const std::string old = read("golden/s2.trace");
  const Reply reply = shell(std::string(R"(printf 's\nwhat\na\n' | ghostrun bless --review --prune)") + kTweak);
  EXPECT_THAT(reply.out, AllOf(HasSubstr("base_height 1 → 1.1"), EndsWith("1 written, 0 unchanged, 3 skipped\n")));
  EXPECT_NE(read("golden/s2.trace"), old);
  EXPECT_EQ(read("golden/s3.trace"), old);
  must("ghostrun bless --prune --filter s2");
  EXPECT_TRUE(has("golden/gone/old.trace"));
  must("ghostrun bless --prune && ghostrun check");
  EXPECT_FALSE(has("golden/gone"));
}

TEST_F(Reports, WatchChecksAgainWhenAnIncludeChangesOrAScenarioAppears) {
  make_suite(1);
  const Reply reply =
      shell("timeout 60 " GHOSTRUN_BINARY
            " check --watch >log 2>&1 & "
            "see() { while kill -0 $! && ! grep -q \"$1\" log; do sleep 0.05; done; }; "
            "see '1 passed, 0 failed'; sed -i 's/base_height: 1/base_height: 1.1/' scenarios/_game.yaml; see '0 "
            "passed, 1 failed'; "
            "echo 'duration: 1' >new; mv new scenarios/new.yaml; see '0 passed, 2 failed'; kill $!; grep passed log");
  EXPECT_EQ(reply.out, "1 passed, 0 failed\n0 passed, 1 failed\n0 passed, 2 failed\n");
}

TEST_F(Reports, AViewOfAGoldenAloneHasItsLevel) {
  make_suite(1);
  must("mv golden/jump_the_gap.trace a.trace && rm -r scenarios && ghostrun view a.trace -o out/a.html");
  EXPECT_THAT(read("out/a.html"), HasSubstr(R"("name":"ledge")"));
}

}  // namespace
}  // namespace ghostrun::test
