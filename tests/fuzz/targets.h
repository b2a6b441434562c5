#pragma once

#include <string>
#include <string_view>

namespace ghostrun::fuzz {

// Reads one input and uses the result as a command would. It may throw InputError and nothing else, and aborts on a
// wrong result. The files that an input can name are in the working folder.
using FuzzTarget = void (*)(const std::string& input);

// Null for an unknown name.
FuzzTarget find_target(std::string_view name);

}  // namespace ghostrun::fuzz
