#pragma once

#include <string>
#include <string_view>

#include "trace/trace.h"

// The golden format. docs/outputs.md describes it.
namespace ghostrun {

std::string trace_text(const Trace& trace);
// The event's name and fields, such as `enter collider=goal`.
std::string event_text(const TraceEvent& event);

// Throws InputError, which names `file`.
Trace parse_trace(std::string_view text, const std::string& file);
Trace read_trace(const std::string& path);

}  // namespace ghostrun
