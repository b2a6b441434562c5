#include "input/table_log.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "core/limits.h"
#include "core/text.h"
#include "files/quoting.h"
#include "input/list_cell.h"

namespace ghostrun {
namespace {

// Half of a hundredth. A position with fewer decimals is more likely exact than that coarse.
constexpr double kCoarsestRounding = 0.005;
// Longer than Unity lets one frame be.
constexpr double kClocksApart = 0.5;
// Keys and a stick may have been added together.
constexpr double kWidestAxis = 2;

// Turns rows, each of which holds until the next, into the changes between them.
class LogReader {
 public:
  LogReader(Table table, double tick_rate, const InputNames& names, const ItemSink& sink)
      : table_(std::move(table)), tick_rate_(tick_rate), names_(names), sink_(sink), unused_(table_.columns()) {}

  InputLog read() {
    for (const std::string_view known : {"time", "tick", "frame", ""}) std::erase(unused_, known);
    const std::array place = claim_position();
    const std::size_t columns_to_place = unused_.size();
    const Column edge_control = claim_first({"key", "input", "button", "name"});
    const Column edge_value =
        edge_control ? claim_first({"action", "state", "event", "edge", "value", "pressed", "down", "type"})
                     : std::nullopt;
    Axis move_x{claim("move_x", "horizontal")};
    Axis move_y{claim("move_y", "vertical")};
    Axis camera_yaw{claim("camera_yaw")};
    Axis camera_pitch{claim("camera_pitch")};
    const Column yaw = claim("yaw");
    const Column select = claim("select");
    const Column cast = claim("cast");
    const ForcedColumns forced{claim("queue_if_empty"), claim("queue_target"), claim_point("queue")};
    PerButton<Axis> buttons;
    for (const Button button : kButtons) buttons[button].column = claim(name_of(button));
    const Column control = claim("control");
    const Column hover = claim("hover");
    const Point camera = claim_point("camera");
    const Point move_to = claim_point("move_to");
    const std::array points{std::pair(claim_point("cursor"), &InputItem::mouse),
                            std::pair(claim_point("set_velocity"), &InputItem::set_velocity),
                            std::pair(claim_point("teleport"), &InputItem::teleport)};
    // Beside `KeyW`, that column is `KeyS`.
    const Column key_list = table_.find("keyw") ? std::nullopt : claim_for_behaviours("keys");
    LookColumns look{claim_for_behaviours("look"), {claim_for_behaviours("look_x")}, {claim_for_behaviours("look_y")}};
    const std::vector<std::pair<std::size_t, std::string>> keys = claim_keys();
    report_unused(columns_to_place);

    for (const Table::Row& row : table_.rows()) {
      advance_to(row);
      read_stick(row, move_x, move_y);
      read_camera(row, camera_yaw, camera_pitch, camera);
      if (const std::optional<double> has_control = number(row, control)) add_item().control = *has_control != 0;
      if (const std::optional<Vec3> point = read_point(row, move_to)) add_item().move_to.emplace(*point);
      for (const auto& [columns, member] : points) {
        if (const std::optional<Vec3> point = read_point(row, columns)) add_item().*member = point;
      }
      if (const std::optional<double> facing = number(row, yaw)) add_item().yaw = facing;
      read_names(row, select, hover, cast);
      read_forced_cast(row, forced);
      for (const Button button : kButtons) read_button(row, button, buttons[button]);
      if (edge_control) read_edge(row, *edge_control, edge_value);
      read_keys(row, keys);
      read_key_list(row, key_list);
      read_look(row, look);
      read_position(row, place);
      hand_over();
    }
    log_.seconds = seconds_;
    log_.rounding = std::min(finest_digit_ / 2, kCoarsestRounding);
    warn_if_never_released();
    warn_if_blank_may_mean_none();
    return std::move(log_);
  }

 private:
  using Column = std::optional<std::size_t>;

  using Point = std::array<Column, 3>;

  struct ForcedColumns {
    Column skill;
    Column target;
    Point point;
  };
  struct Axis {
    Column column;
    double value = 0;
  };
  struct LookColumns {
    Column pair;
    Axis x;
    Axis y;
  };

  Column claim(std::string_view name, std::string_view other_name = {}) {
    const std::string_view present = table_.find(name) || other_name.empty() ? name : other_name;
    std::erase(unused_, present);
    return table_.find(present);
  }

  Column claim_for_behaviours(std::string_view name) {
    return std::ranges::count(names_.controls, name) > 0 ? claim(name) : std::nullopt;
  }

  Column claim_first(std::initializer_list<std::string_view> names) {
    const auto* const name =
        std::ranges::find_if(names, [&](std::string_view one) { return table_.find(one).has_value(); });
    return name == names.end() ? std::nullopt : claim(*name);
  }

  // `x`, `y` and `z` are where the game was. Beside other keys, one or two of them are keys too.
  std::array<Column, 3> claim_position() {
    const auto is_axis = [](const std::string& name) { return name == "x" || name == "y" || name == "z"; };
    const bool has_keys =
        std::ranges::any_of(unused_, [&](const std::string& name) { return name.size() == 1 && !is_axis(name); });
    if (has_keys && std::ranges::count_if(unused_, is_axis) < 3) return {};
    return {claim("x"), claim("y"), claim("z")};
  }

  std::vector<std::pair<std::size_t, std::string>> claim_keys() {
    std::vector<std::pair<std::size_t, std::string>> keys;
    for (const std::string& name : std::vector(unused_)) {
      if (known_control(name) || std::ranges::count(names_.controls, control_name(name)) > 0)
        keys.emplace_back(claim(name).value_or(0), control_name(name));
    }
    return keys;
  }

  Point claim_point(const std::string& name) { return {claim(name + "_x"), claim(name + "_y"), claim(name + "_z")}; }

  std::optional<Vec3> read_point(const Table::Row& row, const Point& columns) {
    const std::array parts{number(row, columns[0]), number(row, columns[1]), number(row, columns[2])};
    if (parts[0] && parts[1] && parts[2]) return Vec3{*parts[0], *parts[1], *parts[2]};
    for (std::size_t axis = 0; axis < 3; ++axis) {
      if (parts[axis])
        table_.fail(row, *columns[axis], "this is only part of a point", "give its x, y and z, or none of them");
    }
    return std::nullopt;
  }

  void read_stick(const Table::Row& row, Axis& x, Axis& y) {
    if (!update(x, y, row)) return;
    add_item().move = Vec2{x.value, y.value};
    if (has_warned_of_range_ || std::max(std::abs(x.value), std::abs(y.value)) <= kWidestAxis) return;
    has_warned_of_range_ = true;
    log_.warnings.push_back({{table_.path(), row.line, 1},
                             "an axis is far outside -1 to 1 here, and all that is past 1 counts as a full push",
                             "if these are percentages or a pad's raw values, scale them"});
  }

  // A row that turns the camera and doesn't place it puts it back at the eye.
  void read_camera(const Table::Row& row, Axis& yaw, Axis& pitch, const Point& columns) {
    const std::optional<Vec3> position = read_point(row, columns);
    const bool has_moved =
        (position || number(row, yaw.column)) && std::exchange(camera_position_, position) != position;
    if (update(yaw, pitch, row) || has_moved) add_item().camera = Camera{yaw.value, pitch.value, camera_position_};
  }

  void read_names(const Table::Row& row, Column select, Column hover, Column cast) {
    const auto is_given = [&](Column column) { return column && !table_.cell(row, *column).empty(); };
    if (is_given(select)) add_item().select = read_actor(row, *select);
    if (is_given(hover)) add_item().hover = read_actor(row, *hover);
    if (is_given(cast)) add_item().cast = read_skill(row, *cast);
  }

  void read_forced_cast(const Table::Row& row, const ForcedColumns& columns) {
    const auto is_given = [&](Column column) { return column && !table_.cell(row, *column).empty(); };
    ForcedCastItem forced{.point = read_point(row, columns.point)};
    if (is_given(columns.target)) forced.target = read_actor(row, *columns.target);
    if (is_given(columns.skill)) forced.skill = read_skill(row, *columns.skill).id;
    if (!forced.skill.empty()) {
      add_item().queue_if_empty = std::move(forced);
    } else if (forced.target || forced.point) {
      table_.fail(row, forced.target ? *columns.target : *columns.point[0], "this row has a target but no skill",
                  "name one in the column 'queue_if_empty'");
    }
  }

  void read_keys(const Table::Row& row, const std::vector<std::pair<std::size_t, std::string>>& keys) {
    for (const auto& [column, control] : keys) {
      if (const std::optional<double> value = number(row, column)) log_.controls.set(seconds_, control, *value);
    }
  }

  // All the keys that are down. They go through the bindings, like those with columns of their own.
  void read_key_list(const Table::Row& row, Column column) {
    if (!column) return;
    const std::string_view cell = table_.cell(row, *column);
    if (cell.empty()) {
      if (listed_keys_.any() && !first_blank_keys_) first_blank_keys_ = row.line;
      return;
    }
    KeySet down;
    for (const std::string& name : items_in_cell(cell)) {
      if (lower_case(name) == "none") continue;
      const std::optional<std::size_t> key = known_key(name);
      if (!key) table_.fail(row, *column, fmt::format("there is no key or button '{:.40}'", name), help_for_key(name));
      down.set(*key);
    }
    has_listed_no_keys_ = has_listed_no_keys_ || down.none();
    const KeySet changed = down ^ std::exchange(listed_keys_, down);
    for (std::size_t key = 0; key < changed.size(); ++key) {
      if (changed[key]) log_.controls.set(seconds_, std::string(key_name(key)), down[key] ? 1 : 0);
    }
  }

  void read_look(const Table::Row& row, LookColumns& columns) {
    const Vec2 before{columns.x.value, columns.y.value};
    update(columns.x, columns.y, row);
    if (columns.pair && !table_.cell(row, *columns.pair).empty()) {
      const std::vector<std::string> parts = items_in_cell(table_.cell(row, *columns.pair));
      const auto part = [&](std::size_t index) {
        const std::optional<double> pixels = parts.size() == 2 ? parse_number(parts[index]) : std::nullopt;
        if (!pixels || std::abs(*pixels) > limits::kMagnitude)
          table_.fail(row, *columns.pair, "'look' must be two numbers between -1e9 and 1e9",
                      "write them as '3 0.5' or [3, 0.5], or use the columns look_x and look_y");
        return *pixels;
      };
      columns.x.value = part(0);
      columns.y.value = part(1);
    }
    if (const Vec2 look{columns.x.value, columns.y.value}; look != before) add_item().look = look;
  }

  void read_edge(const Table::Row& row, std::size_t control, Column value) {
    if (table_.cell(row, control).empty()) {
      if (value && !table_.cell(row, *value).empty())
        table_.fail(row, *value, "this row doesn't say which key it is about", "name the key, or remove the row");
      return;
    }
    if (!value)
      table_.fail(row, control, "nothing says whether this went down or up",
                  "add a column 'action' with 'down' or 'up'");
    static const std::map<std::string, double> words{{"down", 1}, {"keydown", 1}, {"press", 1},   {"pressed", 1},
                                                     {"up", 0},   {"keyup", 0},   {"release", 0}, {"released", 0}};
    const auto word = words.find(lower_case(table_.cell(row, *value)));
    const std::string_view cell = table_.cell(row, *value);
    const bool is_number = parse_truth(cell) || cell.find_first_of("0123456789") != std::string::npos;
    const std::optional<double> level = word != words.end() ? word->second
                                        : is_number         ? number(row, value)
                                                            : std::nullopt;
    if (!level) table_.fail(row, *value, "this row doesn't say whether it went down or up", "write 'down' or 'up'");
    log_.controls.set(seconds_, control_name(table_.cell(row, control)), *level);
  }

  void read_position(const Table::Row& row, const std::array<Column, 3>& columns) {
    LoggedPosition position{seconds_};
    for (std::size_t axis = 0; axis < 3; ++axis) {
      position.parts[axis] = number(row, columns[axis]);
      if (!position.parts[axis]) continue;
      const std::string_view cell = table_.cell(row, *columns[axis]);
      double digit = 1;
      for (std::size_t at = std::min(cell.find_first_of(".,"), cell.size()) + 1; at < cell.size(); ++at) digit /= 10;
      finest_digit_ = std::min(finest_digit_, digit);
    }
    if (position.parts != LoggedPosition{}.parts) log_.positions.push_back(position);
  }

  // Some loggers write a row only when a key goes down.
  void warn_if_never_released() {
    const std::vector<ControlChange> changes = log_.controls.changes();
    std::size_t held = 0;
    for (std::size_t index = 0; index < changes.size(); ++index) {
      if (changes[index].value != 0 && changes[index].value != 1) return;
      changes[index].value == 1 ? ++held : --held;
      if (held == 0 && (index + 1 == changes.size() || changes[index + 1].time > changes[index].time)) return;
    }
    if (changes.size() < 3) return;
    log_.warnings.push_back({{table_.path()},
                             "some key is down in every row, and each row holds until the next",
                             "if the logger wrote only the presses, how long they lasted is lost"});
  }

  // A logger that joins the names of the held keys writes an empty cell where there are none.
  void warn_if_blank_may_mean_none() {
    if (!first_blank_keys_ || has_listed_no_keys_) return;
    log_.warnings.push_back({{table_.path(), *first_blank_keys_, 1},
                             "'keys' is empty here, which changes nothing, so the keys before it stay down",
                             "write 'none' where no key is down"});
  }

  void report_unused(std::size_t columns_to_place) {
    const std::string help =
        fmt::format("a log can have move_x, move_y, {}, yaw, camera_yaw, camera_pitch, select, cast, and keys",
                    fmt::join(names(Of<Button>{}), ", "));
    if (unused_.size() == columns_to_place) {
      throw InputError({table_.path()}, "no column of this log is an input", help);
    }
    if (unused_.empty()) return;
    log_.warnings.push_back(
        {{table_.path()}, fmt::format("these columns drive nothing: {}", fmt::join(unused_, ", ")), help});
  }

  double seconds_at(const Table::Row& row) {
    return table_.counts_ticks() ? table_.moment(row) / tick_rate_ : table_.moment(row);
  }

  void advance_to(const Table::Row& row) {
    const double seconds = seconds_at(row);
    if (seconds < seconds_) {
      table_.fail(row, table_.find(table_.counts_ticks() ? "tick" : "time").value_or(0),
                  "this row is earlier than the one before it", "sort the rows by time, or split the recordings");
    }
    seconds_ = seconds;
    if (!table_.counts_ticks() || has_warned_of_clocks_) return;
    const double offset = number(row, table_.find("time")).value_or(seconds + clock_offset_.value_or(0)) - seconds;
    if (!clock_offset_) clock_offset_ = offset;
    has_warned_of_clocks_ = std::abs(offset - *clock_offset_) > kClocksApart;
    if (has_warned_of_clocks_) {
      log_.warnings.push_back({{table_.path(), row.line, 1},
                               "'tick' and 'time' have drifted apart by here, and 'tick' is used",
                               "check that 'tick_rate' is the game's"});
    }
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
  void read_button(const Table::Row& row, Button button, Axis& axis) {
    const bool was_down = axis.value != 0;
    update(axis, row);
    if (was_down || axis.value == 0) return;
    InputItem& press = add_item();
    press.buttons[button] = true;
    const std::span later(&row + 1, table_.rows().data() + table_.rows().size());
    const auto release =
        std::ranges::find_if(later, [&](const Table::Row& one) { return number(one, axis.column) == 0; });
    if (release != later.end()) press.lasts = seconds_at(*release) - seconds_;
  }

  void hand_over() {
    if (!sink_) return;
    for (InputItem& item : log_.items) sink_(std::move(item));
    log_.items.clear();
  }

  [[nodiscard]] Name read_actor(const Table::Row& row, std::size_t column) const {
    const std::string id(without_formula_guard(table_.cell(row, column)));
    if (names_.actors.contains(id)) return {id};
    if (id == "null") return {};
    std::vector<std::string_view> known;
    for (const auto& [name, index] : names_.actors) known.push_back(name);
    table_.fail(row, column, fmt::format("there is no actor '{}'", id), suggest(id, known));
  }

  [[nodiscard]] Name read_skill(const Table::Row& row, std::size_t column) const {
    const std::string name(without_formula_guard(table_.cell(row, column)));
    if (std::ranges::count(names_.skills, name) > 0) return {name};
    if (name == "null") return {};
    table_.fail(row, column, fmt::format("this actor has no skill '{}'", name), suggest(name, names_.skills));
  }

  InputItem& add_item() { return log_.items.emplace_back(InputItem{.at = seconds_}); }

  Table table_;
  double tick_rate_;
  const InputNames& names_;
  const ItemSink& sink_;
  std::vector<std::string> unused_;
  double seconds_ = 0;
  std::optional<Vec3> camera_position_;
  KeySet listed_keys_;
  std::optional<std::size_t> first_blank_keys_;  // Its line, of those while a key was down.
  bool has_listed_no_keys_ = false;
  double finest_digit_ = 1;
  std::optional<double> clock_offset_;
  bool has_warned_of_clocks_ = false;
  bool has_warned_of_range_ = false;
  InputLog log_;
};

}  // namespace

InputLog read_table_log(Table table, double tick_rate, const InputNames& names, const ItemSink& sink) {
  return LogReader(std::move(table), tick_rate, names, sink).read();
}

}  // namespace ghostrun
