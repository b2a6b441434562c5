#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/diagnostic.h"

namespace ghostrun {

// These throw InputError.
std::string read_bytes(const std::string& path);
// Without a byte-order mark.
std::string read_text(const std::string& path);

std::string_view without_byte_order_mark(std::string_view text);

// In lower case, with its dot.
std::string extension_of(const std::string& path);

// Lines that end in LF, CRLF or CR, without their ends.
std::vector<std::string_view> split_lines(std::string_view text);

// Where `part`, which is a view into `line`, stands in a file.
Location locate(const std::string& file, std::size_t line_number, std::string_view line, std::string_view part);

}  // namespace ghostrun
