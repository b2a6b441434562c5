#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "core/random.h"
#include "meshes/first_cut.h"
#include "meshes/polygon.h"
#include "meshes/surface_files.h"
#include "support/played.h"
#include "support/project.h"
#include "world/surface.h"

namespace ghostrun::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

template <class T>
std::string packed(std::initializer_list<T> values) {
  return {reinterpret_cast<const char*>(values.begin()), values.size() * sizeof(T)};
}

// A glTF with one node, whose mesh is the first accessor's triangles.
struct GltfBuilder {
  nlohmann::json json = nlohmann::json::parse(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
      "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}]})");
  std::string buffer;

  std::size_t add_view(const std::string& bytes) {
    json["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", buffer.size()}, {"byteLength", bytes.size()}});
    buffer += bytes;
    buffer.resize((buffer.size() + 3) / 4 * 4);
    return json["bufferViews"].size() - 1;
  }

  std::size_t add(int component, int count, const std::string& bytes, bool is_normalized = false, int width = 3) {
    const std::size_t view = add_view(bytes);
    json["accessors"].push_back({{"bufferView", view},
                                 {"componentType", component},
                                 {"count", count},
                                 {"normalized", is_normalized},
                                 {"type", fmt::format("VEC{}", width)}});
    return json["accessors"].size() - 1;
  }

  nlohmann::json& instances() { return json["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"]; }

  static GltfBuilder with_triangle() {
    GltfBuilder gltf;
    gltf.add(5126, 3, packed<float>({0, 0, 0, 1, 0, 0, 0, 0, 1}));
    return gltf;
  }
};

class ModelFiles : public testing::Test, protected Project {
 protected:
  void save(const std::string& name, GltfBuilder gltf) const {
    gltf.json["buffers"][0]["byteLength"] = gltf.buffer.size();
    if (name.ends_with(".gltf")) {
      gltf.json["buffers"][0]["uri"] = "a.data";
      write("a.data", gltf.buffer);
      return write(name, gltf.json.dump());
    }
    std::string text = gltf.json.dump();
    text.resize((text.size() + 3) / 4 * 4, ' ');
    const auto size = [](std::size_t bytes) { return packed({static_cast<std::uint32_t>(bytes)}); };
    write(name, "glTF" + size(2) + size(28 + text.size() + gltf.buffer.size()) + size(text.size()) + "JSON" + text +
                    size(gltf.buffer.size()) + "BIN" + '\0' + gltf.buffer);
  }

  [[nodiscard]] std::shared_ptr<const Surface> surface_of(const std::string& name) const {
    return read_mesh(path(name), [](const std::string& /*buffer*/) {}).surface;
  }

  void expect_corners(const GltfBuilder& gltf, const std::vector<Vec3>& corners, double within = 1e-6) const {
    for (const char* name : {"a.gltf", "a.glb"}) {
      save(name, gltf);
      const std::shared_ptr<const Surface> surface = surface_of(name);
      ASSERT_EQ(3 * surface->triangle_count(), corners.size()) << name;
      for (std::uint32_t at = 0; at < corners.size(); ++at)
        EXPECT_LE(length(surface->triangle(at / 3)[at % 3] - corners[at]), within) << name << " corner " << at;
    }
  }

  void expect_refusal(const GltfBuilder& gltf, const std::string& words) const {
    for (const char* name : {"a.gltf", "a.glb"}) {
      save(name, gltf);
      EXPECT_THAT([&] { return surface_of(name); },
                  testing::ThrowsMessage<InputError>(AllOf(HasSubstr(name), HasSubstr(words))));
    }
  }

  // Triangles that reach outside a face, or overlap, add to this.
  [[nodiscard]] double area_of(const std::string& name) const {
    const std::shared_ptr<const Surface> surface = surface_of(name);
    double area = 0;
    for (std::uint32_t index = 0; index < surface->triangle_count(); ++index) {
      const auto [a, b, c] = surface->triangle(index);
      area += length(cross(b - a, c - a)) / 2;
    }
    return area;
  }

  // The outline from each of its corners, both ways round, in four planes.
  void expect_area(std::vector<Vec2> outline, double area) const {
    std::string obj;
    std::size_t faces = 0;
    for (const Vec3 angles : {Vec3{}, Vec3{90, 0, 0}, Vec3{0, 90, 0}, Vec3{31, 47, 11}}) {
      for (std::size_t start = 0; start < 2 * outline.size(); ++start, ++faces) {
        std::string face = "f";
        for (std::size_t left = outline.size(); const Vec2 corner : outline) {
          const Vec3 at = euler_rotation(angles) * Vec3{corner.x, corner.y, 3};
          obj += fmt::format("v {:.6f} {:.6f} {:.6f}\n", at.x, at.y, at.z);
          face += fmt::format(" -{}", left--);
        }
        obj += face + '\n';
        start + 1 == outline.size() ? void(std::ranges::reverse(outline))
                                    : void(std::ranges::rotate(outline, outline.begin() + 1));
      }
    }
    write("a.obj", obj);
    EXPECT_NEAR(area_of("a.obj"), area * static_cast<double>(faces), 0.02) << obj.substr(0, 600);
  }
};

TEST_F(ModelFiles, AConcaveFaceIsCoveredExactlyFromAnyCornerInAnyPlaneAndWinding) {
  expect_area({{0, 0}, {8, 0}, {8, 4}, {4, 4}, {4, 8}, {0, 8}}, 48);
  // A U, a cross, and a dart with a blunt wing.
  expect_area({{0, 0}, {3, 0}, {3, 3}, {2, 3}, {2, 1}, {1, 1}, {1, 3}, {0, 3}}, 7);
  expect_area({{1, 0}, {2, 0}, {2, 1}, {3, 1}, {3, 2}, {2, 2}, {2, 3}, {1, 3}, {1, 2}, {0, 2}, {0, 1}, {1, 1}}, 5);
  expect_area({{0, 0}, {-1, 1}, {2, 0}, {-8, 6}}, 6 - 1);
  // An L with corners along its edges, and one given twice.
  expect_area({{0, 0}, {1, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 1}, {1, 2}, {0, 2}, {0, 1}}, 3);
  // A square with a hole, which an edge leads to and back from.
  expect_area({{0, 0}, {6, 0}, {6, 6}, {0, 6}, {0, 0}, {2, 2}, {2, 4}, {4, 4}, {4, 2}, {2, 2}}, 32);
}

TEST_F(ModelFiles, ARandomSkylineIsCoveredExactly) {
  Random random{7};
  for (int trial = 0; trial < 12; ++trial) {
    std::vector<Vec2> outline{{8, 0}, {0, 0}};
    double area = 0;
    for (int column = 0; column < 8; ++column) {
      const auto height = static_cast<double>(1 + random.below(4));
      outline.insert(outline.end(), {{column + 0.0, height}, {column + 1.0, height}});
      area += height;
    }
    expect_area(outline, area);
  }
}

// Goldens hold these very triangles, whichever Assimp read the file.
TEST(FirstCut, TakesEarsFromTheFirstCornerAndCutsAQuadFromItsNotch) {
  const std::vector<Vec3> house{{0, 0, 0}, {2, 0, 0}, {2, 2, 0}, {1, 3, 0}, {0, 2, 0}, {1, 0.5, 0}};
  using Face = std::vector<std::uint32_t>;
  using Cut = std::vector<Corners>;
  EXPECT_EQ(first_cut(house, Face{0, 1, 2, 3, 4}), (Cut{{4, 0, 1}, {2, 4, 1}, {4, 2, 3}}));
  EXPECT_EQ(first_cut(house, Face{0, 1, 2, 4}), (Cut{{0, 1, 2}, {0, 2, 4}}));
  EXPECT_EQ(first_cut(house, Face{0, 5, 1, 3}), (Cut{{5, 1, 3}, {5, 3, 0}}));
}

TEST_F(ModelFiles, AConcaveFaceOfAnFbxIsCoveredExactlyBesideOtherFaces) {
  write("a.fbx", R"(; FBX 7.3.0 project file
FBXHeaderExtension: {
  FBXVersion: 7300
}
Objects: {
  Geometry: 1, "Geometry::a", "Mesh" {
    Vertices: *21 {
      a: 0,0,0,800,0,0,800,0,400,400,0,400,400,0,800,0,0,800,0,100,0
    }
    PolygonVertexIndex: *12 {
      a: 0,1,-7,0,1,2,3,4,-6,0,5,-7
    }
  }
  Model: 2, "Model::a", "Mesh" {
  }
}
Connections: {
  C: "OO",2,0
  C: "OO",1,2
}
)");
  EXPECT_NEAR(area_of("a.fbx"), 4 + 48 + 4, 1e-9);
}

TEST(Faces, KeepTheProposedTrianglesWhereThoseAreRightOrNoneWouldBe) {
  const std::array<std::uint32_t, 4> face{0, 1, 2, 3};
  const std::vector<Corners> proposed{{2, 3, 0}, {2, 0, 1}};
  // Convex; concave at the diagonal; a steep ridge that is square from above; and a bow tie.
  for (const std::vector<Vec3>& corners : {std::vector<Vec3>{{0, 0, 0}, {1, 0, 0}, {1, 0, 1}, {0, 0, 1}},
                                           {{0, 0, 0}, {4, 0, 0}, {1, 0, 1}, {0, 0, 4}},
                                           {{0, 0, 0}, {1, -2, 0}, {1, 0, 1}, {0, -9, 1}},
                                           {{0, 0, 0}, {3, 0, 0}, {0, 0, 1}, {1, 0, 1}}}) {
    EXPECT_EQ(triangles_of_face(corners, face, proposed), proposed) << corners[1].x;
  }
}

TEST_F(ModelFiles, QuantizedPositionsOfEveryTypeAreReadWithTheirNodesScale) {
  const auto expect = [&](int component, const std::string& bytes, Vec3 second, Vec3 third, double largest) {
    for (const bool is_normalized : {false, true}) {
      GltfBuilder gltf;
      gltf.add(component, 3, bytes, is_normalized);
      gltf.json["bufferViews"][0]["byteStride"] = bytes.size() / 3;
      gltf.json["nodes"][0]["scale"] = {2, 2, 2};
      gltf.json["extensionsRequired"] = {"KHR_mesh_quantization"};
      const auto placed = [&](Vec3 stored) {
        return (is_normalized ? highest(stored / largest, {-1, -1, -1}) : stored) * 2;
      };
      expect_corners(gltf, {{}, placed(second), placed(third)});
    }
  };
  expect(5120, packed<std::int8_t>({0, 0, 0, 9, -128, 5, 0, 9, 0, -7, 127, 9}), {-128, 5, 0}, {0, -7, 127}, 127);
  expect(5121, packed<std::uint8_t>({0, 0, 0, 9, 255, 5, 0, 9, 0, 7, 200, 9}), {255, 5, 0}, {0, 7, 200}, 255);
  expect(5122, packed<std::int16_t>({0, 0, 0, 9, -32768, 5, 0, 9, 0, -7, 900, 9}), {-32768, 5, 0}, {0, -7, 900}, 32767);
  expect(5123, packed<std::uint16_t>({0, 0, 0, 9, 65535, 5, 0, 9, 0, 7, 900, 9}), {65535, 5, 0}, {0, 7, 900}, 65535);
}

TEST_F(ModelFiles, ASparseQuantizedAccessorChangesItsElements) {
  GltfBuilder gltf;
  gltf.add(5122, 3, packed<std::int16_t>({0, 0, 0, 1, 0, 0, 0, 0, 1}));
  const std::size_t places = gltf.add_view("\2");
  const std::size_t values = gltf.add_view(packed<std::int16_t>({0, -4, 5}));
  gltf.json["accessors"][0]["sparse"] = {{"count", 1},
                                         {"indices", {{"bufferView", places}, {"componentType", 5121}}},
                                         {"values", {{"bufferView", values}}}};
  expect_corners(gltf, {{}, {1, 0, 0}, {0, -4, 5}});
}

TEST_F(ModelFiles, InstancesAreScaledTurnedAndMovedInsideTheirNodeAndItsChildrenAreNot) {
  GltfBuilder gltf = GltfBuilder::with_triangle();
  gltf.instances()["TRANSLATION"] = gltf.add(5126, 2, packed<float>({0, 1, 0, 5, 0, 0}));
  gltf.instances()["SCALE"] = gltf.add(5126, 2, packed<float>({1, 1, 1, 2, 1, 3}));
  // The second is a quarter turn about Y, which takes +X to -Z and +Z to +X.
  gltf.instances()["ROTATION"] = gltf.add(5122, 2, packed<std::int16_t>({0, 0, 0, 32767, 0, 23170, 0, 23170}), true, 4);
  gltf.json["nodes"][0].update({{"name", "stones"}, {"scale", {10, 10, 10}}, {"children", {1}}});
  gltf.json["nodes"].push_back({{"mesh", 0}});
  expect_corners(
      gltf, {{0, 10, 0}, {10, 10, 0}, {0, 10, 10}, {50, 0, 0}, {50, 0, -20}, {80, 0, 0}, {}, {10, 0, 0}, {0, 0, 10}});

  const ModelNode root = read_model(path("a.glb")).root;
  EXPECT_EQ(root.name, "stones");
  EXPECT_EQ(root.mesh.corners.size(), 2U);
  EXPECT_NEAR(length(root.mesh.vertices.back() - Vec3{8, 0, 0}), 0, 1e-12);
}

TEST_F(ModelFiles, InstancesCountTowardTheLimitOfTriangles) {
  GltfBuilder gltf;
  gltf.add(5126, 6, std::string(72, '\0'));
  gltf.json["accessors"].push_back({{"componentType", 5126}, {"count", 10'000'001}, {"type", "VEC3"}});
  gltf.instances()["TRANSLATION"] = 1;
  expect_refusal(gltf, "limit of 20000000 triangles");
}

TEST_F(ModelFiles, ARequiredExtensionIsRefusedByNameUnlessItIsReadOrHasNoBearingOnShape) {
  GltfBuilder gltf = GltfBuilder::with_triangle();
  gltf.json["extensionsUsed"] = {"ACME_optional"};
  gltf.json["extensionsRequired"] = {"KHR_materials_unlit", "KHR_texture_transform", "EXT_texture_webp",
                                     "KHR_lights_punctual", "KHR_draco_mesh_compression"};
  expect_corners(gltf, {{}, {1, 0, 0}, {0, 0, 1}});
  gltf.json["extensionsRequired"].push_back("EXT_meshopt_compression");
  gltf.json["extensionsRequired"].push_back("ACME_bend");
  expect_refusal(gltf, "requires EXT_meshopt_compression and ACME_bend");
}

TEST_F(ModelFiles, QuantizedOrInstancedDataThatCannotBeReadIsRefused) {
  GltfBuilder cut;
  cut.add(5123, 3, std::string(16, '\0'));
  expect_refusal(cut, "past the end");
  cut.json["nodes"][0]["skin"] = 0;
  expect_refusal(cut, "KHR_mesh_quantization with a skin");

  GltfBuilder uneven = GltfBuilder::with_triangle();
  uneven.instances()["TRANSLATION"] = 0;
  uneven.instances()["SCALE"] = uneven.add(5126, 1, packed<float>({1, 1, 1}));
  expect_refusal(uneven, "don't match");
}

TEST_F(ModelFiles, ABufferBesideAGltfIsNotWrittenOver) {
  save("a.gltf", GltfBuilder::with_triangle());
  write("a.yaml", "{duration: 0.1, level: [{mesh: {file: a.gltf}}]}");
  EXPECT_EQ(ghostrun("run a.yaml --format csv -o a.data").status, 2);
  EXPECT_EQ(read("a.data"), GltfBuilder::with_triangle().buffer);
}

// Two by two, in a block that is not compressed.
std::string png_with(char depth, char colour_type, const std::string& row, const std::string& palette = "") {
  const auto big_endian = [](std::uint32_t number) {
    const std::string bytes = packed({number});
    return std::string(bytes.rbegin(), bytes.rend());
  };
  const auto chunk = [&](const std::string& named) {
    std::uint32_t sum = ~0U;
    for (const char byte : named) {
      sum ^= static_cast<std::uint8_t>(byte);
      for (int bit = 0; bit < 8; ++bit) sum = sum >> 1U ^ (sum & 1U) * 0xEDB88320U;
    }
    return big_endian(static_cast<std::uint32_t>(named.size() - 4)) + named + big_endian(~sum);
  };
  const std::string rows = '\0' + row + '\0' + row;
  const auto size = static_cast<std::uint16_t>(rows.size());
  return "\x89PNG\r\n\x1a\n" +
         chunk("IHDR" + big_endian(2) + big_endian(2) + packed<char>({depth, colour_type, 0, 0, 0})) +
         (palette.empty() ? "" : chunk("PLTE" + palette)) +
         chunk("IDAT\x78\1\1" + packed({size, static_cast<std::uint16_t>(~size)}) + rows + big_endian(0)) +
         chunk("IEND");
}

TEST_F(ModelFiles, AGreyPictureGivesTheSameHeightsHoweverItIsSavedAndOneInColourIsRefused) {
  const auto heights = [&](const std::string& png) {
    write("a.png", png);
    return read_heightfield(path("a.png")).contents;
  };
  const std::string grey = heights(png_with(8, 0, "Az"));
  EXPECT_EQ(heights(png_with(8, 2, "AAAzzz")), grey);
  EXPECT_EQ(heights(png_with(8, 4, "A1z2")), grey);
  EXPECT_EQ(heights(png_with(8, 6, "AAA1zzz2")), grey);
  EXPECT_EQ(heights(png_with(8, 3, "\2\1", "redzzzAAA")), grey);
  EXPECT_EQ(heights(png_with(16, 2, "ABABABzyzyzy")), heights(png_with(16, 0, "ABzy")));
  for (const std::string& png : {png_with(8, 2, "AAAzzy"), png_with(8, 6, "AAA1zyz2"),
                                 png_with(8, 3, "\2\1", "zzzredAAA"), png_with(16, 2, "ABABABzyzyzx")}) {
    EXPECT_THAT([&] { return heights(png); },
                testing::ThrowsMessage<InputError>(HasSubstr("in colour, first in column 2 of row 1")));
  }
}

TEST_F(ModelFiles, AUnitySceneTakesConcaveQuadsAndQuantizedInstancedModels) {
  GltfBuilder gltf;
  gltf.add(5123, 3, packed<std::uint16_t>({0, 0, 0, 4000, 0, 0, 0, 0, 4000}));
  gltf.instances()["TRANSLATION"] = gltf.add(5126, 2, packed<float>({0, 0, 0, 0, 1000, 0}));
  gltf.json["nodes"][0]["scale"] = {0.001, 0.001, 0.001};
  save("Assets/a.glb", gltf);
  write("Assets/a.glb.meta", "guid: a0\nModelImporter: {meshes: {addColliders: 1}}\n");
  // The quad is (4, 0), (1, 1), (0, 4), (0, 0), whose area is 4. A fan from its first corner covers 12.
  write(
      "Assets/a.unity",
      "%YAML 1.1\n--- !u!1001 &9\nA: {m_SourcePrefab: {guid: a0}}\n--- !u!1 &1\nA: {m_Name: Dart}\n"
      "--- !u!4 &2\nA: {m_GameObject: {fileID: 1}}\n--- !u!64 &3\nA: {m_GameObject: {fileID: 1}, m_Mesh: {fileID: 7}}\n"
      "--- !u!43 &7\nA: {m_Name: dart, m_SubMeshes: [{topology: 2, indexCount: 4}], m_IndexBuffer: 0000010002000300, "
      "m_VertexData: {m_VertexCount: 4, m_Channels: [{dimension: 3}], _typelessdata: 000080400000000000000000"
      "0000803f000000000000803f000000000000000000008040000000000000000000000000}}\n");
  must("ghostrun import unity Assets/a.unity -o out/a.yaml && cp out/_meshes/dart-* dart.obj");
  EXPECT_NEAR(area_of("dart.obj"), 4, 1e-12);
  const Scenario scenario = load_file(path("out/a.yaml"));
  const auto model = std::ranges::find(scenario.model->level()->colliders(), "a", &Collider::name);
  ASSERT_NE(model, scenario.model->level()->colliders().end());
  const Bounds extent = to_world(model->pose, model->bounds);
  EXPECT_NEAR(length(extent.min - Vec3{-4, 0, 0}) + length(extent.max - Vec3{0, 1, 4}), 0, 1e-3);
}

}  // namespace
}  // namespace ghostrun::test
