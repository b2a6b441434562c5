#include "platform/encoding.h"
#include "platform/windows_api.h"

namespace ghostrun::platform {
namespace {

std::optional<std::string> from_utf16(std::wstring_view units, DWORD flags) {
  // A unit becomes three bytes at most.
  std::string text(units.size() * 3, '\0');
  text.resize(
      static_cast<std::size_t>(WideCharToMultiByte(CP_UTF8, flags, units.data(), static_cast<int>(units.size()),
                                                   text.data(), static_cast<int>(text.size()), nullptr, nullptr)));
  return text.empty() == units.empty() ? std::optional(std::move(text)) : std::nullopt;
}

}  // namespace

std::wstring widened(std::string_view text) {
  std::wstring units(text.size(), L'\0');
  const auto size = static_cast<int>(text.size());
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): its size goes with it.
  units.resize(static_cast<std::size_t>(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, units.data(), size)));
  return units;
}

std::string narrowed(std::wstring_view text) { return from_utf16(text, 0).value_or(""); }

// Windows itself converts only from UTF-16LE.
std::optional<std::string> to_utf8(std::string_view bytes, const char* encoding) {
  const std::size_t width = std::string_view(encoding).starts_with("UTF-32") ? 4 : 2;
  const bool is_big_endian = std::string_view(encoding).ends_with("BE");
  if (bytes.size() % width != 0) return std::nullopt;
  std::wstring units;
  for (; !bytes.empty(); bytes.remove_prefix(width)) {
    char32_t code = 0;
    for (std::size_t at = 0; at < width; ++at)
      code = code << 8U | static_cast<unsigned char>(bytes[is_big_endian ? at : width - 1 - at]);
    if (code > 0x10FFFF) return std::nullopt;
    if (code > 0xFFFF) units += static_cast<wchar_t>(0xD7C0 + (code >> 10U));
    units += static_cast<wchar_t>(code > 0xFFFF ? 0xDC00 + code % 0x400 : code);
  }
  return from_utf16(units, WC_ERR_INVALID_CHARS);
}

}  // namespace ghostrun::platform
