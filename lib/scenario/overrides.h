#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "scenario/yaml/node.h"

namespace ghostrun {

// One `--set PATH=VALUE`. Its functions throw InputError.
class Override {
 public:
  // Paths in the value are relative to `folder`.
  Override(const std::string& argument, const std::string& folder);

  [[nodiscard]] const std::string& first_key() const { return path_.front().name->text; }

  // `with_defaults` gives `root` with every default written out, for a path that leads into one.
  [[nodiscard]] NodePtr apply(const NodePtr& root, const std::function<NodePtr()>& with_defaults) const;

 private:
  struct Segment {
    NodePtr name;
    std::optional<std::size_t> index;
    // An index, or `x`, `y` or `z`.
    [[nodiscard]] std::optional<std::size_t> place() const;
  };

  std::size_t parse_path(const std::shared_ptr<const Source>& source);
  [[nodiscard]] NodePtr set(const NodePtr& node, std::size_t depth,
                            const std::function<NodePtr()>& with_defaults) const;
  [[nodiscard]] NodePtr default_at(std::size_t depth, const NodePtr& root) const;
  static std::optional<std::size_t> find_item(const Node& list, const Segment& segment);

  std::vector<Segment> path_;
  NodePtr value_;
};

// `.name`, or `["name"]` where it needs quotes.
std::string path_segment(std::string_view name);

}  // namespace ghostrun
