#include "config/sizes.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "core/limits.h"
#include "core/text.h"
#include "files/quoting.h"

namespace ghostrun {
namespace {

struct ListLimit {
  std::string_view key;
  std::size_t most = 0;
  std::string_view noun;
  std::string_view help;

  [[noreturn]] void refuse(Location where) const {
    throw InputError(std::move(where), fmt::format("'{}' passes the limit of {} {}", key, most, noun),
                     std::string(help));
  }
};

constexpr ListLimit kActorList{"actors", limits::kActors, "actors", "split the scenario"};
constexpr ListLimit kColliderList{"level", limits::kColliders, "colliders, counting each step of stairs",
                                  "put fixed geometry in a mesh file"};
constexpr ListLimit kInputLists{"input", limits::kInputs, "inputs, over all actors", "split the scenario"};

std::span<const NodePtr> items_under(const Node& map, std::string_view key) {
  const NodePtr list = map.find(key);
  return list && list->is_list() ? list->items : std::span<const NodePtr>();
}

std::size_t parts_in(const Node& collider) {
  const NodePtr stairs = collider.find("stairs");
  const NodePtr steps = stairs ? stairs->find("steps") : nullptr;
  return static_cast<std::size_t>(
      std::clamp(steps ? parse_number(steps->text).value_or(1) : 1, 1.0, limits::kStairSteps));
}

bool is_blank(char mark) { return static_cast<unsigned char>(mark) <= ' '; }

// `text` starts inside the list's bracket. Returns how much of it the list takes.
std::size_t count_flow_list(std::string_view text, const ListLimit& limit, const Source& source) {
  std::size_t items = 0;
  std::size_t at = 0;
  bool is_in_item = false;
  for (int depth = 1; depth > 0 && at < text.size(); ++at) {
    const char mark = text[at];
    if (mark == '#' && at > 0 && is_blank(text[at - 1])) {
      at = std::min(text.find('\n', at), text.size());
    } else if (mark == ']' || mark == '}') {
      --depth;
    } else if (mark == ',') {
      is_in_item = depth > 1;
    } else if (!is_blank(mark)) {
      if (!std::exchange(is_in_item, true) && ++items > limit.most) limit.refuse({source.name()});
      if (mark == '[' || mark == '{') ++depth;
      if (mark == '"') at += quoted_length(text.substr(at)) - 1;
    }
  }
  return at;
}

void count_flow_lists(const Source& source, const ListLimit& limit) {
  const std::string_view text = source.text();
  for (std::size_t at = 0; (at = text.find(limit.key, at)) != std::string_view::npos;) {
    at = text.find_first_not_of("\": \r\n", at + limit.key.size());
    if (at < text.size() && text[at] == '[') at += count_flow_list(text.substr(at + 1), limit, source);
  }
}

void count_block_lists(const Source& source, const ListLimit& limit) {
  const std::string heading = std::string(limit.key) + ':';
  std::size_t items = 0;
  std::optional<std::size_t> item_indent;
  bool is_after_heading = false;
  for (std::size_t index = 0; index < source.lines().size(); ++index) {
    const std::string_view line = source.lines()[index];
    const std::size_t indent = line.find_first_not_of(' ');
    if (indent == std::string_view::npos || line[indent] == '#') continue;
    if (item_indent && indent > *item_indent) continue;
    const bool is_item = line.substr(indent).starts_with("- ") && (is_after_heading || indent == item_indent);
    if (is_item && ++items > limit.most) limit.refuse(source.locate(index, indent, 1));
    item_indent = is_item ? std::optional(indent) : std::nullopt;
    is_after_heading = trimmed(line) == heading;
  }
}

}  // namespace

void refuse_long_lists(const Source& source) {
  if (source.text().size() < limits::kActors) return;
  for (const ListLimit& limit : {kActorList, kColliderList, kInputLists}) {
    count_block_lists(source, limit);
    count_flow_lists(source, limit);
  }
}

void refuse_oversized(const Node& root) {
  std::size_t colliders = 0;
  for (const NodePtr& collider : items_under(root, "level")) {
    colliders += parts_in(*collider);
    if (colliders > kColliderList.most) kColliderList.refuse(collider->where());
  }
  const std::span<const NodePtr> actors = items_under(root, "actors");
  if (actors.size() > kActorList.most) kActorList.refuse(actors[kActorList.most]->where());
  std::size_t inputs = 0;
  for (const NodePtr& actor : actors) {
    inputs += items_under(*actor, "input").size();
    if (inputs > kInputLists.most) kInputLists.refuse(actor->find("input")->where());
  }
}

}  // namespace ghostrun
