#include "scripts/program.h"

#include <fmt/format.h>

#include <charconv>

#include "core/digest.h"
#include "core/text.h"
#include "files/checkout.h"
#include "files/read_file.h"

namespace ghostrun {
namespace {

constexpr std::size_t kMostErrors = 20;

// Each line of Unity's releases, and its last minor number.
constexpr std::array<std::pair<int, int>, 9> kReleases{
    {{5, 6}, {2017, 4}, {2018, 4}, {2019, 4}, {2020, 3}, {2021, 3}, {2022, 3}, {2023, 3}, {6000, 9}}};

[[noreturn]] void refuse(const ScriptProgram& program, std::size_t count, WireReader& reply) {
  Diagnostics errors;
  while (errors.size() < std::min(count, kMostErrors)) {
    const std::size_t file = reply.count();
    const std::size_t line = reply.count();
    const std::size_t column = reply.count();
    errors.push_back({program.locate(file, line, column), reply.text(), "scripts are compiled as C# 9, as Unity does"});
  }
  throw InputError(errors);
}

}  // namespace

Location ScriptProgram::locate(std::size_t file, std::size_t line, std::size_t column) const {
  if (file >= files.size() || line == 0) return {};
  const std::vector<std::string_view> lines = split_lines(files[file].text);
  if (line > lines.size()) return {files[file].path};
  const std::string_view text = lines[line - 1];
  std::size_t byte = 0;
  for (std::size_t seen = 0; byte < text.size(); ++byte) {
    if (starts_character(text[byte]) && ++seen == column) break;
  }
  return ghostrun::locate(files[file].path, line, text, column == 0 ? trimmed(text) : text.substr(byte, 1));
}

std::vector<std::string> symbols_of(const UnityConfig& unity) {
  std::pair<int, int> version;
  const std::string text = unity.version + '.';
  const char* const dot = std::from_chars(text.data(), text.data() + text.size(), version.first).ptr;
  std::from_chars(dot + 1, text.data() + text.size(), version.second);
  if (version.first < kReleases.front().first || *dot != '.') return {};

  // A desktop player, in which Starter Assets have done their set-up.
  std::vector<std::string> symbols{"UNITY_STANDALONE", "UNITY_64", "ENABLE_MONO", "CSHARP_7_3_OR_NEWER",
                                   "STARTER_ASSETS_PACKAGES_CHECKED"};
  if (unity.input != InputHandling::input_manager) symbols.emplace_back("ENABLE_INPUT_SYSTEM");
  if (unity.input != InputHandling::input_system) symbols.emplace_back("ENABLE_LEGACY_INPUT_MANAGER");
  for (const auto& [major, last] : kReleases) {
    for (int minor = 0; minor <= last && std::pair(major, minor) <= version; ++minor)
      symbols.push_back(fmt::format("UNITY_{}_{}_OR_NEWER", major, minor));
  }
  symbols.push_back(fmt::format("UNITY_{}", version.first));
  symbols.push_back(fmt::format("UNITY_{}_{}", version.first, version.second));
  symbols.insert(symbols.end(), unity.defines.begin(), unity.defines.end());
  return symbols;
}

std::shared_ptr<const ScriptProgram> compile_scripts(std::span<const ScriptFile> files,
                                                     std::span<const std::string> symbols) {
  const Dotnet& host = dotnet();
  auto program = std::make_shared<ScriptProgram>();
  for (const ScriptFile& file : files) {
    program->files.push_back({file, read_text(file.path)});
    refuse_unfinished_checkout(program->files.back().text, file.path);
  }

  WireWriter sources;
  sources.put(host.roslyn.generic_string(), compiler_assembly(), host.references.generic_string(), engine_assembly());
  sources.put_count(symbols.size());
  for (const std::string& symbol : symbols) sources.put(symbol);
  sources.put_count(files.size());
  for (const ScriptProgram::File& file : program->files) sources.put(file.name, file.text);
  Digest key;
  key.add(sources.bytes());
  WireWriter request;
  request.put((host.cache / (key.text() + ".dll")).generic_string());
  request.append(sources);

  auto [made, reply] = ask(request, host.engine.load);
  if (const std::size_t errors = reply.count(); errors > 0) refuse(*program, errors, reply);
  for (std::size_t index = 0; std::string & digest : reply.texts())
    program->files.at(index++).digest = std::move(digest);
  program->inert = reply.texts();
  program->missing = reply.texts();
  program->handle = std::move(made);
  return program;
}

}  // namespace ghostrun
