#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "yaml/node.h"

namespace ghostrun {

// One `--set PATH=VALUE`. Its functions throw InputError.
class Override {
 public:
  struct Segment {
    NodePtr name;
    std::optional<std::size_t> index;
    // An index, or `x`, `y` or `z`.
    [[nodiscard]] std::optional<std::size_t> place() const;
  };

  // Paths in the value are relative to `folder`.
  Override(const std::string& argument, const std::string& folder);
  Override(const std::string& path, NodePtr value);

  [[nodiscard]] const std::string& first_key() const { return path_.front().name->text; }
  [[nodiscard]] std::span<const Segment> path() const { return path_; }
  [[nodiscard]] const NodePtr& value() const { return value_; }
  static std::optional<std::size_t> find_item(const Node& list, const Segment& segment);

  // `with_defaults` gives `root` with every default written out, for a path that leads into one.
  [[nodiscard]] NodePtr apply(const NodePtr& root, const std::function<NodePtr()>& with_defaults) const;

 private:
  std::size_t parse_path(const std::shared_ptr<const Source>& source);
  [[nodiscard]] NodePtr set(const NodePtr& node, std::size_t depth,
                            const std::function<NodePtr()>& with_defaults) const;
  [[nodiscard]] NodePtr default_at(std::size_t depth, const NodePtr& root) const;

  std::vector<Segment> path_;
  NodePtr value_;
};

// `.name`, or `["name"]` where it needs quotes.
std::string path_segment(std::string_view name);

}  // namespace ghostrun
