#include <filesystem>

#include "commands.h"
#include "files/read_file.h"
#include "unity/import.h"

namespace ghostrun::cli {

Exit import_command(const ImportArguments& arguments) {
  const ImportedScene scene = import_unity_scene(read_bytes(arguments.scene), arguments.scene, arguments.project);
  // The meshes come first, so that the scenario never names one that isn't there.
  for (const auto& [name, text] : scene.files)
    write_file(std::filesystem::path(arguments.output).parent_path() / name, text);
  Output output(arguments.output);
  output.write(scene.scenario);
  output.finish();
  output.is_stdout() ? tell(scene.summary) : print(scene.summary);
  return Exit::ok;
}

}  // namespace ghostrun::cli
