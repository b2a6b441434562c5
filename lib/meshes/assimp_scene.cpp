#include "meshes/assimp_scene.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/diagnostic.h"
#include "core/limits.h"
#include "meshes/first_cut.h"
#include "meshes/polygon.h"
#include "meshes/triangle_count.h"

namespace ghostrun {
namespace {

constexpr std::size_t kDeepestModel = 1000;

// Assimp's floats are widened first, and all arithmetic on them is ours, so it is the same on every processor.
Vec3 widened(float x, float y, float z) { return {x, y, z}; }

// A Pose also does for a transform with scale, as long as it is never inverted.
Pose within(const Pose& parent, const Pose& child) {
  return {to_world(parent, child.position), parent.rotation * child.rotation};
}

Pose child_transform(const Pose& parent, const aiMatrix4x4& m) {
  return within(parent, {widened(m.a4, m.b4, m.c4),
                         {widened(m.a1, m.b1, m.c1), widened(m.a2, m.b2, m.c2), widened(m.a3, m.b3, m.c3)}});
}

// Points and lines are left out.
Triangles triangles_in(const aiMesh& mesh) {
  Triangles triangles;
  for (const aiVector3D& vertex : std::span(mesh.mVertices, mesh.mNumVertices))
    triangles.vertices.push_back(widened(vertex.x, vertex.y, vertex.z));
  for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
    const std::span<const std::uint32_t> ring(face.mIndices, face.mNumIndices);
    if (ring.size() == 3) triangles.corners.push_back({ring[0], ring[1], ring[2]});
    if (ring.size() <= 3) continue;
    for (const Corners& corners : triangles_of_face(triangles.vertices, ring, first_cut(triangles.vertices, ring)))
      triangles.corners.push_back(corners);
  }
  return triangles;
}

void add_placed(const Triangles& mesh, const Pose& transform, Triangles& triangles) {
  const auto first = static_cast<std::uint32_t>(triangles.vertices.size());
  for (const Vec3 vertex : mesh.vertices) triangles.vertices.push_back(to_world(transform, vertex));
  for (const auto& [a, b, c] : mesh.corners) triangles.corners.push_back({first + a, first + b, first + c});
}

}  // namespace

AssimpScene::AssimpScene(const aiScene& scene, const InstancedNodes& instanced, const std::string& path,
                         const platform::Allowance& allow)
    : scene_(scene), instanced_(instanced), path_(path) {
  for (const aiMesh* mesh : std::span(scene_.mMeshes, scene_.mNumMeshes)) meshes_.push_back(triangles_in(*mesh));
  Size size;
  measure(*scene_.mRootNode, 0, size);
  allow(size.triangles + size.vertices);
}

const InstancedNode* AssimpScene::instances_of(const aiNode& node) const {
  const auto found = instanced_.find(node.mName.C_Str());
  return found == instanced_.end() ? nullptr : &found->second;
}

// A mesh counts each time that a node or an instance uses it.
void AssimpScene::measure(const aiNode& node, std::size_t depth, Size& size) const {
  if (depth > kDeepestModel) {
    throw InputError({path_}, fmt::format("the nodes of '{}' nest deeper than the limit of {}", path_, kDeepestModel),
                     "flatten its hierarchy");
  }
  const InstancedNode* const instanced = instances_of(node);
  const std::size_t copies = instanced != nullptr ? instanced->instances.size() : 1;
  for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes)) {
    size.triangles += copies * meshes_[mesh].corners.size();
    size.vertices += copies * meshes_[mesh].vertices.size();
  }
  if (size.triangles > limits::kTriangles || size.vertices > 3 * limits::kTriangles) refuse_triangles(path_);
  for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) measure(*child, depth + 1, size);
}

void AssimpScene::add_meshes(const aiNode& node, const Pose& transform, Triangles& triangles) const {
  const InstancedNode* const instanced = instances_of(node);
  for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes)) {
    if (instanced == nullptr) {
      add_placed(meshes_[mesh], transform, triangles);
      continue;
    }
    for (const Pose& instance : instanced->instances) add_placed(meshes_[mesh], within(transform, instance), triangles);
  }
}

void AssimpScene::add_tree(const aiNode& node, const Pose& parent, Triangles& triangles) const {
  const Pose transform = child_transform(parent, node.mTransformation);
  add_meshes(node, transform, triangles);
  for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) add_tree(*child, transform, triangles);
}

// Assimp gives each part of an FBX node's transform a node of its own, in a chain above it. They are joined again here,
// with the origin at the pivot. The geometric parts move its mesh alone: below it come their inverses, for its
// children.
void AssimpScene::add_model_nodes(const aiNode& node, NodeChain chain, std::vector<ModelNode>& siblings) const {
  constexpr std::string_view kMark = "_$AssimpFbx$_";
  const std::string_view name = node.mName.C_Str();
  const std::string_view part =
      name.find(kMark) == std::string_view::npos ? "" : name.substr(name.find(kMark) + kMark.size());
  const Pose own = child_transform({}, node.mTransformation);
  if (!part.starts_with("Geometric")) chain.transform = within(chain.transform, own);
  if (part.starts_with("Geometric") && !part.ends_with("Inverse")) chain.geometric = within(chain.geometric, own);
  if (part == "RotationPivot") chain.pivot = own.position;

  std::vector<ModelNode>* list = &siblings;
  if (part.empty()) {
    const InstancedNode* const instanced = instances_of(node);
    ModelNode& made =
        siblings.emplace_back(ModelNode{.name = instanced != nullptr ? instanced->name : std::string(name),
                                        .transform = within(chain.transform, {chain.pivot})});
    if (node.mNumMeshes > 0) made.mesh_name = scene_.mMeshes[node.mMeshes[node.mNumMeshes - 1]]->mName.C_Str();
    add_meshes(node, within({-chain.pivot}, chain.geometric), made.mesh);
    chain = {.transform = {-chain.pivot}};
    list = &made.children;
  }
  for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) add_model_nodes(*child, chain, *list);
}

// An FBX states its unit in centimetres; the other formats are in metres.
double AssimpScene::metres_a_unit() const {
  float centimetres = 100;
  if (scene_.mMetaData != nullptr) scene_.mMetaData->Get("UnitScaleFactor", centimetres);
  return static_cast<double>(centimetres) / 100;
}

ModelFile AssimpScene::as_nodes() const {
  std::vector<ModelNode> roots;
  add_model_nodes(*scene_.mRootNode, {}, roots);
  std::int32_t up_axis = 1;
  if (scene_.mMetaData != nullptr) scene_.mMetaData->Get("UpAxis", up_axis);
  return {roots.empty() ? ModelNode() : std::move(roots.front()), metres_a_unit(), up_axis == 2};
}

ModelFile AssimpScene::as_one_mesh() const {
  const double metres = metres_a_unit();
  ModelFile model;
  add_tree(*scene_.mRootNode, {{}, {{metres, 0, 0}, {0, metres, 0}, {0, 0, metres}}}, model.root.mesh);
  return model;
}

}  // namespace ghostrun
