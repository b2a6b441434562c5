#include <fmt/format.h>
#include <ghostrun/ghostrun.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <memory>

#include "files/quoting.h"
#include "support/project.h"

// Meshes, logs and scenarios, through the C interface and the C# one.
namespace ghostrun::test {
namespace {

using testing::HasSubstr;

constexpr const char* kNoFloor = "{duration: 1, actors: [{id: hero, position: [1, 3, 0], controller: {type: motor}}]}";

// What was written must give that hash, and the mesh must have held the hero up: its top is at 2.
void expect_the_run_again(const Project& project, const std::string& hash) {
  EXPECT_EQ(project.ghostrun("run '场景 1.yaml' --format hash").out, hash);
  EXPECT_EQ(project.ghostrun("replay '记录 1.csv' --scenario '场景 1.yaml' --format hash").out, hash);
  EXPECT_THAT(project.shell("ghostrun run '场景 1.yaml' --format csv | tail -n 1 | cut -d, -f1,5").out,
              HasSubstr("50,2.08"));
  EXPECT_THAT(project.read("场景 1.yaml"), HasSubstr("id: 台"));
}

TEST(CApi, AMeshIsStoodOnAndItsLogAndScenarioGiveTheSameRun) {
  const Project project;
  const std::unique_ptr<ghostrun_setup, void (*)(ghostrun_setup*)> setup(ghostrun_setup_from_yaml(kNoFloor),
                                                                         ghostrun_setup_free);
  const std::array<ghostrun_vec3, 3> vertices{{{-20, 2, -20}, {20, 2, -20}, {0, 2, 40}}};
  const std::array<std::uint32_t, 3> indices{0, 1, 2};
  EXPECT_EQ(ghostrun_setup_add_mesh(setup.get(), "short", vertices.data(), 3, indices.data(), 2), -1);
  EXPECT_EQ(ghostrun_setup_add_mesh(setup.get(), "none", nullptr, 3, indices.data(), 3), -1);
  EXPECT_EQ(ghostrun_setup_add_mesh(setup.get(), "less", vertices.data(), -1, indices.data(), 3), -1);
  ASSERT_EQ(ghostrun_setup_add_mesh(setup.get(), "台", vertices.data(), 3, indices.data(), 3), 0);
  const std::unique_ptr<ghostrun_world, void (*)(ghostrun_world*)> world(ghostrun_world_new(setup.get()),
                                                                         ghostrun_world_free);
  ASSERT_NE(world, nullptr) << ghostrun_last_error();
  for (int tick = 0; tick < 50; ++tick) {
    const ghostrun_input input{.move_x = tick / 100.0, .move_y = 0.5};
    ghostrun_set_input(world.get(), 0, &input);
    ghostrun_step(world.get());
  }
  EXPECT_EQ(ghostrun_write_log(world.get(), 0, project.path("记录 1.csv").c_str()), 0);
  EXPECT_EQ(ghostrun_write_scenario(world.get(), project.path("场景 1.yaml").c_str()), 0);
  std::uint64_t hash = 0;
  ghostrun_get_hash(world.get(), &hash);
  expect_the_run_again(project, fmt::format("{:016x}\n", hash));

  EXPECT_EQ(ghostrun_write_log(world.get(), 1, project.path("b.csv").c_str()), -1);
  EXPECT_EQ(ghostrun_write_log(world.get(), 0, nullptr), -1);
  EXPECT_EQ(ghostrun_write_scenario(world.get(), project.path("记录 1.csv/b.yaml").c_str()), -1);
  EXPECT_THAT(ghostrun_last_error(), HasSubstr("记录 1.csv"));
}

// Mono can't load a library that was built with a sanitizer.
#ifdef GHOSTRUN_LIBRARY_FOLDER
TEST(CSharpApi, AMeshIsStoodOnAndItsLogAndScenarioGiveTheSameRun) {
  const Project project;
  if (project.shell("command -v mcs").status != 0) GTEST_SKIP() << "Mono is not installed";
  project.must(fmt::format("mcs -warnaserror -codepage:utf8 -out:game.exe {} {}",
                           shell_word(source_path("tests/api/Files.cs")),
                           shell_word(source_path("lib/api/Ghostrun.cs"))));
  const Reply reply = project.shell(
      fmt::format("LD_LIBRARY_PATH={} mono game.exe {}", shell_word(GHOSTRUN_LIBRARY_FOLDER), shell_word(kNoFloor)));
  ASSERT_EQ(reply.status, 0) << reply.err;
  expect_the_run_again(project, reply.out);
}
#endif

}  // namespace
}  // namespace ghostrun::test
