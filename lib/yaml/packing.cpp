#include "yaml/packing.h"

#include <utility>

// The bytes are a row of records: a node's kind, line, column and size, and then its text or its children's records.
// A map's keys and values alternate. Numbers take seven bits a byte, and lines count from the packed map's own.
namespace ghostrun {
namespace {

constexpr unsigned kMoreFollows = 0x80;
constexpr unsigned kIsText = 4;

void put_number(std::size_t number, std::size_t at, std::string& bytes) {
  for (; number >= kMoreFollows; number >>= 7U) bytes.insert(at++, 1, static_cast<char>(number | kMoreFollows));
  at == bytes.size() ? bytes.push_back(static_cast<char>(number))
                     : void(bytes.insert(at, 1, static_cast<char>(number)));
}

void put_children(const Node& node, std::uint32_t first_line, std::string& bytes);

void put_record(const Node& node, std::uint32_t first_line, std::string& bytes) {
  if (node.is_packed) return put_record(unpack(node), first_line, bytes);
  bytes += static_cast<char>(static_cast<unsigned>(node.kind) | (node.is_text ? kIsText : 0));
  put_number(node.line - first_line, bytes.size(), bytes);
  put_number(node.byte, bytes.size(), bytes);
  if (node.items.empty()) {
    put_number(node.text.size(), bytes.size(), bytes);
    bytes += node.text;
    return;
  }
  const std::size_t start = bytes.size();
  put_children(node, first_line, bytes);
  put_number(bytes.size() - start, start, bytes);
}

void put_children(const Node& node, std::uint32_t first_line, std::string& bytes) {
  for (std::size_t index = 0; index < node.items.size(); ++index) {
    if (node.is_map()) put_record(*node.keys[index], first_line, bytes);
    put_record(*node.items[index], first_line, bytes);
  }
}

struct PackedRecord {
  unsigned head = 0;
  std::uint32_t line = 0;
  std::uint32_t byte = 0;
  std::string_view body;

  [[nodiscard]] Node::Kind kind() const { return static_cast<Node::Kind>(head % kIsText); }
};

std::uint32_t take_number(const char*& next) {
  std::uint32_t number = 0;
  for (unsigned shift = 0;; shift += 7) {
    const unsigned byte = static_cast<unsigned char>(*next++);
    number |= (byte % kMoreFollows) << shift;
    if (byte < kMoreFollows) return number;
  }
}

PackedRecord take_record(std::string_view& bytes) {
  const char* next = bytes.data();
  PackedRecord record{take_number(next), take_number(next), take_number(next)};
  const std::uint32_t size = take_number(next);
  record.body = {next, size};
  bytes.remove_prefix(static_cast<std::size_t>(next - bytes.data()) + size);
  return record;
}

Node node_of(const PackedRecord& record, const Node& whole) {
  Node node{.kind = record.kind(),
            .is_text = record.head >= kIsText,
            .source = whole.source,
            .line = whole.line + record.line,
            .byte = record.byte};
  if (!node.is_map() && !node.is_list()) {
    node.text = record.body;
    return node;
  }
  std::size_t count = 0;
  for (std::string_view rest = record.body; !rest.empty(); ++count) take_record(rest);
  node.keys.reserve(node.is_map() ? count / 2 : 0);
  node.items.reserve(count - node.keys.capacity());
  for (std::string_view rest = record.body; !rest.empty();) {
    if (node.is_map()) node.keys.push_back(share(node_of(take_record(rest), whole)));
    node.items.push_back(share(node_of(take_record(rest), whole)));
  }
  return node;
}

std::optional<PackedRecord> find_record(const Node& map, std::string_view key) {
  if (map.text.find(key) == std::string::npos) return std::nullopt;
  for (std::string_view rest = map.text; !rest.empty();) {
    const bool is_that = take_record(rest).body == key;
    const PackedRecord value = take_record(rest);
    if (is_that) return value;
  }
  return std::nullopt;
}

}  // namespace

NodePtr packed(const NodePtr& map, std::shared_ptr<const Source> source) {
  if (!map->is_map() || map->is_packed) return map;
  std::string bytes;
  put_children(*map, map->line, bytes);
  bytes.shrink_to_fit();
  return share({.kind = Node::Kind::map,
                .text = std::move(bytes),
                .source = std::move(source),
                .line = map->line,
                .byte = map->byte,
                .is_packed = true});
}

Node unpack(const Node& node) {
  return node.is_packed ? node_of({static_cast<unsigned>(Node::Kind::map), 0, node.byte, node.text}, node) : node;
}

NodePtr unpacked(const NodePtr& node) { return node && node->is_packed ? share(unpack(*node)) : node; }

NodePtr find_packed(const Node& map, std::string_view key) {
  const std::optional<PackedRecord> value = find_record(map, key);
  return value ? share(node_of(*value, map)) : nullptr;
}

NodePtr find_still_packed(const Node& map, std::string_view key) {
  std::optional<PackedRecord> value = find_record(map, key);
  if (!value) return nullptr;
  if (value->kind() != Node::Kind::map) return share(node_of(*value, map));
  const std::string_view bytes = std::exchange(value->body, {});
  Node inner = node_of(*value, map);
  inner.line = map.line;  // Not its own, since its records count from there.
  inner.text = bytes;
  inner.is_packed = true;
  return share(std::move(inner));
}

std::optional<std::string_view> find_packed_text(const Node& map, std::string_view key) {
  const std::optional<PackedRecord> value = find_record(map, key);
  if (!value) return std::nullopt;
  return value->kind() == Node::Kind::scalar ? value->body : std::string_view();
}

}  // namespace ghostrun
