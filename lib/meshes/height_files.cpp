#include <fmt/format.h>
#include <zlib.h>

#include <filesystem>

#include "core/digest.h"
#include "meshes/asset_bytes.h"
#include "meshes/png.h"
#include "meshes/surface_files.h"
#include "platform/isolation.h"
#include "world/surface.h"

namespace ghostrun {
namespace {

[[noreturn]] void refuse_samples(const std::string& path) {
  throw InputError({path},
                   fmt::format("the heightfield '{}' passes the limit of {} samples", path, limits::kHeightSamples),
                   "export it at 8193 by 8193 or less");
}

[[noreturn]] void refuse_png(const std::string& path) {
  throw InputError({path}, fmt::format("cannot read '{}' as a PNG: it is damaged, or far too large", path),
                   "export it again as 16-bit grey, at 8193 by 8193 or less");
}

// stb reads past the checksums, so a flipped bit would be a hill. A chunk is a length, a name, its data and a CRC.
bool has_sound_chunks(std::string_view png) {
  constexpr std::size_t kSignature = 8;
  constexpr std::size_t kFrame = 12;
  const auto number_at = [&](std::size_t at) {
    std::size_t number = 0;
    for (const char byte : png.substr(at, 4)) number = number << 8U | static_cast<std::uint8_t>(byte);
    return number;
  };
  for (std::size_t at = kSignature; at + kFrame <= png.size(); at += kFrame + number_at(at)) {
    const std::string_view chunk = png.substr(at + 4, number_at(at) + 4);
    if (at + kFrame + number_at(at) > png.size()) return false;
    if (chunk.starts_with("IEND")) return true;
    // A name in lower case marks a chunk that doesn't affect the samples.
    const uLong sum = crc32_z(0, reinterpret_cast<const Bytef*>(chunk.data()), chunk.size());
    if (chunk.front() < 'a' && sum != number_at(at + 4 + chunk.size())) return false;
  }
  return false;
}

struct Grid {
  std::vector<std::uint16_t> samples;
  std::size_t columns = 0;
};

// Heights are packed into colours in many ways, and a brightness would be right for none of them.
std::string grey_of(std::string_view rgb, std::size_t columns, const std::string& path) {
  std::string grey;
  for (std::size_t pixel = 0; !rgb.empty(); ++pixel, rgb.remove_prefix(6)) {
    const std::string_view red = rgb.substr(0, 2);
    if (red != rgb.substr(2, 2) || red != rgb.substr(4, 2)) {
      throw InputError(
          {path},
          fmt::format("the heightfield '{}' is in colour, first in column {} of row {}", path, pixel % columns + 1,
                      pixel / columns + 1),
          "export it as 16-bit grey; heights that are packed into red, green and blue must be unpacked first");
    }
    grey += red;
  }
  return grey;
}

Grid read_png(const std::string& path) {
  const std::string bytes = read_asset(path);
  const std::optional<PngShape> shape = shape_of_png(bytes);
  if (!shape) refuse_png(path);
  const std::size_t count = shape->columns * shape->rows;
  if (count > limits::kHeightSamples) refuse_samples(path);
  if (!has_sound_chunks(bytes)) refuse_png(path);
  const std::optional<std::string> samples = platform::decode_in_isolation(decode_heights, path, bytes);
  if (!samples || samples->empty()) refuse_png(path);
  Grid grid{std::vector<std::uint16_t>(count), shape->columns};
  samples->copy(reinterpret_cast<char*>(grid.samples.data()), 2 * count);
  return grid;
}

Grid read_raw(const std::string& path) {
  std::error_code unreadable;
  if (std::filesystem::file_size(path, unreadable) > 2 * limits::kHeightSamples && !unreadable) refuse_samples(path);
  const std::string bytes = read_asset(path);
  Grid grid{.columns = static_cast<std::size_t>(std::sqrt(static_cast<double>(bytes.size()) / 2))};
  if (grid.columns * grid.columns * 2 != bytes.size()) {
    throw InputError({path}, fmt::format("'{}' has {} bytes, which is no square of 16-bit samples", path, bytes.size()),
                     "export it with a depth of 16 bits and Windows byte order");
  }
  for (std::size_t at = 0; at < bytes.size(); at += 2) {
    grid.samples.push_back(static_cast<std::uint8_t>(bytes[at]) + 256 * static_cast<std::uint8_t>(bytes[at + 1]));
  }
  return grid;
}

}  // namespace

std::string decode_heights(const std::string& path, std::string_view png, const platform::Allowance& allow) {
  const PngShape shape = shape_of_png(png).value_or(PngShape{});
  allow(png.size() + shape.columns * shape.rows / 4);
  return shape.may_have_colour ? grey_of(samples_of_png(png, true), shape.columns, path) : samples_of_png(png, false);
}

SurfaceFile read_heightfield(const std::string& path) {
  const Grid grid = extension_of(path) == ".png" ? read_png(path) : read_raw(path);
  if (grid.columns < 2 || grid.samples.size() < 2 * grid.columns) {
    throw InputError({path}, fmt::format("the heightfield '{}' is smaller than 2 by 2", path), "export it again");
  }
  Digest contents;
  contents.add(std::uint64_t{grid.columns});
  std::vector<double> heights;
  for (const std::uint16_t sample : grid.samples) {
    heights.push_back(sample / 65535.0);
    contents.add(heights.back());
  }
  return {{path, contents.text()}, make_heightfield(std::move(heights), grid.columns)};
}

}  // namespace ghostrun
