#include "yaml/node.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <stdexcept>

#include "core/text.h"
#include "files/quoting.h"
#include "files/read_file.h"
#include "yaml/packing.h"

namespace ghostrun {
namespace {

constexpr std::size_t kLongestQuoted = 60;

std::string scalar_text(const Node& node) {
  if (!node.is_text && parse_number(node.text)) return node.text;
  const bool is_bare =
      is_plain_word(node.text) &&
      (!node.is_text || (!parse_number(node.text) && !parse_truth(node.text) && lower_case(node.text) != "null"));
  return is_bare ? node.text : json_string(node.text);
}

void append_flow(const Node& node, std::size_t most, std::string& text) {
  if (node.is_packed) return append_flow(unpack(node), most, text);
  if (!node.is_map() && !node.is_list()) return void(text += node.is_null() ? "null" : scalar_text(node));
  text += node.is_map() ? '{' : '[';
  for (std::size_t index = 0; index < node.items.size() && text.size() <= most; ++index) {
    if (index > 0) text += ", ";
    if (node.is_map()) text.append(word_or_string(node.keys[index]->text)).append(": ");
    append_flow(*node.items[index], most, text);
  }
  text += node.is_map() ? '}' : ']';
}

}  // namespace

Source::Source(std::string name, std::string folder, std::string text)
    : name_(std::move(name)), folder_(std::move(folder)), text_(std::move(text)) {
  // yaml-cpp also reads UTF-16, but its lines can't be shown as they are.
  if (text_.find('\0') == std::string::npos) lines_ = split_lines(text_, name_);
}

std::string Source::resolve(std::string_view path) const {
  std::string portable(path);
  std::ranges::replace(portable, '\\', '/');
  return (std::filesystem::path(folder_) / portable).generic_string();
}

std::string_view Source::text_from(std::size_t line, std::size_t byte) const {
  if (line >= lines_.size() || byte > lines_[line].size()) return {};
  return std::string_view(text_).substr(static_cast<std::size_t>(lines_[line].data() - text_.data()) + byte);
}

Location Source::locate(std::size_t line, std::size_t byte, std::size_t bytes) const {
  if (lines_.empty()) return {name_, line + 1, byte + 1};
  if (line >= lines_.size()) return locate(lines_.size() - 1, std::string::npos, 1);
  const std::string_view whole = lines_[line];
  return ghostrun::locate(name_, line + 1, whole, whole.substr(std::min(byte, whole.size()), bytes));
}

std::size_t Node::index_of(std::string_view key) const {
  if (is_packed) throw std::logic_error("the keys of a packed map were asked for");
  const auto found = std::ranges::find_if(keys, [&](const NodePtr& known) { return known->text == key; });
  return static_cast<std::size_t>(found - keys.begin());
}

NodePtr Node::find(std::string_view key) const {
  if (is_packed) return find_packed(*this, key);
  const std::size_t index = index_of(key);
  return index < keys.size() ? items[index] : nullptr;
}

std::string_view Node::id() const {
  if (is_packed) return find_packed_text(*this, "id").value_or("");
  std::size_t index = index_of("id");
  if (index == keys.size()) index = index_of("class");
  return index < keys.size() ? items[index]->text : std::string_view();
}

Location Node::where() const {
  if (!source) return {"--set"};
  return source->locate(line, byte, is_scalar() ? text.size() + (is_text ? 2 : 0) : 1);
}

std::string Node::described() const {
  switch (kind) {
    case Kind::null: return "nothing";
    case Kind::list: return fmt::format("a list of {}", items.size());
    case Kind::map: return "a map";
    default: return fmt::format("'{:.{}}'", text, kLongestQuoted);
  }
}

NodePtr share(Node node) { return std::make_shared<const Node>(std::move(node)); }

std::string flow_text(const Node& node, std::size_t most) {
  std::string text;
  append_flow(node, most, text);
  return text;
}

}  // namespace ghostrun
