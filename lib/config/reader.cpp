#include "config/reader.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "config/sizes.h"
#include "core/text.h"
#include "input/controls.h"
#include "trace/columns.h"
#include "yaml/scalars.h"

namespace ghostrun {
namespace {

using Names = std::vector<std::string_view>;

template <Choice T>
Names choices_of() {
  constexpr auto kNames = names(Of<T>{});
  return {kNames.begin(), kNames.end()};
}

template <Record T>
const Names& keys_of() {
  static const Names keys = [] {
    Names found;
    const T defaults{};
    for_each_field(defaults, [&](const auto& field, const auto& /*value*/) { found.push_back(field.key); });
    return found;
  }();
  return keys;
}

void report_lack(const Node& map, std::string_view key, std::string_view help, const Slot& slot) {
  slot.errors.add_lack(map, fmt::format("'{}' needs the key '{}'", slot.key, key),
                       fmt::format("add '{}'. {}", key, help));
  slot.errors.mark_faulty(map);
}

// One overload of `take` for each way that a value is written. They are members so that their order doesn't matter.
struct Reader {
  template <class T>
  static void read(const Node& node, T& value, const Slot& slot) {
    const std::size_t errors_before = slot.errors.count();
    take(node, value, slot);
    if (slot.errors.count() != errors_before) slot.errors.mark_faulty(node);
  }

  static void take(const Node& node, double& value, const Slot& slot) {
    value = read_number(node, slot).value_or(value);
  }
  static void take(const Node& node, bool& value, const Slot& slot) { value = read_truth(node, slot).value_or(value); }
  static void take(const Node& node, std::string& value, const Slot& slot) {
    value = read_string(node, slot).value_or(value);
  }

  template <std::unsigned_integral T>
  static void take(const Node& node, T& value, const Slot& slot) {
    if (const std::optional<double> number = read_whole_number(node, slot)) value = static_cast<T>(*number);
  }

  template <Choice T>
  static void take(const Node& node, T& value, const Slot& slot) {
    if (const std::optional<std::size_t> index = read_choice(node, choices_of<T>(), slot))
      value = static_cast<T>(*index);
  }

  static void take(const Node& node, Vec2& value, const Slot& slot) {
    std::array<double, 2> parts{};
    if (read_numbers(node, parts, "[x, y]", slot)) value = {parts[0], parts[1]};
  }

  static void take(const Node& node, Vec3& value, const Slot& slot) {
    std::array<double, 3> parts{};
    if (read_numbers(node, parts, "[x, y, z]", slot)) value = {parts[0], parts[1], parts[2]};
  }

  static void take(const Node& node, Scale& value, const Slot& slot) {
    if (node.is_list()) return take(node, value.factors, slot);
    const double factor = read_number(node, slot).value_or(1);
    value.factors = {factor, factor, factor};
  }

  static void take(const Node& node, Amount& amount, const Slot& slot) {
    if (!node.is_map()) return void(amount = read_number(node, slot).value_or(0));
    if (node.keys.size() != 2 || !node.find("min") || !node.find("max"))
      return slot.errors.add(node, "a range has 'min' and 'max', and nothing else",
                             "write a number, or {min: A, max: B}");
    read(*node.find("min"), amount.min, slot);
    read(*node.find("max"), amount.max, slot);
    if (amount.min > amount.max) slot.errors.add(node, "this range's 'min' is above its 'max'", "swap them");
  }

  static void take(const Node& node, Place& place, const Slot& slot) {
    if (node.is_list()) return take(node, place.point, slot);
    if (!node.is_scalar() || node.text.empty()) return slot.reject(node, "a place", "write an id, or [x, y, z]");
    take(node, place.id, slot);
  }

  // An id that looks like a number must be in quotes to start a list.
  static bool is_one_place(const Node& node) {
    return !node.is_list() ||
           (!node.items.empty() && !node.items.front()->is_text && parse_number(node.items.front()->text));
  }

  static void take(const Node& node, OneOrMany<Place>& places, const Slot& slot) {
    is_one_place(node) && !node.is_null() ? take(node, places.items.emplace_back(), slot)
                                          : take(node, places.items, slot);
  }

  static void take(const Node& node, Itinerary& itinerary, const Slot& slot) {
    itinerary.is_list = !is_one_place(node);
    itinerary.is_list ? take(node, itinerary.places, slot) : take(node, itinerary.places.emplace_back(), slot);
  }

  static void take(const Node& node, std::optional<AttackItem>& attack, const Slot& slot) {
    attack.emplace();
    if (!node.is_null()) take(node, *attack, slot);
  }

  static void take(const Node& node, CurveKey& key, const Slot& slot) {
    std::array<double, 4> parts{};
    read_numbers(node, std::span(parts).first(node.items.size() > 2 ? 4 : 2),
                 "[angle, value] or [angle, value, in_tangent, out_tangent]", slot);
    key = {parts[0], parts[1], parts[2], parts[3]};
  }

  static void take(const Node& node, Quirks& quirks, const Slot& slot) {
    quirks = node.text == "original" ? Quirks::original() : Quirks{};
    if (node.text == "original" || node.text == "none") return;
    Names choices = choices_of<Quirk>();
    const std::size_t count = choices.size();
    if (!node.is_list()) choices.insert(choices.end(), {"none", "original"});
    const auto keep = [&](const Node& name) {
      const std::size_t index = read_choice(name, choices, slot).value_or(count);
      if (index < count) quirks.keep(static_cast<Quirk>(index));
    };
    if (!node.is_list()) return keep(node);
    for (const NodePtr& item : node.items) keep(*item);
  }

  static void take(const Node& node, KeySet& keys, const Slot& slot) {
    const auto hold = [&](const Node& item) {
      const std::optional<std::string> name = read_string(item, slot);
      if (!name) return;
      if (const std::optional<std::size_t> key = known_key(*name)) return void(keys.set(*key));
      slot.errors.add(item, fmt::format("there is no key or button '{}'", *name), help_for_key(*name));
    };
    if (!node.is_list()) return hold(node);
    for (const NodePtr& item : node.items) hold(*item);
  }

  template <std::derived_from<FileRef> T>
  static void take(const Node& node, T& file, const Slot& slot) {
    if (const std::optional<std::string> path = read_string(node, slot))
      file.path = node.source ? node.source->resolve(*path) : *path;
  }

  static void take(const Node& node, std::optional<Name>& name, const Slot& slot) {
    name.emplace();
    if (!node.is_null()) take(node, name->id, slot);
  }

  // The behaviour's class reads these, once its plug-in is loaded.
  static void take(const Node& node, FieldValues& values, const Slot& /*slot*/) { values.tree = share(node); }

  static void take(const Node& node, WatchConfig& watch, const Slot& slot) {
    node.is_scalar() ? take(node, watch.field, slot) : take<WatchConfig>(node, watch, slot, {});
  }

  static void take(const Node& /*node*/, Includes& /*value*/, const Slot& /*slot*/) {}
  static void take(const Node& /*node*/, Anything& /*value*/, const Slot& /*slot*/) {}

  // `null` takes back a map that an include gave. For a plain value it is more likely a slip, and is refused.
  template <class T>
  static void take(const Node& node, std::optional<T>& value, const Slot& slot) {
    if (node.is_null() && (Record<T> || std::derived_from<T, FileRef>)) return;
    take(node, value.emplace(), slot);
  }

  template <class T>
  static void take(const Node& node, HeapOptional<T>& value, const Slot& slot) {
    std::optional<T> found;
    take(node, found, slot);
    value = std::move(found);
  }

  // One that has items was read before.
  template <class T>
  static void take(const Node& node, SharedList<T>& list, const Slot& slot) {
    if (list.empty()) take(node, list.edit(), slot);
  }

  template <class T>
  static void take(const Node& node, std::vector<T>& items, const Slot& slot) {
    if (!node.is_list() && !node.is_null()) {
      return slot.reject(node, "a list", "start each item with '- ', or put the items in [ ]");
    }
    items.assign(node.items.size(), T{});
    // Only an item with an `id` is merged with another file's, so any other must be whole.
    const bool is_partial = slot.errors.is_partial();
    for (std::size_t index = 0; index < items.size(); ++index) {
      const NodePtr item = slot.errors.open(node.items[index]);
      const std::size_t errors_before = slot.errors.count();
      slot.errors.set_partial(is_partial && !item->id().empty());
      read(*item, items[index], slot);
      if (slot.errors.count() != errors_before || slot.errors.is_faulty(*item))
        slot.errors.hold_open(node.items[index], item);
    }
    slot.errors.set_partial(is_partial);
  }

  template <class T>
  static void take(const Node& node, OneOrMany<T>& value, const Slot& slot) {
    if (!node.is_scalar()) return take(node, value.items, slot);
    value.items.assign(1, T{});
    take(node, value.items.front(), slot);
  }

  template <class T, std::size_t Size>
  static void take(const Node& node, std::array<T, Size>& items, const Slot& slot) {
    if (!node.is_list() || node.items.size() != Size) {
      return slot.reject(node, fmt::format("a list of {}", Size), fmt::format("put {} items in [ ]", Size));
    }
    for (std::size_t index = 0; index < Size; ++index) read(*node.items[index], items[index], slot);
  }

  static bool is_map(const Node& node, const Slot& slot) {
    if (node.is_map() || node.is_null()) return true;
    slot.reject(node, "a map", "write it as {key: value}");
    return false;
  }

  template <class T>
  static void take(const Node& node, std::map<std::string, T>& entries, const Slot& slot) {
    if (!is_map(node, slot)) return;
    for (std::size_t index = 0; index < node.keys.size(); ++index) {
      const std::string& name = node.keys[index]->text;
      read(*node.items[index], entries[name], {name, slot.range, slot.errors});
      if (node.items[index]->is_null()) entries.erase(name);
    }
  }

  template <Record T>
  static void take_fields(const Node& node, T& record, const Slot& slot) {
    for_each_field(record, [&](const auto& field, auto& value) {
      if (const NodePtr given = node.find(field.key)) {
        read(*given, value, {field.key, field.range, slot.errors});
      } else if (field.is_required) {
        report_lack(node, field.key, field.help, slot);
      }
    });
  }

  template <Record T>
  static void take(const Node& node, T& record, const Slot& slot, std::string_view tag_key = {}) {
    if (!is_map(node, slot)) return;
    take_fields(node, record, slot);
    for (const NodePtr& key : node.keys) {
      const bool is_tag = !tag_key.empty() && key->text == tag_key;
      if (!is_tag && std::ranges::count(keys_of<T>(), key->text) == 0)
        report_unknown_key(*key, keys_of<T>(), slot.errors);
    }
  }

  // Another file may give the `type`, so it is taken to be the one that fits these keys best.
  template <class... Types>
  static void guess_type(const Node& node, std::variant<Types...>& value, const Slot& slot) {
    std::pair<std::ptrdiff_t, std::size_t> fewest{PTRDIFF_MAX, 0};
    const auto try_type = [&]<class T>(T candidate) {
      Errors errors;
      errors.set_partial(true);
      take(node, candidate, {slot.key, slot.range, errors}, "type");
      const auto is_foreign = [](const NodePtr& key) { return std::ranges::count(keys_of<T>(), key->text) == 0; };
      const std::pair faults(std::ranges::count_if(node.keys, is_foreign), errors.count());
      if (faults >= fewest) return;
      fewest = faults;
      value = T{};
    };
    (try_type(Types{}), ...);
  }

  template <class... Types>
  static void take(const Node& node, std::variant<Types...>& value, const Slot& slot) {
    const Names types{Types::kType...};
    const std::string example = fmt::format("write {{type: NAME}}, with one of: {}", fmt::join(types, ", "));
    if (!node.is_map() && !node.is_null()) return slot.reject(node, "a map", example);
    const NodePtr type = node.find("type");
    if (type && !read_choice(*type, types, {"type", {}, slot.errors})) return;
    if (type) ((type->text == Types::kType ? void(value = Types{}) : void()), ...);
    const bool is_guessed = !type && slot.errors.is_partial();
    if (is_guessed) guess_type(node, value, slot);

    const std::size_t errors_before = slot.errors.count();
    std::visit([&](auto& chosen) { take(node, chosen, slot, "type"); }, value);
    if (!type && !is_guessed && slot.errors.count() != errors_before) {
      slot.errors.add(node, fmt::format("'{}' has no 'type', so it is '{}'", slot.key, types.front()), example);
    }
  }

  // A map in which one key means something else than all the others.
  template <class Special, class Other>
  static void take_open_map(const Node& node, std::string_view key, Special& special,
                            std::map<std::string, Other>& others, const Slot& slot) {
    if (!is_map(node, slot)) return;
    for (std::size_t index = 0; index < node.keys.size(); ++index) {
      const std::string& name = node.keys[index]->text;
      const Node& value = *node.items[index];
      if (value.is_null()) continue;
      name == key ? read(value, special, {name, {}, slot.errors}) : read(value, others[name], {name, {}, slot.errors});
    }
  }

  static void take(const Node& node, Requirement& requirement, const Slot& slot) {
    take_open_map(node, "knows", requirement.knows, requirement.conditions, slot);
  }

  static void take(const Node& node, LogicConfig& logic, const Slot& slot) {
    if (node.is_scalar()) return take(node, logic.name, slot);
    take_open_map(node, "name", logic.name, logic.parameters, slot);
    if (node.is_map() && !node.find("name"))
      slot.errors.add_lack(node, "'logic' needs the key 'name'", "write {name: NAME, ...}");
  }

  static void take(const Node& node, When& when, const Slot& slot) {
    if (parse_number(node.text)) {
      when.seconds = read_number(node, {slot.key, at_least(0), slot.errors});
    } else {
      take(node, when.quantifier, slot);
    }
  }

  static void take(const Node& node, Condition& condition, const Slot& slot) {
    if (node.is_map()) return take(node, condition.interval, slot);
    if (!node.is_scalar())
      return slot.reject(node, "a condition", "write a value, {min: A, max: B} or {near: A, within: B}");
    condition.value = node.text;
    if (node.is_text) return;
    condition.interval.near = parse_number(node.text);
    if (const std::optional<bool> truth = parse_truth(node.text)) condition.interval.near = *truth ? 1 : 0;
  }

  static void take(const Node& node, Expectation& expectation, const Slot& slot) {
    if (!node.is_map()) return slot.reject(node, "a list of maps", "write an item such as {when: end, z: {min: 3}}");
    expectation.where = node.where();
    expectation.text = flow_text(node);
    take_fields(node, expectation.scope, slot);
    for (std::size_t index = 0; index < node.keys.size(); ++index) {
      const std::string& key = node.keys[index]->text;
      if (std::ranges::count(keys_of<Scope>(), key) > 0) continue;
      Condition& condition = expectation.clauses.emplace_back(Expectation::Clause{key}).condition;
      if (measure_of(key) == Measure::skill && node.items[index]->is_null()) {
        condition = {"null", {.near = 0}};
        continue;
      }
      read(*node.items[index], condition, {key, {}, slot.errors});
      if (const std::optional<double> value = value_of_label(condition.value.value_or(""), measure_of(key)))
        condition.interval.near = value;
    }
  }
};

}  // namespace

std::vector<InputItem> read_inputs(const Node& list, Errors& errors) {
  std::vector<InputItem> items;
  Reader::read(list, items, {"input", {}, errors});
  return items;
}

ColliderConfig read_collider(const Node& map, Errors& errors) {
  ColliderConfig collider;
  Reader::read(map, collider, {"level", {}, errors});
  return collider;
}

ScenarioConfig read_scenario(const Node& root, Errors& errors, SharedList<ColliderConfig> known_level) {
  refuse_oversized(root);
  ScenarioConfig config{.level = std::move(known_level)};
  Reader::read(root, config, {"scenario", {}, errors});
  return config;
}

Tolerance read_tolerance(const Node& root, Errors& errors) {
  Tolerance tolerance;
  Reader::read(root, tolerance, {"tolerance", {}, errors});
  return tolerance;
}

}  // namespace ghostrun
