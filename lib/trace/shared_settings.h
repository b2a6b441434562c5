#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "trace/trace.h"

// Goldens of one large level would each repeat it. So its settings lie in files of their own, which are named by their
// digests and which all those goldens share. docs/outputs.md describes them.
namespace ghostrun {

inline constexpr const char* kSharedFolder = "_shared";
// The path of a setting that stands for a file of them. Its value is the file's name.
inline constexpr std::string_view kSharedSetting = "shared";

// Texts, by name.
using SharedFiles = std::map<std::string, std::string>;

// Moves what is worth sharing to `files`.
std::vector<Setting> share_settings(std::span<const Setting> settings, SharedFiles& files);

// Puts back what the trace at `path` shares. A file is looked for in `_shared` beside that, and then in each folder
// above. One that isn't found whole is named in `lost_settings`.
void gather_settings(Trace& trace, const std::string& path);

// The files that a trace names. Throws InputError.
std::set<std::string> shared_names_in(const std::filesystem::path& trace);

}  // namespace ghostrun
