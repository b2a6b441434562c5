#include "yaml/look_alikes.h"

#include <algorithm>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "yaml/parse.h"

namespace ghostrun {
namespace {

constexpr std::size_t kLongestLookAlike = 1U << 14U;
constexpr std::size_t kMostOutlines = 500;

bool is_digit_at(std::string_view text, std::size_t at) {
  return at < text.size() && text[at] >= '0' && text[at] <= '9';
}

// Of one such as `-1.5e-7`, or 0.
std::size_t number_length(std::string_view text) {
  std::size_t end = text.front() == '-' ? 1 : 0;
  if (!is_digit_at(text, end)) return 0;
  while (true) {
    while (is_digit_at(text, end)) ++end;
    const std::string_view rest = text.substr(end);
    const std::size_t link = rest.starts_with("e-") ? 2 : rest.starts_with('.') ? 1 : 0;
    if (link == 0 || !is_digit_at(rest, link)) return end;
    end += link;
  }
}

std::size_t zeros_in(const Node& node) {
  auto count = static_cast<std::size_t>(std::ranges::count(node.text, '0'));
  for (const NodePtr& key : node.keys) count += zeros_in(*key);
  for (const NodePtr& item : node.items) count += zeros_in(*item);
  return count;
}

// Null for what has only its outline's zeros, which is then shared with that.
NodePtr filled(const NodePtr& outline, std::span<const std::string_view>& numbers) {
  if (outline->items.empty()) {
    if (outline->text.find('0') == std::string::npos) return nullptr;
    std::string text;
    for (const char letter : outline->text) {
      letter == '0' ? text += std::exchange(numbers, numbers.subspan(1)).front() : text += letter;
    }
    if (text == outline->text) return nullptr;
    Node scalar = *outline;
    scalar.text = std::move(text);
    return share(std::move(scalar));
  }
  std::optional<Node> copy;
  const auto fill = [&](std::vector<NodePtr> Node::*children, std::size_t index) {
    const NodePtr& child = ((*outline).*children)[index];
    NodePtr own = filled(child, numbers);
    if (!own) return;
    if (!copy) copy = *outline;
    ((*copy).*children)[index] = std::move(own);
  };
  for (std::size_t index = 0; index < outline->items.size(); ++index) {
    if (outline->is_map()) fill(&Node::keys, index);
    fill(&Node::items, index);
  }
  return copy ? share(std::move(*copy)) : nullptr;
}

}  // namespace

NodePtr LookAlikeParser::parse(std::string text) {
  // Escapes, anchors and merges give digits another meaning or another order.
  if (text.size() > kLongestLookAlike ||
      std::ranges::any_of(std::string_view("\\&*<"), [&](char mark) { return text.find(mark) != std::string::npos; }))
    return parse_anew(std::move(text));
  std::string outline;
  std::vector<std::string_view> numbers;
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t length = number_length(rest);
    if (length > 0) numbers.push_back(rest.substr(0, length));
    outline += length > 0 ? '0' : rest.front();
    rest.remove_prefix(std::max<std::size_t>(length, 1));
  }
  const NodePtr& tree = tree_of_outline(outline, numbers.size());
  std::span<const std::string_view> left = numbers;
  if (!tree) return parse_anew(std::move(text));
  const NodePtr own = filled(tree, left);
  return own ? own : tree;
}

NodePtr LookAlikeParser::parse_anew(std::string text) const {
  Diagnostics tolerated;
  return parse_yaml(std::make_shared<const Source>(file_, "", std::move(text)), tolerated);
}

const NodePtr& LookAlikeParser::tree_of_outline(const std::string& outline, std::size_t numbers) {
  if (const auto known = outlines_.find(outline); known != outlines_.end()) return known->second;
  if (outlines_.size() == kMostOutlines) outlines_.clear();
  NodePtr& tree = outlines_[outline];
  try {
    tree = parse_anew(outline);
    // Some were in a comment, or under keys that only their numbers tell apart.
    if (zeros_in(*tree) != numbers) tree = nullptr;
  } catch (const InputError&) {
    tree = nullptr;  // The document itself then gives the error, at its own column.
  }
  return tree;
}

}  // namespace ghostrun
