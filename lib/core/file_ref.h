#pragma once

#include <string>

namespace ghostrun {

// A file that a scenario names, already resolved against the file that named it.
struct FileRef {
  std::string path;
  // A digest of what was read from it. A golden records this, because a path depends on the machine.
  std::string contents;
};

}  // namespace ghostrun
