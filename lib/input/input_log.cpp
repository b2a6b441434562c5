#include "input/input_log.h"

#include <fmt/format.h>

#include <algorithm>

#include "files/quoting.h"
#include "files/read_file.h"
#include "files/table.h"

namespace ghostrun {
namespace {

Table read_table(const std::string& path) {
  const std::string extension = extension_of(path);
  if (extension == ".csv" || extension == ".tsv") return Table::from_csv(path);
  if (extension == ".jsonl" || extension == ".ndjson") return Table::from_json_lines(path);
  throw InputError({path}, fmt::format("'{}' is not a kind of input log that can be read", extension),
                   "use .csv or .jsonl");
}

// Turns rows, each of which holds until the next, into the changes between them.
class LogReader {
 public:
  LogReader(const std::string& path, double tick_rate, const InputNames& names)
      : table_(read_table(path)), tick_rate_(tick_rate), names_(names), unused_(table_.columns()) {}

  InputLog read() {
    // `x`, `y` and `z` are where the game was, not what it was told.
    for (const std::string_view known : {"time", "tick", "x", "y", "z", ""}) std::erase(unused_, known);
    const std::size_t columns_to_place = unused_.size();
    Axis move_x{claim("move_x", "horizontal")};
    Axis move_y{claim("move_y", "vertical")};
    Axis camera_yaw{claim("camera_yaw")};
    Axis camera_pitch{claim("camera_pitch")};
    const Column yaw = claim("yaw");
    const Column select = claim("select");
    const Column cast = claim("cast");
    std::array buttons{Button{{claim("jump")}, &InputItem::jump}, Button{{claim("crouch")}, &InputItem::crouch},
                       Button{{claim("walk")}, &InputItem::walk}};
    report_unused(columns_to_place);

    for (const Table::Row& row : table_.rows()) {
      advance_to(row);
      if (update(move_x, move_y, row)) add_item().move = Vec2{move_x.value, move_y.value};
      if (update(camera_yaw, camera_pitch, row)) add_item().camera = Camera{camera_yaw.value, camera_pitch.value};
      if (const std::optional<double> facing = number(row, yaw)) add_item().yaw = facing;
      if (select && !row.cells[*select].empty()) add_item().select = read_actor(row, *select);
      if (cast && !row.cells[*cast].empty()) add_item().cast = read_skill(row, *cast);
      for (Button& button : buttons) update(button, row);
    }
    log_.steps = first_tick_from(seconds_, tick_rate_) + 1;
    return std::move(log_);
  }

 private:
  using Column = std::optional<std::size_t>;

  struct Axis {
    Column column;
    double value = 0;
  };
  struct Button {
    Axis axis;
    std::optional<bool> InputItem::*member = nullptr;
    std::size_t press = 0;  // Its item, while it is down.
  };

  Column claim(std::string_view name, std::string_view other_name = {}) {
    const std::string_view present = table_.find(name) || other_name.empty() ? name : other_name;
    std::erase(unused_, present);
    return table_.find(present);
  }

  void report_unused(std::size_t columns_to_place) {
    constexpr std::string_view kHelp =
        "a log can have move_x, move_y, jump, crouch, walk, yaw, camera_yaw, camera_pitch, select and cast";
    if (unused_.size() == columns_to_place) {
      throw InputError({table_.path()}, "no column of this log is an input", std::string(kHelp));
    }
    if (unused_.empty()) return;
    log_.warnings.push_back({{table_.path()},
                             fmt::format("these columns drive nothing: {}", fmt::join(unused_, ", ")),
                             std::string(kHelp)});
  }

  void advance_to(const Table::Row& row) {
    const double seconds = table_.counts_ticks() ? table_.moment(row) / tick_rate_ : table_.moment(row);
    if (seconds < seconds_) {
      table_.fail(row, table_.find(table_.counts_ticks() ? "tick" : "time").value_or(0),
                  "this row is earlier than the one before it", "sort the rows by time, or split the recordings");
    }
    seconds_ = seconds;
  }

  std::optional<double> number(const Table::Row& row, Column column) {
    return column ? table_.number(row, *column) : std::nullopt;
  }

  bool update(Axis& axis, const Table::Row& row) {
    const double before = axis.value;
    axis.value = number(row, axis.column).value_or(before);
    return axis.value != before;
  }

  bool update(Axis& first, Axis& second, const Table::Row& row) {
    const bool first_changed = update(first, row);
    return update(second, row) || first_changed;
  }

  // A press is an item with a length, so that it lasts a step however short it was.
  void update(Button& button, const Table::Row& row) {
    const bool was_down = button.axis.value != 0;
    update(button.axis, row);
    if (was_down == (button.axis.value != 0)) return;
    if (was_down) {
      InputItem& press = log_.items[button.press];
      press.lasts = seconds_ - press.at.value_or(0);
    } else {
      button.press = log_.items.size();
      add_item().*button.member = true;
    }
  }

  [[nodiscard]] Name read_actor(const Table::Row& row, std::size_t column) const {
    const std::string id(without_formula_guard(row.cells[column]));
    if (names_.actors.contains(id)) return {id};
    if (id == "null") return {};
    std::vector<std::string_view> known;
    for (const auto& [name, index] : names_.actors) known.push_back(name);
    table_.fail(row, column, fmt::format("there is no actor '{}'", id), suggest(id, known));
  }

  [[nodiscard]] Name read_skill(const Table::Row& row, std::size_t column) const {
    const std::string name(without_formula_guard(row.cells[column]));
    if (std::ranges::count(names_.skills, name) > 0) return {name};
    if (name == "null") return {};
    table_.fail(row, column, fmt::format("this actor has no skill '{}'", name), suggest(name, names_.skills));
  }

  InputItem& add_item() { return log_.items.emplace_back(InputItem{.at = seconds_}); }

  Table table_;
  double tick_rate_;
  const InputNames& names_;
  std::vector<std::string> unused_;
  double seconds_ = 0;
  InputLog log_;
};

}  // namespace

InputLog read_input_log(const std::string& path, double tick_rate, const InputNames& names) {
  return LogReader(path, tick_rate, names).read();
}

}  // namespace ghostrun
