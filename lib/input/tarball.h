#pragma once

#include <map>
#include <string>
#include <string_view>

namespace ghostrun {

// The files of a libTAS movie, which is a tar in gzip, by their names without folders. Throws InputError.
std::map<std::string, std::string> unpack_movie(std::string_view bytes, const std::string& file);

}  // namespace ghostrun
