#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/field.h"
#include "core/file_ref.h"
#include "core/heap_optional.h"
#include "core/vec.h"
#include "world/object_config.h"

namespace ghostrun {

class Surface;

struct SurfaceFile : FileRef {
  std::shared_ptr<const Surface> surface;
};

using Corners = std::array<std::uint32_t, 3>;

struct BoxConfig {
  Vec3 size;
};

template <std::same_as<BoxConfig> C>
constexpr auto fields(Of<C> /*tag*/) {
  return std::tuple{
      Field{"size", &C::size, Unit::metres, at_least(0), "Length of each side. One may be 0."}.required()};
}

struct SphereConfig {
  double radius = 0;
};

template <std::same_as<SphereConfig> C>
constexpr auto fields(Of<C> /*tag*/) {
  return std::tuple{Field{"radius", &C::radius, Unit::metres, above(0), "Grows with the largest scale."}.required()};
}

struct CapsuleConfig {
  double radius = 0;
  double height = 0;
};

template <std::same_as<CapsuleConfig> C>
constexpr auto fields(Of<C> /*tag*/) {
  return std::tuple{
      Field{"radius", &C::radius, Unit::metres, above(0), "Grows with the larger of the X and Z scales."}.required(),
      Field{"height", &C::height, Unit::metres, above(0), "Tip to tip, along Y. Never less than a sphere."}.required(),
  };
}

struct RampConfig {
  double width = 0;
  double length = 0;
  double angle = 0;
};

template <std::same_as<RampConfig> C>
constexpr auto fields(Of<C> /*tag*/) {
  return std::tuple{
      Field{"width", &C::width, Unit::metres, above(0), "Along X."}.required(),
      Field{"length", &C::length, Unit::metres, above(0), "The horizontal run."}.required(),
      Field{"angle", &C::angle, Unit::degrees, between(0, 89.99), "The slope."}.required(),
  };
}

struct StairsConfig {
  double width = 0;
  std::uint32_t steps = 0;
  double rise = 0;
  double run = 0;
};

template <std::same_as<StairsConfig> C>
constexpr auto fields(Of<C> /*tag*/) {
  return std::tuple{
      Field{"width", &C::width, Unit::metres, above(0), "Along X."}.required(),
      Field{"steps", &C::steps, Unit::none, between(1, limits::kStairSteps), "How many steps."}.required(),
      Field{"rise", &C::rise, Unit::metres, above(0), "Height of one step."}.required(),
      Field{"run", &C::run, Unit::metres, above(0), "Depth of one step."}.required(),
  };
}

struct MeshConfig {
  std::optional<SurfaceFile> file;
  std::vector<Vec3> vertices;
  std::vector<Corners> triangles;
  bool convex = false;
  std::optional<bool> mirror_x;
  bool one_sided = false;
};

template <std::same_as<MeshConfig> C>
constexpr auto fields(Of<C> /*tag*/) {
  return std::tuple{
      Field{"file", &C::file, "An OBJ, glTF, GLB, FBX or STL file, relative to the file that names it."},
      Field{"vertices", &C::vertices, Unit::metres, any_number(), "Points, in place of `file`."},
      Field{"triangles", &C::triangles, Unit::none, at_least(0), "Triples of indices into `vertices`, from 0."},
      Field{"convex", &C::convex, "Collide with the solid hull of the vertices."},
      Field{"mirror_x", &C::mirror_x, "Negate X, as Unity does on import. On for files, off for `vertices`."},
      Field{"one_sided", &C::one_sided, "As in Unity, a triangle blocks only what comes at its front."}.sparse(),
  };
}

struct HeightfieldConfig {
  std::optional<SurfaceFile> file;
  std::vector<std::vector<double>> heights;
  Vec3 size;
  bool unity_diagonals = false;
  std::vector<std::array<std::uint32_t, 3>> holes;
};

template <std::same_as<HeightfieldConfig> C>
constexpr auto fields(Of<C> /*tag*/) {
  return std::tuple{
      Field{"file", &C::file, "A square 16-bit little-endian RAW file, or a grey PNG. Its first row has the least Z."},
      Field{"heights", &C::heights, Unit::metres, any_number(), "Rows along +Z, in place of `file`."},
      Field{"size", &C::size, Unit::metres, at_least(0), "The extent. Y scales a file's 0 to 1."}.required(),
      Field{"unity_diagonals", &C::unity_diagonals,
            "Cut each cell from its least corner to its greatest, and not the other way."}
          .sparse(),
      Field{"holes", &C::holes, Unit::none, at_least(0),
            "Runs of cells that are left out, each `[x, z, count]` along +X."}
          .sparse(),
  };
}

enum class PathMode : std::uint8_t { ping_pong, loop, once };

constexpr auto names(Of<PathMode> /*tag*/) { return std::array{"ping_pong", "loop", "once"}; }

struct PathConfig {
  std::vector<Vec3> points;
  double speed = 0;
  double wait = 0;
  PathMode mode = PathMode::ping_pong;
};

template <std::same_as<PathConfig> C>
constexpr auto fields(Of<C> /*tag*/) {
  return std::tuple{
      Field{"points", &C::points, Unit::metres, any_number(), "World positions. It starts at the first."}.required(),
      Field{"speed", &C::speed, Unit::speed, above(0), "Speed between points."}.required(),
      Field{"wait", &C::wait, Unit::seconds, at_least(0), "Pause at each point that it reaches."},
      Field{"mode", &C::mode, "After the last point: turn back, go on to the first, or stop."},
  };
}

struct MotionConfig {
  std::optional<Vec3> velocity;
  std::optional<Vec3> spin;
  std::optional<PathConfig> path;
  bool running = true;
};

template <std::same_as<MotionConfig> C>
constexpr auto fields(Of<C> /*tag*/) {
  return std::tuple{
      Field{"velocity", &C::velocity, Unit::speed, any_number(), "Steady travel from `position`."},
      Field{"spin", &C::spin, Unit::turn_rate, any_number(), "Euler rotation about its origin, after `rotation`."},
      Field{"path", &C::path, "Travel between points, in place of `position` and `velocity`."},
      Field{"running", &C::running, "Otherwise it waits for a `start`."}.sparse(),
  };
}

struct ColliderConfig {
  std::string id;
  std::optional<BoxConfig> box;
  std::optional<SphereConfig> sphere;
  std::optional<CapsuleConfig> capsule;
  HeapOptional<RampConfig> ramp;
  HeapOptional<StairsConfig> stairs;
  HeapOptional<MeshConfig> mesh;
  HeapOptional<HeightfieldConfig> heightfield;
  Vec3 position;
  Vec3 rotation;
  Scale scale;
  std::string layer = "default";
  bool trigger = false;
  double friction = 0.6;
  HeapOptional<MotionConfig> motion;
  bool enabled = true;
  std::string parent;
  bool attached = false;
  std::vector<LevelEffectConfig> on_enter;
  std::vector<LevelEffectConfig> on_exit;
  GameObjectConfig object;
};

// Every shape. Each needs a `make_shape` in shape.cpp.
constexpr auto shape_fields() {
  using C = ColliderConfig;
  return std::tuple{
      Field{"box", &C::box, "A box about its centre."},
      Field{"sphere", &C::sphere, "A sphere about its centre."},
      Field{"capsule", &C::capsule, "A capsule about its centre."},
      Field{"ramp", &C::ramp, "A solid wedge that rises toward +Z from the middle of its low edge."},
      Field{"stairs", &C::stairs, "Solid stairs that climb toward +Z from the middle of the first riser's foot."},
      Field{"mesh", &C::mesh, "Triangles, which by default collide on both sides. Those with no area are ignored."},
      Field{"heightfield", &C::heightfield, "A terrain, from its corner with the least X and Z."},
  };
}

// Calls `visitor(key, optional config)` for each shape, whether or not the collider has it.
template <class Collider, class Visitor>
void for_each_shape(Collider& collider, Visitor visitor) {
  std::apply([&](const auto&... row) { (visitor(row.key, collider.*row.member), ...); }, shape_fields());
}

template <std::same_as<ColliderConfig> C>
constexpr auto fields(Of<C> /*tag*/) {
  const std::tuple id{Field{"id", &C::id, "Names it in events, in `--set` and when includes merge."}};
  const std::tuple others{
      Field{"position", &C::position, Unit::metres, any_number(), "Where the shape's origin is."},
      Field{"rotation", &C::rotation, Unit::degrees, any_number(), "Euler angles: about Z, then X, then Y."},
      Field{"scale", &C::scale, "Applied before `rotation`. A negative factor mirrors."},
      Field{"layer", &C::layer, "A name that queries can select by. Every layer blocks actors."},
      Field{"trigger", &C::trigger, "Block nothing, and emit `enter` and `exit`."},
      Field{"friction", &C::friction, Unit::none, at_least(0), "For rigid bodies. A motor ignores it."},
      Field{"motion", &C::motion, "Makes it a moving platform."},
      Field{"enabled", &C::enabled, "Otherwise nothing meets it, until it is enabled."}.sparse(),
      Field{"parent", &C::parent, "What it moves with. Its `position` is still in world space, as at the start."},
      Field{"attached", &C::attached, "To scripts it is a component of its `parent`, and no object of its own."}
          .sparse(),
      Field{"on_enter", &C::on_enter, "For a trigger: what happens at the end of a tick in which an actor entered."}
          .sparse(),
      Field{"on_exit", &C::on_exit, "The same for one that left."}.sparse(),
      Inline{&C::object},
  };
  return std::tuple_cat(id, shape_fields(), others);
}

}  // namespace ghostrun
