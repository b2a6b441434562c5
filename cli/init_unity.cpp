#include <fmt/format.h>

#include <regex>

#include "commands.h"
#include "core/text.h"
#include "files/quoting.h"
#include "new_project.h"
#include "scenario/rewrite.h"
#include "unity/project_settings.h"
#include "unity/trial.h"

namespace ghostrun::cli {
namespace {

// Each scene's path, by the name of its scenario.
std::vector<std::pair<std::string, std::string>> scenes_of(const std::string& root) {
  std::vector<std::pair<std::string, std::string>> scenes;
  std::set<std::string> names;
  for (const std::filesystem::path path : scenes_in_build(UnityProject(root, root))) {
    // What any file system and shell takes as it is. A leading _ would make it a fragment.
    std::string stem =
        std::regex_replace(lower_case(path.stem().generic_string()), std::regex(R"([^\w\x80-\xff]+)"), "_");
    stem.erase(0, stem.find_first_not_of('_'));
    if (stem.empty()) stem = "scene";
    std::string name = stem;
    for (int number = 2; !names.insert(name).second; ++number) name = fmt::format("{}_{}", stem, number);
    scenes.emplace_back(name, (root / path).lexically_normal().generic_string());
  }
  if (scenes.empty())
    throw InputError({root}, "this project's build settings list no scene",
                     "add one in Unity, or name it: ghostrun import unity SCENE -o scenarios/_level.yaml");
  return scenes;
}

// For the workflow, which runs in `folder`.
std::string import_line(const ImportArguments& arguments, const std::string& folder) {
  const auto word = [](const std::string& text) {
    // GitHub would take that for an expression.
    return std::regex_replace(shell_word(printable(text), platform::Shell::posix), std::regex(R"(\$\{\{)"), "$$''{{");
  };
  const auto path = [&](const std::string& whole) {
    return word(std::filesystem::proximate(std::filesystem::absolute(whole), folder).generic_string());
  };
  return fmt::format("ghostrun import unity {} -o {}{}{}", path(arguments.scenes.front()), path(arguments.output),
                     arguments.player.empty() ? "" : " --player " + path(arguments.player),
                     arguments.place.empty() ? "" : " --at=" + word(arguments.place));
}

}  // namespace

Exit init_unity_command(const InitArguments& arguments) {
  const auto scenes = scenes_of(arguments.unity.project);
  std::vector<std::string> files;
  for (const auto& [name, path] : scenes)
    files.insert(files.end(),
                 {"scenarios/_" + name + ".yaml", "scenarios/" + name + ".yaml", "golden/" + name + ".trace"});
  NewProject project(arguments.folder, files);
  const FileWriter add_asset = std::bind_front(&NewProject::add_asset, &project);
  std::vector<std::string> imports;
  bool has_scripts = false;
  bool has_scenario = false;
  for (const auto& [name, path] : scenes) {
    print(printable(path) + '\n');
    if (!std::filesystem::exists(path)) {
      print("  it is in the build settings, but not in the project\n");
      continue;
    }
    const std::string fragment = "_" + name + ".yaml";
    ImportArguments own{{path}, project.path_of("scenarios/" + fragment), arguments.unity.project};
    TriedImport tried;
    try {
      tried = import_with(own, add_asset);
    } catch (const InputError& error) {
      print(printable(fmt::format("  it is left out: {}; {}", error.what(), error.diagnostics().front().help)) + '\n');
      continue;
    }
    if (!arguments.unity.player.empty() && !tried.walks()) {
      std::tie(own.player, own.place) = std::tie(arguments.unity.player, arguments.unity.place);
      tried = import_with(own, add_asset);
    }
    project.add("scenarios/" + fragment, tried.scene.text(own.output));
    imports.push_back(import_line(own, arguments.folder));
    has_scripts = has_scripts || tried.scene.tree->find("scripts");
    const bool runs = tried.trial && tried.trial->halt.empty();
    const std::string summary =
        tried.summary() +
        (!runs ? "it has no player that can be played, so it gets no scenario\n"
         : tried.walks()
             ? ""
             : "warning: its scenario says nothing of how the player moves, until you give it input that moves it\n");
    for (const std::string_view line : split_lines(summary)) print(fmt::format("  {}\n", line));
    if (!runs) continue;
    const std::string scenario = "scenarios/" + name + ".yaml";
    project.add(scenario,
                std::string(kSchemaLine) + scenario_text(tried.trial->scenario(fragment), project.path_of(scenario)));
    project.add_golden(scenario);
    has_scenario = true;
  }
  if (!has_scenario)
    throw InputError({arguments.unity.project},
                     "no scene in the build settings has a player that can be played, so nothing was written",
                     "see above for why; if the game spawns its player, add --player PREFAB");
  if (std::filesystem::proximate(std::filesystem::absolute(arguments.unity.project), arguments.folder)
          .generic_string()
          .starts_with(".."))
    print("note: the workflow needs the Unity project in the same repository; run init at the root of that\n");
  project.finish(has_scripts, imports);
  return Exit::ok;
}

}  // namespace ghostrun::cli
