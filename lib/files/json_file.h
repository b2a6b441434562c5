#pragma once

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <string>
#include <string_view>

#include "core/diagnostic.h"
#include "core/limits.h"

namespace ghostrun {

// Without the library's own prefix.
inline std::string reason_of(const std::exception& error) {
  const std::string_view reason = error.what();
  return fmt::format("{:.200}", reason.substr(reason.find(' ') + 1));
}

// Throws InputError, which gives the line.
template <class Json = nlohmann::json>
Json parse_json_file(std::string_view text, const std::string& file) {
  // Copying or printing a value recurses, so one that is nested without end must not get that far.
  const auto guard_depth = [&](int depth, typename Json::parse_event_t /*event*/, Json& /*value*/) {
    if (static_cast<std::size_t>(depth) <= limits::kNesting) return true;
    throw InputError({file}, fmt::format("this is nested past the limit of {}", limits::kNesting),
                     "check that it is the right file");
  };
  try {
    return Json::parse(text, guard_depth);
  } catch (const nlohmann::json::exception& error) {
    throw InputError({file}, "this JSON is cut off or damaged: " + reason_of(error),
                     "write it again, or copy the whole file");
  }
}

}  // namespace ghostrun
