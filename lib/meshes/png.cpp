#include "meshes/png.h"

#include <cstdint>
#include <memory>

// Private to this file, since Assimp may bring a copy of its own.
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#include <stb_image.h>

namespace ghostrun {

std::optional<PngShape> shape_of_png(std::string_view png) {
  int columns = 0;
  int rows = 0;
  int channels = 0;
  if (stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(png.data()), static_cast<int>(png.size()), &columns, &rows,
                            &channels) == 0)
    return std::nullopt;
  return PngShape{static_cast<std::size_t>(columns), static_cast<std::size_t>(rows), channels >= 3};
}

std::string samples_of_png(std::string_view png, bool in_colour) {
  const int channels = in_colour ? 3 : 1;
  int columns = 0;
  int rows = 0;
  const std::unique_ptr<std::uint16_t, void (*)(void*)> samples(
      stbi_load_16_from_memory(reinterpret_cast<const stbi_uc*>(png.data()), static_cast<int>(png.size()), &columns,
                               &rows, nullptr, channels),
      stbi_image_free);
  if (!samples) return {};
  return {reinterpret_cast<const char*>(samples.get()), sizeof(std::uint16_t) * columns * rows * channels};
}

}  // namespace ghostrun
