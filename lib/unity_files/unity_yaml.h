#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "unity_files/unity_class.h"
#include "yaml/node.h"

namespace ghostrun {

// One object of a file that Unity saved.
struct UnityObject {
  int type = 0;  // Unity's class id.
  std::int64_t id = 0;
  bool is_stripped = false;
  NodePtr fields;
};

// Most of a scene is of no use, and parsing is slow. Of some components, only the owner is needed.
enum class Wanted : std::uint8_t { nothing, owner, all };
using WantedObjects = std::function<Wanted(const UnityObject&)>;

// Those of which a scene has very many, and which are only ever asked for fields by name, are packed.
NodePtr packed_if_common(int type, Wanted part, const NodePtr& fields);

// In text or in binary. Throws InputError, which says what to do about a Git LFS pointer or a merge conflict.
std::vector<UnityObject> parse_unity_file(std::string_view bytes, const std::string& file, const WantedObjects& wanted);

// What lies at a path such as `m_Center.x`, or else null.
NodePtr field_at(const NodePtr& node, std::string_view path);
// Quicker, and may be packed, so only for these functions to read on from.
NodePtr peek_at(const NodePtr& node, std::string_view path);
std::string text_at(const NodePtr& node, std::string_view path);
double number_at(const NodePtr& node, std::string_view path, double otherwise = 0);
// Arrays of whole numbers are saved in hexadecimal. It stops at the first pair that is not.
std::string bytes_at(const NodePtr& node, std::string_view path);
std::vector<NodePtr> items_at(const NodePtr& node, std::string_view path);

// Says what to do, if this is what Git LFS leaves in place of a file.
void refuse_lfs_pointer(std::string_view text, const std::string& file);

}  // namespace ghostrun
