#include "input/list_cell.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace ghostrun {

std::vector<std::string> items_in_cell(std::string_view cell) {
  std::vector<std::string> items;
  const nlohmann::json list = cell.starts_with('[') ? nlohmann::json::parse(cell, nullptr, false) : nlohmann::json();
  if (list.is_array() && std::ranges::none_of(list, &nlohmann::json::is_structured)) {
    for (const nlohmann::json& item : list) items.push_back(item.is_string() ? item.get<std::string>() : item.dump());
    return items;
  }
  for (std::size_t start = cell.find_first_not_of(' '); start != std::string::npos;) {
    const std::size_t end = cell.find(' ', start);
    items.emplace_back(cell.substr(start, end - start));
    start = cell.find_first_not_of(' ', end);
  }
  return items;
}

}  // namespace ghostrun
