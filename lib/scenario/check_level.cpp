#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

#include "scenario/checks.h"
#include "world/polyhedron.h"
#include "world/surface.h"

namespace ghostrun {
namespace {

constexpr double kLeastScale = 1e-9;

void check_one_shape(const ColliderConfig& config, const NodeCursor& collider, bool needs_one) {
  std::vector<std::string_view> shapes;
  std::vector<std::string_view> given;
  for_each_shape(config, [&](std::string_view key, const auto& /*shape*/) {
    shapes.push_back(key);
    if (collider[key].is_given()) given.push_back(key);
  });
  const bool is_part = collider.is_partial() && collider["id"].is_given();
  if (given.empty() && collider.is_sound() && !is_part && needs_one) {
    collider.error("this collider has no shape", fmt::format("add one of: {}", fmt::join(shapes, ", ")));
  } else if (given.size() > 1) {
    collider.key(given[1]).error(fmt::format("this collider is both a '{}' and a '{}'", given[0], given[1]),
                                 "keep one; write 'null' for a shape that an include gave");
  }
}

void load(SurfaceFile& file, SurfaceFile (FileCache::*read)(const std::string&), FileCache& files,
          const NodeCursor& cursor) {
  try {
    const SurfaceFile loaded = (files.*read)(file.path);
    file.contents = loaded.contents;
    file.surface = loaded.surface;
  } catch (const InputError& error) {
    cursor.error(error);
  }
}

void check_inline_mesh(const MeshConfig& mesh, const NodeCursor& cursor) {
  if (mesh.vertices.size() < 3 || (mesh.triangles.empty() && !mesh.convex)) {
    return cursor.error("this mesh has no triangles", "give a 'file', or 'vertices' and 'triangles'");
  }
  bool has_area = mesh.convex;
  for (std::size_t index = 0; index < mesh.triangles.size(); ++index) {
    const Corners& corners = mesh.triangles[index];
    const auto last = std::ranges::max_element(corners);
    if (*last < mesh.vertices.size()) {
      has_area = has_area || normal_of(mesh.vertices[corners[0]], mesh.vertices[corners[1]], mesh.vertices[corners[2]]);
      continue;
    }
    has_area = true;
    cursor["triangles"][index][static_cast<std::size_t>(last - corners.begin())].error(
        fmt::format("there is no vertex {}", *last), fmt::format("indices run from 0 to {}", mesh.vertices.size() - 1));
  }
  if (!has_area) cursor["triangles"].error("none of these triangles has any area", "check the indices");
}

void check_mesh(MeshConfig& mesh, const NodeCursor& cursor, FileCache& files) {
  if (cursor.is_partial() && !mesh.file && !cursor["vertices"].is_given()) return;
  if (!mesh.file) return check_inline_mesh(mesh, cursor);
  if (!mesh.vertices.empty() || !mesh.triangles.empty()) {
    cursor.key("file").error("this mesh has both a 'file' and its own triangles", "keep one");
  }
  load(*mesh.file, &FileCache::mesh, files, cursor["file"]);
}

void check_heights(HeightfieldConfig& field, const NodeCursor& cursor, FileCache& files) {
  if (std::min(field.size.x, field.size.z) < kLeastScale || (field.file && field.size.y < kLeastScale)) {
    cursor["size"].error("this heightfield has no extent", "make each side above 0");
  }
  if (field.file) {
    if (!field.heights.empty())
      cursor.key("file").error("this heightfield has both a 'file' and 'heights'", "keep one");
    return load(*field.file, &FileCache::heightfield, files, cursor["file"]);
  }
  if (cursor.is_partial() && !cursor["heights"].is_given()) return;
  if (field.heights.size() < 2 || field.heights.front().size() < 2) {
    return cursor["heights"].error("this heightfield is smaller than 2 by 2",
                                   "give a 'file', or two rows of 'heights'");
  }
  for (std::size_t row = 1; row < field.heights.size(); ++row) {
    if (field.heights[row].size() == field.heights.front().size()) continue;
    cursor["heights"][row].error(fmt::format("this row has {} heights, and the first has {}", field.heights[row].size(),
                                             field.heights[0].size()),
                                 "make every row as long as the first");
  }
}

void check_heightfield(HeightfieldConfig& field, const NodeCursor& cursor, FileCache& files) {
  check_heights(field, cursor, files);
  if (field.file ? !field.file->surface : field.heights.empty()) return;
  const auto [columns, rows] = field.file ? cells_of_heightfield(*field.file->surface)
                                          : std::array{field.heights.front().size() - 1, field.heights.size() - 1};
  for (std::size_t index = 0; index < field.holes.size(); ++index) {
    const auto [x, z, count] = field.holes[index];
    if (std::size_t{x} + count > columns || z >= rows)
      cursor["holes"][index].error(fmt::format("this hole is not within the {} by {} cells", columns, rows),
                                   "count cells from 0");
  }
}

void check_motion(const MotionConfig& motion, const NodeCursor& cursor) {
  if (!motion.path) return;
  if (motion.velocity) cursor.key("velocity").error("this motion has both a 'velocity' and a 'path'", "keep one");
  if (motion.path->points.size() < 2 && cursor["path"].is_sound())
    cursor["path"]["points"].error("a path needs two points", "add where it goes to");
}

void check_collider(ColliderConfig& collider, const NodeCursor& cursor, FileCache& files, bool needs_shape = true) {
  check_one_shape(collider, cursor, needs_shape);
  const Vec3 scale = absolute(collider.scale.factors);
  if (std::min({scale.x, scale.y, scale.z}) < kLeastScale) {
    cursor["scale"].error("a scale of 0 leaves nothing", "for a flat box, make a side of its 'size' 0");
  }
  if (collider.box && cursor["box"].is_sound()) {
    const Vec3 size = collider.box->size;
    if (std::max({size.x * size.y, size.y * size.z, size.z * size.x}) == 0) {
      cursor["box"]["size"].error("this box has no area", "at most one side may be 0");
    }
  }
  if (collider.mesh && cursor["mesh"].is_sound()) check_mesh(*collider.mesh, cursor["mesh"], files);
  if (collider.heightfield && cursor["heightfield"].is_sound()) {
    check_heightfield(*collider.heightfield, cursor["heightfield"], files);
  }
  if (collider.motion && cursor["motion"].is_sound()) check_motion(*collider.motion, cursor["motion"]);
}

// Colliders share a file's triangles, but each has a hull of its own.
std::size_t new_triangles_in(const ColliderConfig& collider, std::set<const Surface*>& counted) {
  if (!collider.mesh) return 0;
  const MeshConfig& mesh = *collider.mesh;
  if (!mesh.file) return mesh.convex ? mesh.vertices.size() : mesh.triangles.size();
  const Surface* const surface = mesh.file->surface.get();
  return surface != nullptr && (counted.insert(surface).second || mesh.convex) ? surface->triangle_count() : 0;
}

}  // namespace

void check_ids(const std::vector<std::string_view>& ids, const NodeCursor& list, std::string_view noun) {
  std::map<std::string_view, std::size_t> first_use;
  for (std::size_t index = 0; index < ids.size(); ++index) {
    const auto [first, is_new] = first_use.emplace(ids[index], index);
    if (is_new && !ids[index].empty()) continue;
    const NodeCursor id = list[index]["id"];
    if (!id.is_given() || !id.is_sound()) continue;
    if (ids[index].empty()) {
      id.error("this id is empty", fmt::format("give the {} a name", noun));
    } else {
      id.error(fmt::format("another {} already has the id '{}'", noun, ids[index]),
               fmt::format("rename this one or the one on line {}", list[first->second]["id"].where().line));
    }
  }
}

void check_part(ColliderConfig& part, const NodeCursor& cursor, FileCache& files) {
  check_collider(part, cursor, files, false);
}

void check_level(std::vector<ColliderConfig>& level, const NodeCursor& cursor, FileCache& files) {
  std::vector<std::string_view> ids;
  std::set<std::string_view> layers;
  std::set<const Surface*> meshes;
  std::size_t triangles = 0;
  for (std::size_t index = 0; index < level.size(); ++index) {
    check_collider(level[index], cursor[index], files);
    triangles += new_triangles_in(level[index], meshes);
    if (triangles > limits::kTriangles) {
      return cursor[index]["mesh"].error(fmt::format("'level' passes the limit of {} triangles", limits::kTriangles),
                                         "use simpler meshes for collision");
    }
    ids.push_back(level[index].id);
    if (layers.insert(level[index].layer).second && layers.size() == limits::kLayers + 1) {
      cursor[index]["layer"].error(fmt::format("this passes the limit of {} layers", limits::kLayers), "share a layer");
    }
  }
  check_ids(ids, cursor, "collider");
}

}  // namespace ghostrun
