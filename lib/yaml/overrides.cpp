#include "yaml/overrides.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/limits.h"
#include "core/text.h"
#include "files/quoting.h"
#include "yaml/packing.h"
#include "yaml/parse.h"

namespace ghostrun {
namespace {

constexpr std::string_view kForm =
    R"(write PATH=VALUE, such as actors.hero.yaw=90, level[0].position=[0,1,0] or level["a.b"].scale=2)";

// Moves a value that was parsed on its own to where it stands in the whole argument.
NodePtr placed(const Node& node, const std::shared_ptr<const Source>& argument, std::size_t offset) {
  Node moved = node;
  moved.source = argument;
  if (moved.line == 0) moved.byte += static_cast<std::uint32_t>(offset);
  for (NodePtr& key : moved.keys) key = placed(*key, argument, offset);
  for (NodePtr& item : moved.items) item = placed(*item, argument, offset);
  return share(std::move(moved));
}

}  // namespace

std::string path_segment(std::string_view name) {
  return is_plain_word(name) ? "." + std::string(name) : "[" + json_string(name) + "]";
}

std::optional<std::size_t> Override::Segment::place() const {
  const std::size_t axis = name->text.size() == 1 ? std::string_view("xyz").find(name->text) : std::string_view::npos;
  return index || axis == std::string_view::npos ? index : axis;
}

Override::Override(const std::string& argument, const std::string& folder) {
  const auto source = std::make_shared<const Source>("--set", folder, argument);
  const std::size_t value_starts = parse_path(source) + 1;
  Diagnostics errors;
  const NodePtr value =
      parse_yaml(std::make_shared<const Source>("--set", folder, argument.substr(value_starts)), errors);
  if (!errors.empty()) throw InputError(errors);
  value_ = placed(*value, source, value_starts);
}

Override::Override(const std::string& path, NodePtr value) : value_(std::move(value)) {
  parse_path(std::make_shared<const Source>("--set", "", path + '='));
}

// Returns the place of the `=`.
std::size_t Override::parse_path(const std::shared_ptr<const Source>& source) {
  const std::string_view text = source->text();
  std::size_t at = 0;
  const auto require = [&](bool holds) {
    if (holds) return;
    throw InputError(source->locate(0, at, 1), fmt::format("'{}' is not PATH=VALUE", text), std::string(kForm));
  };
  do {
    require(at < text.size() && path_.size() < limits::kNesting);
    const bool is_bracketed = text[at] == '[';
    if (is_bracketed || !path_.empty()) {
      require(is_bracketed || text[at] == '.');
      ++at;
    }
    const std::string_view rest = text.substr(at);
    const bool is_quoted = is_bracketed && rest.starts_with('"');
    const std::string_view token = rest.substr(0, is_quoted ? quoted_length(rest) : rest.find_first_of(".[]="));
    const std::optional<std::string> name = is_quoted ? parse_json_string(token) : std::string(trimmed(token));
    require(name && !name->empty());

    Segment& segment = path_.emplace_back();
    segment.name =
        share({Node::Kind::scalar, is_quoted, name.value_or(""), {}, {}, source, 0, static_cast<std::uint32_t>(at)});
    if (is_bracketed && token.size() < 10 && token.find_first_not_of("0123456789") == std::string_view::npos) {
      segment.index = std::stoul(std::string(token));
    }
    at += token.size();
    if (is_bracketed) {
      require(text.substr(at, 1) == "]");
      ++at;
    }
  } while (text.substr(at, 1) != "=");
  return at;
}

NodePtr Override::apply(const NodePtr& root, const std::function<NodePtr()>& with_defaults) const {
  return set(root, 0, with_defaults);
}

std::optional<std::size_t> Override::find_item(const Node& list, const Segment& segment) {
  if (segment.index) return segment.index;
  const auto found = std::ranges::find(list.items, segment.name->text, [](const NodePtr& item) { return item->id(); });
  if (found != list.items.end()) return found - list.items.begin();
  return !list.items.empty() && list.items.front()->is_scalar() ? segment.place() : std::nullopt;
}

NodePtr Override::default_at(std::size_t depth, const NodePtr& root) const {
  NodePtr node = root;
  for (std::size_t level = 0; level < depth && node; ++level) {
    if (node->is_list()) {
      const std::size_t item = find_item(*node, path_[level]).value_or(node->items.size());
      node = item < node->items.size() ? node->items[item] : nullptr;
    } else {
      node = node->find(path_[level].name->text);
    }
  }
  return node;
}

// Copies the nodes on the way down, and shares all the others.
NodePtr Override::set(const NodePtr& node, std::size_t depth, const std::function<NodePtr()>& with_defaults) const {
  if (depth == path_.size()) return value_;
  const Segment& segment = path_[depth];
  const Node& name = *segment.name;

  Node copy{.kind = segment.index ? Node::Kind::list : Node::Kind::map, .source = name.source, .byte = name.byte};
  if (node && (node->is_list() || node->is_map())) {
    copy = unpack(*node);
  } else if (const NodePtr implied = default_at(depth, with_defaults()); implied && implied->is_list()) {
    copy.kind = Node::Kind::list;
    copy.items = implied->items;
  }

  if (copy.is_map()) {
    const std::size_t place = copy.index_of(name.text);
    if (place == copy.keys.size()) {
      copy.keys.push_back(segment.name);
      copy.items.emplace_back();
    }
    copy.items[place] = set(copy.items[place], depth + 1, with_defaults);
    return share(std::move(copy));
  }

  const std::optional<std::size_t> place = find_item(copy, segment);
  if (!place || *place > copy.items.size()) {
    std::vector<std::string_view> ids;
    for (const NodePtr& item : copy.items) {
      if (!item->id().empty()) ids.push_back(item->id());
    }
    throw InputError(name.where(), fmt::format("'{}' has no item '{}'", path_[depth - 1].name->text, name.text),
                     place || ids.empty() ? fmt::format("it has {}, and [{}] adds one",
                                                        counted(copy.items.size(), "item"), copy.items.size())
                                          : suggest(name.text, ids));
  }
  if (*place == copy.items.size()) copy.items.emplace_back();
  copy.items[*place] = set(copy.items[*place], depth + 1, with_defaults);
  return share(std::move(copy));
}

}  // namespace ghostrun
