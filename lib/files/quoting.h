#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "platform/system.h"

// Keeps users' text from being read as anything else.
namespace ghostrun {

// A JSON string, which is also a YAML one.
std::string json_string(std::string_view text);
std::optional<std::string> parse_json_string(std::string_view quoted);
// The length of the quoted string that starts `text`, or all of it where the quote is never closed.
std::size_t quoted_length(std::string_view text);

// Letters, digits, `_` and `-`, in any script.
bool is_plain_word(std::string_view text);
std::string word_or_string(std::string_view text);

// Quoted where needed, and with an apostrophe before what a spreadsheet would run as a formula.
std::string csv_cell(std::string_view text);
std::string_view without_formula_guard(std::string_view cell);

std::string shell_word(std::string_view text, platform::Shell shell = platform::users_shell());

// With each of some characters replaced.
std::string escaped(std::string_view text, std::initializer_list<std::pair<char, std::string_view>> escapes);

// Valid UTF-8 that can't drive a terminal or a CI runner: control characters, and the marks that start a runner's
// commands, are spelled out.
std::string printable(std::string_view text);

}  // namespace ghostrun
