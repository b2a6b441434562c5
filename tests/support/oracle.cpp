#include "support/oracle.h"

#include <BulletCollision/CollisionShapes/btConvexHullShape.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpaPenetrationDepthSolver.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkPairDetector.h>
#include <BulletCollision/NarrowPhaseCollision/btPointCollector.h>
#include <BulletCollision/NarrowPhaseCollision/btVoronoiSimplexSolver.h>
#include <fmt/format.h>

#include "world/bullet_bridge.h"

namespace ghostrun::test {
namespace {

std::string triple(Vec3 v) { return fmt::format("[{}, {}, {}]", v.x, v.y, v.z); }

Specimen box_specimen(Vec3 size) {
  Specimen box{fmt::format("box: {{size: {}}}", triple(size))};
  for (const double x : {-0.5, 0.5}) {
    for (const double y : {-0.5, 0.5}) {
      for (const double z : {-0.5, 0.5}) box.points.push_back(scaled(Vec3{x, y, z}, size));
    }
  }
  return box;
}

Specimen mesh_specimen(Random& random, double size, int count, std::string_view keys) {
  Specimen mesh;
  std::string vertices;
  for (int vertex = 0; vertex < count; ++vertex)
    vertices += triple(mesh.points.emplace_back(random_point(random, size / 2))) + ',';
  mesh.yaml = fmt::format("mesh: {{vertices: [{}], {}}}", vertices, keys);
  return mesh;
}

Specimen unplaced_specimen(Random& random, double size) {
  const Vec3 sides{random.between(0.05, size), random.between(0.05, size), random.between(0.05, size)};
  switch (random.below(7)) {
    case 0: return box_specimen(sides);
    case 1: return box_specimen({sides.x, 0, sides.z});
    case 2: return {fmt::format("sphere: {{radius: {}}}", sides.x / 3), {Vec3{}}, sides.x / 3};
    case 3:
      return {fmt::format("capsule: {{radius: {}, height: {}}}", sides.x / 4, sides.y + sides.x / 2),
              {kUp * (sides.y / 2), kDown * (sides.y / 2)},
              sides.x / 4};
    case 4: {
      const double angle = random.between(5, 60);
      Specimen ramp{fmt::format("ramp: {{width: {}, length: {}, angle: {}}}", sides.x, sides.z, angle)};
      for (const double x : {-sides.x / 2, sides.x / 2}) {
        ramp.points.insert(ramp.points.end(),
                           {{x, 0, 0}, {x, 0, sides.z}, {x, sides.z * btTan(btRadians(angle)), sides.z}});
      }
      return ramp;
    }
    case 5: return mesh_specimen(random, size, 3, "triangles: [[0, 1, 2]]");
    default: return mesh_specimen(random, size, 6, "convex: true");
  }
}

}  // namespace

double Specimen::gap_to(const Capsule& capsule) const {
  btConvexHullShape hull(&points.front().x, static_cast<int>(points.size()), sizeof(Vec3));
  const std::array ends{capsule.core_bottom(), raised(capsule.core_bottom(), capsule.core_length())};
  btConvexHullShape core(&ends.front().x, 2, sizeof(Vec3));
  hull.setMargin(0);
  core.setMargin(0);

  btVoronoiSimplexSolver simplex;
  simplex.setEqualVertexThreshold(0);
  btGjkEpaPenetrationDepthSolver epa;
  btGjkPairDetector::ClosestPointInput input;
  input.m_transformA.setIdentity();
  input.m_transformB.setIdentity();
  btPointCollector result;
  btGjkPairDetector(&core, &hull, &simplex, &epa).getClosestPoints(input, result, nullptr);
  return (result.m_hasResult ? result.m_distance : 0) - radius - capsule.radius;
}

Vec3 random_point(Random& random, double reach) {
  return {random.between(-reach, reach), random.between(-reach, reach), random.between(-reach, reach)};
}

Specimen random_specimen(Random& random, Vec3 position, double size) {
  Specimen specimen = unplaced_specimen(random, size);
  // Upright and square poses are the common ones, and the ones where edges lie parallel to a capsule.
  Vec3 euler = random_point(random, 180);
  if (random.below(2) == 0) euler = {0, random.below(2) == 0 ? euler.y : 90, 0};
  const btQuaternion rotation = btQuaternion({0, 1, 0}, btRadians(euler.y)) *
                                btQuaternion({1, 0, 0}, btRadians(euler.x)) *
                                btQuaternion({0, 0, 1}, btRadians(euler.z));
  for (Vec3& point : specimen.points) point = from_bullet(quatRotate(rotation, to_bullet(point))) + position;
  specimen.yaml = fmt::format("{{{}, position: {}, rotation: {}}}", specimen.yaml, triple(position), triple(euler));
  return specimen;
}

}  // namespace ghostrun::test
