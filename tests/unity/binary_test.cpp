#include <fmt/format.h>
#include <gmock/gmock.h>

#include <bit>
#include <fstream>
#include <nlohmann/json.hpp>

#include "support/unity_project.h"
#include "unity_files/unity_binary.h"

namespace ghostrun::test {
namespace {

using testing::DoubleNear;
using testing::HasSubstr;

std::string little_endian(std::uint64_t value, std::size_t width) {
  std::string bytes;
  for (std::size_t index = 0; index < width; ++index) bytes += static_cast<char>(value >> (8 * index));
  return bytes;
}

// A field of an object, with both its description and its bytes.
struct SavedField {
  std::string type;
  std::string name;
  std::string bytes;
  std::vector<SavedField> children;
  bool is_array = false;

  static SavedField real(const std::string& name, float value) {
    return {"float", name, little_endian(std::bit_cast<std::uint32_t>(value), 4)};
  }
  static SavedField whole(const std::string& name, std::uint32_t value) {
    return {"int", name, little_endian(value, 4)};
  }
  static SavedField record(const std::string& type, const std::string& name, const std::vector<SavedField>& fields) {
    SavedField made{type, name, "", fields};
    for (const SavedField& field : fields) made.bytes += field.bytes;
    return made;
  }
  static SavedField vector(const std::string& name, float x, float y, float z) {
    return record("Vector3f", name, {real("x", x), real("y", y), real("z", z)});
  }
  static SavedField reference(const std::string& name, std::uint32_t file, std::uint64_t id) {
    return record("PPtr<Object>", name, {whole("m_FileID", file), {"SInt64", "m_PathID", little_endian(id, 8)}});
  }
  static SavedField array(const std::string& name, const SavedField& item, std::string items) {
    const std::size_t count = items.size() / item.bytes.size();
    items.resize((items.size() + 3) / 4 * 4);
    return record("vector", name,
                  {{"Array", "Array", little_endian(count, 4) + items, {whole("size", 0), item}, true}});
  }

  void describe(std::size_t depth, std::size_t width, std::string& nodes, std::string& names) const {
    // Version 3 is the one whose terrains have rows along X.
    nodes += little_endian(3, 2) + little_endian(depth, 1) + little_endian(is_array ? 1 : 0, 1);
    for (const std::string& text : {type, name}) {
      nodes += little_endian(names.size(), 4);
      names += text + '\0';
    }
    nodes += little_endian(bytes.size(), 4) + little_endian(0, 4) + little_endian(is_array ? 0x4000 : 0, 4) +
             std::string(width - 24, 0);
    for (const SavedField& child : children) child.describe(depth + 1, width, nodes, names);
  }
};

// In format 17 or 22. The objects' ids count from 1, and the one other file has the guid 2121...
std::string binary_file(std::uint32_t format, const std::vector<std::pair<int, std::vector<SavedField>>>& objects) {
  const std::size_t header = format >= 22 ? 48 : 20;
  const std::size_t width = format >= 22 ? 32 : 24;
  std::string head = std::string("2021.3") + '\0' + little_endian(5, 4) + '\1' + little_endian(objects.size(), 4);
  for (const auto& [type, fields] : objects) {
    std::string nodes;
    std::string names;
    SavedField::record("Object", "Base", fields).describe(0, width, nodes, names);
    head += little_endian(static_cast<std::uint64_t>(type), 4) + std::string(19, 0) +
            little_endian(nodes.size() / width, 4) + little_endian(names.size(), 4);
    head += nodes + names + std::string(format >= 22 ? 4 : 0, 0);
  }
  head += little_endian(objects.size(), 4);
  head.resize((head.size() + 3) / 4 * 4);
  std::string data;
  for (std::size_t index = 0; index < objects.size(); ++index) {
    const std::string own = SavedField::record("", "", objects[index].second).bytes;
    head += little_endian(index + 1, 8) + little_endian(data.size(), format >= 22 ? 8 : 4) +
            little_endian(own.size(), 4) + little_endian(index, 4);
    data += own;
  }
  head += little_endian(0, 4) + little_endian(1, 4) + '\0' + std::string(16, '\x12') + std::string(6, 0);
  const auto big_endian = [](std::uint64_t value, std::size_t bytes) {
    const std::string little = little_endian(value, bytes);
    return std::string(little.rbegin(), little.rend());
  };
  const std::size_t start = header + head.size();
  const std::string sizes = format >= 22 ? big_endian(0, 8) + big_endian(format, 4) + big_endian(0, 8) +
                                               big_endian(head.size(), 4) + big_endian(start + data.size(), 8) +
                                               big_endian(start, 8) + big_endian(0, 8)
                                         : big_endian(head.size(), 4) + big_endian(start + data.size(), 4) +
                                               big_endian(format, 4) + big_endian(start, 4) + big_endian(0, 4);
  return sizes + head + data;
}

// At (100, 5, 0).
std::string binary_scene(std::uint32_t format) {
  return binary_file(
      format, {{1, {SavedField::array("m_Name", {"char", "data", "c"}, "Hills")}},
               {4, {SavedField::reference("m_GameObject", 0, 1), SavedField::vector("m_LocalPosition", 100, 5, 0)}},
               {154, {SavedField::reference("m_GameObject", 0, 1), SavedField::reference("m_TerrainData", 1, 1)}}});
}

// Two by two cells of 10 m, which rise 4 m a cell along X. The far one is a hole, and a tree stands in the middle of
// the one beside it.
std::string binary_terrain(std::uint32_t format) {
  std::string heights;
  for (std::size_t sample = 0; sample < 9; ++sample) heights += little_endian(sample % 3 * 16383, 2);
  const SavedField tree =
      SavedField::record("TreeInstance", "data",
                         {SavedField::vector("position", 0.25, 0.25, 0.75), SavedField::real("widthScale", 2),
                          SavedField::real("heightScale", 3), SavedField::whole("index", 0)});
  const SavedField kind = SavedField::record(
      "TreePrototype", "data",
      {SavedField::record("Named", "prefab", {SavedField::array("guid", {"char", "data", "c"}, "c0")})});
  return binary_file(
      format,
      {{156,
        {SavedField::record("DetailDatabase", "m_DetailDatabase",
                            {SavedField::array("m_TreeInstances", tree, tree.bytes),
                             SavedField::array("m_TreePrototypes", kind, kind.bytes)}),
         SavedField::record("Heightmap", "m_Heightmap",
                            {SavedField::array("m_Heights", {"SInt16", "data", "ab"}, heights),
                             SavedField::array("m_Holes", {"UInt8", "data", "a"}, {'\xff', '\xff', '\xff', 0}),
                             SavedField::whole("m_Resolution", 3), SavedField::vector("m_Scale", 10, 8, 10)})}}});
}

class BinaryFiles : public UnityImport, public testing::WithParamInterface<std::uint32_t> {
 protected:
  void SetUp() override {
    write("Assets/a.unity", binary_scene(GetParam()));
    add_asset("hills.asset", "21212121212121212121212121212121", binary_terrain(GetParam()));
    add_asset("Tree.prefab", "c0",
              kHeader + unity_thing(10, "m_Name: Tree", "m_LocalPosition: {x: 77}", 136,
                                    "m_Radius: 0.25, m_Height: 2, m_Center: {y: 1}"));
  }
};

TEST_P(BinaryFiles, ATerrainHasItsHeightsItsHolesAndItsTrees) {
  const Scenario scenario = import_file("Assets/a.unity");
  EXPECT_THAT(reply_.out, testing::StartsWith("took 1 TerrainCollider, 1 tree collider\n"));
  EXPECT_THAT(heights_after_a_drop({{102, 7, 3}, {117, 13, 3}, {115, 12, 15}}),
              testing::ElementsAre(DoubleNear(5.8, 0.01), DoubleNear(11.8, 0.01), testing::Lt(9)));
  expect_extent(scenario, "Hills/tree 105 15", {104.5, 7, 14.5}, {105.5, 13, 15.5});
}

TEST_P(BinaryFiles, OneThatIsCutOffAnywhereIsRefusedAndOneWithAnyByteChangedIsReadOrRefused) {
  const std::string whole = binary_terrain(GetParam());
  const auto is_read = [](const std::string& bytes) {
    try {
      return !parse_unity_binary(bytes, "a.asset", [](const UnityObject& /*object*/) { return Wanted::all; }).empty();
    } catch (const InputError& error) {
      EXPECT_THAT(error.what(), HasSubstr("this binary file of Unity's"));
      return false;
    }
  };
  ASSERT_TRUE(is_read(whole));
  for (std::size_t place = 0; place < whole.size(); ++place) {
    EXPECT_FALSE(is_read(whole.substr(0, place))) << place;
    std::string changed = whole;
    changed[place] = static_cast<char>(~changed[place]);
    is_read(changed);
  }
}

TEST_P(BinaryFiles, ADamagedSceneIsAnErrorAndADamagedTerrainIsNamed) {
  write("Assets/hills.asset", binary_terrain(GetParam()).substr(0, 200));
  import_file("Assets/a.unity");
  EXPECT_THAT(reply_.out,
              HasSubstr("skipped Hills (TerrainCollider): Assets/hills.asset: this binary file of Unity's is cut off"));
  write("Assets/a.unity", binary_scene(GetParam()).substr(0, 200));
  const Reply reply = ghostrun("import unity Assets/a.unity -o b.yaml");
  EXPECT_EQ(reply.status, 2);
  EXPECT_THAT(reply.err, HasSubstr("a.unity: error: this binary file of Unity's is cut off"));
}

INSTANTIATE_TEST_SUITE_P(Format, BinaryFiles, testing::Values(17, 22));

// Other people's, which are not in the repository.
TEST_F(UnityImport, TheFloorsOfTheBinarySamplesAreWhereAnotherReaderFindsThem) {
  const std::string folder = source_path("../shared/samples/unity-binary/");
  if (!std::filesystem::exists(folder)) GTEST_SKIP() << "../shared has no sample scenes";
  for (const nlohmann::json& sample : nlohmann::json::parse(std::ifstream(folder + "answers.json"))) {
    must("rm -rf out");
    import_file(folder + sample["scene"].get<std::string>());
    std::vector<Vec3> above;
    std::vector<testing::Matcher<double>> floors;
    for (const nlohmann::json& point : sample["floors"]) {
      above.push_back({point[0], point[1].get<double>() + 0.5, point[2]});
      floors.push_back(DoubleNear(point[1], 0.005));
    }
    EXPECT_THAT(heights_after_a_drop(above), testing::ElementsAreArray(floors)) << sample["scene"];
  }
}

}  // namespace
}  // namespace ghostrun::test
