#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "core/diagnostic.h"
#include "core/limits.h"

namespace ghostrun {

// These throw InputError.
std::string read_bytes(const std::string& path, std::size_t most = limits::kFileBytes);
std::string read_text(const std::string& path, std::size_t most = limits::kFileBytes);
// As UTF-8 with no byte-order mark, from the encoding that the mark names. Bytes with no mark are left as they are.
std::string text_of(std::string bytes, const std::string& file);

// Of UTF-8.
std::string_view without_byte_order_mark(std::string_view text);

// In lower case, with its dot.
std::string extension_of(const std::filesystem::path& path);

// Lines that end in LF, CRLF or CR, without their ends. Throws InputError, at `file`, where there are too many.
std::vector<std::string_view> split_lines(std::string_view text, const std::string& file = {});

// The same however its lines end.
std::string digest_of_lines(std::string_view text);

// Where `part`, which is a view into `line`, stands in a file. Of a very long line, only the start is kept.
Location locate(const std::string& file, std::size_t line_number, std::string_view line, std::string_view part);

}  // namespace ghostrun
