#include "schema/schema.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "config/writer.h"
#include "schema/schema_tree.h"

namespace ghostrun {
namespace {

Json to_json(const Node& node) {
  if (node.is_scalar()) return node.is_text ? Json(node.text) : Json::parse(node.text);
  Json json = node.is_map() ? Json::object() : Json::array();
  for (std::size_t index = 0; index < node.items.size(); ++index) {
    (node.is_map() ? json[node.keys[index]->text] : json[index]) = to_json(*node.items[index]);
  }
  return json;
}

Json typed(std::string_view title, const Json& type) { return {{"title", title}, {"type", type}}; }
Json any_of(std::string_view title, const std::vector<Json>& forms) { return {{"title", title}, {"anyOf", forms}}; }

Json list_of(std::string_view title, const Json& item, std::size_t size = 0) {
  Json list = typed(title, size == 0 ? Json::array({"array", "null"}) : Json("array"));
  list["items"] = item;
  if (size > 0) list["minItems"] = list["maxItems"] = size;
  return list;
}

std::string range_title(std::string_view noun, const Range& range) {
  const Range widest;
  if (range.min == widest.min) return std::string(noun);
  if (range.max < widest.max) return fmt::format("{}, {} to {}", noun, range.min, range.max);
  return fmt::format("{} {} {}", noun, range.excludes_min ? ">" : "≥", range.min);
}

Json number(std::string_view noun, const char* type, const Range& range) {
  Json schema = typed(range_title(noun, range), type);
  schema[range.excludes_min ? "exclusiveMinimum" : "minimum"] = range.min;
  schema["maximum"] = range.max;
  return schema;
}

// A struct's owner may give it other defaults than its own.
void restate_defaults(const Node& implied, Json& schema) {
  for (std::size_t index = 0; index < implied.keys.size(); ++index) {
    Json& property = schema["properties"][implied.keys[index]->text];
    if (property.contains("default") && implied.items[index]->is_scalar())
      property["default"] = to_json(*implied.items[index]);
  }
}

struct FieldRow {
  std::string_view key;
  std::string_view help;
  Unit unit = Unit::none;
  bool is_required = false;
  bool is_record = false;
};

// Apart from its caller, which is compiled once for each field.
void add_property(const FieldRow& field, Json property, const NodePtr& implied, Json& schema) {
  property["description"] = field.help;
  if (field.unit != Unit::none)
    property["title"] = fmt::format("{} ({})", property["title"].get<std::string>(), symbol(field.unit));
  if (field.is_required) {
    schema["required"].push_back(field.key);
  } else if (implied && !implied->is_map() && (!implied->text.empty() || !implied->items.empty())) {
    property["default"] = to_json(*implied);
  }
  if (field.is_record) restate_defaults(*implied, property);
  schema["properties"][std::string(field.key)] = std::move(property);
}

// One overload of `of` for each way that a value is written, as in the reader.
struct Schema {
  static Json of(Of<double> /*tag*/, const Range& range) { return number("number", "number", range); }
  static Json of(Of<bool> /*tag*/, const Range& /*range*/) { return typed("true or false", "boolean"); }
  static Json of(Of<std::string> /*tag*/, const Range& /*range*/) {
    return typed("text", Json::array({"string", "number"}));
  }

  template <std::unsigned_integral T>
    requires(!std::same_as<T, bool>)
  static Json of(Of<T> /*tag*/, const Range& range) {
    return number("whole number", "integer", range);
  }

  template <Choice T>
  static Json of(Of<T> tag, const Range& /*range*/) {
    return {{"title", fmt::format("`{}`", fmt::join(names(tag), "`, `"))}, {"enum", names(tag)}};
  }

  static Json of(Of<Vec2> /*tag*/, const Range& range) { return list_of("`[x, y]`", of(Of<double>{}, range), 2); }
  static Json of(Of<Vec3> /*tag*/, const Range& range) { return list_of("`[x, y, z]`", of(Of<double>{}, range), 3); }

  static Json of(Of<Scale> /*tag*/, const Range& range) {
    return any_of("number or `[x, y, z]`", {of(Of<double>{}, range), of(Of<Vec3>{}, range)});
  }

  static Json of(Of<Amount> /*tag*/, const Range& range) {
    const Json one = of(Of<double>{}, range);
    Json both = typed("range", "object");
    both.update(
        {{"properties", {{"min", one}, {"max", one}}}, {"required", {"min", "max"}}, {"additionalProperties", false}});
    return any_of("number or `{min, max}`", {one, both});
  }

  static Json of(Of<Place> /*tag*/, const Range& range) {
    return any_of("id or `[x, y, z]`", {of(Of<std::string>{}, range), of(Of<Vec3>{}, range)});
  }
  static Json of(Of<Itinerary> /*tag*/, const Range& range) { return of(Of<OneOrMany<Place>>{}, range); }

  static Json of(Of<CurveKey> /*tag*/, const Range& range) {
    const Json part = of(Of<double>{}, range);
    return any_of("key", {list_of("flat key", part, 2), list_of("key with tangents", part, 4)});
  }

  static Json of(Of<Quirks> /*tag*/, const Range& range) {
    const Json quirk = of(Of<Quirk>{}, range);
    return any_of("`none`, `original` or a list of names",
                  {{{"enum", Json::array({"none", "original"})}}, quirk, list_of("names", quirk)});
  }

  // A key has too many spellings to list.
  static Json of(Of<KeySet> /*tag*/, const Range& range) {
    const Json name = of(Of<std::string>{}, range);
    Json list = list_of("names", name);
    list["type"] = "array";
    return any_of("name, or a list", {name, list});
  }

  template <std::derived_from<FileRef> T>
  static Json of(Of<T> /*tag*/, const Range& /*range*/) {
    return typed("path", Json::array({"string", "null"}));
  }

  static Json of(Of<Name> /*tag*/, const Range& /*range*/) {
    return typed("name or `null`", Json::array({"string", "number", "null"}));
  }
  static Json of(Of<Anything> /*tag*/, const Range& /*range*/) { return {{"title", "anything"}}; }

  static Json of(Of<FieldValues> /*tag*/, const Range& /*range*/) {
    return typed("map", Json::array({"object", "null"}));
  }

  static Json of(Of<WatchConfig> tag, const Range& range) {
    return any_of("name or map", {of(Of<std::string>{}, range), of<WatchConfig>(tag, range)});
  }

  static Json of(Of<Includes> /*tag*/, const Range& /*range*/) {
    return any_of("path or list of paths", {typed("path", "string"), list_of("paths", typed("path", "string"))});
  }

  static Json of(Of<When> /*tag*/, const Range& range) {
    const Json words = of(Of<Quantifier>{}, range);
    return any_of("seconds, " + words["title"].get<std::string>(), {of(Of<double>{}, at_least(0)), words});
  }

  static Json of(Of<Condition> /*tag*/, const Range& range) {
    return any_of("value, `{min, max}` or `{near, within}`",
                  {typed("value", Json::array({"number", "boolean", "string", "null"})), of(Of<Interval>{}, range)});
  }

  static Json of(Of<Requirement> /*tag*/, const Range& range) {
    Json schema = of(Of<std::map<std::string, Condition>>{}, range);
    Json& knows = schema["properties"]["knows"] = of(Of<OneOrMany<std::string>>{}, range);
    knows["description"] =
        fmt::format("Skills that the caster must have. Any other key is a condition on an attribute, or on `{}`.",
                    fmt::join(names(Of<Trait>{}), "`, `"));
    return schema;
  }

  static Json of(Of<LogicConfig> /*tag*/, const Range& range) {
    Json map = of(Of<std::map<std::string, double>>{}, range);
    map["properties"]["name"] = of(Of<std::string>{}, range);
    Json schema = any_of("name or `{name, ...parameters}`", {of(Of<std::string>{}, range), map});
    schema["default"] = kNone;
    return schema;
  }

  static Json of(Of<Expectation> /*tag*/, const Range& range) {
    Json schema = of(Of<Scope>{}, range);
    schema["additionalProperties"] = of(Of<Condition>{}, range);
    return schema;
  }

  template <class T>
  static Json of(Of<std::optional<T>> /*tag*/, const Range& range) {
    return of(Of<T>{}, range);
  }
  template <class T>
  static Json of(Of<HeapOptional<T>> /*tag*/, const Range& range) {
    return of(Of<std::optional<T>>{}, range);
  }
  template <class T>
  static Json of(Of<SharedList<T>> /*tag*/, const Range& range) {
    return of(Of<std::vector<T>>{}, range);
  }
  template <class T>
  static Json of(Of<std::vector<T>> /*tag*/, const Range& range) {
    return list_of("list", of(Of<T>{}, range));
  }
  template <class T>
  static Json of(Of<OneOrMany<T>> /*tag*/, const Range& range) {
    const Json one = of(Of<T>{}, range);
    return any_of(one["title"].get<std::string>() + ", or a list", {one, list_of("list", one)});
  }
  template <class T, std::size_t Size>
  static Json of(Of<std::array<T, Size>> /*tag*/, const Range& range) {
    return list_of(fmt::format("list of {}", Size), of(Of<T>{}, range), Size);
  }

  template <class T>
  static Json of(Of<std::map<std::string, T>> /*tag*/, const Range& range) {
    Json schema = typed("map", Json::array({"object", "null"}));
    schema["additionalProperties"] = of(Of<T>{}, range);
    return schema;
  }

  template <Record T>
  static Json of(Of<T> /*tag*/, const Range& /*range*/) {
    Json schema = typed("map", Json::array({"object", "null"}));
    if constexpr (requires { T::kType; }) schema["properties"]["type"] = {{"const", T::kType}};
    const T defaults{};
    for_each_field(defaults, [&]<class Value>(const auto& field, const Value& value) {
      add_property({field.key, field.help, field.unit, field.is_required, Record<Value>}, of(Of<Value>{}, field.range),
                   Writer::write(value), schema);
    });
    schema["additionalProperties"] = false;
    return schema;
  }

  template <class... Types>
  static Json of(Of<std::variant<Types...>> /*tag*/, const Range& range) {
    Json schema = any_of("map", {of(Of<Types>{}, range)...});
    schema["default"] = {{"type", schema["anyOf"][0]["properties"]["type"]["const"]}};
    return schema;
  }
};

// Moves every `required` into a schema of the same shape.
Json extract_required(Json& schema) {
  Json demands = Json::object();
  if (schema.contains("required")) demands["required"] = schema["required"];
  schema.erase("required");
  if (schema.contains("items")) {
    if (Json inner = extract_required(schema["items"]); !inner.empty()) demands["items"] = inner;
  }
  if (!schema.contains("properties")) return demands;
  for (const auto& [key, property] : schema["properties"].items()) {
    if (Json inner = extract_required(property); !inner.empty()) demands["properties"][key] = inner;
  }
  return demands;
}

}  // namespace

Json schema_tree() { return Schema::of(Of<ScenarioConfig>{}, {}); }

std::string json_schema() {
  Json schema = {{"$schema", "http://json-schema.org/draft-07/schema#"}};
  schema.update(schema_tree());
  schema["title"] = "ghostrun scenario";
  schema["type"] = "object";
  // A file that includes another may leave any required key to it.
  const Json demands = extract_required(schema);
  schema["if"] = {{"required", Json::array({"include"})}};
  schema["else"] = demands;
  return schema.dump(2) + '\n';
}

}  // namespace ghostrun
