#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ghostrun {

// The items of a table's cell that holds several: a JSON list, or words with spaces between them.
std::vector<std::string> items_in_cell(std::string_view cell);

}  // namespace ghostrun
