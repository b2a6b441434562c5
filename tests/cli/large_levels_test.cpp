#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "support/project.h"
#include "trace/trace_text.h"

namespace ghostrun::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;
using testing::StartsWith;

constexpr const char* kWall = "{id: wall, box: {size: [9, 3, 1]}, position: [0, 0, 3]}";

// Two scenarios on a level of 600 crates, of which every other has no id. One runs into a wall, and one away from it.
class LargeLevel : public testing::Test, protected Project {
 protected:
  void SetUp() override {
    std::string level = "level:\n  - {id: floor, box: {size: [900, 1, 900]}, position: [0, -0.5, 0]}\n";
    for (int crate = 0; crate < 600; ++crate) {
      level += fmt::format("  - {{{}box: {{size: [1, 1, 1]}}, position: [{}, 0, 50]}}\n",
                           crate % 2 == 0 ? fmt::format("id: 'crate = {}', ", crate) : "", crate);
      if (crate == 300) level += fmt::format("  - {}\n", kWall);
    }
    write("scenarios/_level.yaml", level);
    for (const auto& [name, way] : {std::pair{"toward", 1}, {"far/away", -1}}) {
      write(fmt::format("scenarios/{}.yaml", name),
            fmt::format("{{include: {}_level.yaml, duration: 1, actors: [{{id: hero, position: [0, 0.08, 0], "
                        "controller: {{type: motor}}, input: [{{at: 0, move: [0, {}]}}]}}]}}",
                        way < 0 ? "../" : "", way));
    }
    must("ghostrun bless");
  }

  void edit(const char* file, const std::string& from, const std::string& to) const {
    write(file, replaced(read(file), from, to));
  }
  void move_the_wall() const { edit("scenarios/_level.yaml", "[0, 0, 3]", "[0, 0, 2]"); }

  [[nodiscard]] std::set<std::string> shared_files() const {
    std::set<std::string> names;
    std::error_code is_missing;
    for (const auto& file : std::filesystem::directory_iterator(path("golden/_shared"), is_missing))
      names.insert(file.path().filename().string());
    return names;
  }
};

TEST_F(LargeLevel, ItsGoldensShareItAndReadAsIfEachHeldIt) {
  EXPECT_THAT(read("golden/toward.trace"), AllOf(StartsWith("ghostrun trace 2\n"), Not(HasSubstr("level.wall"))));
  EXPECT_LT(read("golden/far/away.trace").size(), read("scenarios/_level.yaml").size() / 2);
  must("ghostrun run scenarios/far/away.yaml -o whole.trace");
  EXPECT_THAT(read("whole.trace"), StartsWith("ghostrun trace 1\n"));
  EXPECT_TRUE(read_trace(path("golden/far/away.trace")) == read_trace(path("whole.trace")));
  EXPECT_EQ(ghostrun("check --strict").out, "2 passed, 0 failed\n");
}

TEST_F(LargeLevel, TheCauseIsNamedFromAGoldenOfEitherVersion) {
  for (const char* setup : {"true", "ghostrun run scenarios/toward.yaml -o golden/toward.trace"}) {
    must(setup);
    EXPECT_EQ(ghostrun("check --strict").status, 0);
    EXPECT_THAT(ghostrun("check --set level.wall.position.z=2 --set level[2].position.y=4").out,
                AllOf(HasSubstr("cause: level.wall.position [0, 0, 3] → [0, 0, 2]\n"),
                      HasSubstr("1 other changed setting made no difference"), HasSubstr("1 passed, 1 failed")));
  }
}

TEST_F(LargeLevel, FilesWithCrlfAreTheSame) {
  must("sed -i 's/$/\\r/' golden/_shared/* golden/toward.trace");
  move_the_wall();
  const Reply reply = ghostrun("check");
  EXPECT_THAT(reply.out, HasSubstr("cause: level.wall.position"));
  EXPECT_THAT(reply.err, IsEmpty());
}

TEST_F(LargeLevel, BlessRewritesOnlyTheRunThatChangedAndAddsOneFile) {
  const std::set<std::string> before = shared_files();
  const std::string away = read("golden/far/away.trace");
  move_the_wall();
  EXPECT_THAT(ghostrun("bless").out, HasSubstr("1 written, 1 unchanged"));
  EXPECT_EQ(read("golden/far/away.trace"), away);
  EXPECT_THAT(shared_files(), SizeIs(before.size() + 1));

  // The golden that was left still finds its causes, though its level is out of date.
  EXPECT_THAT(ghostrun("check scenarios/far --set level.floor.position.y=-0.6").out,
              HasSubstr("cause: level.floor.position [0, -0.5, 0] → [0, -0.6, 0]\n"));
  // Once no golden names the old file, it goes.
  must("ghostrun bless scenarios/far --set duration=2");
  EXPECT_THAT(shared_files(), SizeIs(before.size()));
  EXPECT_NE(shared_files(), before);
}

TEST_F(LargeLevel, AColliderPutFirstLeavesMostFilesAsTheyWere) {
  const std::set<std::string> before = shared_files();
  edit("scenarios/_level.yaml", "level:\n", "level:\n  - {sphere: {radius: 1}, position: [0, 90, 0]}\n");
  EXPECT_EQ(ghostrun("bless").out, "0 written, 2 unchanged\n");
  must("ghostrun bless scenarios/toward.yaml --set duration=2");
  EXPECT_THAT(shared_files(), SizeIs(before.size() + 1));
}

TEST_F(LargeLevel, AMissingOrEditedFileIsNamedBlamesNothingAndIsWrittenAgain) {
  const std::string file = "golden/_shared/" + *shared_files().begin();
  const std::string text = read(file);
  for (const std::string& damage : {"rm " + file, "sed -i 1d " + file}) {
    must(damage);
    const Reply passed = ghostrun("check");
    EXPECT_EQ(passed.status, 0);
    EXPECT_THAT(passed.err, HasSubstr(file.substr(7) + "' is missing or damaged"));
    EXPECT_THAT(ghostrun("check --set level.wall.position.z=2 --html r.html").out, HasSubstr("cause: unknown"));
    EXPECT_THAT(ghostrun("view golden/toward.trace -o v.html").err, HasSubstr(file.substr(7)));
    must("ghostrun bless");
    EXPECT_EQ(read(file), text);
  }
  must("mkdir elsewhere && cp golden/toward.trace elsewhere");
  EXPECT_THAT(ghostrun("diff elsewhere/toward.trace golden/far/away.trace").out,
              AllOf(HasSubstr("first divergence"), HasSubstr("the settings are not compared")));
}

TEST_F(LargeLevel, PruneRemovesWhatNoGoldenNamesAndNothingElse) {
  const std::set<std::string> before = shared_files();
  write("golden/_shared/0123456789abcdef.txt", "level[] = {}\n");
  must("ghostrun bless");
  EXPECT_THAT(shared_files(), SizeIs(before.size() + 1));
  write("golden/_shared/notes.txt", "mine");
  must("ghostrun bless scenarios/far --prune && rm golden/_shared/notes.txt");
  EXPECT_EQ(shared_files(), before);
}

TEST_F(LargeLevel, AFaultInOneColliderIsToldAtItsLineByEveryScenario) {
  edit("scenarios/_level.yaml", "[9, 3, 1]", "[9, -3, 1]");
  const Reply reply = ghostrun("check -j1");
  EXPECT_THAT(reply.err, HasSubstr("_level.yaml:304:32: error: 'size' must be at least 0"));
  EXPECT_THAT(reply.out, HasSubstr("2 in error"));
}

class Bless : public testing::Test, protected Project {
 protected:
  void SetUp() override {
    write("scenarios/far.obj", "v 50 0 0\nv 51 0 0\nv 50 0 1\nf 1 2 3\n");
    write("scenarios/a.yaml", R"(duration: 1
level:
  - {id: floor, box: {size: [9, 1, 9]}, position: [0, -0.5, 0]}
  - {id: far, mesh: {file: far.obj}}
actors: [{id: hero, position: [0, 0.08, 0], controller: {type: motor}}]
)");
    must("ghostrun bless");
  }
  [[nodiscard]] bool writes(const std::string& flags = "") const {
    const std::string before = read("golden/a.trace");
    must("ghostrun bless " + flags);
    return read("golden/a.trace") != before;
  }
};

TEST_F(Bless, LeavesAGoldenWhoseRunIsTheSame) {
  EXPECT_FALSE(writes("--set actors.hero.controller.jumping.base_height=3 --set level.far.position.x=5"));
  EXPECT_TRUE(writes("--set actors.hero.position.x=1e-9"));
}

TEST_F(Bless, WritesOneWhoseOwnSettingsCanNoLongerGiveIt) {
  write("scenarios/far.obj", "v 60 0 0\nv 61 0 0\nv 60 0 1\nf 1 2 3\n");
  EXPECT_TRUE(writes());
  write("golden/a.trace", replaced(read("golden/a.trace"), "position: [0, -0.5, 0]", "position: [0, -2, 0]"));
  EXPECT_TRUE(writes());
  EXPECT_TRUE(writes("--set 'reach=[{id: up, to: [0, 40, 0], possible: false, ticks: 2000}]' --force"));
}

}  // namespace
}  // namespace ghostrun::test
