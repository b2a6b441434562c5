#include "unity/tidy.h"

#include <algorithm>

#include "core/text.h"

namespace ghostrun {
namespace {

// A hundredth of a millimetre, or six digits of what is small, such as a scale.
NodePtr rounded_numbers(const NodePtr& node) {
  if (const std::optional<double> number = node->is_text ? std::nullopt : parse_number(node->text)) {
    return Writer::word(rounded_text(*number, std::abs(*number) < 0.1 && std::abs(*number) > 5e-5 ? 7 : 5));
  }
  Node copy = *node;
  for (NodePtr& item : copy.items) item = rounded_numbers(item);
  return share(std::move(copy));
}

bool is_same(const Node& left, const Node& right) {
  const auto same = [](const NodePtr& one, const NodePtr& other) { return is_same(*one, *other); };
  return left.kind == right.kind && left.is_text == right.is_text && left.text == right.text &&
         std::ranges::equal(left.keys, right.keys, same) && std::ranges::equal(left.items, right.items, same);
}

}  // namespace

Vec3 tidy_angles(Vec3 degrees) {
  const auto round = [](double angle) { return std::abs(angle + 180) < 5e-4 ? 180 : std::round(angle * 1e3) / 1e3; };
  return {round(degrees.x), round(degrees.y), round(degrees.z)};
}

NodePtr tidied(const NodePtr& node, const NodePtr& defaults) {
  if (!node->is_map()) return rounded_numbers(node);
  Node kept{.kind = Node::Kind::map};
  for (std::size_t index = 0; index < node->keys.size(); ++index) {
    const std::string& key = node->keys[index]->text;
    const NodePtr usual = defaults ? defaults->find(key) : nullptr;
    if (usual && !usual->is_map() && key != "type" && is_same(*node->items[index], *usual)) continue;
    const NodePtr value = tidied(node->items[index], usual);
    const bool is_usually_filled = usual && usual->is_list() && !usual->items.empty();
    const bool is_empty = !value->is_scalar() && value->items.empty() && !is_usually_filled;
    if (key == "type" || (!is_empty && (!usual || flow_text(*rounded_numbers(usual)) != flow_text(*value))))
      Writer::put(kept, key, value);
  }
  return share(std::move(kept));
}

}  // namespace ghostrun
