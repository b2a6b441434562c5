#include <fmt/format.h>

#include <regex>

#include "core/text.h"
#include "files/read_file.h"
#include "support/project.h"
#include "support/references.h"
#include "support/scripted.h"

namespace ghostrun::test {
namespace {

using ScriptedReferences = Scripted;

TEST_F(ScriptedReferences, EveryRigidBodyCaseFollowsPhysX) {
  const std::vector<Reference> cases = references_in("tests/rigidbody");
  EXPECT_EQ(cases.size(), 16U);
  for (const Reference& reference : cases) {
    const Played played(
        load_file(reference.scenario(), {"scripts=[" + source_path("tests/scripts/drivers/Driver.cs") + "]"}));
    EXPECT_LE(reference.furthest_from(played), reference.tolerance) << reference;
  }
}

// The same case, with the motor's settings as the fields of its script.
std::string on_the_script(const std::string& yaml) {
  const std::regex snake("_([a-z])");
  std::string own;
  std::string fields;
  for (const std::string_view view : split_lines(yaml)) {
    std::string line(view);
    if (line == "      type: motor") line = "      type: character";
    if (line == "      quirks: original") continue;
    if (!std::regex_search(line, std::regex("^      (movement|jumping|moving_platform|sliding):"))) {
      own += std::regex_replace(line, std::regex("control: false"), "keys: [x]") + "\n";
      continue;
    }
    for (const auto& [ours, theirs] : {std::pair{"slope_speed_curve", "slope_speed_multiplier"},
                                       {"\\{speed", "{sliding_speed"},
                                       {"\\{transfer: ", "{movement_transfer: _"}})
      line = std::regex_replace(line, std::regex(ours), theirs);
    for (std::smatch found; std::regex_search(line, found, snake);)
      line = fmt::format("{}{:c}{}", found.prefix().str(), found.str(1)[0] - 'a' + 'A', found.suffix().str());
    fields += line + ",";
  }
  return own +
         fmt::format(
             "    behaviours: [{{class: MotorInput, fields: {{isRelative: {}}}}}, {{class: Backup, fields: {{{}}}}}]\n",
             yaml.find("move_space: actor") != std::string::npos, fields);
}

TEST_F(ScriptedReferences, TheMotorsOwnScriptFollowsEveryTrace) {
  const std::string article = source_path("../shared/sources/character-motor.txt");
  if (!std::filesystem::exists(article)) GTEST_SKIP() << "there is no " << article;
  const Project project;
  const std::string text = read_text(article);
  project.write("Backup.cs", text.substr(text.find("using UnityEngine;")));
  const std::string scripts =
      fmt::format("scripts=[{}, {}]", project.path("Backup.cs"), source_path("tests/scripts/drivers/MotorInput.cs"));

  const std::vector<Reference> cases = references_in("tests/reference");
  EXPECT_EQ(cases.size(), 36U);
  for (const Reference& reference : cases) {
    const Played played(load(on_the_script(read_text(reference.scenario())), {scripts}));
    EXPECT_TRUE(played.outcome().is_clean()) << reference;
    EXPECT_LE(reference.furthest_from(played), reference.tolerance) << reference;
    RecordProperty(reference.name, fmt::format("{:.5f}", reference.furthest_from(played)));
  }
}

}  // namespace
}  // namespace ghostrun::test
