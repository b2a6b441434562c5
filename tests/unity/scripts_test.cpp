#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/scripted.h"
#include "support/unity_project.h"

namespace ghostrun::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

// A game whose scripts are tests/unity/game. Each one's guid is its name.
class UnityGame : public UnityImport {
 protected:
  void SetUp() override {
    want_scripts();
    add_settings();
    for (const std::filesystem::path file : source_files("tests/unity/game", ".cs")) {
      must(fmt::format("mkdir -p Assets && cp '{}' Assets", file.string()));
      write("Assets/" + file.filename().string() + ".meta", "guid: " + file.stem().string() + '\n');
    }
  }

  static std::string script(int id, int owner, const std::string& name, const std::string& fields = "") {
    return unity_component(114, id, owner, fmt::format("m_Script: {{fileID: 11500000, guid: {}}}, {}", name, fields));
  }

  static std::string floor() {
    return unity_thing(10, "m_Name: Floor, m_Layer: 6", "m_LocalPosition: {y: -0.5}", 65,
                       "m_Size: {x: 90, y: 1, z: 90}");
  }

  // Its GameObject is 20.
  static std::string hero(const std::string& fields = "speed: 3") {
    return unity_thing(20, "m_Name: Hero, m_TagString: Player", "m_LocalPosition: {y: 1.08}", 143) +
           script(23, 20, "Walker", fields);
  }

  void list_in_build(const std::vector<std::string>& scenes) const {
    std::string listed = "{enabled: 0, path: Assets/Off.unity},";
    for (const std::string& scene : scenes) listed += fmt::format("{{enabled: 1, path: 'Assets/{}.unity'}},", scene);
    write("ProjectSettings/EditorBuildSettings.asset", kHeader + unity_object(1045, "1", "m_Scenes: [" + listed + "]"));
  }

  [[nodiscard]] Played walk(Overrides more = {}) const {
    more.insert(more.begin(), {"duration=2", "actors[0].input=[{at: 0, move: [0, 1]}]"});
    return Played(load_file(path("out/scene.yaml"), more));
  }
};

TEST_F(UnityGame, ThePlayerMovesByItsOwnScriptAndFields) {
  import_objects(floor() + hero("speed: 3, jumpSpeed: 5"), "--strict");
  // Its speed falls by 0.2 m/s before each move of 0.02 s: 0.02 * (4.8 + 4.6 + ... + 0.2).
  EXPECT_THAT(reply_.out, testing::EndsWith("skipped nothing\nHero stands, jumps 1.2 m and walks 3 m in a second\n"));
  EXPECT_NEAR(walk().end("z"), 6, 1e-3);
}

TEST_F(UnityGame, EveryKindOfFieldComesAlong) {
  add_asset("Tuning.asset", "d0", kHeader + unity_object(114, "11400000", "m_Script: {guid: Tuning}, gain: 7"));
  add_asset("Coin.prefab", "c0", kHeader + unity_thing(10, "m_Name: Coin", "", 135, "m_IsTrigger: 1"));
  import_objects(
      floor() + hero() +
      unity_thing(40, "m_Name: Mark, m_TagString: Finish, m_IsActive: 0", "m_LocalPosition: {x: 8}") +
      script(
          24, 20, "Inspector",
          "text: 'a: b', mood: 2, mask: {m_Bits: 64}, point: {x: 1, y: 2, z: 3}, counts: 0500000006000000, oldName: 9, "
          "curve: {m_Curve: [{time: 0, value: 1}, {time: 1, value: 3}]}, stages: [{length: 4}], mark: {fileID: 41}, "
          "tuning: {fileID: 11400000, guid: d0}, coin: {fileID: 10, guid: c0}, forgotten: 1, "
          "told: {m_PersistentCalls: {m_Calls: [{m_Target: {fileID: 23}, m_MethodName: SetSpeed, m_Mode: 4, "
          "m_CallState: 2, "
          "m_Arguments: {m_FloatArgument: 1.5}}]}}"));
  write("out/a.yaml", "{include: scene.yaml, duration: 0.1}");
  EXPECT_THAT(ghostrun("run out/a.yaml").out,
              HasSubstr("a: b|Cross|64|3|5,6|9|2|4|8 Finish False|7|Coin(Clone) True|1.5\n"));
}

TEST_F(UnityGame, AScriptedPlatformDoorAndPickupWork) {
  const std::string door =
      unity_thing(40, "m_Name: Door", "m_LocalPosition: {y: 1, z: 5}", 65, "m_Size: {x: 4, y: 2, z: 1}");
  const std::string key = unity_thing(50, "m_Name: Key", "m_LocalPosition: {y: 1, z: 2}", 135, "m_IsTrigger: 1") +
                          script(53, 50, "Pickup", "opens: {fileID: 40}");
  import_objects(floor() + hero() + door);
  // Half the door, the radius and the skin.
  EXPECT_NEAR(walk().end("z"), 5 - 0.5 - 0.5 - 0.08, 1e-3);
  import_objects(floor() + hero() + door + key);
  EXPECT_NEAR(walk().end("z"), 6, 1e-3);

  // It starts clear of the hero's way, and slides across it.
  import_objects(floor() + hero() + replaced(door, "{y: 1, z: 5}", "{x: -4, y: 1, z: 5}") +
                 script(43, 40, "Slider", "to: {x: 0, y: 1, z: 5}"));
  EXPECT_NEAR(walk().end("z"), 5 - 0.5 - 0.5 - 0.08, 1e-3);
}

TEST_F(UnityGame, AFieldMayReferToASecondComponentOrNameAnObjectInText) {
  const std::string shapes = unity_thing(40, "m_Name: Door", "m_LocalPosition: {y: 1, z: 3}", 65, "m_IsTrigger: 1") +
                             unity_component(65, 43, 40);
  import_objects(floor() + hero() + shapes + script(44, 40, "Opener", "solid: {fileID: 42}"));
  EXPECT_LT(walk().end("z"), 2);
  import_objects(floor() + hero() + shapes + script(44, 40, "Opener", "solid: {fileID: 43}"));
  EXPECT_NEAR(walk().end("z"), 6, 1e-3);
  import_objects(floor() + hero() + shapes + script(24, 20, "Opener", "named: Door"));
  EXPECT_NEAR(walk().end("z"), 6, 1e-3);
}

TEST_F(UnityGame, AnOverlapFindsAOneSidedFloorFromBehind) {
  import_objects(
      unity_thing(10, "m_Name: Floor", "", 64, "m_Mesh: {fileID: 10209, guid: 0000000000000000e000000000000000}") +
      hero() + script(24, 20, "Opener", "probes: 1"));
  EXPECT_THAT(ghostrun("run out/scene.yaml").out, HasSubstr("overlap True, ray False"));
}

TEST_F(UnityGame, WhatIsSpawnedOnALayerThatThePlayerIgnoresNeverBlocksItUnseen) {
  write("ProjectSettings/DynamicsManager.asset", kHeader + unity_object(55, "1", "m_LayerCollisionMatrix: efffffff"));
  add_asset("Mist.prefab", "c0", kHeader + unity_thing(10, "m_Name: Mist, m_Layer: 4", "", 65));
  import_objects(floor() + hero() + unity_thing(40, "m_Name: Vent", "m_LocalPosition: {y: 1, z: 2}") +
                 script(43, 40, "Spawner", "prefab: {fileID: 10, guid: c0}"));
  EXPECT_THAT(reply_.out, HasSubstr("'Physics.IgnoreCollision' is missing"));
}

TEST_F(UnityGame, ExecutionOrderComesFromTheMetaEvenAfterAMerge) {
  write("Assets/Walker.cs.meta",
        "<<<<<<< HEAD\nguid: Walker\nMonoImporter:\n  executionOrder: -50\n=======\n>>>>>>> other\n");
  EXPECT_EQ(import_objects(floor() + hero()).config.unity_or_default().execution_order.at("Walker"), -50);
}

TEST_F(UnityGame, ARigidbodyPlayerIsARigidbody) {
  const Scenario scenario = import_objects(
      floor() + unity_thing(20, "m_Name: Player", "m_LocalPosition: {y: 1}", 136, "m_Height: 2") +
      unity_component(54, 23, 20, "m_Mass: 4, m_UseGravity: 1, m_Constraints: 112") + script(24, 20, "Roller"));
  EXPECT_THAT(read("out/scene.yaml"), AllOf(HasSubstr("type: rigidbody"), HasSubstr("mass: 4")));
  EXPECT_NEAR(walk().end("z"), 2 * 2, 0.05);
}

TEST_F(UnityGame, APlayerThatIsSpawnedIsSuggestedAndThenPlacedByItsSpawner) {
  add_asset("Snowman.prefab", "c0", kHeader + hero());
  const std::string spawner = unity_thing(40, "m_Name: Gate", "m_LocalPosition: {x: 7, y: 1.08}") +
                              script(43, 40, "Spawner", "prefab: {fileID: 20, guid: c0}");
  import_objects(floor() + spawner);
  EXPECT_THAT(reply_.out, HasSubstr("add --player Assets/Snowman.prefab; if it is in another scene"));
  import_objects(floor() + spawner, "--player Assets/Snowman.prefab");
  EXPECT_THAT(read("out/scene.yaml"), HasSubstr("active: false"));
  EXPECT_NEAR(length(walk().position(100) - Vec3{7, 0.08, 6}), 0, 0.01);

  const std::string mark = unity_thing(40, "m_Name: Mark", "m_LocalPosition: {x: -3, y: 2}");
  EXPECT_EQ(
      import_objects(floor() + mark, "--player Assets/Snowman.prefab --at Mark").config.actors.at(0).actor.position,
      (Vec3{-3, 1, 0}));
  EXPECT_EQ(import_objects(floor(), "--player Assets/Snowman.prefab --at=-1,2,3").config.actors.at(0).actor.position,
            (Vec3{-1, 1, 3}));
  EXPECT_THAT(ghostrun("import unity Assets/Scenes/a.unity -o b.yaml --player Assets/Snowman.prefab --at Flor").err,
              HasSubstr("Floor"));
}

TEST_F(UnityGame, ScenesThatAreLoadedTogetherMayHaveTheSameFileIds) {
  write("Assets/Level.unity", kHeader + replaced(floor(), "Floor", "Ground") +
                                  unity_thing(20, "m_Name: Wall", "m_LocalPosition: {y: 1, z: 3}", 65));
  import_objects(hero() + script(24, 20, "Loader", "scene: Level"), "Assets/Level.unity");
  EXPECT_THAT(reply_.out, HasSubstr("skipped nothing"));
  EXPECT_NEAR(walk().end("z"), 3 - 0.5 - 0.5 - 0.08, 1e-3);
}

TEST_F(UnityGame, AManagerThatThePlayerNeedsIsCarriedOverFromTheFirstScene) {
  list_in_build({"Menu", "Scenes/a"});
  write("Assets/Menu.unity", kHeader + unity_thing(10, "m_Name: Rules", "") + script(13, 10, "Manager", "pace: 2") +
                                 unity_thing(20, "m_Name: Backdrop", "", 65));
  import_objects(floor() + hero("speed: 3, needsManager: 1"));
  EXPECT_THAT(reply_.out, AllOf(HasSubstr("Rules is carried over"), HasSubstr("walks 6 m")));
  EXPECT_THAT(read("out/scene.yaml"), Not(HasSubstr("Backdrop")));
}

TEST_F(UnityGame, WhatIsMissingCutsOthersShortButStopsTheScriptThatMovesThePlayer) {
  // It has made itself known before it reads its file.
  import_objects(floor() + hero("speed: 3, needsManager: 1") + unity_thing(40, "m_Name: Rules", "") +
                 script(43, 40, "Manager", "pace: 2, loads: 1"));
  EXPECT_THAT(reply_.out,
              AllOf(HasSubstr("skipped the rest of a callback of Manager: at the start, 'System.IO.File' is missing"),
                    HasSubstr("walks 6 m")));
  EXPECT_THAT(ghostrun("run out/scene.yaml").out, HasSubstr("a callback of Manager is cut short"));
  EXPECT_EQ(ghostrun("run out/scene.yaml --set 'unity.cut_short=[\"Manager: Thread\"]'").status, 2);

  import_objects(floor() + hero("speed: 3, saves: 1"));
  EXPECT_THAT(reply_.out, testing::ContainsRegex("Hero can't be played: at tick 2.., 'System.IO.File' is missing"));
  EXPECT_THAT(read("out/scene.yaml"), Not(HasSubstr("cut_short")));
}

TEST_F(UnityGame, AFileWithASyntaxErrorIsLeftOutAndNamed) {
  write("Assets/Old/Draft.cs", "class Draft { int a = ; }");
  write("Assets/Old/Kept.cs", "class Kept { }");
  import_objects(floor() + hero());
  EXPECT_THAT(reply_.out, AllOf(HasSubstr("skipped Assets/Old/Draft.cs: line 1"), HasSubstr("walks 3 m")));
  EXPECT_THAT(read("out/scene.yaml"), HasSubstr("Old/Kept.cs"));

  const std::string again = "import unity Assets/Scenes/a.unity -o out/scene.yaml";
  EXPECT_EQ(ghostrun(again).status, 0);
  write("Assets/Old/Kept.cs", "class Kept {");
  EXPECT_THAT(ghostrun(again).err, HasSubstr("Assets/Old/Kept.cs has broken since the last import"));
}

TEST_F(UnityGame, NoCodeTakesTheLevelAlone) {
  import_objects(floor() + hero(), "--no-code");
  EXPECT_THAT(reply_.out, HasSubstr("skipped the scripts: --no-code"));
  EXPECT_THAT(read("out/scene.yaml"), Not(HasSubstr("Walker")));
}

TEST_F(UnityGame, InitMakesAGateThatAChangeOfSpeedFailsInTheSceneOrInTheCode) {
  list_in_build({"Menu", "Level 1", "Void", "Gone"});
  write("Assets/Menu.unity", kHeader + unity_thing(10, "m_Name: Title", ""));
  write("Assets/Level 1.unity", kHeader + floor() + hero());
  write("Assets/Void.unity", kHeader + hero());
  const Reply reply = ghostrun("init --unity .");
  ASSERT_EQ(reply.status, 0) << reply.err;
  EXPECT_THAT(reply.out, AllOf(HasSubstr("it gets no scenario"), HasSubstr("on a plain floor"),
                               HasSubstr("but not in the project")));
  EXPECT_THAT(ghostrun("check --strict").out, HasSubstr("2 passed"));

  const std::string workflow = read(".github/workflows/ghostrun.yml");
  const std::string again = "ghostrun import unity 'Assets/Level 1.unity' -o scenarios/_level_1.yaml";
  EXPECT_THAT(workflow, AllOf(HasSubstr(again), HasSubstr("lfs: true"), HasSubstr("setup-dotnet")));
  EXPECT_LT(workflow.find("-y git git-lfs"), workflow.find("actions/checkout"));
  if (const std::string actionlint = source_path("build/checkers/actionlint/bin/actionlint");
      std::filesystem::exists(actionlint))
    must(actionlint + " .github/workflows/ghostrun.yml");
  EXPECT_EQ(shell(again + " --check").status, 0);

  must("sed -i 's/speed: 3/speed: 4/' 'Assets/Level 1.unity' && " + again);
  EXPECT_THAT(ghostrun("check").out, AllOf(HasSubstr("1 failed"), HasSubstr("speed 3 → 4")));
  must("ghostrun bless && sed -i 's/\\* speed/* speed * 2/' Assets/Walker.cs");
  EXPECT_THAT(ghostrun("check").out, AllOf(HasSubstr("2 failed"), HasSubstr("Walker.cs")));
  EXPECT_THAT(ghostrun("init --unity .").err, HasSubstr("already there"));
}

TEST_F(UnityGame, InitLeavesNothingWhereNoSceneCanBePlayed) {
  EXPECT_THAT(ghostrun("init --unity .").err, HasSubstr("list no scene"));
  list_in_build({"Level"});
  write("Assets/Level.unity", kHeader + floor());
  add_asset("Player.prefab", "c0", kHeader + hero());
  EXPECT_THAT(ghostrun("init --unity .").err, HasSubstr("--player"));
  EXPECT_FALSE(has("scenarios/_level.yaml"));
  must("ghostrun init --unity . --player Assets/Player.prefab && ghostrun check");
  EXPECT_THAT(read(".github/workflows/ghostrun.yml"), HasSubstr("--player Assets/Player.prefab"));
}

}  // namespace
}  // namespace ghostrun::test
