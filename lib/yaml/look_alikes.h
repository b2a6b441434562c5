#pragma once

#include <map>
#include <string>
#include <string_view>

#include "yaml/node.h"

namespace ghostrun {

// For very many small documents, of which most differ from an earlier one only in their numbers. A number has no say in
// YAML's syntax. So each is replaced by `0`, yaml-cpp parses each such outline once, and the numbers are put back into
// a copy of its tree. The nodes' columns are then those of the outline.
class LookAlikeParser {
 public:
  explicit LookAlikeParser(std::string file) : file_(std::move(file)) {}

  // Of keys that are repeated, the first counts. Throws InputError.
  NodePtr parse(std::string text);

 private:
  [[nodiscard]] NodePtr parse_anew(std::string text) const;
  const NodePtr& tree_of_outline(const std::string& outline, std::size_t numbers);

  std::string file_;
  std::map<std::string, NodePtr> outlines_;  // Null for one that can't stand in for its documents.
};

}  // namespace ghostrun
