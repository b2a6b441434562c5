#pragma once

#include <map>
#include <string>
#include <string_view>

#include "unity/objects.h"

namespace ghostrun {

struct ImportedScene {
  std::string scenario;                      // YAML.
  std::map<std::string, std::string> files;  // That it names, by their paths from it.
  std::string summary;                       // What was taken, assumed and skipped.
};

// `text` is the scene at `path`, and `root` may be empty. The result depends on the project's contents alone. Throws
// InputError.
ImportedScene import_unity_scene(std::string_view text, const std::string& path, const std::string& root);

}  // namespace ghostrun
