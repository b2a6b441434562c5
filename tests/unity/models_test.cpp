#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/unity_project.h"

namespace ghostrun::test {
namespace {

class UnityModels : public UnityImport {
 protected:
  // One node, with a triangle that spans 1 by 2 by 3 from its origin.
  void add_fbx(const std::string& properties, const std::string& settings = "", const std::string& meshes = "") const {
    add_asset("a.fbx", "a0",
              fmt::format(R"(; FBX 7.3.0 project file
FBXHeaderExtension: {{
  FBXVersion: 7300
}}
GlobalSettings: {{
  Properties70: {{
    {}
  }}
}}
Objects: {{
  Geometry: 1, "Geometry::Part", "Mesh" {{
    Vertices: *9 {{
      a: 0,0,0,1,2,0,0,0,3
    }}
    PolygonVertexIndex: *3 {{
      a: 0,1,-3
    }}
  }}
  Model: 2, "Model::Part", "Mesh" {{
    Properties70: {{
      {}
    }}
  }}
}}
Connections: {{
  C: "OO",2,0
  C: "OO",1,2
}}
)",
                          settings, properties),
              "ModelImporter:\n  meshes: {addColliders: 1, " + meshes + "}\n");
  }

  static std::string vector(const char* name, Vec3 v) {
    return fmt::format("P: \"{}\", \"Vector3D\", \"Vector\", \"\",{},{},{}\n", name, v.x, v.y, v.z);
  }

  // Its mesh alone, on an object at the origin.
  Scenario import_mesh() {
    return import_objects(unity_thing(10, "m_Name: Own", "", 64, "m_Mesh: {fileID: 1, guid: a0}"));
  }

  static constexpr std::int64_t kRoot = -8679921383154817045;
  static constexpr const char* kZUp = R"(P: "UpAxis", "int", "Integer", "",2
    P: "FrontAxis", "int", "Integer", "",1
    P: "FrontAxisSign", "int", "Integer", "",-1)";
};

// Throughout, Unity mirrors X.
TEST_F(UnityModels, AGeometricTransformIsBakedIntoTheMesh) {
  add_fbx(vector("GeometricTranslation", {10, 0, 0}) + vector("GeometricRotation", {90, 0, 0}));
  expect_extent(import_mesh(), "Own", {-11, -3, 0}, {-10, 0, 2});
}

TEST_F(UnityModels, APivotBecomesTheMeshsOriginAndLeavesItWhereItWas) {
  add_fbx(vector("RotationPivot", {1, 2, 0}) + vector("ScalingPivot", {1, 2, 0}));
  expect_extent(import_mesh(), "Own", {0, -2, 0}, {1, 0, 3});
  expect_extent(import_objects(unity_instance(1000, "a0", "")), "", {-1, 0, 0}, {0, 2, 3});
}

TEST_F(UnityModels, AZUpModelIsTurnedAndItsMeshIsNot) {
  add_fbx("", kZUp);
  expect_extent(import_objects(unity_instance(1000, "a0", "")), "", {-1, 0, -2}, {0, 3, 0});
  expect_extent(import_mesh(), "Own", {-1, 0, 0}, {0, 2, 3});
}

TEST_F(UnityModels, WithItsHierarchyPreservedAnInstancesRotationLeavesTheNodes) {
  const std::string upright =
      unity_change(kRoot, "m_LocalRotation.x", "0") + unity_change(kRoot, "m_LocalRotation.w", "1");
  add_fbx("", kZUp);
  expect_extent(import_objects(unity_instance(1000, "a0", upright)), "", {-1, 0, 0}, {0, 2, 3});
  add_fbx("", kZUp, "preserveHierarchy: 1");
  expect_extent(import_objects(unity_instance(1000, "a0", upright)), "", {-1, 0, -2}, {0, 3, 0});
}

TEST_F(UnityModels, TheRootTakesOverridesUnderItsOlderHashToo) {
  add_fbx("");
  for (const std::int64_t root : {kRoot, std::int64_t{-4216859302048453862}})
    expect_extent(import_objects(unity_instance(1000, "a0", unity_change(root, "m_LocalPosition.y", "5"))), "",
                  {-1, 5, 0}, {0, 7, 3});
}

TEST_F(UnityModels, AProBuilderPrefabsMeshIsInItsComponentAndBlocksFromTheFrontAlone) {
  // Seen from above, the first is clockwise, which is Unity's front.
  const auto slab = [](int id, int x, const char* indices) {
    return unity_thing(id, "m_Name: Slab", fmt::format("m_LocalPosition: {{x: {}}}", x), 64, "m_Mesh: {fileID: 0}") +
           unity_component(
               114, id + 3, id,
               fmt::format("m_Positions: [{{x: 0}}, {{z: 4}}, {{x: 4}}], m_Faces: [{{m_Indexes: '{}'}}]", indices));
  };
  add_asset("Slabs.prefab", "c0",
            kHeader + slab(10, 0, "000000000100000002000000") + slab(20, 10, "000000000200000001000000"));
  import_objects(unity_instance(1000, "c0", ""));
  EXPECT_THAT(heights_after_a_drop({{1, 1, 1}, {11, 1, 1}}),
              testing::ElementsAre(testing::DoubleNear(0, 0.01), testing::Lt(-1)));
  EXPECT_THAT(ghostrun("validate out/scene.yaml --set queries=stock").err, testing::HasSubstr("from both sides"));
}

}  // namespace
}  // namespace ghostrun::test
