#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <regex>

#include "core/text.h"
#include "files/quoting.h"
#include "files/read_file.h"
#include "support/project.h"
#include "support/scripted.h"

namespace ghostrun::test {
namespace {

struct ShownCommand {
  std::string line;
  std::vector<std::string_view> output;  // A line of `...` stands for any number of them.
};

bool is_as_shown(std::span<const std::string_view> shown, std::span<const std::string_view> printed) {
  if (shown.empty()) return printed.empty();
  if (shown.front() == "...")
    return is_as_shown(shown.subspan(1), printed) || (!printed.empty() && is_as_shown(shown, printed.subspan(1)));
  return !printed.empty() && shown.front() == printed.front() && is_as_shown(shown.subspan(1), printed.subspan(1));
}

// Those of the `console` blocks, and one to save and validate each `yaml` block that starts with a file's name.
std::vector<ShownCommand> commands_shown_in(std::string_view page) {
  std::vector<ShownCommand> commands;
  const std::vector<std::string_view> lines = split_lines(page);
  for (auto fence = lines.begin(); fence != lines.end(); ++fence) {
    if (!fence->starts_with("```")) continue;
    const std::span block(fence + 1, std::find(fence + 1, lines.end(), "```"));
    if (*fence == "```yaml" && block.front().starts_with("# ") && block.front().ends_with(".yaml")) {
      commands.push_back({fmt::format("cat >{0} <<'END'\n{1}\nEND\nghostrun run {0} >run.txt 2>&1 || cat run.txt",
                                      block.front().substr(2), fmt::join(block, "\n"))});
    }
    for (const std::string_view line : *fence == "```console" ? block : block.first(0))
      line.starts_with("$ ") ? commands.push_back({std::string(line.substr(2))})
                             : commands.back().output.push_back(line);
    fence += std::ssize(block) + 1;
  }
  return commands;
}

// In one shell, in a copy of what the pages use of the checkout. Returns how many there were.
std::size_t follow(std::string_view page) {
  const std::vector<ShownCommand> commands = commands_shown_in(page);
  if (commands.empty()) return 0;
  const Project project;
  std::string script = fmt::format(
      "export GITHUB_ACTIONS=false GIT_CONFIG_GLOBAL=$PWD/gitconfig\n"
      "git config --global user.name test && git config --global user.email test@example.com\n"
      "mkdir checkout && cd checkout && cp -r {} {} {} .\n",
      shell_word(source_path("examples")), shell_word(source_path("scenarios")), shell_word(source_path("golden")));
  for (std::size_t index = 0; index < commands.size(); ++index)
    script +=
        fmt::format("{{ {}\n}} >{} 2>&1\n", commands[index].line, shell_word(project.path(std::to_string(index))));
  EXPECT_EQ(project.shell(script).err, "");
  for (std::size_t index = 0; index < commands.size(); ++index) {
    const std::string printed = project.read(std::to_string(index));
    EXPECT_TRUE(is_as_shown(commands[index].output, split_lines(printed))) << commands[index].line << '\n' << printed;
  }
  return commands.size();
}

using Manual = Scripted;

TEST_F(Manual, TheReadmeIsTrue) {
  const std::string readme = read_text(source_path("README.md"));
  EXPECT_GE(follow(readme), 4);

  // Its two that show no output, on the sample project.
  std::smatch init;
  std::smatch goal;
  ASSERT_TRUE(std::regex_search(readme, init, std::regex("ghostrun init --unity .*")));
  ASSERT_TRUE(std::regex_search(readme, goal, std::regex("`(reach: .*)`")));
  const Project project;
  project.must(fmt::format("cp -r {}/. . && {}", shell_word(source_path("examples/unity")), init.str()));
  project.write("scenarios/goal.yaml", "include: _canyon.yaml\n" + replaced(goal.str(1), "exit", "Exit"));
  project.must("ghostrun bless");
}

TEST_F(Manual, TheTutorialIsTrue) { EXPECT_GE(follow(read_text(source_path("docs/tutorial.md"))), 15); }

TEST(Pages, EachIsInTheIndexAndOpensWithAnExampleThatIsTrue) {
  const std::string readme = read_text(source_path("README.md"));
  for (const std::string& path : source_files("docs", ".md")) {
    SCOPED_TRACE(path);
    const std::string page = read_text(path);
    const std::string name = std::filesystem::path(path).filename().string();
    EXPECT_THAT(readme, testing::HasSubstr("](docs/" + name + ") |"));
    // These three are examples throughout, or have none to give.
    if (name == "tutorial.md" || name == "bug-reports.md" || name == "glossary.md") continue;
    const std::string opening = page.substr(0, page.find("\n## "));
    EXPECT_THAT(opening, testing::HasSubstr("```"));
    follow(opening);
  }
}

}  // namespace
}  // namespace ghostrun::test
