#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <map>
#include <set>
#include <utility>

#include "core/limits.h"
#include "input/device_logs.h"

namespace ghostrun {
namespace {

constexpr std::size_t kTraceHeaderBytes = 32;
constexpr std::size_t kEventHeaderBytes = 20;
constexpr std::size_t kLargestState = 4096;

// Little-endian, as ghostrun's machines are. What lies past the end reads as zero, which is a control at rest.
template <class T>
T number_at(std::string_view bytes, std::size_t offset) {
  T value{};
  if (offset + sizeof value <= bytes.size()) std::memcpy(&value, bytes.data() + offset, sizeof value);
  return value;
}

std::string code_at(std::string_view bytes, std::size_t offset) {
  const std::string_view code = bytes.substr(std::min(offset, bytes.size()), 4);
  return {code.rbegin(), code.rend()};
}

// The byte that holds the hat and the face buttons.
std::size_t sony_buttons(std::string_view format) { return format == "D4VS" ? 4 : 6; }

// What a partial state is laid over. Zeros would be a Sony pad with both sticks in a corner and its hat pushed up.
std::string state_at_rest(std::string_view format) {
  if (format != "D4VS" && format != "DSVS") return "";
  std::string state(4, '\x80');
  state.resize(sony_buttons(format));
  return state + '\x08';
}

// One device's state, as controls.
class StateDecoder {
 public:
  explicit StateDecoder(std::string_view state) : state_(state) {}

  // Nothing for a format that isn't known.
  std::optional<std::vector<std::pair<std::string, double>>> decode(const std::string& format) {
    if (format == "KEYS") {
      for (std::size_t key = 0; key < 128; ++key) add(unity_key_name(key), bit(0, key));
    } else if (format == "MOUS") {
      add_numbers<float>(8, {"mouse_x", "mouse_y", "", "scroll"});
      add_bits(24, {"mouse_left", "mouse_right", "mouse_middle", "mouse_forward", "mouse_back"});
    } else if (format == "D4VS" || format == "DSVS") {
      add_sony(sony_buttons(format), format == "D4VS" ? 7 : 4);
    } else if (format == "XINP") {
      add_bits(0, {"dpad_up", "dpad_down", "dpad_left", "dpad_right", "start", "select", "left_stick_press",
                   "right_stick_press", "left_shoulder", "right_shoulder", "", "", "south", "east", "west", "north"});
      add_numbers<std::uint8_t>(2, {"left_trigger", "right_trigger"}, 1.0 / 255);
      add_numbers<std::int16_t>(4, {"left_stick_x", "left_stick_y", "right_stick_x", "right_stick_y"}, 2.0 / 65535,
                                1.0 / 65535);
    } else if (format == "GPAD") {
      add_bits(0, {"dpad_up", "dpad_down", "dpad_left", "dpad_right", "north", "east", "south", "west",
                   "left_stick_press", "right_stick_press", "left_shoulder", "right_shoulder", "start", "select"});
      add_numbers<float>(
          4, {"left_stick_x", "left_stick_y", "right_stick_x", "right_stick_y", "left_trigger", "right_trigger"});
    } else {
      return std::nullopt;
    }
    return std::move(controls_);
  }

 private:
  void add(const std::string& control, double value) {
    if (!control.empty()) controls_.emplace_back(control, value);
  }

  [[nodiscard]] double bit(std::size_t offset, std::size_t index) const {
    return number_at<std::uint8_t>(state_, offset + index / 8) >> index % 8 & 1U;
  }

  void add_bits(std::size_t offset, std::initializer_list<const char*> controls) {
    for (std::size_t index = 0; const char* control : controls) add(control, bit(offset, index++));
  }

  template <class T>
  void add_numbers(std::size_t offset, std::initializer_list<const char*> controls, double scale = 1,
                   double shift = 0) {
    for (const char* control : controls) {
      add(control, offset + sizeof(T) <= state_.size() ? number_at<T>(state_, offset) * scale + shift : 0);
      offset += sizeof(T);
    }
  }

  void add_sony(std::size_t buttons, std::size_t triggers) {
    add_numbers<std::uint8_t>(0, {"left_stick_x", "", "right_stick_x"}, 2.0 / 255, -1);
    add_numbers<std::uint8_t>(1, {"left_stick_y", "", "right_stick_y"}, -2.0 / 255, 1);
    add_numbers<std::uint8_t>(triggers, {"left_trigger", "right_trigger"}, 1.0 / 255);
    add_bits(buttons, {"", "", "", "", "west", "south", "east", "north", "left_shoulder", "right_shoulder", "", "",
                       "select", "start", "left_stick_press", "right_stick_press"});
    // The hat counts eighths of a turn from straight up, and 8 is its centre.
    const unsigned hat = buttons < state_.size() ? number_at<std::uint8_t>(state_, buttons) & 0xFU : 8;
    for (unsigned eighths = 0; const char* control : {"dpad_up", "dpad_right", "dpad_down", "dpad_left"}) {
      add(control, hat < 8 && (hat + 9 - eighths) % 8 <= 2 ? 1 : 0);
      eighths += 2;
    }
  }

  std::string_view state_;
  std::vector<std::pair<std::string, double>> controls_;
};

class InputTraceReader {
 public:
  InputTraceReader(std::string_view bytes, const std::string& file, Diagnostics& warnings)
      : bytes_(bytes), file_(file), warnings_(warnings) {}

  ControlLog read() {
    if (code_at(bytes_, 0) != "IEVT") fail(0, "this is not a trace of Unity's Input System");
    if (bytes_.size() < kTraceHeaderBytes) fail(bytes_.size(), "the recording is cut off in its header");
    if (number_at<std::int32_t>(bytes_, 4) != 1) fail(4, "only version 1 of this format can be read");
    const std::vector<std::string_view> events = split_events();

    const auto marker = std::ranges::find(events, "FRME", [](std::string_view event) { return code_at(event, 0); });
    const auto stamp = [](std::string_view event) { return number_at<double>(event, 8); };
    const double start = stamp(marker != events.end() ? *marker : std::ranges::min(events, {}, stamp));
    log_.is_from_input_system = true;
    for (const std::string_view event : events) take(event, std::max(stamp(event) - start, 0.0));
    return std::move(log_);
  }

 private:
  struct Device {
    std::string format;
    std::string state;
    std::map<std::string, double> controls;
  };

  [[noreturn]] void fail(std::size_t byte, const std::string& message) const {
    throw InputError({file_}, fmt::format("at byte {}: {}", byte, message), "record it again, or copy the whole file");
  }

  [[nodiscard]] std::size_t byte_of(std::string_view event) const {
    return static_cast<std::size_t>(event.data() - bytes_.data());
  }

  // Only forwards: a file that was saved over a longer one has the old one's end.
  [[nodiscard]] std::vector<std::string_view> split_events() const {
    const auto count = number_at<std::uint64_t>(bytes_, 16);
    if (count == 0) fail(16, "the recording has no events");
    std::vector<std::string_view> events;
    for (std::size_t at = kTraceHeaderBytes; events.size() < count; at += events.back().size()) {
      const std::size_t size = number_at<std::uint16_t>(bytes_, at + 4);
      if (at + std::max(size, kEventHeaderBytes) > bytes_.size())
        fail(at, fmt::format("the recording is cut off in event {} of {}", events.size() + 1, count));
      if (size < kEventHeaderBytes || !(std::abs(number_at<double>(bytes_, at + 8)) <= limits::kMagnitude))
        fail(at, "this event is damaged");
      events.push_back(bytes_.substr(at, size));
    }
    return events;
  }

  void take(std::string_view event, double time) {
    const std::string type = code_at(event, 0);
    log_.end_at(time);
    Device& device = devices_[number_at<std::uint16_t>(event, 6)];
    if (type == "STAT" || type == "DLTA") {
      const std::size_t payload = type == "STAT" ? 24 : 28;
      const std::size_t offset = type == "STAT" ? 0 : number_at<std::uint32_t>(event, 24);
      if (event.size() < payload || offset > kLargestState) fail(byte_of(event), "this event is damaged");
      device.format = code_at(event, 20);
      if (device.state.empty()) device.state = state_at_rest(device.format);
      device.state.resize(std::max(device.state.size(), offset + event.size() - payload));
      device.state.replace(offset, event.size() - payload, event.substr(payload));
    } else if (type == "DRST" || type == "DREM") {
      device.state.clear();
    } else {
      return;
    }
    report(device, event, time);
    // A movement is told once, and a later partial state must not repeat it.
    if (device.format == "MOUS" && device.state.size() >= 24) device.state.replace(8, 16, 16, '\0');
  }

  // Only this device's own changes, so that a second pad at rest doesn't undo the first.
  void report(Device& device, std::string_view event, double time) {
    const auto controls = StateDecoder(device.state).decode(device.format);
    if (!controls) {
      if (device.format.empty() || !unknown_formats_.insert(device.format).second) return;
      warnings_.push_back(
          {{file_},
           fmt::format("a device with the state format '{}' can't be read, so it drives nothing", device.format),
           "record with another device, or with GhostrunRecorder.cs"});
      return;
    }
    for (const auto& [control, value] : *controls) {
      if (!(std::abs(value) <= limits::kMagnitude)) fail(byte_of(event), "this event holds a value that is no number");
      if (std::exchange(device.controls[control], value) != value || is_relative(control))
        log_.set(time, control, value);
    }
  }

  std::string_view bytes_;
  const std::string& file_;
  Diagnostics& warnings_;
  std::map<std::uint16_t, Device> devices_;
  std::set<std::string> unknown_formats_;
  ControlLog log_;
};

}  // namespace

ControlLog parse_input_trace(std::string_view bytes, const std::string& file, Diagnostics& warnings) {
  return InputTraceReader(bytes, file, warnings).read();
}

}  // namespace ghostrun
