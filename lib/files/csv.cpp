#include "files/csv.h"

#include <optional>

#include "core/text.h"

namespace ghostrun {
namespace {

bool ends_cell(std::string_view text, std::size_t at, char delimiter) {
  return at == text.size() || text[at] == delimiter || text[at] == '\n' || text[at] == '\r';
}

void skip_blanks(std::string_view& text, char delimiter) {
  while (!ends_cell(text, 0, delimiter) && (text.front() == ' ' || text.front() == '\t')) text.remove_prefix(1);
}

std::optional<std::string> take_quoted(std::string_view& text) {
  std::string cell;
  while (true) {
    const std::size_t quote = text.find('"', 1);
    if (quote == std::string_view::npos) return std::nullopt;
    cell += text.substr(1, quote - 1);
    text.remove_prefix(quote + 1);
    if (!text.starts_with('"')) return cell;
    cell += '"';
  }
}

}  // namespace

void CellStore::add(std::string_view cell) {
  text.insert(text.end(), cell.begin(), cell.end());
  ends.push_back(static_cast<std::uint32_t>(text.size()));
}

void CellStore::keep_first(std::size_t count) {
  ends.resize(count + 1);
  text.resize(ends.back());
}

bool take_csv_row(std::string_view& text, char delimiter, CellStore& cells) {
  for (;; text.remove_prefix(1)) {
    skip_blanks(text, delimiter);
    if (text.starts_with('"')) {
      const std::optional<std::string> cell = take_quoted(text);
      skip_blanks(text, delimiter);
      if (!cell || !ends_cell(text, 0, delimiter)) return false;
      cells.add(trimmed(*cell));
    } else {
      std::size_t end = 0;
      for (; !ends_cell(text, end, delimiter); ++end) {
        if (text[end] == '"') return false;
      }
      cells.add(trimmed(text.substr(0, end)));
      text.remove_prefix(end);
    }
    if (!text.starts_with(delimiter)) break;
  }
  text.remove_prefix(text.starts_with("\r\n") ? 2 : text.empty() ? 0 : 1);
  return true;
}

}  // namespace ghostrun
