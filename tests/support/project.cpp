#include "support/project.h"

#include <fmt/format.h>
#include <sys/wait.h>

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#include "files/output_file.h"
#include "files/quoting.h"
#include "files/read_file.h"
#include "platform/isolation.h"

namespace ghostrun::test {

// As the command line does, since tests load damaged meshes in their own process too.
[[maybe_unused]] const bool kIsolatesDecoders = (platform::isolate_decoders({}), true);

std::string source_path(std::string_view relative) { return fmt::format("{}/{}", GHOSTRUN_SOURCE, relative); }

std::vector<std::string> source_files(std::string_view folder, std::string_view extension) {
  std::vector<std::string> files;
  for (const std::filesystem::path& path : std::filesystem::recursive_directory_iterator(source_path(folder))) {
    if (path.extension() == extension && !path.filename().string().starts_with('_')) files.push_back(path.string());
  }
  std::ranges::sort(files);
  return files;
}

std::string plugin_path(std::string_view name) {
  return (std::filesystem::path(GHOSTRUN_BINARY).parent_path() / "plugins" / name).string();
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  if (text.find(from) == std::string::npos) throw std::logic_error(fmt::format("'{}' is not in the text", from));
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

Project::Project() {
  std::string name = (std::filesystem::temp_directory_path() / "ghostrun-test-XXXXXX").string();
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
  root_ = name;
  std::filesystem::create_directory(path(""));
}

Project::~Project() {
  std::error_code ignored;
  std::filesystem::remove_all(root_, ignored);
}

void Project::write(std::string_view relative, std::string_view text) const { write_file(path(relative), text); }

std::string Project::read(std::string_view relative) const { return read_bytes(path(relative)); }

Reply Project::shell(const std::string& command) const {
  // Another system's build is tested through a script of the same name.
  std::string binaries = platform::environment("GHOSTRUN_TESTED_FOLDER");
  if (binaries.empty()) binaries = std::filesystem::path(GHOSTRUN_BINARY).parent_path().string();
  const std::string line = fmt::format("cd {} && PATH={}:$PATH && ({}\n) >../out 2>../err </dev/null",
                                       shell_word(path("")), shell_word(binaries), command);
  const int status = std::system(line.c_str());  // NOLINT(concurrency-mt-unsafe): tests run on one thread.
  return {WEXITSTATUS(status), read("../out"), read("../err")};
}

void Project::must(const std::string& command) const {
  const Reply reply = shell(command);
  if (reply.status != 0) throw std::runtime_error(fmt::format("'{}' failed:\n{}{}", command, reply.out, reply.err));
}

}  // namespace ghostrun::test
