#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/pose.h"
#include "platform/isolation.h"
#include "world/collider_config.h"

// These throw InputError.
namespace ghostrun {

struct Triangles {
  std::vector<Vec3> vertices;
  std::vector<Corners> corners;
};

struct ModelNode {
  std::string name;
  std::string mesh_name;
  Pose transform;  // To its parent, with scale.
  Triangles mesh;
  std::vector<ModelNode> children;
};

struct ModelFile {
  ModelNode root;
  double metres_a_unit = 1;
  bool has_z_up = false;
  std::vector<std::string> buffer_files;  // That a glTF keeps beside it.
};

// A mesh file, node by node, in its own axes and units. A node of an FBX is at its pivot. Throws InputError.
ModelFile read_model(const std::string& path);

// In the file's own axes, in metres, with its node transforms applied. `note_file` hears of each other file that holds
// a part of it.
SurfaceFile read_mesh(const std::string& path, const std::function<void(const std::string&)>& note_file);

// With heights from 0 to 1.
SurfaceFile read_heightfield(const std::string& path);

// For `platform::isolate_decoders`. The last, of a PNG, gives a sample of 16 bits for each pixel, or none.
std::span<const platform::Decoder> mesh_decoders();
std::string decode_heights(const std::string& path, std::string_view png, const platform::Allowance& allow);

}  // namespace ghostrun
