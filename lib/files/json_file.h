#pragma once

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <string>
#include <string_view>

#include "core/diagnostic.h"
#include "core/limits.h"
#include "files/quoting.h"

namespace ghostrun {

// Without the library's own prefix.
inline std::string reason_of(const std::exception& error) {
  const std::string_view reason = error.what();
  return fmt::format("{:.200}", reason.substr(reason.find(' ') + 1));
}

// Copying or printing a value recurses. The parser's own callback would do, but is quadratic in a list of objects.
inline void limit_json_depth(std::string_view text, const std::string& file) {
  std::size_t depth = 0;
  for (std::size_t at = 0; at < text.size(); at += text[at] == '"' ? quoted_length(text.substr(at)) : 1) {
    if ((text[at] == ']' || text[at] == '}') && depth > 0) --depth;
    if ((text[at] != '[' && text[at] != '{') || ++depth <= limits::kNesting) continue;
    throw InputError({file}, fmt::format("this is nested past the limit of {}", limits::kNesting),
                     "check that it is the right file");
  }
}

// Throws InputError, which gives the line.
template <class Json = nlohmann::json>
Json parse_json_file(std::string_view text, const std::string& file) {
  limit_json_depth(text, file);
  try {
    return Json::parse(text);
  } catch (const nlohmann::json::exception& error) {
    throw InputError({file}, "this JSON is cut off or damaged: " + reason_of(error),
                     "write it again, or copy the whole file");
  }
}

}  // namespace ghostrun
