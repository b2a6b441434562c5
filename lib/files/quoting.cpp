#include "files/quoting.h"

#include <csv.h>
#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

namespace ghostrun {
namespace {

bool is_word_character(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9') ||
         letter == '_' || letter == '-' || static_cast<unsigned char>(letter) >= 0x80;
}

// An apostrophe is guarded too, so that taking one off is never ambiguous.
bool needs_formula_guard(std::string_view text) { return text.find_first_of("=+-@\t\r'") == 0; }

}  // namespace

std::string json_string(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::optional<std::string> parse_json_string(std::string_view quoted) {
  const nlohmann::json parsed = nlohmann::json::parse(quoted, nullptr, false);
  return parsed.is_string() ? std::optional(parsed.get<std::string>()) : std::nullopt;
}

std::size_t quoted_length(std::string_view text) {
  for (std::size_t at = 1; at < text.size(); at += text[at] == '\\' ? 2 : 1) {
    if (text[at] == '"') return at + 1;
  }
  return text.size();
}

bool is_plain_word(std::string_view text) {
  return !text.empty() && text.front() != '-' && std::ranges::all_of(text, is_word_character);
}

std::string word_or_string(std::string_view text) {
  return is_plain_word(text) ? std::string(text) : json_string(text);
}

std::string csv_cell(std::string_view text) {
  if (is_plain_word(text)) return std::string(text);
  const std::string guarded = (needs_formula_guard(text) ? "'" : "") + std::string(text);
  std::string cell(2 * guarded.size() + 2, '\0');
  cell.resize(csv_write(cell.data(), cell.size(), guarded.data(), guarded.size()));
  return cell;
}

std::string_view without_formula_guard(std::string_view cell) {
  return cell.starts_with('\'') && needs_formula_guard(cell.substr(1)) ? cell.substr(1) : cell;
}

std::string shell_word(std::string_view text) {
  const auto is_safe = [](char letter) {
    return is_word_character(letter) || std::string_view("./=:,+@").find(letter) != std::string_view::npos;
  };
  if (!text.empty() && std::ranges::all_of(text, is_safe)) return std::string(text);
  std::string quoted = "'";
  for (const char letter : text) quoted += letter == '\'' ? "'\\''" : std::string(1, letter);
  return quoted + "'";
}

std::string printable(std::string_view text) {
  std::string shown;
  for (const char letter : text) {
    const auto code = static_cast<unsigned char>(letter);
    shown += code < 0x20 || code == 0x7f ? fmt::format("\\x{:02x}", code) : std::string(1, letter);
  }
  return shown;
}

}  // namespace ghostrun
