#include <BulletCollision/CollisionShapes/btOptimizedBvh.h>
#include <BulletCollision/CollisionShapes/btTriangleIndexVertexArray.h>

#include <algorithm>

#include "world/bullet_bridge.h"
#include "world/polyhedron.h"
#include "world/surface.h"

namespace ghostrun {
namespace {

// Bullet's compact tree has 21 bits for a triangle's index, so a large mesh goes in as several parts.
constexpr std::size_t kTrianglesInPart = std::size_t{1} << 20U;

class Mesh final : public Surface {
 public:
  Mesh(std::vector<Vec3> vertices, std::vector<Corners> triangles)
      : vertices_(std::move(vertices)), triangles_(std::move(triangles)) {
    std::erase_if(triangles_,
                  [&](const Corners& at) { return !normal_of(vertices_[at[0]], vertices_[at[1]], vertices_[at[2]]); });
    for (const Vec3 vertex : vertices_) bounds_ = including(bounds_, vertex);
    if (!triangles_.empty()) build_tree();
  }

  void find_triangles(const Bounds& region, std::vector<std::uint32_t>& found) const override {
    if (triangles_.empty() || !meet(region, bounds_)) return;
    TriangleCollector collector(found);
    tree_.reportAabbOverlappingNodex(&collector, to_bullet(region.min), to_bullet(region.max));
  }

  [[nodiscard]] std::array<Vec3, 3> triangle(std::uint32_t index) const override {
    const Corners& at = triangles_[index];
    return {vertices_[at[0]], vertices_[at[1]], vertices_[at[2]]};
  }

  [[nodiscard]] std::size_t triangle_count() const override { return triangles_.size(); }
  [[nodiscard]] Bounds bounds() const override { return bounds_; }
  [[nodiscard]] std::span<const Vec3> vertices() const override { return vertices_; }

 private:
  struct TriangleCollector final : btNodeOverlapCallback {
    explicit TriangleCollector(std::vector<std::uint32_t>& into) : found(into) {}
    void processNode(int part, int index) override {
      found.push_back(static_cast<std::uint32_t>(part * kTrianglesInPart + index));
    }
    std::vector<std::uint32_t>& found;
  };

  void build_tree() {
    btTriangleIndexVertexArray parts;
    for (std::size_t first = 0; first < triangles_.size(); first += kTrianglesInPart) {
      btIndexedMesh part;
      part.m_numTriangles = static_cast<int>(std::min(kTrianglesInPart, triangles_.size() - first));
      part.m_triangleIndexBase = reinterpret_cast<const unsigned char*>(&triangles_[first]);
      part.m_triangleIndexStride = sizeof(Corners);
      part.m_numVertices = static_cast<int>(vertices_.size());
      part.m_vertexBase = reinterpret_cast<const unsigned char*>(vertices_.data());
      part.m_vertexStride = sizeof(Vec3);
      parts.addIndexedMesh(part);
    }
    tree_.build(&parts, true, to_bullet(bounds_.min), to_bullet(bounds_.max));
  }

  std::vector<Vec3> vertices_;
  std::vector<Corners> triangles_;
  Bounds bounds_;
  btOptimizedBvh tree_;
};

}  // namespace

std::shared_ptr<const Surface> make_mesh(std::vector<Vec3> vertices, std::vector<Corners> triangles) {
  return std::make_shared<Mesh>(std::move(vertices), std::move(triangles));
}

}  // namespace ghostrun
