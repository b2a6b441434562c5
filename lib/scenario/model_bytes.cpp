#include "scenario/model_bytes.h"

namespace ghostrun {
namespace {

struct ModelPacker {
  template <class T>
  void plain(const T* values, std::size_t count = 1) {
    bytes.append(reinterpret_cast<const char*>(values), count * sizeof(T));
  }
  template <class List>
  void size(const List& list) {
    const std::size_t count = list.size();
    plain(&count);
  }
  std::string bytes;
};

struct ModelUnpacker {
  template <class T>
  void plain(T* values, std::size_t count = 1) {
    bytes.remove_prefix(bytes.copy(reinterpret_cast<char*>(values), count * sizeof(T)));
  }
  template <class List>
  void size(List& list) {
    std::size_t count = 0;
    plain(&count);
    list.resize(count);
  }
  std::string_view bytes;
};

template <class Carrier, class Branch>
void carry_node(Carrier& carrier, Branch& node) {
  const auto carry_list = [&](auto& list) {
    carrier.size(list);
    carrier.plain(list.data(), list.size());
  };
  carry_list(node.name);
  carry_list(node.mesh_name);
  carry_list(node.mesh.vertices);
  carry_list(node.mesh.corners);
  carrier.plain(&node.transform);
  carrier.size(node.children);
  for (Branch& child : node.children) carry_node(carrier, child);
}

}  // namespace

std::string bytes_of_model(const ModelFile& model) {
  ModelPacker packer;
  packer.plain(&model.metres_a_unit);
  carry_node(packer, model.root);
  return std::move(packer.bytes);
}

ModelFile model_from_bytes(std::string_view bytes) {
  ModelUnpacker unpacker{bytes};
  ModelFile model;
  unpacker.plain(&model.metres_a_unit);
  carry_node(unpacker, model.root);
  return model;
}

}  // namespace ghostrun
