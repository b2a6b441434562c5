#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

// What stb makes of a PNG.
namespace ghostrun {

struct PngShape {
  std::size_t columns = 0;
  std::size_t rows = 0;
  bool may_have_colour = false;
};

// Nothing where it is damaged.
std::optional<PngShape> shape_of_png(std::string_view png);
// Of 16 bits each: a grey for each pixel, or else its red, green and blue. Empty where it is damaged.
std::string samples_of_png(std::string_view png, bool in_colour);

}  // namespace ghostrun
