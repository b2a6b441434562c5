#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ghostrun {

// The texts of many cells, end to end, which takes a fifth of the room of a string for each.
struct CellStore {
  std::vector<char> text;
  std::vector<std::uint32_t> ends{0};  // After a first 0.

  [[nodiscard]] std::size_t size() const { return ends.size() - 1; }
  std::string_view operator[](std::size_t index) const {
    return {text.data() + ends[index], ends[index + 1] - ends[index]};
  }
  void add(std::string_view cell);
  void keep_first(std::size_t count);
};

// Takes one row of RFC 4180 off `text`, and adds its cells without the blanks around them. False where a quote is
// misplaced or never closed.
bool take_csv_row(std::string_view& text, char delimiter, CellStore& cells);

}  // namespace ghostrun
