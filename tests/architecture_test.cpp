#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <regex>
#include <set>

#include "files/read_file.h"
#include "support/project.h"

namespace ghostrun::test {
namespace {

using testing::IsEmpty;

std::vector<std::string> captures(const std::string& text, const char* pattern) {
  const std::regex expression(pattern);
  return {std::sregex_token_iterator(text.begin(), text.end(), expression, 1), {}};
}

struct LibraryFile {
  std::string path;
  std::string module;
  std::string text;
};

std::vector<LibraryFile> library_files() {
  std::vector<LibraryFile> files;
  for (const char* extension : {".h", ".cpp"}) {
    for (const std::string& path : source_files("lib", extension)) {
      const std::string relative = path.substr(source_path("lib/").size());
      files.push_back({relative, relative.substr(0, relative.find('/')), read_text(path)});
    }
  }
  return files;
}

TEST(Architecture, AModuleIncludesOnlyThoseThatItUses) {
  std::map<std::string, std::set<std::string>> allowed;
  for (const std::string& line :
       captures(read_text(source_path("lib/CMakeLists.txt")), R"(\nghostrun_module\(([\w ]+?)(\s+NEEDS|\)))")) {
    const std::vector<std::string> words = captures(line, R"(\b([a-z_]+)\b)");
    allowed[words.front()] = {words.front()};
    for (const std::string& used : std::span(words).subspan(1))
      allowed[words.front()].insert(allowed.at(used).begin(), allowed.at(used).end());
  }
  ASSERT_FALSE(allowed.at("skills").contains("movement") || allowed.at("movement").contains("skills"));
  for (const LibraryFile& file : library_files()) {
    for (const std::string& used : captures(file.text, R"(#include "([^/"]*))")) {
      EXPECT_TRUE(allowed.at(file.module).contains(used)) << file.path << " includes " << used;
    }
  }
}

TEST(Architecture, TheShippedProjectileLogicUsesOnlyThePublicInterface) {
  for (const char* logic : {"ballistic", "bounce"}) {
    EXPECT_THAT(captures(read_text(source_path(fmt::format("lib/skills/logic/{}.cpp", logic))), R"(#include "([^"]*))"),
                testing::ElementsAre("skills/projectile_logic.h"));
  }
}

TEST(Architecture, OnlyTheWorldIncludesBullet) {
  for (const LibraryFile& file : library_files()) {
    if (file.module == "world") continue;
    EXPECT_THAT(captures(file.text, R"(#include [<"](Bullet|LinearMath|bt|world/bullet))"), IsEmpty()) << file.path;
  }
}

// Any header that ends in .h and is not a listed library's is taken for the system's.
TEST(Architecture, OnlyThePlatformIncludesTheSystemsHeaders) {
  const std::regex portable(
      R"((ghostrun|fast_float|fmt|assimp|yaml-cpp|Bullet\w+|LinearMath)/.*|(bt\w+|Recast|Detour\w+|sleef|stb_\w+|xxhash|zlib|\w+intrin|arm_neon)\.h)");
  for (const char* folder : {"lib", "cli"}) {
    for (const char* extension : {".h", ".cpp"}) {
      for (const std::string& path : source_files(folder, extension)) {
        if (path.starts_with(source_path("lib/platform/"))) continue;
        for (const std::string& header : captures(read_text(path), R"(#\s*include <([^>]*\.h|csignal)>)"))
          EXPECT_TRUE(header == "stdint.h" || std::regex_match(header, portable)) << path << " includes " << header;
        // On Windows, the first gives backslashes, and the others don't take UTF-8.
        EXPECT_THAT(captures(read_text(path), R"((\.string\(\)|fopen|getenv))"), IsEmpty()) << path;
      }
    }
  }
}

TEST(Architecture, TheLibraryNeverPrintsOrExitsAndAvoidsWhatIsNotPortable) {
  for (const LibraryFile& file : library_files()) {
    if (file.path == "platform/windows_system.cpp") continue;  // It sets the program's streams up.
    EXPECT_THAT(captures(file.text, R"((std::(cout|cerr|exit)\b|fmt::print|printf|\bstderr\b))"), IsEmpty())
        << file.path;
    EXPECT_THAT(captures(file.text, R"(std::(a?sin|a?cos|a?tan2?|exp|log|pow|hypot|rand|chrono|unordered_\w+)\b)"),
                IsEmpty())
        << file.path;
  }
}

}  // namespace
}  // namespace ghostrun::test
