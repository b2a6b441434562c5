#include <fmt/format.h>

#include "core/limits.h"
#include "files/json_file.h"
#include "input/device_logs.h"

namespace ghostrun {

ControlLog parse_input_vcr(std::string_view text, const std::string& file) {
  // `Mouse X` is recorded as the Input Manager's axis, which is a tenth of the pixels.
  constexpr double kPixelsAUnit = 10;
  const nlohmann::json recording = parse_json_file(text, file);
  const auto refuse = [&](const std::string& reason) {
    throw InputError({file}, reason, "give a recording of InputVCR; JSON Lines goes in a .jsonl file");
  };
  if (!recording.contains("frames") || !recording["frames"].is_array() || recording["frames"].empty())
    refuse("this has no 'frames'");
  if (recording.contains("_schemaVersion") && recording["_schemaVersion"] != 1)
    refuse("only version 1 of this format can be read");

  ControlLog log;
  for (std::size_t index = 0; const nlohmann::json& frame : recording["frames"]) {
    try {
      const double time = frame.at("time").get<double>();
      if (time < log.end() || time > limits::kMagnitude)
        refuse(fmt::format("frame {} is earlier than the one before it, or its time is damaged", index));
      log.end_at(time);
      for (const nlohmann::json& state : frame.at("inputManagerStates")) {
        const std::string control = control_name(state.at("inputId").get<std::string>());
        const double axis = state.value("axisValue", 0.0);
        const bool is_smoothed = control == "horizontal" || control == "vertical" || is_relative(control);
        if (std::abs(axis) > limits::kMagnitude) refuse(fmt::format("frame {} has a damaged axis", index));
        log.set(time, control,
                axis == 0 && !is_smoothed && state.value("buttonState", false)
                    ? 1
                    : axis * (is_relative(control) ? kPixelsAUnit : 1));
      }
    } catch (const nlohmann::json::exception& error) {
      refuse(fmt::format("frame {} is damaged: {}", index, reason_of(error)));
    }
    ++index;
  }
  return log;
}

}  // namespace ghostrun
