#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace ghostrun {

// The places in each list of the items that stayed, in order. Where no item is repeated, no longer such row exists.
std::vector<std::pair<std::size_t, std::size_t>> common_items(std::span<const std::string> before,
                                                              std::span<const std::string> after);

}  // namespace ghostrun
