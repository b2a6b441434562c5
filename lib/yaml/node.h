#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/diagnostic.h"

namespace ghostrun {

// A file's text, or one `--set` argument.
class Source {
 public:
  Source(std::string name, std::string folder, std::string text);
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const std::string& text() const { return text_; }
  // None for UTF-16.
  [[nodiscard]] const std::vector<std::string_view>& lines() const { return lines_; }
  // A path written in this source, as one that the process can open.
  [[nodiscard]] std::string resolve(std::string_view path) const;
  // Lines and bytes are counted from 0.
  [[nodiscard]] std::string_view text_from(std::size_t line, std::size_t byte) const;
  [[nodiscard]] Location locate(std::size_t line, std::size_t byte, std::size_t bytes) const;

 private:
  std::string name_;
  std::string folder_;
  std::string text_;
  std::vector<std::string_view> lines_;
};

struct Node;
// Never changed once shared, so an alias costs nothing and an override can't reach an anchor's other users.
using NodePtr = std::shared_ptr<const Node>;

struct Node {
  enum class Kind : std::uint8_t { null, scalar, list, map };

  Kind kind = Kind::null;
  bool is_text = false;  // Quoted, so never a number.
  std::string text;
  std::vector<NodePtr> keys;  // A map's, beside its values in `items`.
  std::vector<NodePtr> items;
  std::shared_ptr<const Source> source;
  std::uint32_t line = 0;
  std::uint32_t byte = 0;
  bool is_packed = false;  // Then `text` holds its keys and items. See packing.h.

  [[nodiscard]] bool is_null() const { return kind == Kind::null; }
  [[nodiscard]] bool is_scalar() const { return kind == Kind::scalar; }
  [[nodiscard]] bool is_list() const { return kind == Kind::list; }
  [[nodiscard]] bool is_map() const { return kind == Kind::map; }

  // The size of `keys` where there is no such key. Not for one that is packed.
  [[nodiscard]] std::size_t index_of(std::string_view key) const;
  [[nodiscard]] NodePtr find(std::string_view key) const;
  // The `id` of a list's item, or a behaviour's `class`, or nothing.
  [[nodiscard]] std::string_view id() const;
  [[nodiscard]] Location where() const;
  // For a message: `'abc'`, `a list of 2`.
  [[nodiscard]] std::string described() const;
};

NodePtr share(Node node);

// YAML on one line. It may be cut off anywhere past `most` bytes.
std::string flow_text(const Node& node, std::size_t most = SIZE_MAX);

}  // namespace ghostrun
