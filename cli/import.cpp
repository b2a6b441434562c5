#include <filesystem>

#include "commands.h"
#include "files/read_file.h"
#include "unity/import.h"
#include "unity/start_notes.h"

namespace ghostrun::cli {

Exit import_command(const ImportArguments& arguments) {
  protect_inputs(arguments.output, {arguments.scene});
  const ImportedScene scene = import_unity_scene(read_bytes(arguments.scene), arguments.scene, arguments.project);
  // The meshes come first, so that the scenario never names one that isn't there.
  for (const auto& [name, text] : scene.files)
    write_file(std::filesystem::path(arguments.output).parent_path() / name, text);
  Output output(arguments.output);
  output.write(scene.scenario);
  output.finish();
  // Loading it also shows at once if it would not run.
  FileCache files;
  const std::string summary =
      scene.summary +
      start_notes(load_scenario_text(scene.scenario, output.is_stdout() ? "-" : arguments.output, {}, files));
  output.is_stdout() ? tell(summary) : print(summary);
  return Exit::ok;
}

}  // namespace ghostrun::cli
