#include "files/checkout.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "files/read_file.h"

namespace ghostrun {
namespace {

// Where the first line starts that is seven or more of `mark`, and then nothing or a label.
std::size_t find_marker(std::string_view text, char mark) {
  const std::string marker(7, mark);
  for (std::size_t at = text.find(marker); at != std::string_view::npos;) {
    const std::size_t end = std::min(text.find_first_not_of(mark, at), text.size());
    const bool ends_well = end == text.size() || text[end] == ' ' || text[end] == '\r' || text[end] == '\n';
    if ((at == 0 || text[at - 1] == '\n') && ends_well) return at;
    at = text.find(marker, end);
  }
  return std::string_view::npos;
}

}  // namespace

void refuse_unfinished_checkout(std::string_view text, const std::string& file, std::string_view conflict_help) {
  if (text.starts_with("version https://git-lfs"))
    throw InputError({file}, fmt::format("'{}' is a Git LFS pointer, not the file itself", file), "run 'git lfs pull'");

  // A row of `=` is not looked for, since that also underlines titles. Git puts no markers in a binary file.
  const std::size_t at = std::min(find_marker(text, '<'), find_marker(text, '>'));
  if (at == std::string_view::npos || text.find('\0') != std::string_view::npos) return;
  const std::string_view line = text.substr(at, text.find_first_of("\r\n", at) - at);
  const auto number = static_cast<std::size_t>(std::ranges::count(text.substr(0, at), '\n')) + 1;
  throw InputError(locate(file, number, line, line), fmt::format("'{}' has the conflict markers of a merge", file),
                   std::string(conflict_help));
}

void refuse_unfinished_file(const std::string& path) {
  std::error_code unreadable;
  if (!std::filesystem::is_regular_file(path, unreadable)) return;
  std::string bytes;
  try {
    bytes = read_bytes(path);
  } catch (const InputError&) {
    return;
  }
  refuse_unfinished_checkout(bytes, path);
}

}  // namespace ghostrun
