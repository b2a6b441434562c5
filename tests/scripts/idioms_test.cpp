// What real games' scripts rely on, and a stand-in for Unity could get wrong. The answers are in cases/.
#include <fmt/format.h>

#include "support/project.h"
#include "support/scripted.h"

namespace ghostrun::test {
namespace {

using Idioms = Scripted;

const std::string kWallAtTwo = "level[1]={id: wall, box: {size: [20, 60, 1]}, position: [0, 0, 2.5]}";
const std::string kAfloat = "hero.controller={type: rigidbody, use_gravity: false}";
const std::string kAloft = "hero.position=[0, 10, 0]";

TEST_F(Idioms, ADestroyedOrUnassignedObjectIsNull) { EXPECT_TRUE(passes("FakeNull")); }
TEST_F(Idioms, NullOperatorsBypassThat) { EXPECT_TRUE(passes("OperatorsThatBypassFakeNull")); }
TEST_F(Idioms, IsGroundedIsOfTheLastMove) { EXPECT_TRUE(passes("GroundedByTheLastMove")); }
TEST_F(Idioms, TwoMovesInAFrameAddUpButVelocityIsTheLasts) { EXPECT_TRUE(passes("TwoMovesInAFrame")); }
TEST_F(Idioms, AMoveUnderTheMinimumIsDropped) { EXPECT_TRUE(passes("AMoveUnderTheMinimum")); }
TEST_F(Idioms, VelocityIsWhatWasMoved) { EXPECT_TRUE(passes("VelocityIsWhatWasMoved", {kWallAtTwo})); }
TEST_F(Idioms, MoveFromFixedUpdate) { EXPECT_TRUE(passes("MovesInFixedUpdate", {"frame_rate=144"})); }
TEST_F(Idioms, ATeleportIsLostUnlessThePhysicsHasSeenIt) { EXPECT_TRUE(passes("Teleports")); }

TEST_F(Idioms, ACapsuleIsResizedByHeightOrScale) {
  EXPECT_TRUE(passes("Resizes", {"level[1]={box: {size: [9, 2, 1]}, position: [0, 2.5, 2.5]}"}));
}

TEST_F(Idioms, ACharacterWithARigidbody) {
  EXPECT_TRUE(passes("ACharacterWithARigidbody", {"hero.behaviours[1]={class: Rigidbody, fields: {isKinematic: true}}",
                                                  kWallAtTwo, "level.wall.trigger=true"}));
}

TEST_F(Idioms, EulerAnglesReadBackFrom0To360) { EXPECT_TRUE(passes("EulerAnglesReadBack")); }
TEST_F(Idioms, VectorsAreEqualWhenNear) { EXPECT_TRUE(passes("NearlyZero")); }

TEST_F(Idioms, GetAxisIsSmoothedByTheProjectsSettings) {
  const std::string walk = "hero.input=[{at: 0, for: 0.2, keys: [w]}]";
  EXPECT_TRUE(passes("SmoothedAxis", {walk}));
  const Project project;
  project.write("InputManager.asset",
                "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!13 &1\nInputManager:\n  m_Axes:\n"
                "  - m_Name: Vertical\n    negativeButton: s\n    positiveButton: w\n    gravity: 2\n"
                "    sensitivity: 2\n    type: 0\n");
  EXPECT_TRUE(
      passes("SmoothedAxis", {walk, "case.fields.rate=2", "bindings.file=" + project.path("InputManager.asset")}));
}

TEST_F(Idioms, MouseAxesAreEachFramesShare) {
  EXPECT_TRUE(passes("MouseAxes", {"frame_rate=150", "hero.input=[{at: 0, look: [30, 0]}]"}));
}

TEST_F(Idioms, AnotherScriptSetsTheHeading) {
  EXPECT_TRUE(passes("TurnedByAnotherScript", {"objects=[{id: eye, parent: hero, behaviours: [{class: Turner}]}]",
                                               "hero.input=[{at: 0, for: 0.6, look: [30, 0]}]"}));
}

TEST_F(Idioms, StepsComeBeforeTheirFrame) { EXPECT_TRUE(passes("StepsAndFrames", {"frame_rate=20"})); }
TEST_F(Idioms, ForcesFromUpdateAddUp) { EXPECT_TRUE(passes("ForcesFromUpdate", {kAfloat, kAloft, "frame_rate=100"})); }
TEST_F(Idioms, DeltaTimeInFixedUpdateIsTheStep) { EXPECT_TRUE(passes("DeltaTimeInFixedUpdate", {"frame_rate=144"})); }
TEST_F(Idioms, DeltaTimeInStartIsTheStep) { EXPECT_TRUE(passes("DeltaTimeInStart", {"frame_rate=144"})); }
TEST_F(Idioms, AForceOutlivesAWrittenVelocity) { EXPECT_TRUE(passes("VelocityWrittenAfterAForce", {kAfloat, kAloft})); }
TEST_F(Idioms, DragIsSwitched) { EXPECT_TRUE(passes("DragIsSwitched", {kAfloat, kAloft, "hero.controller.drag=1"})); }
TEST_F(Idioms, MovePositionOnADynamicBody) { EXPECT_TRUE(passes("MovePositionOnADynamicBody", {kAfloat, kAloft})); }
TEST_F(Idioms, TranslateReliesOnThePushOut) {
  EXPECT_TRUE(passes("TranslatedIntoAWall", {kAfloat, kAloft, kWallAtTwo}));
}
TEST_F(Idioms, ATriggerBodyPassesAWall) {
  EXPECT_TRUE(passes("ATriggerBodyPassesAWall", {kAfloat, kAloft, kWallAtTwo}));
}
TEST_F(Idioms, AFrozenAxisHoldsAgainstAWall) {
  EXPECT_TRUE(passes("AFrozenAxisHoldsAgainstAWall", {kAfloat, kAloft, kWallAtTwo, "level.wall.rotation=[0, 30, 0]"}));
}
TEST_F(Idioms, AQuerySkipsTheColliderThatItStartsIn) { EXPECT_TRUE(passes("ARayFromInside")); }

TEST_F(Idioms, AChildTriggerFindsTheGround) {
  EXPECT_TRUE(passes("GroundedByAChildTrigger",
                     {"hero.controller={type: rigidbody}", "hero.position=[0, 1, 0]",
                      "level[1]={id: feet, parent: hero, sphere: {radius: 0.2}, position: [0, 1, 0], trigger: true}"}));
}

}  // namespace
}  // namespace ghostrun::test
