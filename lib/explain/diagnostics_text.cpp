#include "explain/diagnostics_text.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.h"
#include "files/quoting.h"

namespace ghostrun {
namespace {

// Of a long line, only this many characters are shown, from a little before the mistake.
constexpr std::size_t kWindow = 140;
constexpr std::size_t kLead = 60;

std::string excerpt(const Location& where, Style style) {
  const std::size_t column = where.column - 1;
  const std::size_t first = column + kLead > kWindow ? column - kLead : 0;
  std::string shown = first > 0 ? "..." : "";
  const std::size_t indent = shown.size() + column - first;

  std::size_t characters = 0;
  for (const char byte : where.source_line) {
    if (starts_character(byte)) ++characters;
    if (characters > first + kWindow) {
      shown += "...";
      break;
    }
    // A blank for each control character keeps the marks under the right text.
    if (characters > first) shown += static_cast<unsigned char>(byte) < 0x20 ? ' ' : byte;
  }
  const std::string marks(std::clamp<std::size_t>(where.width, 1, first + kWindow - column), '^');
  const std::string number = fmt::format("{:5}", where.line);
  return fmt::format("{} | {}\n{:{}} | {}{}\n", number, shown, "", number.size(), std::string(indent, ' '),
                     style.bad(marks));
}

std::string text_of(const Diagnostics& diagnostics, const std::string& severity, Style style) {
  std::string text;
  for (const auto& [where, message, help] : diagnostics) {
    const std::string place = where.file.empty() ? "ghostrun" : location_text(where);
    text += fmt::format("{} {} {}\n", style.strong(place + ':'), severity, printable(message));
    if (!where.source_line.empty()) text += excerpt(where, style);
    text += fmt::format("help: {}\n", printable(help));
  }
  return text;
}

}  // namespace

std::string errors_text(const Diagnostics& errors, Style style) { return text_of(errors, style.bad("error:"), style); }

std::string warnings_text(const Diagnostics& warnings, Style style) {
  return text_of(warnings, style.notable("warning:"), style);
}

std::string location_text(const Location& where) {
  return printable(where.line == 0 ? where.file : fmt::format("{}:{}:{}", where.file, where.line, where.column));
}

}  // namespace ghostrun
