#include "files/read_file.h"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>

#include "core/digest.h"
#include "core/text.h"
#include "files/paths.h"
#include "platform/encoding.h"
#include "platform/system.h"

namespace ghostrun {
namespace {

[[noreturn]] void fail_to_read(const std::string& path) {
  const std::string reason = std::generic_category().message(errno);
  throw InputError({path}, fmt::format("cannot read '{}': {}", path, reason),
                   help_for_missing(path, "check the path and its permissions"));
}

void limit_file_size(const std::string& path, std::uintmax_t size, std::size_t most) {
  if (size <= most) return;
  throw InputError({path}, fmt::format("the file is larger than the limit of {} MiB", most >> 20U),
                   "check that this is the file you meant");
}

}  // namespace

std::string read_bytes(const std::string& path, std::size_t most) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(platform::open_to_read(path), std::fclose);
  if (!file) fail_to_read(path);
  std::string bytes;
  // A pipe has no size, and is measured as it comes.
  std::error_code has_no_size;
  if (const std::uintmax_t size = std::filesystem::file_size(path, has_no_size); !has_no_size) {
    limit_file_size(path, size, most);
    bytes.reserve(size);
  }
  std::array<char, 65536> block;
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
    limit_file_size(path, bytes.size() + count, most);
    bytes.append(block.data(), count);
  }
  if (std::ferror(file.get()) != 0) fail_to_read(path);
  return bytes;
}

std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  return text.starts_with(kByteOrderMark) ? text.substr(kByteOrderMark.size()) : text;
}

std::string text_of(std::string bytes, const std::string& file) {
  using std::string_view_literals::operator""sv;
  for (const auto& [mark, encoding] : {std::pair{"\xFF\xFE\0\0"sv, "UTF-32LE"},
                                       {"\0\0\xFE\xFF"sv, "UTF-32BE"},
                                       {"\xFF\xFE"sv, "UTF-16LE"},
                                       {"\xFE\xFF"sv, "UTF-16BE"}}) {
    if (!bytes.starts_with(mark)) continue;
    if (std::optional<std::string> text = platform::to_utf8(std::string_view(bytes).substr(mark.size()), encoding))
      return std::move(*text);
    throw InputError({file}, fmt::format("the file starts as {} text, but is cut off or damaged", encoding),
                     "copy the whole file, or save it again as UTF-8");
  }
  bytes.erase(0, bytes.size() - without_byte_order_mark(bytes).size());
  return bytes;
}

std::string read_text(const std::string& path, std::size_t most) { return text_of(read_bytes(path, most), path); }

std::string extension_of(const std::filesystem::path& path) { return lower_case(path.extension().generic_string()); }

std::vector<std::string_view> split_lines(std::string_view text, const std::string& file) {
  std::vector<std::string_view> lines;
  std::size_t start = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '\n' && text[at] != '\r') continue;
    if (lines.size() == limits::kLines) {
      throw InputError({file}, fmt::format("the file passes the limit of {} lines", limits::kLines),
                       "check that this is the file you meant");
    }
    lines.push_back(text.substr(start, at - start));
    if (text.substr(at, 2) == "\r\n") ++at;
    start = at + 1;
  }
  if (start < text.size()) lines.push_back(text.substr(start));
  return lines;
}

std::string digest_of_lines(std::string_view text) {
  Digest contents;
  for (const std::string_view line : split_lines(text)) contents.add(line);
  return contents.text();
}

Location locate(const std::string& file, std::size_t line_number, std::string_view line, std::string_view part) {
  const std::string_view before = line.substr(0, static_cast<std::size_t>(part.data() - line.data()));
  // A generated file may be one line, and each of its many locations would hold a copy.
  constexpr std::size_t kLongestKept = 4096;
  return {file, line_number, count_characters(before) + 1, count_characters(part),
          std::string(before.size() < kLongestKept ? line.substr(0, 2 * kLongestKept) : "")};
}

}  // namespace ghostrun
