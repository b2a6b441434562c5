// The simulated part of Unity's API. The answers are in cases/.
#include <fmt/format.h>

#include "support/scripted.h"

namespace ghostrun::test {
namespace {

using Engine = Scripted;

const std::string kStickAndJump = "hero.input=[{at: 0, for: 0.2, move: [0.3, 0.4]}, {at: 0.1, for: 0.1, jump: true}]";

TEST_F(Engine, ACaseThatIsWrongFails) {
  EXPECT_FALSE(passes("ARayFromInside", {"hero.position=[0, 1, 0]"}));
  EXPECT_FALSE(passes("Invokes", {"duration=0.1"}));
}

TEST_F(Engine, CallbacksOfALife) { EXPECT_TRUE(passes("ALife")); }
TEST_F(Engine, MessagesAndComponents) { EXPECT_TRUE(passes("Messages")); }
TEST_F(Engine, TheHierarchy) { EXPECT_TRUE(passes("AHierarchy")); }
TEST_F(Engine, Coroutines) { EXPECT_TRUE(passes("Coroutines")); }
TEST_F(Engine, Invoke) { EXPECT_TRUE(passes("Invokes")); }
TEST_F(Engine, Await) { EXPECT_TRUE(passes("Awaits")); }
TEST_F(Engine, TimeScale) { EXPECT_TRUE(passes("SlowMotion")); }
TEST_F(Engine, Rotations) { EXPECT_TRUE(passes("Rotations")); }
TEST_F(Engine, Numbers) { EXPECT_TRUE(passes("Numbers")); }
TEST_F(Engine, ReloadingTheScene) { EXPECT_TRUE(passes("Reloads")); }

TEST_F(Engine, StaticsKeepTheirMeaning) { EXPECT_TRUE(passes("StaticsKeepTheirMeaning")); }
TEST_F(Engine, HashesAndTimeoutsAreTheSameInEveryProcess) { EXPECT_TRUE(passes("NothingComesFromTheProcess")); }
TEST_F(Engine, ASingletonsTwinNeverStarts) { EXPECT_TRUE(passes("ATwinNeverStarts")); }

TEST_F(Engine, AKinematicBodyIsPlacedAtOnceOrMovedInTheStep) {
  EXPECT_TRUE(passes("AKinematicBodyIsPlacedOrMoved", {"hero.controller={type: rigidbody}"}));
}

TEST_F(Engine, ChanceComesFromTheSeedAndClocksFromTheTick) {
  EXPECT_TRUE(passes("Dice"));
  const auto drawn = [](int seed) {
    return Played(load_case("Dice", {"case.watch=[drawn]", fmt::format("seed={}", seed)})).end("drawn");
  };
  EXPECT_EQ(drawn(1), drawn(1));
  EXPECT_NE(drawn(1), drawn(2));
}

TEST_F(Engine, SerializedFields) {
  EXPECT_TRUE(passes("Fields", {"assets=[{id: quick, class: Tuning, fields: {speed: 4}}]", "level.floor.layer=ground",
                                "case.fields={nested: {gait: Run, numbers: [1, 2]}, tuning: quick, mask: [ground], "
                                "curve: [[0, 0], [1, 1]], ground: floor, Offset: [1, 2, 3], "
                                "opened: [{target: floor, method: SetActive, argument: false}]}"}));
}

TEST_F(Engine, InstantiateAndDestroy) {
  EXPECT_TRUE(passes("Clones", {"assets=[{id: post, prefab: [{behaviours: [{class: Pointing, fields: {target: top}}]}, "
                                "{id: top, box: {size: [1, 1, 1]}, position: [0, 5, 0]}]}]",
                                "case.fields.prefab=post"}));
}

TEST_F(Engine, APrefabMayHaveAMesh) {
  EXPECT_TRUE(passes("Clones", {"assets=[{id: post, prefab: [{behaviours: [{class: Pointing, fields: {target: top}}]}, "
                                "{id: top, position: [0, 5, 0], scale: 0.5, mesh: {convex: true, vertices: "
                                "[[-1, 1, -1], [1, 1, -1], [0, 1, 1], [0, -1, 0]]}}]}]",
                                "case.fields.prefab=post"}));
}

TEST_F(Engine, Queries) {
  EXPECT_TRUE(passes("Queries", {"level[1]={box: {size: [9, 9, 1]}, position: [0, 0, 2.5], trigger: true}",
                                 "level[2]={box: {size: [9, 9, 1]}, position: [0, 0, 4.5], layer: walls}"}));
}

TEST_F(Engine, ASpawnedBodyFliesAndCollides) {
  EXPECT_TRUE(passes("ABulletFlies", {"assets=[{id: ball, prefab: [{sphere: {radius: 0.1}, behaviours: "
                                      "[{class: Bullet}, {class: Rigidbody, fields: {useGravity: false}}]}]}]",
                                      "level[1]={id: wall, box: {size: [9, 9, 1]}, position: [0, 0, 2.5]}",
                                      "case.fields.prefab=ball"}));
}

TEST_F(Engine, ACharacterThatIsALiftsChildStaysInItsTrigger) {
  EXPECT_TRUE(passes("RidesAsAChild",
                     {"level.floor.behaviours=[{class: Rigidbody, fields: {isKinematic: true}}]",
                      "level[1]={parent: floor, sphere: {radius: 1}, trigger: true}", "case.fields.lift=floor"}));
}

TEST_F(Engine, ATapBetweenFramesIsSeenOnce) {
  EXPECT_TRUE(passes("ATapBetweenFrames", {"frame_rate=10", "hero.input=[{at: 0.12, for: 0.02, jump: true}]"}));
}

TEST_F(Engine, PlayerInputByMessages) {
  EXPECT_TRUE(passes("ActionsByMessages", {kStickAndJump, "hero.behaviours[1]={class: PlayerInput}"}));
}

TEST_F(Engine, PlayerInputByEvents) {
  EXPECT_TRUE(
      passes("ActionsByEvents",
             {kStickAndJump,
              "hero.behaviours[1]={class: PlayerInput, fields: {notificationBehavior: InvokeUnityEvents, "
              "actionEvents: [{actionName: Jump, calls: [{target: hero, class: ActionsByEvents, method: Jump}]}]}}"}));
}

TEST_F(Engine, AGeneratedClassOfActions) { EXPECT_TRUE(passes("ActionsFromText", {kStickAndJump})); }

TEST_F(Engine, ActionFieldsAndDevices) {
  EXPECT_TRUE(
      passes("ActionFieldsAndDevices", {kStickAndJump, "case.fields={leap: [<Keyboard>/space], move: Player/Move}"}));
}

TEST_F(Engine, CinemachinesRigsGiveTheHeading) {
  const auto with_rig = [](std::string_view behaviours) {
    return fmt::format(
        "objects=[{{id: eye, tag: MainCamera, behaviours: [{{class: Camera}}, {{class: CinemachineBrain}}]}}, "
        "{{id: rig, position: [0, 2, -5], behaviours: [{}]}}, {{id: neck, parent: hero}}]",
        behaviours);
  };
  // Version 3 turns by a degree for each pixel, and version 2 by up to 300 a second for an axis of 1.
  for (const auto& [rig, pixels] :
       {std::pair{"{class: CinemachineCamera, fields: {Follow: hero}}, {class: CinemachineOrbitalFollow}, "
                  "{class: CinemachineRotationComposer}, {class: CinemachineInputAxisController}",
                  3},
        {"{class: CinemachineCamera}, {class: CinemachinePanTilt}, {class: CinemachineInputAxisController}", 3},
        {"{class: CinemachineVirtualCamera}, {class: CinemachinePOV}", 5},
        {"{class: CinemachineFreeLook, fields: {m_Follow: hero, m_LookAt: hero, m_XAxis: {m_InvertInput: false}}}",
         5}}) {
    EXPECT_TRUE(
        passes("ARigTurns", {with_rig(rig), fmt::format("hero.input=[{{at: 0, for: 0.6, look: [{}, 0]}}]", pixels)}))
        << rig;
    EXPECT_TRUE(passes("ARigTurns", {with_rig(rig), "hero.input=[{at: 0.1, camera: {yaw: 90}}]"})) << rig;
  }
  EXPECT_TRUE(passes("ARigFollows", {with_rig("{class: CinemachineCamera, fields: {Follow: neck}}, "
                                              "{class: CinemachineThirdPersonFollow}"),
                                     "case.fields.rig=rig"}));
}

TEST_F(Engine, ASnapshotInMidCoroutineRestoresToTheSameBits) {
  for (const char* name : {"Coroutines", "Invokes", "Awaits", "Reloads", "Dice", "SlowMotion"}) {
    const Overrides brief{"duration=0.6"};
    expect_restores(load_case(name, brief), load_case(name, brief));
  }
}

}  // namespace
}  // namespace ghostrun::test
