#include "unity/terrain.h"

#include <numbers>

#include "unity/hierarchy.h"

namespace ghostrun {
namespace {

// The stored height of the terrain's top.
constexpr double kFullHeight = 32766;

[[noreturn]] void refuse_terrain(const std::string& fault) {
  throw InputError({}, "its terrain " + fault, "save it again from Unity");
}

std::vector<std::array<std::uint32_t, 3>> holes_of(std::string_view is_solid, std::uint32_t cells) {
  if (!is_solid.empty() && is_solid.size() != std::size_t{cells} * cells) refuse_terrain("has holes of another size");
  std::vector<std::array<std::uint32_t, 3>> runs;
  for (std::uint32_t cell = 0; cell < is_solid.size(); ++cell) {
    if (is_solid[cell] != 0) continue;
    if (cell % cells == 0 || is_solid[cell - 1] != 0) runs.push_back({cell % cells, cell / cells, 0});
    ++runs.back()[2];
  }
  return runs;
}

}  // namespace

Terrain read_terrain(const NodePtr& data) {
  const NodePtr map = field_at(data, "m_Heightmap");
  const double resolution = number_at(map, "m_Resolution", number_at(map, "m_Width"));
  Terrain terrain{.samples = bytes_at(map, "m_Heights")};
  if (resolution < 2 || resolution != std::floor(resolution) ||
      2 * resolution * resolution != static_cast<double>(terrain.samples.size()))
    refuse_terrain("has no square of heights");
  const auto side = static_cast<std::uint32_t>(resolution);
  // Up to 2017, a row ran along Z.
  for (std::size_t z = 0; z < side && number_at(map, "serializedVersion", 1) < 3; ++z) {
    for (std::size_t x = 0; x < z; ++x)
      std::swap_ranges(&terrain.samples[2 * (z * side + x)], &terrain.samples[2 * (z * side + x) + 2],
                       &terrain.samples[2 * (x * side + z)]);
  }

  const Vec3 size = scaled(vec3_at(map, "m_Scale"), {resolution - 1, 1, resolution - 1});
  if (std::min({size.x, size.y, size.z}) < 1e-3 || length(size) > 1e6) refuse_terrain("has no size, or is too large");
  terrain.shape = {.size = {size.x, size.y * 65535 / kFullHeight, size.z},
                   .unity_diagonals = true,
                   .holes = holes_of(bytes_at(map, "m_Holes"), side - 1)};

  const std::vector kinds = items_at(data, "m_DetailDatabase.m_TreePrototypes");
  for (const NodePtr& tree : items_at(data, "m_DetailDatabase.m_TreeInstances")) {
    const double kind = number_at(tree, "index");
    if (kind < 0 || kind >= static_cast<double>(kinds.size())) continue;
    const double width = number_at(tree, "widthScale", 1);
    terrain.trees.push_back({text_at(kinds[static_cast<std::size_t>(kind)], "prefab.guid"),
                             scaled(vec3_at(tree, "position"), size),
                             number_at(tree, "rotation") * 180 / std::numbers::pi,
                             {width, number_at(tree, "heightScale", 1), width}});
  }
  return terrain;
}

}  // namespace ghostrun
