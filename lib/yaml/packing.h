#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "yaml/node.h"

// A map of a few numbers takes some 3,000 bytes as nodes, and 300 as one node that holds the others as bytes. So the
// items of long lists are packed: a scenario's colliders and inputs, and the objects of a Unity scene.
//
// `find`, `id`, `where` and `flow_text` see through that. Whoever walks `keys` and `items` must unpack it first.
namespace ghostrun {

// All that is in it is then taken to come from `source`. Anything but a map is left as it is.
NodePtr packed(const NodePtr& map, std::shared_ptr<const Source> source = nullptr);
// New nodes each time, unless it wasn't packed.
NodePtr unpacked(const NodePtr& node);
Node unpack(const Node& node);

// Of a map that is packed. Only the value that is asked for is unpacked.
NodePtr find_packed(const Node& map, std::string_view key);
// The same, but a map that it finds is still packed.
NodePtr find_still_packed(const Node& map, std::string_view key);
std::optional<std::string_view> find_packed_text(const Node& map, std::string_view key);

}  // namespace ghostrun
