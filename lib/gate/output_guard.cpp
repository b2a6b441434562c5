#include "gate/output_guard.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <map>

#include "files/read_file.h"
#include "files/table.h"
#include "gate/golden_owners.h"
#include "platform/system.h"
#include "scenario/file_cache.h"
#include "yaml/packing.h"

namespace ghostrun {
namespace {

namespace fs = std::filesystem;

constexpr std::array kAssetExtensions{".obj",   ".gltf",  ".glb",    ".bin",        ".fbx", ".stl",
                                      ".png",   ".raw",   ".r16",    ".inputtrace", ".ltm", ".inputactions",
                                      ".asset", ".unity", ".prefab", ".meta"};
constexpr std::array kLogExtensions{".csv", ".tsv", ".txt", ".json", ".jsonl", ".ndjson"};
// A scenario has at least one of these.
constexpr std::array kScenarioKeys{"actors", "duration", "expect", "include", "level", "skills"};
constexpr std::size_t kOpeningBytes = 1U << 16U;
// How our other outputs begin.
constexpr std::array kOutputOpenings{"<?xml ",
                                     "<!DOCTYPE html>",
                                     "## ✅ ghostrun:",
                                     "## ❌ ghostrun:",
                                     "{\n  \"$schema\": \"http://json-schema.org/",
                                     "tick,time,actor,x,y,z,vx,vy,vz,yaw,grounded,jumping,sliding,",
                                     R"({"type":"state","tick":0,)"};

// Where a write to it would land. Empty where that can't be told.
fs::path destination_of(const std::string& path) {
  std::error_code error;
  return fs::weakly_canonical(fs::absolute(path, error), error);
}

std::string opening_of(const fs::path& file) {
  std::string opening(kOpeningBytes, '\0');
  std::ifstream stream(file, std::ios::binary);
  stream.read(opening.data(), static_cast<std::streamsize>(opening.size()));
  opening.resize(static_cast<std::size_t>(stream.gcount()));
  // Every opening of ours is ASCII, so this leaves the same of UTF-8 and of UTF-16, wherever it was cut off.
  std::erase_if(opening, [](unsigned char byte) { return byte == 0 || byte > 0x7F; });
  return fmt::format("{}\n", fmt::join(split_lines(opening), "\n"));
}

// This and the next go by a file's outline and don't load it, since one with a mistake in it is as much of a loss.
bool looks_like_scenario(const std::string& file, const std::string& opening) {
  const auto starts_a_line = [&](const char* key) {
    return opening.starts_with(fmt::format("{}:", key)) || opening.find(fmt::format("\n{}:", key)) != std::string::npos;
  };
  if (std::ranges::any_of(kScenarioKeys, starts_a_line)) return true;
  if (std::ranges::none_of(kScenarioKeys, [&](const char* key) { return opening.find(key) != std::string::npos; }))
    return false;
  try {
    const NodePtr root = parse_document(read_scenario_text(file), file).root;
    return root->is_map() &&
           std::ranges::any_of(kScenarioKeys, [&](const char* key) { return root->find(key) != nullptr; });
  } catch (const InputError&) {
    return false;
  }
}

bool looks_like_log(const std::string& opening) {
  const std::size_t start = opening.find_first_not_of(" \t\n");
  if (start == std::string::npos || opening[start] != '{') return Table::has_header(opening);
  if (opening.find("\"inputManagerStates\"") != std::string::npos) return true;  // InputVCR.
  try {
    Table::from_json_lines(opening.substr(0, opening.find('\n', start)), {});
    return true;
  } catch (const InputError&) {
    return false;
  }
}

bool names_file(const Node& node, const fs::path& file) {
  if (node.is_packed) return names_file(unpack(node), file);
  std::error_code error;
  for (std::size_t index = 0; index < node.items.size(); ++index) {
    const Node& item = *node.items[index];
    const std::string_view key = node.is_map() ? node.keys[index]->text : std::string_view();
    const auto is_that_file = [&](const NodePtr& name) {
      return name->is_scalar() && name->source && fs::equivalent(name->source->resolve(name->text), file, error);
    };
    if ((key == "file" || key == "input_log" || key == "include") &&
        (is_that_file(node.items[index]) || std::ranges::any_of(item.items, is_that_file)))
      return true;
    if (names_file(item, file)) return true;
  }
  return false;
}

// `spelling` is the name that it was given by, which for a link is not its own.
bool is_used_by(const std::string& scenario, const fs::path& file, const fs::path& spelling) {
  try {
    std::string text = read_scenario_text(scenario);
    const auto mentions = [&](const fs::path& path) {
      return text.find(path.filename().generic_string()) != std::string::npos;
    };
    return (mentions(file) || mentions(spelling)) && names_file(*parse_document(std::move(text), scenario).root, file);
  } catch (const InputError&) {
    return false;
  }
}

// Folders in which to look for scenarios, and whether to look below each too.
std::map<fs::path, bool> folders_around(const std::set<std::string>& paths) {
  std::map<fs::path, bool> folders{{fs::current_path(), false}, {fs::current_path() / "scenarios", true}};
  std::error_code error;
  for (const std::string& path : paths) {
    if (path.empty()) continue;
    const fs::path full = fs::absolute(path, error).lexically_normal();
    fs::path root = full;
    while (root.has_relative_path() && root.filename() != "scenarios") root = root.parent_path();
    if (root.has_relative_path() || fs::is_directory(full, error)) {
      folders[root.has_relative_path() ? root : full] = true;
    } else {
      folders.emplace(full.parent_path(), false);
    }
  }
  return folders;
}

// A small fragment or a damaged log may look like nothing, but the scenarios nearby can tell that it is in use.
bool is_used_nearby(const std::string& output, std::set<std::string> near) {
  near.insert(output);
  const fs::path file = destination_of(output);
  for (const auto& [folder, goes_deep] : folders_around(near)) {
    std::error_code error;
    std::error_code ignored;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error);
         !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
      if (!goes_deep) entry.disable_recursion_pending();
      if (is_yaml(entry->path()) && entry->is_regular_file(ignored) &&
          is_used_by(entry->path().generic_string(), file, output))
        return true;
    }
  }
  return false;
}

// By its contents where they are plainly ours, so that an output can be written again under any name.
FileKind kind_of_existing(const PlannedOutput& output, const std::set<std::string>& inputs) {
  const fs::path file = destination_of(output.path);
  const std::string opening = opening_of(file);
  if (fs::file_size(file) == 0) return FileKind::other;
  if (opening.starts_with("ghostrun trace ")) return FileKind::trace;
  if (opening.starts_with("{\n  \"version\": 1,\n  \"passed\": "))
    return opening.find("\"shard\": {") != std::string::npos ? FileKind::shard_report : FileKind::report;
  if (std::ranges::any_of(kOutputOpenings, [&](const char* ours) { return opening.starts_with(ours); }))
    return FileKind::other;
  for (const fs::path& name : {file, fs::path(output.path)}) {
    if (is_yaml(name)) return FileKind::scenario;
    if (extension_of(name) == ".trace") return FileKind::trace;
    if (std::ranges::count(kAssetExtensions, extension_of(name)) > 0) return FileKind::asset;
  }
  if (opening.starts_with("%YAML 1.1")) return FileKind::asset;
  const auto is_named_as_log = [](const fs::path& name) {
    return std::ranges::count(kLogExtensions, extension_of(name)) > 0;
  };
  if ((is_named_as_log(file) || is_named_as_log(output.path)) && looks_like_log(opening)) return FileKind::log;
  if (looks_like_scenario(file.generic_string(), opening)) return FileKind::scenario;
  return is_used_nearby(output.path, inputs) ? FileKind::asset : FileKind::other;
}

[[noreturn]] void refuse_output(const std::string& path, const std::string& reason) {
  throw InputError({path}, reason + ", so nothing was written",
                   "name another output, and check that no flag has lost its FILE");
}

void guard_existing(const PlannedOutput& output, const std::set<std::string>& inputs, bool keeps_reports) {
  const FileKind kind = kind_of_existing(output, inputs);
  const bool is_report = kind == FileKind::report || kind == FileKind::shard_report;
  if (kind == output.kind || kind == FileKind::other || (is_report && !keeps_reports)) return;
  constexpr std::array kNouns{"a scenario",
                              "a golden or another trace",
                              "a file that scenarios are made from",
                              "an input log or a game's recording",
                              "a JSON report",
                              "a shard's report"};
  refuse_output(output.path, fmt::format("that file is {}, and this command won't write over it",
                                         kNouns[static_cast<std::size_t>(kind)]));
}

}  // namespace

void guard_outputs(const std::vector<PlannedOutput>& outputs, const std::set<std::string>& inputs, bool keeps_reports) {
  std::set<fs::path> taken;
  std::error_code error;
  for (const PlannedOutput& output : outputs) {
    if (output.path.empty() || output.path == "-") continue;
    const fs::path file = destination_of(output.path);
    const bool exists = fs::exists(file, error);
    // A device or a pipe has nothing to lose, and what can't be reached fails when it is written.
    if (file.empty() || platform::is_device(output.path) || fs::is_directory(file, error)) continue;
    if (!taken.insert(file).second) refuse_output(output.path, "two outputs go to this one file");
    const auto is_that_file = [&](const std::string& input) {
      return exists ? fs::equivalent(input, file, error) : !input.empty() && destination_of(input) == file;
    };
    if (std::ranges::any_of(inputs, is_that_file))
      refuse_output(output.path, "this command reads that file, and won't write over it");
    if (exists) guard_existing(output, inputs, keeps_reports);
  }
}

}  // namespace ghostrun
