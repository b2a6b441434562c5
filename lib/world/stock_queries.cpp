#include "world/stock_queries.h"

#include <btBulletCollisionCommon.h>

#include <tuple>

#include "core/overloaded.h"
#include "world/bullet_bridge.h"

namespace ghostrun {
namespace {

// Hands Bullet a surface's triangles, so that both kinds of query share one copy and one tree.
class SurfaceShape final : public btConcaveShape {
 public:
  SurfaceShape(const ScaledSurface& mesh, const Bounds& bounds) : mesh_(mesh), bounds_(bounds) {
    m_shapeType = CUSTOM_CONCAVE_SHAPE_TYPE;
  }

  void processAllTriangles(btTriangleCallback* callback, const btVector3& min, const btVector3& max) const override {
    std::vector<std::uint32_t> found;
    mesh_.find_triangles({from_bullet(min), from_bullet(max)}, found);
    for (const std::uint32_t index : found) {
      const auto [a, b, c] = mesh_.triangle(index);
      std::array corners{to_bullet(a), to_bullet(b), to_bullet(c)};
      callback->processTriangle(corners.data(), 0, static_cast<int>(index));
    }
  }

  void getAabb(const btTransform& pose, btVector3& min, btVector3& max) const override {
    btTransformAabb(to_bullet(bounds_.min), to_bullet(bounds_.max), 0, pose, min, max);
  }
  void setLocalScaling(const btVector3& /*scaling*/) override {}
  [[nodiscard]] const btVector3& getLocalScaling() const override { return unscaled_; }
  void calculateLocalInertia(btScalar /*mass*/, btVector3& inertia) const override { inertia.setZero(); }
  [[nodiscard]] const char* getName() const override { return "Surface"; }

 private:
  const ScaledSurface& mesh_;
  Bounds bounds_;
  btVector3 unscaled_{1, 1, 1};
};

using ShapePointer = std::shared_ptr<btCollisionShape>;

ShapePointer make_bullet_shape(const Part& part) {
  return std::visit(Overloaded{[](const Polyhedron& solid) -> ShapePointer {
                                 auto hull = std::make_unique<btConvexHullShape>();
                                 hull->setMargin(0);  // The default would grow every solid by 4 cm.
                                 for (const Vec3 vertex : solid.vertices) hull->addPoint(to_bullet(vertex), false);
                                 hull->recalcLocalAabb();
                                 return hull;
                               },
                               [](const Round& round) -> ShapePointer {
                                 return std::make_unique<btCapsuleShape>(round.radius, length(round.to - round.from));
                               },
                               [&](const ScaledSurface& mesh) -> ShapePointer {
                                 return std::make_unique<SurfaceShape>(mesh, part.bounds);
                               }},
                    part.shape());
}

Vec3 centre_of(const Capsule& capsule) { return raised(capsule.core_bottom(), capsule.core_length() / 2); }

struct Object {
  ShapePointer shape;
  btCollisionObject handle;
  BodyId body = kNoBody;
  const ScaledSurface* mesh = nullptr;
  Pose pose;
};

// Ranks Bullet's results itself: left to Bullet, the shape of its tree would settle ties.
class Nearest {
 public:
  Nearest(const Level& level, std::span<const ColliderStatus> colliders, const Filter& filter, Vec3 direction,
          double distance)
      : level_(level), colliders_(colliders), filter_(filter), direction_(direction), distance_(distance) {}

  [[nodiscard]] bool admits(const btBroadphaseProxy* proxy) const {
    const BodyId body = object_of(static_cast<const btCollisionObject*>(proxy->m_clientObject)).body;
    return filter_.admits(body, level_) && (body >= colliders_.size() || filter_.admits(colliders_[body]));
  }

  void offer(const btCollisionObject* handle, const btCollisionWorld::LocalShapeInfo* piece, double fraction,
             Vec3 point, Vec3 normal) {
    const Object& object = object_of(handle);
    const int triangle = piece != nullptr ? piece->m_triangleIndex : 0;
    const std::tuple rank(fraction, handle->getUserIndex(), triangle);
    if (dot(normal, direction_) >= 0 || (hit_ && rank_ <= rank)) return;
    rank_ = rank;
    Hit hit{fraction * distance_, point, normal, normal, handle->getBroadphaseHandle()->m_aabbMax.y(), object.body};
    if (object.mesh != nullptr) {
      const auto [a, b, c] = object.mesh->triangle(static_cast<std::uint32_t>(triangle));
      hit.face_top = std::max({to_world(object.pose, a).y, to_world(object.pose, b).y, to_world(object.pose, c).y});
    }
    hit_ = hit;
  }

  [[nodiscard]] const std::optional<Hit>& hit() const { return hit_; }

 private:
  static const Object& object_of(const btCollisionObject* handle) {
    return *static_cast<const Object*>(handle->getUserPointer());
  }

  const Level& level_;
  std::span<const ColliderStatus> colliders_;
  const Filter& filter_;
  Vec3 direction_;
  double distance_;
  std::optional<Hit> hit_;
  std::tuple<double, int, int> rank_;
};

struct SweepCallback final : btCollisionWorld::ConvexResultCallback {
  explicit SweepCallback(Nearest& into) : nearest(into) {}
  bool needsCollision(btBroadphaseProxy* proxy) const override { return nearest.admits(proxy); }
  btScalar addSingleResult(btCollisionWorld::LocalConvexResult& result, bool /*in_world_space*/) override {
    // Whatever its flag and names say, a sweep's point and normal are in world space.
    nearest.offer(result.m_hitCollisionObject, result.m_localShapeInfo, result.m_hitFraction,
                  from_bullet(result.m_hitPointLocal), from_bullet(result.m_hitNormalLocal));
    return 1;
  }
  Nearest& nearest;
};

struct RayCallback final : btCollisionWorld::RayResultCallback {
  RayCallback(Nearest& into, Vec3 start, Vec3 whole) : nearest(into), origin(start), travel(whole) {}
  bool needsCollision(btBroadphaseProxy* proxy) const override { return nearest.admits(proxy); }
  btScalar addSingleResult(btCollisionWorld::LocalRayResult& result, bool in_world_space) override {
    const btMatrix3x3& basis = result.m_collisionObject->getWorldTransform().getBasis();
    nearest.offer(result.m_collisionObject, result.m_localShapeInfo, result.m_hitFraction,
                  origin + travel * result.m_hitFraction,
                  from_bullet(in_world_space ? result.m_hitNormalLocal : basis * result.m_hitNormalLocal));
    return 1;
  }
  Nearest& nearest;
  Vec3 origin;
  Vec3 travel;
};

// Queries use neither pool, and at their default size they take longer to make than most scenarios take to run.
btDefaultCollisionConstructionInfo without_pools() {
  btDefaultCollisionConstructionInfo info;
  info.m_defaultMaxPersistentManifoldPoolSize = 1;
  info.m_defaultMaxCollisionAlgorithmPoolSize = 1;
  return info;
}

}  // namespace

struct StockQueries::Scene {
  Scene(const Level& source, std::size_t actor_count) : level(source), objects(source.parts().size() + actor_count) {}

  void place(std::size_t index, const Pose& pose) {
    Object& object = objects[index];
    object.pose = pose;
    object.handle.setWorldTransform(to_bullet(pose));
    object.handle.setCollisionShape(object.shape.get());
    if (object.handle.getBroadphaseHandle() == nullptr) {
      object.handle.setUserPointer(&object);
      object.handle.setUserIndex(static_cast<int>(index));
      world.addCollisionObject(&object.handle);
    }
    world.updateSingleAabb(&object.handle);
  }

  [[nodiscard]] std::size_t index_of_actor(BodyId body) const {
    return level.parts().size() + body - level.colliders().size();
  }

  const Level& level;
  std::span<const ColliderStatus> colliders;
  std::vector<Object> objects;  // The level's parts, then the actors.
  btDefaultCollisionConfiguration configuration{without_pools()};
  btCollisionDispatcher dispatcher{&configuration};
  btNullPairCache no_pairs;
  btDbvtBroadphase broadphase{&no_pairs};
  btCollisionWorld world{&dispatcher, &broadphase, &configuration};
};

StockQueries::StockQueries(const Level& level, std::span<const ColliderStatus> colliders, std::size_t actor_count)
    : scene_(std::make_unique<Scene>(level, actor_count)) {
  scene_->colliders = colliders;
  for (std::size_t index = 0; index < level.parts().size(); ++index) {
    const Part& part = level.parts()[index];
    Object& object = scene_->objects[index];
    object.shape = make_bullet_shape(part);
    object.body = part.collider;
    object.mesh = std::get_if<ScaledSurface>(&part.shape());
    scene_->place(index, level.colliders()[part.collider].pose);
  }
}

StockQueries::~StockQueries() = default;

void StockQueries::place_collider(BodyId body, const Pose& pose) {
  const Collider& collider = scene_->level.colliders()[body];
  for (std::size_t part = 0; part < collider.part_count; ++part) scene_->place(collider.first_part + part, pose);
}

void StockQueries::place_actor(BodyId body, const Capsule& capsule) {
  const std::size_t index = scene_->index_of_actor(body);
  scene_->objects[index].shape = std::make_unique<btCapsuleShape>(capsule.radius, capsule.core_length());
  scene_->objects[index].body = body;
  scene_->place(index, {centre_of(capsule)});
}

void StockQueries::remove_actor(BodyId body) {
  btCollisionObject& handle = scene_->objects[scene_->index_of_actor(body)].handle;
  if (handle.getBroadphaseHandle() != nullptr) scene_->world.removeCollisionObject(&handle);
}

std::optional<Hit> StockQueries::sweep(const Capsule& capsule, Vec3 direction, double distance,
                                       const Filter& filter) const {
  const Vec3 from = centre_of(capsule);
  const Vec3 to = from + direction * distance;
  if (length_squared(to - from) < SIMD_EPSILON * SIMD_EPSILON) return std::nullopt;  // Bullet would divide by it.

  Nearest nearest(scene_->level, scene_->colliders, filter, direction, distance);
  if (capsule.radius == 0) {
    RayCallback callback(nearest, from, to - from);
    scene_->world.rayTest(to_bullet(from), to_bullet(to), callback);
  } else {
    const btCapsuleShape shape(capsule.radius, capsule.core_length());
    SweepCallback callback(nearest);
    scene_->world.convexSweepTest(&shape, to_bullet(Pose{from}), to_bullet(Pose{to}), callback);
  }
  return nearest.hit();
}

}  // namespace ghostrun
