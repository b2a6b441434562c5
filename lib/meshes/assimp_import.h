#pragma once

#include <assimp/scene.h>

#include <map>
#include <string>
#include <string_view>

#include "platform/isolation.h"

namespace ghostrun {

// On Linux, Assimp is loaded only when a mesh file is first read, so a game that reads none need not ship it. This does
// that at once, for the mesh at `path`. Throws InputError.
void load_assimp(const std::string& path);

// A mesh file as Assimp reads it. Only Assimp's C interface is used, which is the same under every C++ library.
class AssimpImport {
 public:
  // Files that are `served`, by their names without folders, are not looked for on the disk. Throws InputError.
  AssimpImport(const std::string& path, std::map<std::string, std::string_view> served,
               const platform::Allowance& allow);
  AssimpImport(const AssimpImport&) = delete;
  AssimpImport& operator=(const AssimpImport&) = delete;
  ~AssimpImport();

  // Its faces are as the file has them.
  [[nodiscard]] const aiScene& scene() const { return *scene_; }

 private:
  const aiScene* scene_ = nullptr;
};

// Assimp tidies the folders of a path in ways of its own, so files go by this.
inline std::string name_in(const std::string& path) { return path.substr(path.find_last_of("/\\") + 1); }

inline bool is_gltf(std::string_view extension) { return extension == ".gltf" || extension == ".glb"; }

}  // namespace ghostrun
