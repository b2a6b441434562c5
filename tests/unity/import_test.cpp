#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>

#include "support/duel.h"
#include "support/unity_project.h"

namespace ghostrun::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

TEST_F(UnityImport, CollidersGoThroughTheHierarchyWithUnitysRulesOfScale) {
  const std::string child = "m_Father: {fileID: 11}, m_LocalPosition: {x: 1}";
  write("ProjectSettings/TagManager.asset", kHeader + unity_object(78, "1", "layers: [Default, a, b, c, Water]"));
  const Scenario scenario = import_objects(
      unity_thing(10, "m_Name: Room",
                  std::string("m_LocalPosition: {z: 10}, m_LocalScale: {x: 2, y: 3, z: -4}, ") + kQuarterTurn) +
      unity_thing(20, "m_Name: Crate, m_Layer: 4", child, 65, "m_Center: {y: 1}, m_Size: {x: 1, y: 1, z: 2}") +
      unity_thing(30, "m_Name: Ball", child, 135, "m_Radius: 0.5, m_IsTrigger: 1") +
      unity_thing(40, "m_Name: Log", child, 136, "m_Radius: 0.25, m_Height: 5, m_Direction: 0") +
      unity_thing(50, "m_Name: Crate", "", 64, "m_Mesh: {fileID: 10209, guid: 0000000000000000e000000000000000}") +
      unity_thing(60, "m_Name: Off, m_IsActive: 0", "") +
      unity_thing(70, "m_Name: Hidden", "m_Father: {fileID: 61}", 65) +
      unity_thing(80, "m_Name: Broken", "", 65, "m_Enabled: 0") + unity_thing(90, "m_Name: Hills", "", 154) +
      unity_thing(100, "m_Name: Leaning", "m_Father: {fileID: 11}, m_LocalRotation: {z: 0.3826834, w: 0.9238795}", 64,
                  "m_Mesh: {fileID: 10202, guid: 0000000000000000e000000000000000}"));
  // The room's X is the world's -Z, so its children are at z = 8.
  expect_extent(scenario, "Room/Crate", {-4, 1.5, 7}, {4, 4.5, 9});
  expect_extent(scenario, "Ball", {-2, -2, 6}, {2, 2, 10});
  expect_extent(scenario, "Log", {-1, -1, 3}, {1, 1, 13});
  expect_extent(scenario, "Crate", {-5, 0, -5}, {5, 0, 5});
  expect_extent(scenario, "Leaning", {-2, -3 * std::sqrt(0.5), 10 - std::sqrt(2)},
                {2, 3 * std::sqrt(0.5), 10 + std::sqrt(2)});
  EXPECT_THAT(read("out/scene.yaml"),
              AllOf(HasSubstr("layer: Water"), HasSubstr("trigger: true"), Not(HasSubstr("quirks"))));
  EXPECT_THAT(reply_.out,
              AllOf(StartsWith("took 1 BoxCollider, 1 CapsuleCollider, 2 MeshColliders (212 triangles), 1 trigger\n"),
                    HasSubstr("Off/Hidden (BoxCollider): its object is inactive"),
                    HasSubstr("Broken (BoxCollider): it is disabled"), HasSubstr("Hills (TerrainCollider)")));
}

TEST_F(UnityImport, WhatBelongsToNoGameObjectIsSkipped) {
  const Scenario scenario =
      import_objects(unity_thing(10, "m_Name: Floor", "", 65) + unity_object(104, "20", "m_Fog: 0") +
                     unity_component(4, 21, 20) + unity_component(65, 22, 20));
  EXPECT_EQ(scenario.config.level.size(), 1);
  EXPECT_THAT(reply_.out, AllOf(HasSubstr("a component"), Not(HasSubstr("skipped nothing"))));
}

TEST_F(UnityImport, ThePlayerComesFirstAndOtherCharactersAreNpcs) {
  const std::string guard = unity_thing(10, "m_Name: Guard", "m_LocalPosition: {x: 5}", 143);
  const auto first_and_kinds = [&](const std::string& more) {
    const std::vector<ActorEntry> actors = import_objects(guard + more).config.actors;
    return fmt::format("{} {} {}", actors.at(0).actor.id, name_of(actors[0].actor.kind),
                       name_of(actors.at(1).actor.kind));
  };
  EXPECT_EQ(first_and_kinds(unity_thing(20, "m_Name: Hero, m_TagString: Player", "", 143)), "Hero player npc");
  const std::string untagged = unity_thing(20, "m_Name: Hero", "", 143);
  EXPECT_EQ(
      first_and_kinds(untagged + unity_thing(30, "m_Name: Eye, m_TagString: MainCamera", "m_Father: {fileID: 21}")),
      "Hero player npc");
  EXPECT_EQ(first_and_kinds(untagged), "Guard player player");
  EXPECT_THAT(reply_.out, HasSubstr("name one with --actor"));
}

TEST_F(UnityImport, ACharacterThatStartsInTheFloorIsNoted) {
  const auto summary_at = [&](double height) {
    import_objects(unity_thing(10, "m_Name: Floor", "m_LocalPosition: {y: -0.5}", 65) +
                   unity_thing(20, "m_Name: Hero", fmt::format("m_LocalPosition: {{y: {}}}", height), 143) +
                   unity_component(114, 23, 20, "m_Movement: {m_MaxForwardSpeed: 3}, movingPlatform: {}"));
    return reply_.out;
  };
  EXPECT_THAT(summary_at(0.75), HasSubstr("Hero starts 0.25 m inside Floor"));
  EXPECT_THAT(summary_at(1), HasSubstr("Hero starts against Floor"));
  EXPECT_THAT(summary_at(1.01), Not(HasSubstr("overlap_launch")));
}

TEST_F(UnityImport, ASceneThatIsCutOffAtAnyLineSaysSo) {
  const std::string whole =
      "--- !u!1 &1\nGameObject:\n  m_Component:\n  - component: {fileID: 2}\n  - 65: {fileID: 3}\n  m_IsActive: 1\n"
      "--- !u!4 &2\nTransform:\n  m_GameObject: {fileID: 1}\n  m_Father: {fileID: 0}\n"
      "--- !u!65 &3\nBoxCollider:\n  m_GameObject: {fileID: 1}\n  m_Size: {x: 9, y: 1, z: 9}\n  m_Center: {y: 1}\n";
  for (std::size_t end = whole.find('\n'); end != std::string::npos; end = whole.find('\n', end + 1)) {
    import_objects(whole.substr(0, end + 1));
    EXPECT_EQ(reply_.out.find("cut off") == std::string::npos, end + 1 == whole.size()) << whole.substr(0, end);
  }
}

TEST_F(UnityImport, InstancesOldNewAndNestedTakeTheirOverrides) {
  add_asset("Crate.prefab", "c0", kHeader + unity_thing(10, "m_Name: Crate", "", 65));
  add_asset(
      "Stack.prefab", "d0",
      kHeader + unity_thing(20, "m_Name: Stack", "") +
          unity_instance(700, "c0", unity_change(11, "m_LocalPosition.y", "1"), "m_TransformParent: {fileID: 21}"));
  const Scenario scenario = import_objects(
      unity_thing(30, "m_Name: Lid", "m_Father: {fileID: 5}, m_LocalPosition: {y: 2}", 65) +
      unity_object(4, "5 stripped", "m_CorrespondingSourceObject: {fileID: 21}, m_PrefabInstance: {fileID: 1000}") +
      unity_instance(1000, "d0",
                     unity_change(21, "m_LocalPosition.x", "10") + unity_change(700 ^ 12, "m_Size.z", "4") +
                         unity_change(700 ^ 10, "m_Name", "Long") + unity_change(999, "m_Name", "Stale")) +
      unity_instance(1001, "c0", unity_change(10, "m_Name", "Old") + unity_change(11, "m_LocalPosition.x", "-3"), "",
                     "m_ParentPrefab") +
      unity_instance(1002, "c0", "", "m_RemovedComponents: [{fileID: 12}]") +
      unity_instance(1003, "c0", "", "", "m_ParentPrefab") +
      unity_thing(40, "m_Name: Copy", "m_PrefabInternal: {fileID: 1003}", 65) +
      unity_instance(1004, "f0", unity_change(1, "m_Name", "Lost")));
  expect_extent(scenario, "Long", {9.5, 0.5, -2}, {10.5, 1.5, 2});
  expect_extent(scenario, "Lid", {9.5, 1.5, -0.5}, {10.5, 2.5, 0.5});
  expect_extent(scenario, "Old", {-3.5, -0.5, -0.5}, {-2.5, 0.5, 0.5});
  EXPECT_THAT(reply_.out,
              AllOf(StartsWith("took 4 BoxColliders\n"), HasSubstr("skipped Lost: its prefab or model (guid f0)")));

  add_asset("Stack.prefab", "d0", kHeader + unity_instance(700, "d0", ""));
  EXPECT_THAT(ghostrun("import unity Assets/Scenes/a.unity -o b.yaml").err, HasSubstr("nested in itself"));
}

TEST_F(UnityImport, MeshesComeFromModelsAtTheirImportScaleAndFromTheScene) {
  add_asset("rock.obj", "a0", "o Rock\nv 1 0 0\nv 2 0 0\nv 1 1 3\nf 1 2 3\n",
            "ModelImporter:\n  internalIDToNameTable: []\n  meshes: {globalScale: 2, addColliders: 1}\n");
  const std::string corners =
      "000000000000000000000000ffffffff"
      "0000803f0000000000000000ffffffff"
      "000000000000004000000000ffffffff";
  const Scenario scenario = import_objects(
      unity_instance(1000, "a0",
                     unity_change(-8679921383154817045, "m_LocalPosition.y", "5") +
                         unity_change(919132149155446097, "m_Name", "Cliff")) +
      unity_thing(10, "m_Name: Kept", "", 64, "m_Mesh: {fileID: 7}") +
      unity_object(
          43, "7",
          "m_Name: m, m_SubMeshes: [{firstByte: 0, indexCount: 3}], m_IndexBuffer: 000001000200, m_VertexData: "
          "{m_VertexCount: 3, m_Channels: [{dimension: 3}, {offset: 12, format: 2, dimension: 4}], _typelessdata: " +
              corners + "}"));
  expect_extent(scenario, "Rock", {-4, 5, 0}, {-2, 7, 6});
  expect_extent(scenario, "Kept", {0, 0, 0}, {1, 2, 0});
  write("Assets/rock.obj", "version https://git-lfs.github.com/spec/v1\n");
  import_file("Assets/Scenes/a.unity");
  EXPECT_THAT(reply_.out, HasSubstr("git lfs pull"));
}

TEST_F(UnityImport, CharactersAndSettingsBecomeActorsThatWalk) {
  write("ProjectSettings/TimeManager.asset", kHeader + unity_object(5, "1", "Fixed Timestep: 0.01666667"));
  write("ProjectSettings/DynamicsManager.asset",
        kHeader + unity_object(55, "1", "m_Gravity: {x: 0, y: -20, z: 0}, m_LayerCollisionMatrix: fffeffff"));
  write("ProjectSettings/InputManager.asset",
        kHeader + unity_object(13, "1", "m_Axes: [{m_Name: Vertical, positiveButton: i, sensitivity: 7, gravity: 3}]"));
  const Scenario scenario = import_objects(
      unity_thing(10, "m_Name: Floor", "m_LocalPosition: {y: -0.5}", 65, "m_Size: {x: 90, y: 1, z: 90}") +
      unity_thing(40, "m_Name: Ghost, m_Layer: 8", "", 65) +
      unity_thing(20, "m_Name: Port", "m_LocalPosition: {x: 9, y: 0.1}", 143, "m_Height: 1.5, m_Center: {y: 0.75}") +
      unity_object(
          114, "23",
          "m_GameObject: {fileID: 20}, m_Movement: {m_MaxForwardSpeed: 3}, movingPlatform: {movementTransfer: 3}") +
      unity_instance(1000, "9d4133d5d30b644bd87802a347eaccbe",
                     unity_change(100000, "m_Name", "Player") + unity_change(400002, "m_LocalPosition.y", "1.05") +
                         unity_change(11400002, "movement.slopeSpeedMultiplier.m_Curve.Array.data[2].value", "0.5")) +
      unity_instance(1001, "7737647c22c1fc64a88d5cd030c352ce",
                     unity_change(408730, "m_LocalPosition.x", "-9") + unity_change(11469404, "m_JumpPower", "8")));
  const std::string text = read("out/scene.yaml");
  EXPECT_THAT(text, AllOf(HasSubstr("tick_rate: 60\ngravity: 20\n"), HasSubstr("forward: [i]"),
                          HasSubstr("sensitivity: 7"), HasSubstr("perma_locked"), HasSubstr("[90, 0.5]"),
                          HasSubstr("jump_power: 8"), Not(HasSubstr("Ghost"))));
  const ActorConfig& player = scenario.config.actors.at(0).actor;
  EXPECT_EQ(std::tuple(player.id, player.position, player.pivot_height, player.move_response),
            std::tuple("Player", Vec3{0, 0.05, 0}, 1, MoveResponse::squared));

  write("out/walk.yaml",
        "{include: scene.yaml, duration: 2, anchors: &go [{at: 0, move: [0, 1]}], actors: [{id: Player, input: *go}, "
        "{id: Port, input: *go}, {id: ThirdPersonController, input: *go}]}");
  const Played walked(load_file(path("out/walk.yaml")));
  EXPECT_NEAR(walked.end("vz", 0), 6, 1e-9);
  EXPECT_NEAR(walked.end("vz", 1), 3, 1e-9);
  EXPECT_GT(walked.end("z", 2), 5);
  must(
      "mkdir elsewhere && cp -r Assets ProjectSettings elsewhere && cd elsewhere/Assets && sed -i 's/$/\\r/' "
      "Scenes/a.unity && ghostrun import unity Scenes/a.unity -o again.yaml");
  EXPECT_EQ(read("elsewhere/Assets/again.yaml"), text);
}

TEST_F(UnityImport, AFileThatIsNoSceneOrAnLfsPointerSaysWhatToDo) {
  for (const auto& [contents, advice] : {std::pair{std::string("\0\0\0\x11"
                                                               "5.6.1f1",
                                                               11),
                                                   "as Unity saved it"},
                                         {"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"}}) {
    write("Assets/a.unity", contents);
    const Reply reply = ghostrun("import unity Assets/a.unity -o a.yaml");
    EXPECT_EQ(reply.status, 2);
    EXPECT_THAT(reply.err, HasSubstr(advice));
    EXPECT_FALSE(has("a.yaml"));
  }
}

TEST_F(UnityImport, ACharacterWithNoClassicScriptIsBareAndHasNoQuirks) {
  const Scenario scenario = import_objects(unity_thing(20, "m_Name: Hero", "", 143));
  EXPECT_TRUE(scenario.config.actors.at(0).actor.traits().is_bare);
  EXPECT_THAT(read("out/scene.yaml"), Not(HasSubstr("quirks")));
  EXPECT_THAT(reply_.out, HasSubstr("nothing moves it"));
}

TEST_F(UnityImport, TheStepMayBeARatioAndTheCrouchAxisIsBound) {
  write(
      "ProjectSettings/TimeManager.asset",
      kHeader + unity_object(5, "1",
                             "Fixed Timestep: {m_Count: 2352000, m_Rate: {m_Denominator: 1, m_Numerator: 141120000}}"));
  write("ProjectSettings/InputManager.asset",
        kHeader + unity_object(13, "1", "m_Axes: [{m_Name: Crouch, positiveButton: x}]"));
  EXPECT_EQ(import_objects(unity_thing(10, "m_Name: Floor", "", 65)).config.rules.tick_rate, 60);
  EXPECT_THAT(read("out/scene.yaml"), testing::ContainsRegex("crouch: .*x"));
}

TEST_F(UnityImport, ACollidersOwnListsOfLayersOverruleTheMatrix) {
  // By the matrix, layer 0 meets all but layer 8.
  write("ProjectSettings/DynamicsManager.asset", kHeader + unity_object(55, "1", "m_LayerCollisionMatrix: fffeffff"));
  import_objects(unity_thing(10, "m_Name: Hero", "m_LocalPosition: {y: 9}", 143, "m_ExcludeLayers: {m_Bits: 512}") +
                 unity_thing(20, "m_Name: ShutOutByIt", "", 65, "m_ExcludeLayers: {m_Bits: 1}") +
                 unity_thing(30, "m_Name: ShutOutByHero, m_Layer: 9", "", 65) +
                 unity_thing(40, "m_Name: LetIn, m_Layer: 8", "", 65, "m_IncludeLayers: {m_Bits: 1}"));
  EXPECT_THAT(read("out/scene.yaml"), AllOf(HasSubstr("LetIn"), Not(HasSubstr("ShutOut"))));
}

TEST_F(UnityImport, FrictionCombineIsStoredAsAverageMultiplyMinimumMaximum) {
  const std::array expected{"average", "multiply", "minimum", "maximum"};
  for (std::size_t stored = 0; stored < expected.size(); ++stored) {
    add_asset("m.physicMaterial", "e0",
              kHeader + unity_object(134, "5", fmt::format("dynamicFriction: 0.3, frictionCombine: {}", stored)));
    import_objects(unity_thing(10, "m_Name: Hero", "", 136, "m_Height: 2, m_Material: {fileID: 5, guid: e0}") +
                   unity_component(54, 13, 10) +
                   unity_component(114, 14, 10, "m_JumpPower: 8, m_StationaryTurnSpeed: 1"));
    EXPECT_THAT(read("out/scene.yaml"), HasSubstr(std::string("friction_combine: ") + expected[stored]));
  }
}

TEST_F(UnityImport, AnIdFollowsItsObjectAndTheFilesOwnIdsAreKept) {
  const auto coin = [](int id, int x) {
    return unity_thing(id, "m_Name: Coin", fmt::format("m_LocalPosition: {{x: {}}}", x), 65);
  };
  const auto id_at = [](const Scenario& scenario, double x) {
    return std::ranges::find(scenario.config.level, Vec3{x, 0, 0}, &ColliderConfig::position)->id;
  };
  const Scenario before = import_objects(coin(10, 0) + coin(20, 30));
  must("rm out/scene.yaml");
  const Scenario moved = import_objects(coin(20, -30) + coin(10, 0));
  EXPECT_EQ(std::pair(id_at(moved, 0), id_at(moved, -30)), std::pair(id_at(before, 0), id_at(before, 30)));

  // Alone, it has its plain name. It keeps that when it gets a twin, and when it is renamed.
  must("rm out/scene.yaml");
  import_objects(coin(10, 0));
  EXPECT_EQ(id_at(import_objects(coin(5, -9) + coin(10, 0)), 0), "Coin");
  EXPECT_EQ(id_at(import_objects(coin(5, -9) + replaced(coin(10, 0), "Coin", "Gem")), 0), "Coin");

  // As 0.1.0 wrote them, numbered by position.
  write("out/scene.yaml",
        "# Written by 'ghostrun import unity'.\nlevel:\n- {id: Coin}\n- {id: Coin_2, position: [30, 0, 0]}\n");
  const Scenario upgraded = import_objects(coin(10, 0) + coin(20, -30));
  EXPECT_EQ(std::pair(id_at(upgraded, 0), id_at(upgraded, -30)), std::pair(std::string("Coin"), std::string("Coin_2")));
}

TEST_F(UnityImport, StrictFailsOnWhatCouldAffectPlayAndCheckOnAStaleFile) {
  add_settings();
  const std::string hero = unity_thing(20, "m_Name: Hero", "m_LocalPosition: {y: 2}", 143, "m_Center: {y: 0}") +
                           unity_component(114, 23, 20, "m_Movement: {m_MaxForwardSpeed: 3}, movingPlatform: {}");
  const std::string floor =
      unity_thing(10, "m_Name: Floor", "", 64, "m_Mesh: {fileID: 10209, guid: 0000000000000000e000000000000000}");
  const auto status_of = [&](const std::string& objects, const std::string& flags) {
    write("Assets/a.unity", kHeader + objects + hero);
    reply_ = ghostrun("import unity Assets/a.unity -o out/a.yaml " + flags);
    return reply_.status;
  };
  EXPECT_EQ(status_of(floor, "--check"), 1);
  EXPECT_FALSE(has("out"));
  EXPECT_EQ(status_of(floor + unity_thing(30, "m_Name: Off, m_IsActive: 0", "", 65), "--strict"), 0) << reply_.out;
  EXPECT_EQ(status_of(floor + unity_instance(1000, "f0", ""), "--strict"), 1);
  EXPECT_EQ(status_of(floor, "--check"), 0) << reply_.out;

  const std::string written = read("out/a.yaml");
  EXPECT_EQ(status_of(floor + unity_thing(30, "m_Name: New", "m_LocalPosition: {x: 9}", 65), "--check"), 1);
  EXPECT_THAT(reply_.out, HasSubstr("out of date"));
  EXPECT_EQ(read("out/a.yaml"), written);
  must("sed -i 's/$/\\r/' out/a.yaml out/_meshes/*");
  EXPECT_EQ(status_of(floor, "--check"), 0);
  must("rm out/_meshes/*");
  EXPECT_EQ(status_of(floor, "--check"), 1);
}

TEST_F(UnityImport, AScenarioThatWasWrittenByHandIsNotReplaced) {
  write("Assets/a.unity", kHeader + unity_thing(10, "m_Name: Floor", "", 65));
  write("walk.yaml", "include: _level.yaml\n");
  EXPECT_EQ(ghostrun("import unity Assets/a.unity -o walk.yaml").status, 2);
  EXPECT_EQ(read("walk.yaml"), "include: _level.yaml\n");
}

TEST_F(UnityImport, AFolderCalledAssetsInsideAssetsIsNotTheProject) {
  write("ProjectSettings/TimeManager.asset", kHeader + unity_object(5, "1", "Fixed Timestep: 0.01"));
  write("Assets/Assets/readme.txt", "");
  EXPECT_EQ(import_objects(unity_thing(10, "m_Name: Floor", "", 65)).config.rules.tick_rate, 100);
}

// Other people's scenes, which are not in the repository.
class SampleScenes : public UnityImport {
 protected:
  void SetUp() override {
    if (!std::filesystem::exists(source_path("../shared/samples/unity")))
      GTEST_SKIP() << "../shared has no sample scenes";
  }

  Scenario import_sample(const std::string& scene) { return import_file(source_path("../shared/samples/" + scene)); }

  void expect_to_stand_and_walk(const Overrides& overrides = {}) const {
    const Played played(load_file(path("out/scene.yaml"),
                                  overrides + Overrides{"duration=2.5", "actors[0].input=[{at: 1.5, move: [0, 1]}]"}));
    EXPECT_EQ(played.at(played.last_tick() * 3 / 5, "grounded"), 1);
    EXPECT_EQ(played.end("grounded"), 1);
    EXPECT_GT(played.end("z") - played.at(0, "z"), 1.5);
    EXPECT_TRUE(played.outcome().is_clean());
  }
};

TEST_F(SampleScenes, MirrorExtension) {
  const Scenario scenario =
      import_sample("unity/mirror-extension/Assets/_SharedAssets/MirrorExtension/Examples/Scenes/HostMain.unity");
  EXPECT_THAT(reply_.out, StartsWith("took 4 BoxColliders, 1 MeshCollider (200 triangles), 1 ThirdPersonCharacter\n"));
  expect_extent(scenario, "", {-5.5, -0.5, -5.5}, {5.5, 0.5, 5.5});
  const auto& character = std::get<ThirdPersonConfig>(scenario.config.actors.at(0).actor.controller);
  EXPECT_EQ(std::tuple(character.radius, character.height, character.jump_power, character.ground_check_distance,
                       character.friction),
            std::tuple(0.5, 1.7, 12, 0.1, 0.6));
  expect_to_stand_and_walk();
}

TEST_F(SampleScenes, Osvr) {
  const Scenario scenario = import_sample("unity/osvr/OSVR-Unity/Assets/OSVRUnity/Sample/VRFirstPerson.unity");
  EXPECT_THAT(reply_.out, StartsWith("took 12 BoxColliders, 1 CharacterController\n"));
  expect_extent(scenario, "", {-5.047, -1.138, -5.054}, {5.053, 2.962, 5.046});
  const auto& motor = std::get<MotorConfig>(scenario.config.actors.at(0).actor.controller);
  EXPECT_EQ(motor.character, (CharacterConfig{0.25, 1.8, 0.05, 0.4, 45, 0}));
  EXPECT_EQ(std::tuple(scenario.config.rules.tick_rate, motor.movement.max_forward_speed,
                       motor.movement.max_ground_acceleration, motor.jumping.enabled),
            std::tuple(90, 3, 9999999, false));
  expect_to_stand_and_walk();
}

TEST_F(SampleScenes, MovementFundamentals) {
  const Scenario scenario = import_sample(
      "unity/movement-fundamentals/Character Movement Fundamentals/Example Scenes/Showcase/EmptyShowcaseScene.unity");
  EXPECT_THAT(reply_.out, StartsWith("took 213 BoxColliders, 96 MeshColliders (4672 triangles), 10 triggers\n"));
  expect_extent(scenario, "", {-60, -6, -44}, {129.1, 34, 44});
  expect_extent(scenario, "NormalScene_Level/Floor/StartPlatform/Ramp_4x4x1 (1)", {-8, -0.51, -2}, {-4, 0.49, 2});
  expect_extent(scenario, "NormalScene_Level/Terrain", {-4, -0.05, -36}, {20, 4.176, -12});
  expect_to_stand_and_walk({"actors=[{id: a, position: [0, 0.2, 0], controller: {type: motor}}]"});
}

TEST_F(SampleScenes, Quake3Movement) {
  const Scenario scenario = import_sample("unity/quake3-movement/Quake3Movement/Demo/DemoScene.unity");
  EXPECT_THAT(reply_.out, StartsWith("took 1 CharacterController, 6 MeshColliders (334 triangles)\n"));
  expect_extent(scenario, "", {-500, 0, -500}, {500, 8, 500});
  expect_extent(scenario, "Cube (2)", {-4, 0, 65}, {4, 8, 69});
  expect_to_stand_and_walk({"actors[0].controller.type=motor"});
}

TEST_F(SampleScenes, TheFirstPersonProjectsRecordingReachesItsGoal) {
  const Scenario scenario = import_sample("input-logs/fps-project/InputSystemExample.unity");
  EXPECT_THAT(reply_.out, AllOf(HasSubstr("8 MeshColliders"), HasSubstr("1 trigger")));
  const Bounds goal = extent_of(scenario, "Goal");
  EXPECT_NEAR(length(horizontal(goal.min - Vec3{9, 0, -4})) + length(horizontal(goal.max - Vec3{15, 0, 2})), 0, 1e-3);
  expect_to_stand_and_walk({"actors[0].controller.type=motor"});
  // It ends over the goal. That is a sheet on the floor, which only its half-metre skin reaches.
  const std::string game =
      " --set quirks=original --set 'actors[0].controller.type=motor' --set "
      "'actors[0].controller.movement={max_forward_speed: 7, max_sideways_speed: 7, max_backwards_speed: 7, "
      "max_ground_acceleration: 999}'";
  EXPECT_THAT(ghostrun("replay " + source_path("../shared/samples/input-logs/fps-keyboard-mouse.inputtrace") +
                       " --scenario out/scene.yaml" + game)
                  .out,
              testing::ContainsRegex(R"(position \[1[0-4]\.[0-9]*, -0.5, (-[0-3]|[01])\.)"));
}

}  // namespace
}  // namespace ghostrun::test
