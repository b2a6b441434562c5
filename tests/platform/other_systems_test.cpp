// What differs between systems, as far as it can be tried on this one. `./dev windows` does the rest.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/diagnostic.h"
#include "core/limits.h"
#include "core/text.h"
#include "files/paths.h"
#include "files/quoting.h"
#include "input/tarball.h"
#include "support/project.h"

namespace ghostrun::test {
namespace {

using platform::Shell;
using testing::HasSubstr;

TEST(ShellWord, IsQuotedAsEachShellReadsIt) {
  const auto forms = [](std::string_view text) {
    return std::array{shell_word(text, Shell::posix), shell_word(text, Shell::cmd),
                      shell_word(text, Shell::powershell)};
  };
  using testing::ElementsAre;
  EXPECT_THAT(forms("scenarios/é.yaml"), testing::Each("scenarios/é.yaml"));
  EXPECT_THAT(forms("it's $5"), ElementsAre(R"('it'\''s $5')", R"("it's $5")", "'it''s $5'"));
  EXPECT_THAT(forms(R"(a\b)"), ElementsAre(R"('a\b')", R"(a\b)", R"(a\b)"));
  EXPECT_THAT(forms(R"(my game\)"), ElementsAre(R"('my game\')", R"("my game\\")", R"('my game\')"));
  EXPECT_THAT(forms(R"(id="%a%")"), ElementsAre(R"('id="%a%"')", R"("id="""^%"a"^%"""")", R"('id="%a%"')"));
  EXPECT_THAT(forms("1,2"), ElementsAre("1,2", R"("1,2")", "'1,2'"));
}

TEST(Glob, MatchesAsAShellDoesAndAcrossFolders) {
  for (const char* glob :
       {"*", "motor/*", "*.2", "m?tor/jump (1).2", "[l-n]*", "[!a]*", "*[[:digit:]]", "[]m]*", R"(*\(1\)*)"})
    EXPECT_TRUE(matches_glob(glob, "motor/jump (1).2")) << glob;
  for (const char* glob : {"", "motor", "Motor/*", ".*", "[^m]*", "[z-a]*", R"(\*)", "[m*"})
    EXPECT_FALSE(matches_glob(glob, "motor/jump (1).2")) << glob;
  EXPECT_TRUE(matches_glob("a[b", "a[b"));
}

TEST(Numbers, OneTooSmallForADoubleIsRefusedWithAnyFastFloat) {
  for (const char* tiny : {"1e-999", "-0.5E-400"}) EXPECT_EQ(parse_number(tiny), std::nullopt) << tiny;
  for (const char* zero : {"0", "-0.000", "0e-999"}) EXPECT_EQ(parse_number(zero), 0) << zero;
}

TEST(Movie, APlainTarHasTheSameLimitAsOneInGzip) {
  EXPECT_THROW(unpack_movie(std::string(limits::kUnpackedBytes + 1, '\0'), "a.ltm"), InputError);
}

#ifdef __linux__
TEST(Assimp, IsNeededOnlyForAMeshFileAndIsThenNamed) {
  const Project project;
  project.must("ghostrun init && mkdir broken && touch broken/libassimp.so.5 broken/libassimp.so.6");
  project.write("rock.obj", "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n");
  project.write("a.yaml", "{duration: 0.1, actors: [{id: a}], level: [{mesh: {file: rock.obj}}]}");
  EXPECT_EQ(project.shell("LD_LIBRARY_PATH=broken ghostrun check").status, 0);
  EXPECT_THAT(project.shell("LD_LIBRARY_PATH=broken ghostrun validate a.yaml").err, HasSubstr("takes libassimp.so"));
}
#endif

class WrittenOnWindows : public testing::Test, protected Project {
 protected:
  WrittenOnWindows() { write("Levels/_Yard.yaml", "duration: 0.1\r\nactors: [{id: hero}]\r\n"); }

  [[nodiscard]] std::string said_of(const std::string& scenario) const {
    write("scenarios/a.yaml", scenario);
    return ghostrun("run scenarios/a.yaml").err;
  }
};

TEST_F(WrittenOnWindows, BackslashesWork) { EXPECT_EQ(said_of(R"(include: ..\Levels\_Yard.yaml)"), ""); }

TEST_F(WrittenOnWindows, APathInTheWrongCaseIsGivenInTheRightOne) {
  if (has("levels")) GTEST_SKIP() << "this disk ignores case";
  const std::string yard = "include: ../Levels/_Yard.yaml\n";
  write("Levels/Rock.obj", "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n");
  write("Levels/Log.csv", "time,jump\n0,1\n");
  write("Levels/Hero.cs", "");
  write("Levels/libGame.so", "");
  for (const auto& [scenario, file] : std::initializer_list<std::pair<std::string, std::string>>{
           {R"(include: ..\levels\_yard.yaml)", "_Yard.yaml"},
           {yard + "level: [{mesh: {file: ../levels/ROCK.obj}}]", "Rock.obj"},
           {yard + "actors: [{id: hero, input_log: ../Levels/log.csv}]", "Log.csv"},
           {yard + "scripts: [../levels/hero.cs]", "Hero.cs"},
           {yard + "plugins: [../Levels/game]", "libGame.so"}})
    EXPECT_THAT(said_of(scenario), HasSubstr("Levels/" + file + "': on this system, upper and lower case")) << scenario;
  EXPECT_THAT(ghostrun("check levels").err, HasSubstr("write 'Levels'"));
}

TEST_F(WrittenOnWindows, ADriveOrABackslashOnTheCommandLineIsNamed) {
  EXPECT_THAT(said_of(R"(include: C:\Game\_yard.yaml)"), HasSubstr("names a drive of Windows"));
  EXPECT_THAT(ghostrun(R"(run 'Levels\_Yard.yaml')").err,
              HasSubstr("write 'Levels/_Yard.yaml': on this system, a backslash"));
}

}  // namespace
}  // namespace ghostrun::test
