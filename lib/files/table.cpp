#include "files/table.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/limits.h"
#include "core/text.h"
#include "files/json_file.h"
#include "files/read_file.h"

namespace ghostrun {
namespace {

constexpr std::size_t kMostTitleLines = 50;

std::string column_key(std::string_view name) {
  // Loggers often write the header as a comment.
  std::string key = lower_case(trimmed(name.substr(name.starts_with('#') ? 1 : 0)));
  std::ranges::replace(key, ' ', '_');
  for (const char* other : {"time_(s)", "time(s)", "time_s", "timestamp", "seconds"}) {
    if (key == other) return "time";
  }
  return key;
}

bool is_clock(std::string_view name) { return column_key(name) == "time" || column_key(name) == "tick"; }

struct Header {
  std::size_t index = 0;
  char delimiter = ',';
  std::vector<std::string> names;
};

std::optional<Header> find_header(const std::vector<std::string_view>& lines) {
  for (std::size_t index = 0; index < std::min(lines.size(), kMostTitleLines); ++index) {
    for (const char delimiter : {',', ';', '\t', '|'}) {
      std::string_view line = lines[index];
      CellStore cells;
      if (!take_csv_row(line, delimiter, cells) || cells.size() < 2) continue;
      Header header{index, delimiter};
      for (std::size_t cell = 0; cell < cells.size(); ++cell) header.names.emplace_back(cells[cell]);
      if (std::ranges::any_of(header.names, is_clock)) return header;
    }
  }
  return std::nullopt;
}

}  // namespace

Table::Table(std::string text, std::string path) : path_(std::move(path)), text_(text_of(std::move(text), path_)) {
  if (text_.find('\0') != std::string::npos) {
    throw InputError({path_}, "the file is not UTF-8 text, nor UTF-16 with a byte-order mark",
                     "save it again as UTF-8");
  }
}

Table Table::from_csv(std::string text, const std::string& path) {
  Table table(std::move(text), path);
  const std::vector<std::string_view> lines = split_lines(table.text_, path);
  const std::optional<Header> header = find_header(lines);
  if (!header) {
    throw InputError(table.whole_line(1), "found no header with a 'time' or 'tick' column",
                     "start the table with a line such as: time,x,y,z. A 'frame' has no set length: call it 'tick' if "
                     "each is one fixed step");
  }

  table.limit_cells(lines.size() - header->index, header->names.size());
  for (const std::string& name : header->names) table.add_column(name, header->index + 1);
  while (table.columns_.back().empty()) table.columns_.pop_back();
  if (header->index + 1 < lines.size()) {
    const auto start = static_cast<std::size_t>(lines[header->index + 1].data() - table.text_.data());
    table.rows_.reserve(lines.size());
    table.cells_.text.reserve(table.text_.size());
    table.read_csv_rows(std::string_view(table.text_).substr(start), header->index + 2, header->delimiter);
  }
  table.finish();
  return table;
}

void Table::read_csv_rows(std::string_view rest, std::size_t line, char delimiter) {
  while (!rest.empty()) {
    const std::string_view start = rest;
    const std::size_t first = cells_.size();
    if (!take_csv_row(rest, delimiter, cells_)) {
      throw InputError(whole_line(line), "a quote in this row is misplaced or never closed",
                       "quote a whole cell, and double any quote inside it");
    }
    const bool is_blank = cells_.ends[first] == cells_.ends.back();
    std::size_t count = cells_.size() - first;
    while (count > columns_.size() && cells_[first + count - 1].empty()) --count;
    if (!is_blank && count != columns_.size()) {
      throw InputError(whole_line(line),
                       fmt::format("this row has {}, and the header has {}", counted(count, "cell"), columns_.size()),
                       count < columns_.size() ? "the row is cut off, or is not data: complete it or remove it"
                                               : "decimal commas need semicolons between the cells");
    }
    cells_.keep_first(is_blank ? first : first + count);
    if (!is_blank) add_row(line, first);
    // A quoted cell may have lines of its own.
    const std::string_view taken = start.substr(0, start.size() - rest.size());
    line += taken.find('"') == std::string_view::npos ? 1 : split_lines(taken).size();
  }
}

void Table::add_row(std::size_t line, std::size_t first_cell) {
  rows_.push_back({static_cast<std::uint32_t>(line), static_cast<std::uint32_t>(first_cell),
                   static_cast<std::uint32_t>(cells_.size() - first_cell)});
}

bool Table::has_header(std::string_view text) { return find_header(split_lines(text)).has_value(); }

Table Table::from_json_lines(std::string text, const std::string& path) {
  Table table(std::move(text), path);
  const std::vector<std::string_view> lines = split_lines(table.text_, path);
  std::size_t number = 0;
  for (const std::string_view line : lines) {
    ++number;
    if (trimmed(line).empty()) continue;
    limit_json_depth(line, path);
    const nlohmann::json object = nlohmann::json::parse(line, nullptr, false);
    if (!object.is_object()) {
      throw InputError(table.whole_line(number), "this line is not a whole JSON object",
                       R"(write one object a line, such as {"time": 0.5, "jump": true})");
    }
    std::vector<std::string> cells;
    for (const auto& [key, value] : object.items()) {
      if (!table.find(key)) table.add_column(key, number);
      table.limit_cells(lines.size(), table.columns_.size());
      cells.resize(table.columns_.size());
      std::string& cell = cells[table.find(key).value_or(0)];
      if (value.is_string()) cell = value.get<std::string>();
      if (value.is_number() || value.is_boolean() || value.is_array()) cell = value.dump();
      if (value.is_object()) cell = value.type_name();
    }
    for (const std::string& cell : cells) table.cells_.add(cell);
    table.add_row(number, table.cells_.size() - cells.size());
  }
  table.finish();
  return table;
}

void Table::add_column(std::string_view name, std::size_t line) {
  if (!name.empty() && find(name)) {
    throw InputError(whole_line(line), fmt::format("the column '{}' appears twice", name), "remove or rename one");
  }
  columns_.push_back(column_key(name));
}

void Table::limit_cells(std::size_t lines, std::size_t columns) const {
  if (columns > limits::kColumns) {
    throw InputError({path_}, fmt::format("the table passes the limit of {} columns", limits::kColumns),
                     "leave out those that are not needed");
  }
  if (lines * columns > limits::kCells) {
    throw InputError({path_}, fmt::format("the table passes the limit of {} cells", limits::kCells),
                     "split the recording, or leave out the columns that are not needed");
  }
}

void Table::finish() {
  if (rows_.empty()) throw InputError({path_}, "the table has no rows", "check that the recording finished");
  const std::optional<std::size_t> clock = find("tick") ? find("tick") : find("time");
  if (!clock) throw InputError(whole_line(1), "found no 'time' or 'tick'", "give every row one of them");
  clock_ = *clock;
}

std::optional<std::size_t> Table::find(std::string_view column) const {
  const auto found = std::ranges::find(columns_, column_key(column));
  return found == columns_.end() ? std::nullopt : std::optional<std::size_t>(found - columns_.begin());
}

std::optional<double> Table::number(const Row& row, std::size_t column) {
  const std::string_view cell = this->cell(row, column);
  if (cell.empty()) return std::nullopt;
  if (const std::optional<bool> truth = parse_truth(cell)) return *truth ? 1 : 0;

  std::string digits(cell);
  std::ranges::replace(digits, ',', '.');
  const std::optional<double> value = parse_number(digits);
  if (!value || std::abs(*value) > limits::kMagnitude) {
    fail(row, column, fmt::format("'{}' under '{}' is not a number between -1e9 and 1e9", cell, columns_[column]),
         "write a plain number, with no unit and no thousands separator");
  }
  if (const std::size_t mark = cell.find_first_of(".,"); mark != std::string::npos) {
    if (decimal_mark_ == 0) decimal_mark_ = cell[mark];
    if (decimal_mark_ != cell[mark]) {
      fail(row, column, fmt::format("'{}' is ambiguous: other numbers use '{}' for decimals", cell, decimal_mark_),
           "use one decimal mark throughout, and no thousands separator");
    }
  }
  return value;
}

double Table::moment(const Row& row) {
  const std::optional<double> value = number(row, clock_);
  if (!value || *value < 0 || (counts_ticks() && *value != std::floor(*value))) {
    fail(row, clock_, fmt::format("'{}' is not a {}", cell(row, clock_), columns_[clock_]),
         counts_ticks() ? "write a whole number, from 0" : "write seconds, from 0");
  }
  return *value;
}

void Table::fail(const Row& row, std::size_t column, const std::string& message, const std::string& help) const {
  Location where = whole_line(row.line);
  const std::string_view line = where.source_line;
  std::size_t at = 0;
  for (std::size_t earlier = 0; earlier < column && at != std::string::npos; ++earlier) {
    at = line.find(cell(row, earlier), at);
    if (at != std::string::npos) at += cell(row, earlier).size();
  }
  at = line.find(cell(row, column), at);
  if (at != std::string::npos) where = locate(path_, row.line, line, line.substr(at, cell(row, column).size()));
  throw InputError(where, message, help);
}

Location Table::whole_line(std::size_t line) const {
  const std::vector<std::string_view> lines = split_lines(text_);
  return line > lines.size() ? Location{path_} : locate(path_, line, lines[line - 1], lines[line - 1]);
}

}  // namespace ghostrun
