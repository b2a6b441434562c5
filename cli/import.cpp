#include <fmt/format.h>

#include <filesystem>
#include <regex>

#include "commands.h"
#include "core/text.h"
#include "files/quoting.h"
#include "files/read_file.h"
#include "unity/import.h"
#include "unity/trial.h"

namespace ghostrun::cli {
namespace {

// Empty where there is none.
std::string earlier_import(const std::string& path) {
  if (path == "-" || !std::filesystem::is_regular_file(path)) return "";
  std::string text = read_text(path);
  if (is_imported(text)) return text;
  if (!std::regex_search(text.substr(0, 100'000), std::regex(R"(\b(include|input|expect):)"))) return "";
  throw InputError({path}, "that scenario was written by hand, so nothing was written",
                   "import into a file of its own, and include that");
}

bool has_bytes(const std::string& path, const std::string& bytes) {
  if (!std::filesystem::is_regular_file(path)) return false;
  // Git may have changed the ends of its lines.
  return extension_of(path) == ".raw" ? read_bytes(path) == bytes
                                      : digest_of_lines(read_text(path)) == digest_of_lines(bytes);
}

struct OutOfDate {};

Exit import_or_check(const ImportArguments& arguments) {
  // The meshes come first, so that the scenario never names one that isn't there.
  const TriedImport tried = import_with(arguments, [&](const std::string& path, const std::string& bytes) {
    if (has_bytes(path, bytes)) return;
    if (arguments.checks) throw OutOfDate{};
    write_file(path, bytes);
  });
  const std::string text = tried.scene.text(arguments.output);
  if (arguments.checks && !has_bytes(arguments.output, text)) throw OutOfDate{};
  if (!arguments.checks) {
    Output output(arguments.output);
    output.write(text);
    output.finish();
  }
  arguments.output == "-" ? tell(tried.summary()) : print(tried.summary());
  const ImportNotes& notes = tried.scene.notes;
  const bool is_whole =
      notes.skipped.empty() && notes.assumed.empty() && (!tried.trial || (tried.walks() && !tried.trial->floor));
  return arguments.is_strict && !is_whole ? Exit::failed : Exit::ok;
}

}  // namespace

TriedImport import_with(const ImportArguments& arguments, const FileWriter& write_asset) {
  std::set<std::string> inputs;
  std::vector<std::string> given = arguments.scenes;
  if (!arguments.player.empty()) given.push_back(arguments.player);
  for (const std::string& path : given) {
    if (!inputs.insert(std::filesystem::weakly_canonical(path).generic_string()).second)
      throw InputError({path}, "this file is given twice", "name it once");
  }
  guard_outputs(std::vector<PlannedOutput>{{arguments.output, FileKind::scenario}}, inputs);
  ImportRequest request{{},
                        arguments.project,
                        arguments.player,
                        arguments.place,
                        arguments.output,
                        earlier_import(arguments.output),
                        load_options().allows_code};
  for (const std::string& path : arguments.scenes) request.scenes.push_back({path, read_bytes(path)});
  return import_and_try(request, load_options(), [&](const ImportedScene& scene) {
    std::vector<PlannedOutput> outputs{{arguments.output, FileKind::scenario}};
    for (const auto& [path, bytes] : scene.files) outputs.push_back({path, FileKind::asset});
    guard_outputs(outputs, inputs);
    for (const auto& [path, bytes] : scene.files) write_asset(path, bytes);
  });
}

Exit import_command(const ImportArguments& arguments) {
  if (arguments.checks && arguments.output == "-")
    throw InputError({}, "--check needs a file to compare with", "name it with -o");
  try {
    if (arguments.checks && !std::filesystem::exists(arguments.output)) throw OutOfDate{};
    return import_or_check(arguments);
  } catch (const OutOfDate&) {
    print(fmt::format("{} is out of date: import it again without --check\n", printable(arguments.output)));
    return Exit::failed;
  }
}

}  // namespace ghostrun::cli
