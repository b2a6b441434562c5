#include "plugins/bind_fields.h"

#include <fmt/format.h>

#include <cstring>
#include <limits>

#include "core/text.h"
#include "plugins/c_values.h"
#include "yaml/scalars.h"

namespace ghostrun {
namespace {

// Unity's word for a mask with every layer.
constexpr std::string_view kEveryLayer = "everything";

NodePtr word_node(std::string text, bool is_text = false) {
  return share({.kind = Node::Kind::scalar, .is_text = is_text, .text = std::move(text)});
}

NodePtr numbers_node(std::initializer_list<double> numbers) {
  Node list{.kind = Node::Kind::list};
  for (const double number : numbers) list.items.push_back(word_node(exact_text(number)));
  return share(std::move(list));
}

// The state is a plug-in's own struct, so it is read and written as bytes.
template <class T>
T load_from(const std::byte* at) {
  T value;
  std::memcpy(&value, at, sizeof value);
  return value;
}

template <class T>
void store_at(std::byte* at, const T& value) {
  std::memcpy(at, &value, sizeof value);
}

std::vector<std::string_view> choices_of(const ghostrun_field& field) {
  std::vector<std::string_view> choices;
  for (const char* const* choice = field.choices; *choice != nullptr; ++choice) choices.emplace_back(*choice);
  return choices;
}

class FieldBinder {
 public:
  FieldBinder(const PluginClass& type, const FieldNames& names, std::span<std::byte> state, Errors& errors)
      : type_(type), names_(names), state_(state), errors_(errors) {}

  // Of the fields whose names start with `prefix`.
  NodePtr bind_map(const NodePtr& given, const std::string& prefix) {
    std::vector<std::string_view> keys;
    Node all{.kind = Node::Kind::map};
    for (const ghostrun_field& field : type_.fields) {
      std::string_view rest = field.name;
      if (!rest.starts_with(prefix)) continue;
      rest.remove_prefix(prefix.size());
      const std::string_view key = rest.substr(0, rest.find('.'));
      if (std::ranges::count(keys, key) > 0) continue;
      keys.push_back(key);
      const NodePtr value = given ? given->find(key) : nullptr;
      all.keys.push_back(word_node(std::string(key)));
      all.items.push_back(key == rest ? bind_field(field, value) : bind_map(value, prefix + std::string(key) + '.'));
    }
    if (given && !given->is_map() && !given->is_null())
      Slot{prefix.empty() ? "fields" : prefix.substr(0, prefix.size() - 1), {}, errors_}.reject(
          *given, "a map", "write it as {key: value}");
    for (const NodePtr& key : given ? given->keys : std::vector<NodePtr>()) {
      if (std::ranges::count(keys, key->text) > 0) continue;
      errors_.add(*key, fmt::format("'{}' has no field '{}{}'", type_.name, prefix, key->text),
                  keys.empty() ? "it has none" : suggest(key->text, keys));
    }
    return share(std::move(all));
  }

 private:
  NodePtr bind_field(const ghostrun_field& field, const NodePtr& given) {
    if (field.capacity == 0) return bind_item(field, given, &state_[field.offset]);
    std::byte* const count = &state_[field.count_offset];
    if (given && ((!given->is_list() && !given->is_null()) || given->items.size() > field.capacity)) {
      slot_for(field).reject(*given, fmt::format("a list of at most {}", field.capacity), "put the items in [ ]");
      return given;
    }
    if (given) store_at(count, static_cast<std::uint32_t>(given->items.size()));
    Node list{.kind = Node::Kind::list};
    for (std::size_t index = 0; index < std::min(load_from<std::uint32_t>(count), field.capacity); ++index)
      list.items.push_back(
          bind_item(field, given ? given->items[index] : nullptr, &state_[field.offset + index * field.item_size]));
    return share(std::move(list));
  }

  NodePtr bind_item(const ghostrun_field& field, const NodePtr& given, std::byte* at) {
    if (given) read_item(field, *given, at);
    return write_item(field, given, at);
  }

  [[nodiscard]] Slot slot_for(const ghostrun_field& field) const { return {field.name, {}, errors_}; }

  void read_item(const ghostrun_field& field, const Node& node, std::byte* at) {
    const Slot slot = slot_for(field);
    std::array<double, 3> parts{};
    switch (field.type) {
      case GHOSTRUN_FIELD_NUMBER: return store_at(at, read_number(node, slot).value_or(0));
      case GHOSTRUN_FIELD_INTEGER:
        return store_at(at, static_cast<std::int32_t>(read_whole_number(node, slot).value_or(0)));
      case GHOSTRUN_FIELD_FLAG: return store_at(at, read_truth(node, slot).value_or(false));
      case GHOSTRUN_FIELD_CHOICE:
        return store_at(at, static_cast<std::int32_t>(read_choice(node, choices_of(field), slot).value_or(0)));
      case GHOSTRUN_FIELD_TEXT: return read_text(node, slot, {at, field.item_size});
      case GHOSTRUN_FIELD_VECTOR: read_numbers(node, parts, "[x, y, z]", slot); return store_at(at, parts);
      case GHOSTRUN_FIELD_CURVE: return store_at(at, read_curve(node, slot));
      case GHOSTRUN_FIELD_LAYERS: return store_at(at, read_layers(node, slot));
      default: return store_at(at, c_object(read_object(node, slot)));
    }
  }

  static void read_text(const Node& node, const Slot& slot, std::span<std::byte> room) {
    const std::string text = read_string(node, slot).value_or("");
    if (text.size() >= room.size())
      return slot.reject(node, fmt::format("at most {} bytes", room.size() - 1), "shorten it");
    std::ranges::fill(room, std::byte{});
    std::ranges::copy(std::as_bytes(std::span(text)), room.begin());
  }

  static ghostrun_curve read_curve(const Node& node, const Slot& slot) {
    ghostrun_curve curve{};
    if (!node.is_list() || node.items.size() > std::size(curve.keys)) {
      slot.reject(node, fmt::format("a list of at most {} keys", std::size(curve.keys)), "write [[time, value], ...]");
      return curve;
    }
    for (const NodePtr& item : node.items) {
      std::array<double, 4> parts{};
      const bool is_read = read_numbers(*item, std::span(parts).first(item->items.size() > 2 ? 4 : 2),
                                        "[time, value] or [time, value, in_tangent, out_tangent]", slot);
      if (is_read && curve.count > 0 && parts[0] <= curve.keys[curve.count - 1].time)
        slot.errors.add(*item, "this key's time is not above the one before it",
                        "list the keys from the least time up");
      curve.keys[curve.count++] = {parts[0], parts[1], parts[2], parts[3]};
    }
    return curve;
  }

  [[nodiscard]] LayerMask read_layers(const Node& node, const Slot& slot) const {
    if (node.is_null()) return 0;
    LayerMask mask = 0;
    for (const NodePtr& item : node.items) mask |= node.is_list() ? read_layers(*item, slot) : 0;
    if (node.is_list()) return mask;
    const std::optional<std::string> name = read_string(node, slot);
    const auto found = std::ranges::find(names_.layers, name);
    if (found != names_.layers.end()) return LayerMask{1} << static_cast<unsigned>(found - names_.layers.begin());
    if (name == kEveryLayer) return kAllLayers;
    if (name && !errors_.is_partial())
      errors_.warn(node, fmt::format("nothing is on the layer '{}'", *name), suggest(*name, names_.layers));
    return 0;
  }

  [[nodiscard]] ObjectId read_object(const Node& node, const Slot& slot) const {
    const std::optional<std::string> id = node.is_null() ? std::nullopt : read_string(node, slot);
    if (!id) return kNoObject;
    if (const std::optional<Diagnostic> fault = names_.objects.fault_of(*id))
      errors_.add_lack(node, fault->message, fault->help);
    return names_.objects.find(*id);
  }

  static NodePtr write_item(const ghostrun_field& field, const NodePtr& given, const std::byte* at) {
    switch (field.type) {
      case GHOSTRUN_FIELD_NUMBER: return word_node(exact_text(load_from<double>(at)));
      case GHOSTRUN_FIELD_INTEGER: return word_node(std::to_string(load_from<std::int32_t>(at)));
      case GHOSTRUN_FIELD_FLAG: return word_node(*at != std::byte{} ? "true" : "false");
      case GHOSTRUN_FIELD_CHOICE: {
        const std::vector<std::string_view> choices = choices_of(field);
        return word_node(std::string(choices[std::min<std::size_t>(load_from<std::uint32_t>(at), choices.size() - 1)]),
                         true);
      }
      case GHOSTRUN_FIELD_TEXT: {
        const std::string_view room(reinterpret_cast<const char*>(at), field.item_size);
        return word_node(std::string(room.substr(0, room.find('\0'))), true);
      }
      case GHOSTRUN_FIELD_VECTOR: {
        const auto v = load_from<ghostrun_vec3>(at);
        return numbers_node({v.x, v.y, v.z});
      }
      case GHOSTRUN_FIELD_CURVE: {
        const auto curve = load_from<ghostrun_curve>(at);
        Node list{.kind = Node::Kind::list};
        for (const ghostrun_curve_key& key :
             std::span(curve.keys).first(std::min<std::size_t>(curve.count, std::size(curve.keys))))
          list.items.push_back(numbers_node({key.time, key.value, key.in_tangent, key.out_tangent}));
        return share(std::move(list));
      }
      case GHOSTRUN_FIELD_LAYERS:
        if (given) return given;
        return load_from<LayerMask>(at) == 0 ? numbers_node({}) : word_node(std::string(kEveryLayer));
      default: return given ? given : share({});
    }
  }

  const PluginClass& type_;
  const FieldNames& names_;
  std::span<std::byte> state_;
  Errors& errors_;
};

// An initial value such as infinity would not be read back from a golden, so it stays out of one.
NodePtr without_unreadable(const NodePtr& value) {
  if (value->is_scalar() && !value->is_text && !parse_truth(value->text) && value->text != kEveryLayer &&
      !value->source) {
    const std::optional<double> number = parse_number(value->text);
    return number && std::abs(*number) <= limits::kMagnitude ? value : nullptr;
  }
  Node kept = *value;
  kept.keys.clear();
  kept.items.clear();
  for (std::size_t index = 0; index < value->items.size(); ++index) {
    const NodePtr item = without_unreadable(value->items[index]);
    if (!item && value->is_list()) return nullptr;
    if (item && value->is_map()) kept.keys.push_back(value->keys[index]);
    if (item) kept.items.push_back(item);
  }
  return share(std::move(kept));
}

}  // namespace

NodePtr bind_fields(const PluginClass& type, const NodePtr& given, const FieldNames& names, std::span<std::byte> state,
                    Errors& errors) {
  return without_unreadable(FieldBinder(type, names, state, errors).bind_map(given, ""));
}

std::vector<WatchedField> bind_watch(const PluginClass& type, const WatchConfig& watch, const NodeCursor& cursor) {
  using Type = WatchedField::Type;
  const auto field = std::ranges::find(type.fields, watch.field, &ghostrun_field::name);
  if (field == type.fields.end()) {
    std::vector<std::string_view> known;
    known.reserve(type.fields.size());
    for (const ghostrun_field& other : type.fields) known.emplace_back(other.name);
    cursor.error(fmt::format("'{}' has no field '{}'", type.name, watch.field), suggest(watch.field, known));
    return {};
  }
  const std::string& column = watch.as.empty() ? watch.field : watch.as;
  const std::size_t at = field->offset;
  switch (field->capacity == 0 ? field->type : std::numeric_limits<std::uint32_t>::max()) {
    case GHOSTRUN_FIELD_NUMBER: return {{column, Type::number, at}};
    case GHOSTRUN_FIELD_INTEGER:
    case GHOSTRUN_FIELD_CHOICE: return {{column, Type::integer, at}};
    case GHOSTRUN_FIELD_FLAG: return {{column, Type::flag, at}};
    case GHOSTRUN_FIELD_VECTOR:
      return {{column + "_x", Type::number, at},
              {column + "_y", Type::number, at + sizeof(double)},
              {column + "_z", Type::number, at + 2 * sizeof(double)}};
    default:
      cursor.error(fmt::format("the field '{}' can't be a column", watch.field),
                   "watch a number, a truth, an enum or a vector");
      return {};
  }
}

}  // namespace ghostrun
