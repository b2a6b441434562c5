#include <fmt/format.h>

#include <algorithm>

#include "schema/schema.h"
#include "schema/schema_tree.h"

namespace ghostrun {
namespace {

std::string default_text(const Json& map, const std::string& key) {
  if (map.contains("required") && std::ranges::count(map["required"], Json(key)) > 0) return "required";
  const Json& property = map["properties"][key];
  if (!property.contains("default")) return "";
  std::string text;
  for (const char letter : property["default"].dump()) {
    if (letter != '"') text += letter;
    if (letter == ',' || letter == ':') text += ' ';
  }
  return "`" + text + "`";
}

struct Section {
  std::string path;
  std::string rows;
};

void append_sections(const Json& schema, const std::string& path, std::vector<Section>& page) {
  if (schema.contains("items")) append_sections(schema["items"], path + "[]", page);
  if (!schema.contains("properties") && schema.contains("additionalProperties"))
    append_sections(schema["additionalProperties"], path + ".NAME", page);
  for (const Json& form : schema.value("anyOf", Json::array())) {
    if (form.contains("properties") && form["properties"].contains("type")) append_sections(form, path, page);
  }
  if (!schema.contains("properties")) return;

  const Json& properties = schema["properties"];
  const std::string own =
      properties.contains("type") ? fmt::format("{}({})", path, properties["type"]["const"].get<std::string>()) : path;
  std::string& rows = page.emplace_back(Section{own}).rows;
  for (const auto& [key, property] : properties.items()) {
    if (property.contains("const")) continue;
    rows += fmt::format("| `{}` | {} | {} | {} |\n", key, property["title"].get<std::string>(),
                        default_text(schema, key), property["description"].get<std::string>());
  }
  for (const auto& [key, property] : properties.items()) {
    append_sections(property, own.empty() ? key : fmt::format("{}.{}", own, key), page);
  }
}

}  // namespace

std::string reference_page() {
  std::string page =
      "# Scenario keys\n\n"
      "Every key that a scenario may have, with its unit and default. A heading is a key's path, so the motor's\n"
      "`movement.max_forward_speed` is written like this:\n\n"
      "```yaml\n"
      "actors: [{id: hero, controller: {type: motor, movement: {max_forward_speed: 6}}}]\n"
      "```\n\n"
      "Written by `ghostrun schema --markdown` from the tables that the loader reads.\n"
      "[Scenarios](scenarios.md) explains how the keys work together.\n";
  std::vector<Section> sections;
  append_sections(schema_tree(), "", sections);
  // A map that may stand in several places is listed at the one with the shortest path.
  std::string repeated;
  for (const Section& section : sections) {
    if (!repeated.empty() && section.path.starts_with(repeated + '.')) continue;
    const Section& listed = *std::ranges::min_element(
        sections, {}, [&](const Section& other) { return std::pair(other.rows != section.rows, other.path.size()); });
    page += fmt::format("\n## {}\n\n", section.path.empty() ? "Top level" : "`" + section.path + "`");
    repeated = &listed == &section ? "" : section.path;
    page += repeated.empty() ? "| key | value | default | meaning |\n| --- | --- | --- | --- |\n" + section.rows
                             : fmt::format("The keys of `{}`.\n", listed.path);
  }
  return page;
}

}  // namespace ghostrun
