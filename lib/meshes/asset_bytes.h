#pragma once

#include <fmt/format.h>

#include <string>

#include "files/read_file.h"

namespace ghostrun {

// Of a mesh or a heightfield. Throws InputError, which says why where a decoder wouldn't.
inline std::string read_asset(const std::string& path) {
  std::string bytes = read_bytes(path);
  if (bytes.empty()) throw InputError({path}, fmt::format("'{}' is empty", path), "export it again");
  if (bytes.starts_with("version https://git-lfs")) {
    throw InputError({path}, fmt::format("'{}' is a Git LFS pointer, not the file itself", path), "run 'git lfs pull'");
  }
  return bytes;
}

}  // namespace ghostrun
