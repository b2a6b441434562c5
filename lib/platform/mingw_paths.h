#pragma once

// The build puts this before every source under MinGW's GCC 12.2 or earlier. Its std::filesystem gives text as UTF-8,
// but takes it as Latin-1 (GCC bug 95048).
#include <filesystem>

template <>
inline auto std::filesystem::path::_S_convert(const char* first, const char* last) {
  return std::filesystem::__detail::__wstr_from_utf8(std::string_view(first, last));
}
