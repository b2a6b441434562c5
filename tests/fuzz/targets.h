#pragma once

#include <string>
#include <string_view>

#include "trace/trace.h"

namespace ghostrun::fuzz {

// Reads one input and uses the result as a command would. It may throw InputError and nothing else, and aborts on a
// wrong result. The files that an input can name are in the working folder.
using FuzzTarget = void (*)(const std::string& input);

// Null for an unknown name.
FuzzTarget find_target(std::string_view name);

void simplify_gltf(const std::string& input);
void cut_up_polygon(const std::string& input);
void read_heights(const std::string& input);
void read_suite_record(const std::string& input);
void read_shared_settings(const std::string& input);
void parse_look_alike(const std::string& input);
void import_scripted_scene(const std::string& input);
void import_with_project_file(const std::string& input);

// Aborts, unless it holds.
void demand(bool holds, std::string_view what);
bool may_name_other_folders(const std::string& input);
// As `diff` does.
void tell_apart(const Trace& expected, const Trace& actual);

}  // namespace ghostrun::fuzz
