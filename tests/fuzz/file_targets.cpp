#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "files/read_file.h"
#include "gate/suite_record.h"
#include "meshes/first_cut.h"
#include "meshes/gltf_extensions.h"
#include "meshes/polygon.h"
#include "meshes/surface_files.h"
#include "meshes/triangle_count.h"
#include "scenario/scenario.h"
#include "targets.h"
#include "trace/shared_settings.h"
#include "trace/trace_text.h"
#include "unity/import.h"
#include "yaml/look_alikes.h"
#include "yaml/parse.h"

// The targets whose input is an asset, or one file among several.
namespace ghostrun::fuzz {
namespace {

// It puts back what was there.
class ReplacedFile {
 public:
  ReplacedFile(std::string path, std::string_view bytes) : path_(std::move(path)) {
    std::filesystem::rename(path_, path_ + "~", was_absent_);
    std::ofstream(path_, std::ios::binary) << bytes;
  }
  ReplacedFile(const ReplacedFile&) = delete;
  ReplacedFile& operator=(const ReplacedFile&) = delete;
  ~ReplacedFile() {
    was_absent_ ? void(std::filesystem::remove(path_, was_absent_))
                : std::filesystem::rename(path_ + "~", path_, was_absent_);
  }

 private:
  std::string path_;
  std::error_code was_absent_;
};

}  // namespace

void simplify_gltf(const std::string& input) {
  // The command line's allowance grows with what is asked for, up to the machine's memory.
  plain_gltf("fuzzed.gltf", input, [](std::size_t bytes) {
    if (bytes > 1'000'000) throw InputError({}, "too large to fuzz", "");
  });
}

// All the `v` lines of an OBJ are one face.
void cut_up_polygon(const std::string& input) {
  obj_triangles(input);
  std::vector<Vec3> vertices;
  std::vector<std::uint32_t> face;
  std::vector<Corners> fan;
  std::istringstream words(input);
  std::string mark;
  for (std::array<float, 3> at{}; words >> mark >> at[0] >> at[1] >> at[2] && mark == "v";) {
    const auto index = static_cast<std::uint32_t>(vertices.size());
    vertices.push_back({at[0], at[1], at[2]});
    face.push_back(index);
    if (index >= 2) fan.push_back({0, index - 1, index});
  }
  if (face.size() < 4) return;
  if (input.size() % 2 == 0) fan = first_cut(vertices, face);
  for (const Corners& corners : triangles_of_face(vertices, face, fan))
    demand(std::ranges::max(corners) < vertices.size(), "a triangle has a corner that the face lacks");
}

void read_heights(const std::string& input) {
  const std::string path = input.starts_with("\x89PNG") ? "fuzzed.png" : "fuzzed.raw";
  const ReplacedFile file(path, input);
  read_heightfield(path);
}

void read_suite_record(const std::string& input) {
  const ReplacedFile file(".ghostrun-suites", input);
  recorded_suite_roots(".");
}

void read_shared_settings(const std::string& input) {
  if (may_name_other_folders(input)) return;
  static const Trace sound = read_trace("sound.trace");
  const std::string name = digest_of_lines(input) + ".txt";
  const ReplacedFile file(fmt::format("{}/{}", kSharedFolder, name), input);
  Trace trace = sound;
  trace.settings.push_back({std::string(kSharedSetting), name});
  ++trace.last_tick;
  gather_settings(trace, "sound.trace");
  demand(trace.lost_settings.empty(), "a shared file was not found");
  tell_apart(trace, sound);
}

void parse_look_alike(const std::string& input) {
  static LookAlikeParser parser("fuzzed");
  const std::string found = flow_text(*parser.parse(input));
  Diagnostics tolerated;
  try {
    demand(found == flow_text(*parse_yaml(std::make_shared<const Source>("fuzzed", "", input), tolerated)),
           "its outline gives another tree");
  } catch (const InputError&) {
    demand(false, "only its outline is valid");
  }
}

void import_scripted_scene(const std::string& input) {
  const ImportedScene scene = import_unity({.scenes = {{"game/Assets/fuzzed.unity", input}},
                                            .project = "game",
                                            .output = "fuzzed.yaml",
                                            .earlier = read_bytes("game/earlier.yaml")});
  static LoadContext context(LoadOptions{});
  load_scenario_text(scene.text("fuzzed.yaml"), "fuzzed.yaml", {}, context);
}

// The first line says which file of the project the rest is.
void import_with_project_file(const std::string& input) {
  static const std::vector<std::string> names = [] {
    std::vector<std::string> found;
    for (const auto& entry : std::filesystem::recursive_directory_iterator("game")) {
      if (entry.is_regular_file()) found.push_back(entry.path().lexically_relative("game").string());
    }
    return found;
  }();
  const std::string name = input.substr(0, input.find('\n'));
  if (name == input || std::ranges::count(names, name) == 0 || name.ends_with(".cs") || name.ends_with(".obj")) return;
  const ReplacedFile file("game/" + name, input.substr(name.size() + 1));
  import_scripted_scene(read_bytes("game.unity"));
}

}  // namespace ghostrun::fuzz
