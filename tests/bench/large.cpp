#include "large.h"

#include <cmath>

#include "core/random.h"
#include "project.h"

namespace ghostrun::playback {
namespace {

constexpr const char* kLighter = " --set actors.hero.controller.movement.gravity=12";

// Boxes about 4 m apart, each of its own size and angle.
std::string town(int boxes) {
  Random random{1};
  const int side = static_cast<int>(std::sqrt(boxes)) + 1;
  std::string text = "level:\n  - {id: floor, box: {size: [4000, 1, 4000]}, position: [0, -0.5, 0]}\n";
  for (int box = 0; box < boxes; ++box) {
    const std::array size{random.between(0.5, 2), random.between(0.2, 2), random.between(0.5, 2)};
    const double x = (box % side - side / 2) * 4 + random.between(1.5, 2.5);  // NOLINT(bugprone-integer-division)
    text += fmt::format(
        "  - {{id: box{}, box: {{size: [{:.2f}, {:.2f}, {:.2f}]}}, position: [{:.2f}, 0, {}], rotation: [0, {:.1f}, "
        "0]}}\n",
        box, size[0], size[1], size[2], x, (box / side - side / 2) * 4 + 2, random.between(0, 360));
  }
  return text;
}

std::string stroll(int variant) {
  std::string text =
      "duration: 10\nactors:\n  - id: hero\n    position: [0, 3, 0]\n    controller: {type: motor}\n    input:\n";
  for (int second = 0; second < 10; ++second) {
    text += fmt::format("      - {{at: {}, move: [{:.3f}, {:.3f}], jump: {}}}\n", second,
                        std::sin(2.4 * second + variant), std::cos(2.4 * second + variant), second % 2 == 1);
  }
  return text;
}

void measure_town_suite(benchmark::State& state, const std::string& arguments, int status) {
  const Playback playback;
  playback.write("_town.yaml", town(3000));
  for (int variant = 0; variant < 20; ++variant)
    playback.write(fmt::format("s{}.yaml", variant), "include: _town.yaml\n" + stroll(variant));
  if (!playback.run("bless")) state.SkipWithError("bless failed");
  playback.measure(state, arguments, status);
  state.counters["goldens_over_level"] = playback.bytes_in("golden") / static_cast<double>(town(3000).size());
}

void measure_city(benchmark::State& state) {
  const Playback playback;
  playback.write("city.yaml", town(100'000) + stroll(0));
  playback.measure(state, "run scenarios/city.yaml");
}

// The stick, the facing and the camera all change in every frame.
void measure_hour(benchmark::State& state, int frame_rate, const std::string& flags) {
  const Playback playback;
  std::string log = "time,move_x,move_y,jump,yaw,camera_yaw,camera_pitch\n";
  for (int frame = 0; frame < 3600 * frame_rate; ++frame) {
    const double at = static_cast<double>(frame) / frame_rate;
    log += fmt::format("{0:.5f},{1:.4f},{2:.4f},{3:d},{4:.3f},{4:.3f},{5:.3f}\n", at, std::sin(at * 0.7),
                       std::cos(at * 0.31), std::fmod(at, 3) < 0.2, std::fmod(at * 20, 360), 10 * std::sin(at));
  }
  playback.write("hour.csv", log);
  playback.write("field.yaml", R"(duration: 1
level: [{box: {size: [1e5, 1, 1e5]}, position: [0, -0.5, 0]}]
actors: [{id: hero, position: [0, 0.08, 0], controller: {type: motor}}]
)");
  playback.measure(state, "replay scenarios/hour.csv --scenario scenarios/field.yaml" + flags);
}

// Each cube is a GameObject, a Transform and a BoxCollider, with all the fields that Unity saves.
void measure_import(benchmark::State& state) {
  constexpr std::string_view kCube = R"(--- !u!1 &{0}1
GameObject:
{1}  serializedVersion: 6
  m_Component:
  - component: {{fileID: {0}2}}
  - component: {{fileID: {0}3}}
  m_Layer: 0
  m_Name: Cube ({0})
  m_TagString: Untagged
  m_Icon: {{fileID: 0}}
  m_NavMeshLayer: 0
  m_StaticEditorFlags: 0
  m_IsActive: 1
--- !u!4 &{0}2
Transform:
{1}  m_GameObject: {{fileID: {0}1}}
  m_LocalRotation: {{x: 0, y: 0, z: 0, w: 1}}
  m_LocalPosition: {{x: {2:.4f}, y: 0, z: {3:.4f}}}
  m_LocalScale: {{x: {4:.3f}, y: 1, z: 1}}
  m_Children: []
  m_Father: {{fileID: 0}}
  m_RootOrder: {0}
  m_LocalEulerAnglesHint: {{x: 0, y: 0, z: 0}}
--- !u!65 &{0}3
BoxCollider:
{1}  m_GameObject: {{fileID: {0}1}}
  m_Material: {{fileID: 0}}
  m_IsTrigger: 0
  m_Enabled: 1
  serializedVersion: 2
  m_Size: {{x: 1, y: 1, z: 1}}
  m_Center: {{x: 0, y: 0, z: 0}}
)";
  constexpr std::string_view kOpening =
      "  m_ObjectHideFlags: 0\n  m_CorrespondingSourceObject: {fileID: 0}\n  m_PrefabInstance: {fileID: 0}\n"
      "  m_PrefabAsset: {fileID: 0}\n";
  const Playback playback;
  Random random{1};
  std::string scene = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n";
  for (int cube = 1; cube <= 30'000; ++cube) {
    const std::array numbers{random.between(-350, 350), random.between(-350, 350), random.between(1, 2)};
    scene += fmt::format(kCube, cube, kOpening, numbers[0], numbers[1], numbers[2]);
  }
  playback.write("cubes.unity", scene);
  playback.measure(state, "import unity scenarios/cubes.unity -o cubes.yaml");
}

}  // namespace

void register_large_files() {
  add_command("large/suite_passes", measure_town_suite, std::string("check"), 0);
  add_command("large/suite_fails", measure_town_suite, fmt::format("check{}", kLighter), 1);
  add_command("large/suite_fails_html", measure_town_suite, fmt::format("check{} --html r.html", kLighter), 1);
  add_command("large/floor_moved", measure_town_suite, std::string("check --set level.floor.position.y=-0.4"), 1);
  add_command("large/100000_boxes", measure_city);
  add_command("large/replay_60", measure_hour, 60, std::string());
  add_command("large/replay_144_saved", measure_hour, 144, std::string(" --save saved.yaml"));
  add_command("large/import", measure_import);
}

}  // namespace ghostrun::playback
