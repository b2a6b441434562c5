#pragma once

#include <assimp/scene.h>

#include <span>
#include <string>
#include <vector>

#include "meshes/gltf_extensions.h"
#include "meshes/surface_files.h"

namespace ghostrun {

// What an importer has read, as triangles. Its arguments must outlast it.
class AssimpScene {
 public:
  // Throws InputError where the scene passes a limit.
  AssimpScene(const aiScene& scene, const InstancedNodes& instanced, const std::string& path,
              const platform::Allowance& allow);

  [[nodiscard]] ModelFile as_nodes() const;
  // In metres, with every transform applied.
  [[nodiscard]] ModelFile as_one_mesh() const;

 private:
  struct NodeChain {
    Pose transform;
    Pose geometric;
    Vec3 pivot;
  };

  struct Size {
    std::size_t triangles = 0;
    std::size_t vertices = 0;
  };

  [[nodiscard]] const InstancedNode* instances_of(const aiNode& node) const;
  void measure(const aiNode& node, std::size_t depth, Size& size) const;
  void add_meshes(const aiNode& node, const Pose& transform, Triangles& triangles) const;
  void add_tree(const aiNode& node, const Pose& parent, Triangles& triangles) const;
  void add_model_nodes(const aiNode& node, NodeChain chain, std::vector<ModelNode>& siblings) const;
  [[nodiscard]] double metres_a_unit() const;

  const aiScene& scene_;
  const InstancedNodes& instanced_;
  const std::string& path_;
  std::vector<Triangles> meshes_;
};

}  // namespace ghostrun
