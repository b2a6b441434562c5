#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/diagnostic.h"
#include "files/csv.h"

namespace ghostrun {

// Rows of text under named columns, one of them `time` or `tick`. All its functions throw InputError.
class Table {
 public:
  struct Row {
    std::uint32_t line = 0;
    std::uint32_t first_cell = 0;
    std::uint32_t cell_count = 0;  // Those after them are empty.
  };

  // Takes a CSV as spreadsheets save it: with commas, semicolons or tabs, decimal commas, and a title above the header.
  static Table from_csv(std::string text, const std::string& path);
  // Whether `from_csv` would find a header in this UTF-8, whatever its rows are like.
  static bool has_header(std::string_view text);
  // One flat object a line.
  static Table from_json_lines(std::string text, const std::string& path);

  [[nodiscard]] const std::string& path() const { return path_; }
  // In lower case, with `_` for spaces.
  [[nodiscard]] const std::vector<std::string>& columns() const { return columns_; }
  [[nodiscard]] std::optional<std::size_t> find(std::string_view column) const;
  [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }

  [[nodiscard]] std::string_view cell(const Row& row, std::size_t column) const {
    return column < row.cell_count ? cells_[row.first_cell + column] : std::string_view();
  }
  // Nothing for an empty cell. True and false are 1 and 0.
  std::optional<double> number(const Row& row, std::size_t column);
  // Seconds, or ticks where `counts_ticks()`. Never negative.
  double moment(const Row& row);
  [[nodiscard]] bool counts_ticks() const { return columns_[clock_] == "tick"; }

  [[noreturn]] void fail(const Row& row, std::size_t column, const std::string& message, const std::string& help) const;

 private:
  Table(std::string text, std::string path);
  void add_column(std::string_view name, std::size_t line);
  void add_row(std::size_t line, std::size_t first_cell);
  void read_csv_rows(std::string_view rest, std::size_t line, char delimiter);
  void limit_cells(std::size_t lines, std::size_t columns) const;
  void finish();
  [[nodiscard]] Location whole_line(std::size_t line) const;

  std::string path_;
  std::string text_;
  std::vector<std::string> columns_;
  std::vector<Row> rows_;
  CellStore cells_;
  std::size_t clock_ = 0;
  char decimal_mark_ = 0;  // The first one met.
};

}  // namespace ghostrun
