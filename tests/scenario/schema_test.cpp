#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/text.h"
#include "files/quoting.h"
#include "files/read_file.h"
#include "scenario/file_cache.h"
#include "schema/schema.h"
#include "support/project.h"
#include "yaml/packing.h"

namespace ghostrun::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::string as_json(const Node& node) {
  if (node.is_packed) return as_json(unpack(node));
  if (node.is_null()) return "null";
  if (node.is_scalar()) {
    const bool is_literal = !node.is_text && (parse_number(node.text) || node.text == "true" || node.text == "false");
    return is_literal ? node.text : json_string(node.text);
  }
  std::vector<std::string> items;
  for (std::size_t index = 0; index < node.items.size(); ++index) {
    items.push_back((node.is_map() ? json_string(node.keys[index]->text) + ':' : "") + as_json(*node.items[index]));
  }
  return fmt::format("{}{}{}", node.is_map() ? '{' : '[', fmt::join(items, ","), node.is_map() ? '}' : ']');
}

class SchemaValidator : public testing::Test {
 protected:
  void SetUp() override {
    if (!std::filesystem::exists(JSONSCHEMA)) GTEST_SKIP() << "the jsonschema command is not installed";
    project_.must("ghostrun schema -o schema.json");
  }

  [[nodiscard]] Reply validate(const std::vector<std::string>& scenarios) const {
    std::string command = JSONSCHEMA " schema.json";
    for (std::size_t index = 0; index < scenarios.size(); ++index) {
      project_.write(fmt::format("{}.json", index), as_json(*parse_document(scenarios[index], "a.yaml").root));
      command += fmt::format(" -i {}.json", index);
    }
    return project_.shell(command);
  }

 private:
  Project project_;
};

TEST_F(SchemaValidator, AcceptsEveryScenarioThatIsShipped) {
  std::vector<std::string> scenarios;
  for (const char* folder : {"scenarios", "tests/reference"}) {
    for (const std::string& path : source_files(folder, ".yaml")) scenarios.push_back(read_text(path));
  }
  scenarios.emplace_back("{include: _a.yaml, level: [{id: hill, ramp: {angle: 30}}]}");
  const Reply reply = validate(scenarios);
  EXPECT_EQ(reply.status, 0) << reply.err;
}

TEST_F(SchemaValidator, RejectsWhatTheLoaderWould) {
  const Reply reply =
      validate({"duraton: 1", "tick_rate: -7", "level: [{ramp: {angle: 30, length: 1}}]", "quirks: [warm_start]",
                "actors: [{id: a, controller: {type: static, step_offset: 1}}]"});
  EXPECT_THAT(reply.err, AllOf(HasSubstr("duraton"), HasSubstr("-7"), HasSubstr("'width'"), HasSubstr("warm_start"),
                               HasSubstr("step_offset")));
}

TEST(ReferencePage, IsUpToDate) {
  EXPECT_TRUE(split_lines(read_text(source_path("docs/keys.md"))) == split_lines(reference_page()))
      << "run: ghostrun schema --markdown -o docs/keys.md";
}

}  // namespace
}  // namespace ghostrun::test
