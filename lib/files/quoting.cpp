#include "files/quoting.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <regex>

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
  return (needs_formula_guard(text) ? "\"'" : "\"") + escaped(text, {{'"', "\"\""}}) + '"';
}

std::string_view without_formula_guard(std::string_view cell) {
  return cell.starts_with('\'') && needs_formula_guard(cell.substr(1)) ? cell.substr(1) : cell;
}

std::string shell_word(std::string_view text, platform::Shell shell) {
  const std::string_view plain_marks = shell == platform::Shell::posix ? "./=:,+@" : "./=:+\\";
  const auto is_safe = [&](char letter) {
    return is_word_character(letter) || plain_marks.find(letter) != std::string_view::npos;
  };
  if (!text.empty() && std::ranges::all_of(text, is_safe)) return std::string(text);
  if (shell == platform::Shell::posix) return '\'' + escaped(text, {{'\'', R"('\'')"}}) + '\'';
  if (shell == platform::Shell::powershell) return '\'' + escaped(text, {{'\'', "''"}}) + '\'';
  // Backslashes are doubled only before a quote. Between quotes, cmd still replaces %NAME%.
  const std::string closed = '"' + escaped(text, {{'"', R"("")"}, {'%', R"("^%")"}}) + '"';
  return std::regex_replace(closed, std::regex(R"re((\\+)")re"), R"($1$1")");
}

std::string escaped(std::string_view text, std::initializer_list<std::pair<char, std::string_view>> escapes) {
  std::string safe;
  safe.reserve(text.size());
  for (const char letter : text) {
    const auto* const escape = std::ranges::find(escapes, letter, &std::pair<char, std::string_view>::first);
    escape == escapes.end() ? safe.push_back(letter) : void(safe.append(escape->second));
  }
  return safe;
}

std::string printable(std::string_view text) {
  const std::string valid = parse_json_string(json_string(text)).value_or("");
  const std::size_t first = valid.find_first_not_of(' ');
  std::string shown;
  for (std::size_t at = 0; at < valid.size(); ++at) {
    const std::string_view rest = std::string_view(valid).substr(at);
    const auto code = static_cast<unsigned char>(rest.front());
    if (code == 0xC2 && static_cast<unsigned char>(rest[1]) < 0xA0) {
      shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(valid[++at]));
    } else if (rest.starts_with("\uFFFE") || rest.starts_with("\uFFFF")) {
      shown += "\uFFFD";  // XML allows neither.
      at += 2;
    } else if (code < 0x20 || code == 0x7f || rest.starts_with("##[") || (at == first && rest.starts_with("::"))) {
      shown += fmt::format("\\x{:02x}", code);
    } else {
      shown += rest.front();
    }
  }
  return shown;
}

}  // namespace ghostrun
