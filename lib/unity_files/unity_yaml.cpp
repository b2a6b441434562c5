#include "unity_files/unity_yaml.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <memory>
#include <regex>
#include <span>

#include "core/limits.h"
#include "core/text.h"
#include "files/checkout.h"
#include "files/read_file.h"
#include "unity_files/unity_binary.h"
#include "yaml/look_alikes.h"
#include "yaml/packing.h"

namespace ghostrun {
namespace {

constexpr std::string_view kObjectMark = "--- !u!";

UnityObject read_object_header(std::string_view line, const std::string& file, std::size_t number) {
  UnityObject object{.is_stripped = trimmed(line).ends_with("stripped")};
  const char* const end = line.data() + line.size();
  const std::size_t anchor = line.find('&');
  if (anchor == std::string_view::npos ||
      std::from_chars(line.data() + kObjectMark.size(), end, object.type).ec != std::errc{} ||
      std::from_chars(line.data() + anchor + 1, end, object.id).ec != std::errc{}) {
    throw InputError(locate(file, number, line, line), "this is not the header of a Unity object",
                     "save the file again from Unity");
  }
  return object;
}

NodePtr read_object_fields(std::span<const std::string_view> lines, std::size_t first_line, LookAlikeParser& parser) {
  std::string text;
  for (const std::string_view line : lines) text.append(line).push_back('\n');
  // Unity escapes an emoji as two halves, which YAML doesn't allow. No such text bears on play.
  if (text.find("\\uD") != std::string::npos)
    text = std::regex_replace(text, std::regex(R"(\\uD[89A-F][0-9A-F]{2})"), "\\uFFFD");
  try {
    const NodePtr root = parser.parse(std::move(text));
    return root->is_map() && !root->items.empty() ? root->items.front() : share({});
  } catch (const InputError& error) {
    Diagnostic fault = error.diagnostics().front();
    fault.where.line += first_line;
    fault.help = "the file is cut off, or has a merge conflict: restore it, or save it again from Unity";
    throw InputError({fault});
  }
}

}  // namespace

void refuse_lfs_pointer(std::string_view text, const std::string& file) {
  if (text.starts_with("version https://git-lfs"))
    throw InputError({file}, "this is a Git LFS pointer, and not the file itself", "run 'git lfs pull' in the project");
}

NodePtr packed_if_common(int type, Wanted part, const NodePtr& fields) {
  using namespace unity_class;
  constexpr std::array kCommon{kGameObject,  kTransform,      kRectTransform,   kInstance,
                               kBoxCollider, kSphereCollider, kCapsuleCollider, kMeshCollider};
  return part == Wanted::owner || std::ranges::count(kCommon, type) > 0 ? packed(fields) : fields;
}

std::vector<UnityObject> parse_unity_file(std::string_view bytes, const std::string& file,
                                          const WantedObjects& wanted) {
  if (is_unity_binary(bytes)) return parse_unity_binary(bytes, file, wanted);
  const std::string text = text_of(std::string(bytes), file);
  refuse_lfs_pointer(text, file);
  refuse_unfinished_checkout(text, file);
  if (!trimmed(text).starts_with("%YAML")) {
    throw InputError({file}, "this file is damaged, or not Unity's", "name a .unity or a .prefab, as Unity saved it");
  }
  const std::vector<std::string_view> lines = split_lines(text, file);
  const auto is_header = [](std::string_view line) { return line.starts_with(kObjectMark); };
  std::vector<UnityObject> objects;
  LookAlikeParser parser(file);
  for (auto header = std::ranges::find_if(lines, is_header); header != lines.end();) {
    const auto next = std::find_if(header + 1, lines.end(), is_header);
    const auto number = static_cast<std::size_t>(header - lines.begin()) + 1;
    UnityObject object = read_object_header(*header, file, number);
    if (const Wanted part = wanted(object); part != Wanted::nothing) {
      const auto names_owner = [](std::string_view line) { return line.starts_with("  m_GameObject:"); };
      const auto last = part == Wanted::all || object.is_stripped ? next : std::find_if(header, next, names_owner);
      object.fields = packed_if_common(
          object.type, part, read_object_fields({header + 1, last == next ? next : last + 1}, number, parser));
      objects.push_back(std::move(object));
    }
    header = next;
  }
  return objects;
}

NodePtr peek_at(const NodePtr& node, std::string_view path) {
  if (!node || path.empty()) return node;
  const std::size_t dot = path.find('.');
  const std::string_view key = path.substr(0, dot);
  return peek_at(node->is_packed ? find_still_packed(*node, key) : node->find(key),
                 dot == std::string_view::npos ? "" : path.substr(dot + 1));
}

NodePtr field_at(const NodePtr& node, std::string_view path) {
  return path.empty() ? node : unpacked(peek_at(node, path));
}

std::string text_at(const NodePtr& node, std::string_view path) {
  if (node && node->is_packed && path.find('.') == std::string_view::npos)
    return std::string(find_packed_text(*node, path).value_or(""));
  const NodePtr field = peek_at(node, path);
  return field && !field->is_packed ? field->text : "";
}

double number_at(const NodePtr& node, std::string_view path, double otherwise) {
  const std::string text = text_at(node, path);
  if (text.ends_with("Infinity")) return text.starts_with('-') ? -limits::kMagnitude : limits::kMagnitude;
  return std::clamp(parse_number(text).value_or(otherwise), -limits::kMagnitude, limits::kMagnitude);
}

std::string bytes_at(const NodePtr& node, std::string_view path) {
  const std::string digits = text_at(node, path);
  std::string bytes;
  for (const char* pair = digits.data(); pair + 2 <= digits.data() + digits.size(); pair += 2) {
    unsigned char byte = 0;
    if (std::from_chars(pair, pair + 2, byte, 16).ptr != pair + 2) break;
    bytes += static_cast<char>(byte);
  }
  return bytes;
}

std::vector<NodePtr> items_at(const NodePtr& node, std::string_view path) {
  const NodePtr field = field_at(node, path);
  return field && field->is_list() ? field->items : std::vector<NodePtr>();
}

}  // namespace ghostrun
