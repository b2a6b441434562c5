#pragma once

#include <string>
#include <string_view>

namespace ghostrun {

// As a shell matches, except that `*` also matches `/`.
bool matches_glob(std::string_view pattern, const std::string& text);

// For a path at which there is nothing. Where only Windows or macOS would find something there, it says so. Otherwise
// it is `usual`.
std::string help_for_missing(const std::string& path, std::string usual);

}  // namespace ghostrun
