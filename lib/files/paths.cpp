#include "files/paths.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <regex>
#include <set>

#include "core/text.h"

namespace ghostrun {
namespace {

namespace fs = std::filesystem;

// Empty where there is nothing in any case.
fs::path in_its_own_case(const fs::path& path) {
  fs::path found;
  for (const fs::path& part : path) {
    std::error_code unreadable;
    std::set<fs::path> names;
    if (fs::exists(found / part, unreadable)) {
      names.insert(part);
    } else {
      for (const fs::directory_entry& entry : fs::directory_iterator(found / ".", unreadable)) {
        if (lower_case(entry.path().filename().generic_string()) == lower_case(part.generic_string()))
          names.insert(entry.path().filename());
      }
    }
    if (names.empty()) return {};
    found /= *names.begin();
  }
  return found;
}

}  // namespace

bool matches_glob(std::string_view pattern, const std::string& text) {
  // A set in brackets, or one character, which may be escaped.
  static const std::regex token(R"(\[([!^]?)(\]?(?:\[:\w+:\]|[^\]])*)\]|\\?([^]))");
  std::string expression;
  for (std::cregex_iterator next(pattern.data(), pattern.data() + pattern.size(), token), end; next != end; ++next) {
    const std::cmatch& found = *next;
    if (found[2].matched) {
      expression += fmt::format("[{}{}{}]", found.length(1) > 0 ? "^" : "", found.str(2).starts_with(']') ? "\\" : "",
                                found.str(2));
    } else if (found[0] == "*" || found[0] == "?") {
      expression += found[0] == "*" ? ".*" : ".";
    } else {
      expression += (found.str(3).find_first_of(R"(^$\.*+?()[]{}|)") == 0 ? "\\" : "") + found.str(3);
    }
  }
  try {
    return std::regex_match(text, std::regex(expression));
  } catch (const std::regex_error&) {
    return false;  // Such as a range that runs backwards.
  }
}

std::string help_for_missing(const std::string& path, std::string usual) {
  std::string slashed = path;
  std::ranges::replace(slashed, '\\', '/');
  if (!fs::path(path).has_root_name() && std::regex_search(slashed, std::regex("(^|/)[A-Za-z]:/")))
    return "that names a drive of Windows: write a path relative to the file that names it";
  if (const std::string found = in_its_own_case(slashed).generic_string();
      !found.empty() && found != fs::path(path).generic_string())
    return fmt::format(
        "write '{}': on this system, {}", found,
        found == slashed ? "a backslash is part of a name" : "upper and lower case are different letters");
  return usual;
}

}  // namespace ghostrun
