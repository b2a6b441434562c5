#pragma once

#include <string>
#include <string_view>

#include "trace/trace.h"

// The golden format. docs/outputs.md describes it.
namespace ghostrun {

// Throws InputError, which names `file`, where it would be too large to read back.
std::string trace_text(const Trace& trace, const std::string& file = {});
// With these settings in place of its own.
std::string trace_text(const Trace& trace, std::span<const Setting> settings, const std::string& file);
// The event's name and fields, such as `enter collider=goal`.
std::string event_text(const TraceEvent& event);

// Throws InputError, which names `file`.
Trace parse_trace(std::string_view text, const std::string& file);
// With the settings that it shares.
Trace read_trace(const std::string& path);

}  // namespace ghostrun
