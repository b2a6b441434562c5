// What is inert, what is missing, and scripts that go wrong.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/project.h"
#include "support/scripted.h"

namespace ghostrun::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class OneScript : public Scripted {
 protected:
  // The members start on line 3.
  void write(std::string_view members, std::string_view usings = "") const {
    game.write("Assets/Hero.cs",
               fmt::format("using UnityEngine; {}\npublic class Hero : MonoBehaviour {{\n{}\n}}\n", usings, members));
    game.write("scenarios/a.yaml", scripted_yard("../Assets", "Hero"));
  }

  // All that it printed.
  [[nodiscard]] std::string said(int status, const std::string& command = "run scenarios/a.yaml") const {
    const Reply reply = game.ghostrun(command);
    EXPECT_EQ(reply.status, status) << reply.out << reply.err;
    return reply.out + reply.err;
  }

  Project game;
};

TEST_F(OneScript, WhatIsMissingIsHarmlessUntilItIsReached) {
  write(R"(DG.Tweening.Tween tween; NavMeshObstacle obstacle;
void Update() {
  GetComponent<CharacterController>().Move(Vector3.right * Time.deltaTime);
  if (transform.position.x < 1) return;
  transform.DOShakePosition(1);
})",
        "using DG.Tweening; using UnityEngine.AI; using Firebase;");
  game.write("Assets/Other.cs",
             "[Sirenix.Odin] class Other : Fusion.NetworkBehaviour { public override void Spawned() {} }");
  game.write("Assets/Editor/Tool.cs", "this is never read");
  EXPECT_THAT(said(0, "run scenarios/a.yaml --set duration=0.5"), Not(HasSubstr("missing")));
  EXPECT_THAT(said(2), AllOf(HasSubstr("'Transform.DOShakePosition' is missing"), HasSubstr("Hero.cs:7")));
  EXPECT_THAT(said(0, "validate --verbose"), HasSubstr("DOShakePosition"));
  EXPECT_THAT(said(2, "bless"), HasSubstr("is missing"));
  EXPECT_FALSE(game.has("golden/a.trace"));
}

TEST_F(OneScript, CatchingWhatIsMissingDoesNotHideIt) {
  write(R"(void Start() { try { System.IO.File.WriteAllText("save", ""); } catch {} })");
  EXPECT_THAT(said(2), AllOf(HasSubstr("File"), HasSubstr("is missing"), HasSubstr("Hero.cs:3")));
  EXPECT_FALSE(game.has("save"));
}

TEST_F(OneScript, RollingJointsAndRootMotionSaySo) {
  write("void Start() { gameObject.AddComponent<SpringJoint>(); }");
  EXPECT_THAT(said(2), AllOf(HasSubstr("SpringJoint"), HasSubstr("is missing")));
  write("void Start() { GetComponent<Animator>().applyRootMotion = true; }");
  EXPECT_THAT(said(2), HasSubstr("root motion of 'hero'"));
  write("void Start() { GetComponent<Rigidbody>().freezeRotation = false; }");
  EXPECT_THAT(said(2, "run scenarios/a.yaml --set actors.hero.controller.type=rigidbody"),
              HasSubstr("rolling of 'hero'"));
}

TEST_F(OneScript, WhatIsInertDoesNothingButItsArgumentsRun) {
  write(R"(public AudioSource sound; public TMPro.TMP_Text label; public ParticleSystem dust; int calls;
int Count() => ++calls;
void Start() {
  sound.PlayOneShot(null, Count());
  dust.Emit(Count());
  label.text = "a";
  GetComponent<Animator>().CrossFade("Run", Count());
  Debug.Log($"{calls} calls, {sound != null}");
})");
  EXPECT_THAT(said(0), HasSubstr("3 calls, True"));
  EXPECT_THAT(said(0, "validate --verbose"), AllOf(HasSubstr("AudioSource"), HasSubstr("Animator.CrossFade")));
}

TEST_F(OneScript, AnInertCallStillNeedsItsObject) {
  write(R"(int made; AudioSource never;
GameObject Make() { made++; return new GameObject(); }
void Start() {
  Make().GetComponent<Renderer>().material.EnableKeyword("a");
  never?.PlayDelayed(made++);
  print($"made {made}");
  never.Play();
})");
  EXPECT_THAT(said(1), AllOf(HasSubstr("made 1"), HasSubstr("NullReferenceException"), HasSubstr("Hero.cs:9")));
}

TEST_F(OneScript, ARigidbodysOtherColliderSaysThatItBlocksNothing) {
  write("void FixedUpdate() => GetComponent<Rigidbody>().velocity = Vector3.forward * 2;");
  game.write("b.yaml", R"(include: scenarios/a.yaml
actors: [{id: hero, controller: {type: rigidbody}}]
level:
  - {id: wall, box: {size: [9, 9, 1]}, position: [0, 0, 3]}
  - {id: skin, parent: hero, capsule: {radius: 0.5, height: 2}, position: [0, 1.08, 0]}
  - {id: shield, parent: hero, box: {size: [1, 1, 1]}, position: [0, 1, 1]}
)");
  EXPECT_THAT(said(2, "run b.yaml"), HasSubstr("the collision of shield with wall"));
  EXPECT_THAT(said(0, "run b.yaml --set level.shield.remove=true"), HasSubstr("position [0, 0, 2]"));
}

TEST_F(OneScript, APackagesSourcesAmongTheGamesGiveWayToOurs) {
  write("void Start() => print($\"mine: {GetComponent<Photon.Pun.PhotonView>().IsMine}\");");
  game.write("Assets/Photon/View.cs",
             "namespace Photon.Pun { class PhotonView : UnityEngine.MonoBehaviour { public bool IsMine; } }");
  EXPECT_THAT(said(0), HasSubstr("mine: True"));
}

TEST_F(OneScript, AStaticStopwatchGoesByTheTick) {
  write("static Stopwatch watch = Stopwatch.StartNew();\nvoid Update() => print($\"{watch.ElapsedMilliseconds} ms\");",
        "using System.Diagnostics;");
  EXPECT_THAT(said(0, "run scenarios/a.yaml --set duration=0.1"), HasSubstr("80 ms"));
}

TEST_F(OneScript, AnExceptionEndsItsCallbackAndIsAViolation) {
  write(R"(Transform nothing; int updates, late;
void Update() {
  if (Time.frameCount > 10) nothing.Translate(Vector3.up);
  updates++;
}
void LateUpdate() => late++;)");
  EXPECT_THAT(said(1), AllOf(HasSubstr("NullReferenceException"), HasSubstr("Hero.cs:5"), HasSubstr("tick 11")));
  const Played allowed(load_file(game.path("scenarios/a.yaml"),
                                 {"invariants.exception=false", "hero.behaviours.Hero.watch=[updates, late]"}));
  EXPECT_TRUE(allowed.outcome().is_clean());
  EXPECT_EQ(allowed.end("updates"), 10);
  EXPECT_EQ(allowed.end("late"), 100);
}

TEST_F(OneScript, AWatchedFieldMayBeInfiniteButMustBeANumber) {
  write("float ratio; void Update() => ratio = Time.frameCount < 9 ? float.PositiveInfinity : float.NaN;");
  const Played played(load_file(game.path("scenarios/a.yaml"), {"hero.behaviours.Hero.watch=[ratio]"}));
  EXPECT_EQ(played.ticks_of(EventKind::violation), std::vector<Tick>{9});
}

TEST_F(OneScript, ARunawayIsAnErrorWithItsLine) {
  write("void Update() {\nwhile (Time.frameCount == 7) {\nfor (int i = 0; i < 100; i++) {} } }");
  EXPECT_THAT(said(2), AllOf(HasSubstr("this loop never ends"), HasSubstr("Hero.cs:4"), HasSubstr("tick 7")));
  write("void Start() => print(Health);\nint Health => Health;");
  EXPECT_THAT(said(2), AllOf(HasSubstr("this recursion never ends"), HasSubstr("Hero.cs:4")));
  write(
      "public UnityEngine.Events.UnityEvent echo;\nvoid Start() { echo.AddListener(() => echo.Invoke()); "
      "echo.Invoke(); }");
  EXPECT_THAT(said(2), AllOf(HasSubstr("this recursion never ends"), HasSubstr("Hero.cs:4")));
}

TEST_F(OneScript, ASyntaxErrorAndAnUnknownFieldAreShownWhereTheyAre) {
  write("public float speed;");
  EXPECT_THAT(said(2, "validate --set actors.hero.behaviours.Hero.fields.sped=1"),
              AllOf(HasSubstr("no serialized field 'sped'"), HasSubstr("'speed'")));
  EXPECT_THAT(said(2, "validate --set 'actors.hero.behaviours.Hero.watch=[speed]'"), HasSubstr("as: run_speed"));
  write("\nint lives = 3");
  EXPECT_THAT(said(2), AllOf(HasSubstr("Hero.cs:4"), HasSubstr("; expected")));
}

TEST_F(OneScript, NoRunSeesAnothersStatics) {
  write(
      R"(static int runs; static event System.Action Ticked; static readonly List<int> All = new List<int> { 1 }; int seen;
void Start() { runs++; Ticked += () => All.Add(1); }
void Update() { Ticked(); seen = runs * All.Count; })",
      "using System.Collections.Generic;");
  for (int copy = 0; copy < 12; ++copy) {
    game.write(fmt::format("scenarios/copy{}.yaml", copy),
               "include: a.yaml\nactors: [{id: hero, behaviours: [{class: Hero, watch: [seen]}]}]\n"
               "expect: [{when: end, seen: 101}]\n");
  }
  EXPECT_THAT(said(0, "bless -j1"), HasSubstr("13 written"));
  EXPECT_THAT(said(0, "check --strict -j4"), HasSubstr("13 passed"));
}

TEST_F(OneScript, ASnapshotHoldsTablesThatAreKeyedByObjects) {
  write(
      R"(class Item {} record Key { Item item = new Item(); } Key[] keys = { new Key(), new Key() }; Dictionary<Key, int> counts = new Dictionary<Key, int>(); int total;
void Update() {
  Key key = keys[Time.frameCount % 2];
  counts[key] = counts.TryGetValue(key, out int count) ? count + 1 : 1;
  total = counts[key] * counts.Count;
})",
      "using System.Collections.Generic;");
  const Scenario scenario = load_file(game.path("scenarios/a.yaml"), {"hero.behaviours.Hero.watch=[total]"});
  EXPECT_EQ(Played(scenario).end("total"), 100);
  expect_restores(scenario, scenario);
}

TEST_F(OneScript, AFileSavedOnWindowsGivesTheSameGolden) {
  write("void Update() => transform.Translate(0.01f, 0, 0); // é");
  game.must("ghostrun bless && cp golden/a.trace before");
  game.must("sed 's/$/\\r/' Assets/Hero.cs | iconv -f UTF-8 -t UTF-16 >saved && mv saved Assets/Hero.cs");
  game.must("rm golden/a.trace && ghostrun bless");
  EXPECT_EQ(game.read("golden/a.trace"), game.read("before"));
}

TEST_F(OneScript, NoCodeRefusesIt) {
  write("");
  EXPECT_THAT(said(2, "run scenarios/a.yaml --no-code"), HasSubstr("--no-code refuses"));
}

// In a build with no .NET too.
TEST(WithoutDotnet, AScenarioWithScriptsNeverPasses) {
  const Project game;
  const Reply reply = game.shell("DOTNET_ROOT=. ghostrun check " + source_path("examples/scripts/scenarios"));
  EXPECT_EQ(reply.status, 2);
  EXPECT_THAT(reply.out + reply.err, AllOf(HasSubstr("install the .NET 10 SDK"), HasSubstr("0 passed")));
}

}  // namespace
}  // namespace ghostrun::test
