#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <set>

#include "core/limits.h"
#include "core/text.h"
#include "core/vec.h"
#include "files/read_file.h"
#include "input/device_logs.h"
#include "input/tarball.h"

namespace ghostrun {
namespace {

std::vector<std::string_view> parts_of(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(std::min(end, text.size() - 1) + 1)) {
    end = text.find(separator);
    parts.push_back(text.substr(0, end));
  }
  return parts;
}

std::string_view config_text(std::string_view config, std::string_view key) {
  for (const std::string_view line : split_lines(config)) {
    const std::size_t equals = line.find('=');
    if (equals != std::string_view::npos && trimmed(line.substr(0, equals)) == key)
      return trimmed(line.substr(equals + 1));
  }
  return {};
}

std::optional<double> config_value(std::string_view config, std::string_view key) {
  return parse_number(config_text(config, key));
}

// A pad is plugged in or pulled out, which moves no control. A dot stands for no restart.
constexpr std::string_view kIdleFlags = ".1234ILUO";

class MovieReader {
 public:
  MovieReader(std::string_view config, const std::string& file, Diagnostics& warnings)
      : config_(config), file_(file), warnings_(warnings) {}

  ControlLog read(std::string_view inputs) {
    const double rate =
        config_value(config_, "framerate_num").value_or(config_value(config_, "framerate").value_or(0)) /
        config_value(config_, "framerate_den").value_or(1);
    if (std::isnan(rate) || rate < 1e-3 || rate > limits::kMagnitude)
      throw InputError({file_}, "the movie's config.ini has no frame rate", "save it again from libTAS");
    // Counted, and not summed, for as long as the rate stays the same.
    double steady_since = 0;
    double frames = 0;
    for (const std::string_view line : split_lines(inputs, file_)) {
      ++line_number_;
      if (!line.starts_with('|')) continue;
      const double time = steady_since + frames++ / rate;
      const std::optional<double> length = read_frame(line, time);
      if (length) steady_since += *length - 1 / rate;
      log_.end_at(time);
    }
    if (frames == 0) throw InputError({file_}, "the movie has no frames", "check that the recording finished");
    return std::move(log_);
  }

 private:
  [[noreturn]] void fail(std::string_view section) const {
    throw InputError(
        {file_}, fmt::format("line {} of the movie's inputs is cut off or damaged at '{:.40}'", line_number_, section),
        "save it again from libTAS");
  }

  // Returns its length, where it has one of its own.
  std::optional<double> read_frame(std::string_view line, double time) {
    if (!line.ends_with('|')) fail(line);
    std::map<std::string, double> controls;
    std::optional<double> length;
    const std::vector<std::string_view> sections = parts_of(line.substr(1), '|');
    for (std::size_t place = 0; place + 1 < sections.size(); ++place) {
      if (sections[place].empty()) continue;
      const auto [kind, section] = kind_and_contents(place, sections[place]);
      if (kind == 'K') read_keys(section, controls);
      if (kind == 'M') read_mouse(section, controls);
      if (kind == 'C') read_pad(section, controls);
      if (kind == 'T') length = read_length(section);
      if (kind == 'E') warn_once("raw events");
      if (kind == 'F') read_run_flags(section);
    }
    for (const auto& [control, value] : held_) controls.emplace(control, 0);
    for (const auto& [control, value] : controls) log_.set(time, control, value);
    std::erase_if(controls, [](const auto& control) { return control.second == 0; });
    held_ = std::move(controls);
    return length;
  }

  static bool are_old_flags(std::string_view section) {
    return section.find_first_not_of(kIdleFlags, section.starts_with('R') ? 1 : 0) == std::string_view::npos;
  }

  [[nodiscard]] char kind_at(std::size_t place, std::string_view section) const {
    if (place == 0 && has_keyboard_) return 'K';
    if (are_old_flags(section)) return 'F';
    return std::ranges::count(section, ':') < 6 ? 'M' : 'C';
  }

  [[nodiscard]] std::pair<char, std::string_view> kind_and_contents(std::size_t place, std::string_view section) const {
    // Up to version 1.3.5 there are no letters, and the order tells.
    const char letter = section.front();
    if (letter < 'A' || letter > 'Z' || are_old_flags(section)) return {kind_at(place, section), section};
    return {letter, section.substr(std::min<std::size_t>(letter == 'C' ? 2 : 1, section.size()))};
  }

  void read_run_flags(std::string_view flags) {
    for (const char flag : flags) {
      if (kIdleFlags.find(flag) == std::string_view::npos) warn_once(flag == 'R' ? "restart flags" : "other flags");
    }
  }

  void warn_once(std::string_view what) {
    if (!warned_.insert(what).second) return;
    warnings_.push_back({{file_},
                         fmt::format("the movie's {} drive nothing, from line {} on", what, line_number_),
                         "only states of keys, the mouse and pads are read"});
  }

  [[nodiscard]] double number(std::string_view text) const {
    const std::optional<double> value = parse_number(text);
    if (!value || std::abs(*value) > limits::kMagnitude) fail(text);
    return *value;
  }

  [[nodiscard]] double read_length(std::string_view section) const {
    const std::vector<std::string_view> parts = parts_of(section, ':');
    if (parts.size() != 2 || number(parts[0]) < 1 || number(parts[1]) < 1) fail(section);
    return number(parts[1]) / number(parts[0]);
  }

  void read_keys(std::string_view section, std::map<std::string, double>& controls) const {
    for (const std::string_view digits : section.empty() ? std::vector<std::string_view>() : parts_of(section, ':')) {
      std::uint32_t keysym = 0;
      const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), keysym, 16);
      if (error != std::errc{} || end != digits.data() + digits.size()) fail(section);
      controls[keysym_name(keysym)] = 1;
    }
  }

  static void read_flags(std::string_view flags, std::initializer_list<const char*> names,
                         std::map<std::string, double>& controls) {
    for (std::size_t index = 0; const char* name : names) {
      if (flags[index++] != '.') controls[name] = 1;
    }
  }

  void read_mouse(std::string_view section, std::map<std::string, double>& controls) {
    std::vector<std::string_view> parts = parts_of(section, ':');
    if (parts.size() == 3) parts.insert(parts.begin() + 2, "A");
    if (parts.size() < 4 || parts[3].size() != 5) fail(section);
    const Vec2 given{number(parts[0]), number(parts[1])};
    const Vec2 from = parts[2] == "R" ? Vec2{} : cursor_.value_or(given);
    if (parts[2] != "R") cursor_ = given;
    // The screen's Y points down.
    controls["mouse_x"] = given.x - from.x;
    controls["mouse_y"] = from.y - given.y;
    read_flags(parts[3], {"mouse_left", "mouse_middle", "mouse_right", "mouse_back", "mouse_forward"}, controls);
    if (parts.size() > 4) controls["scroll"] = number(parts[4]);
  }

  void read_pad(std::string_view section, std::map<std::string, double>& controls) const {
    const std::vector<std::string_view> parts = parts_of(section, ':');
    if (parts.size() != 7 || parts[6].size() != 15) fail(section);
    for (std::size_t index = 0; const char* axis : {"left_stick_x", "left_stick_y", "right_stick_x", "right_stick_y",
                                                    "left_trigger", "right_trigger"}) {
      // SDL's Y points down too.
      const double value = std::clamp(number(parts[index]) / 32767, -1.0, 1.0) * (index == 1 || index == 3 ? -1 : 1);
      if (value != 0) controls[axis] = value;
      ++index;
    }
    read_flags(parts[6],
               {"south", "east", "west", "north", "select", "guide", "start", "left_stick_press", "right_stick_press",
                "left_shoulder", "right_shoulder", "dpad_up", "dpad_down", "dpad_left", "dpad_right"},
               controls);
  }

  std::string_view config_;
  const std::string& file_;
  Diagnostics& warnings_;
  bool has_keyboard_ = parse_truth(config_text(config_, "keyboard_support")).value_or(true);
  std::size_t line_number_ = 0;
  std::map<std::string, double> held_;
  std::optional<Vec2> cursor_;
  std::set<std::string_view> warned_;
  ControlLog log_;
};

}  // namespace

ControlLog parse_tas_inputs(std::string_view config, std::string_view inputs, const std::string& file,
                            Diagnostics& warnings) {
  return MovieReader(config, file, warnings).read(inputs);
}

ControlLog parse_tas_movie(std::string_view bytes, const std::string& file, Diagnostics& warnings) {
  std::map<std::string, std::string> members = unpack_movie(bytes, file);
  for (const char* name : {"config.ini", "inputs"}) {
    if (!members.contains(name))
      throw InputError({file}, fmt::format("the movie has no '{}'", name), "save it again from libTAS");
  }
  return parse_tas_inputs(text_of(std::move(members["config.ini"]), file), text_of(std::move(members["inputs"]), file),
                          file, warnings);
}

}  // namespace ghostrun
