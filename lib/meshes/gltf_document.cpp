#include "meshes/gltf_document.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <limits>

#include "files/json_file.h"
#include "meshes/asset_bytes.h"

namespace ghostrun {
namespace {

// A GLB has a header of 12 bytes, and then chunks: each a size, a name and its data.
constexpr std::size_t kGlbHeader = 12;
constexpr std::size_t kChunkHeader = 8;

std::string_view bytes_from(std::string_view bytes, std::size_t at) { return bytes.substr(std::min(at, bytes.size())); }

template <class T>
T stored_at(std::string_view bytes, std::size_t at) {
  T value{};
  bytes_from(bytes, at).copy(reinterpret_cast<char*>(&value), sizeof value);
  return value;
}

std::string_view chunk_data(std::string_view chunk) {
  return bytes_from(chunk, kChunkHeader).substr(0, stored_at<std::uint32_t>(chunk, 0));
}

std::string stored_size(std::size_t size) {
  const auto bytes = std::bit_cast<std::array<char, 4>>(static_cast<std::uint32_t>(size));
  return {bytes.begin(), bytes.end()};
}

std::string from_base64(std::string_view text) {
  constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string bytes;
  std::size_t held = 0;
  unsigned bits = 0;
  for (const char letter : text.substr(0, text.find_first_not_of(kDigits))) {
    held = held << 6U | kDigits.find(letter);
    bits += 6;
    if (bits >= 8) bytes.push_back(static_cast<char>(held >> (bits -= 8)));
  }
  return bytes;
}

struct ComponentType {
  std::size_t bytes = 0;
  double (*read)(std::string_view, std::size_t, bool is_normalized) = nullptr;
};

template <class T>
constexpr ComponentType component_type() {
  return {sizeof(T), [](std::string_view bytes, std::size_t at, bool is_normalized) {
            const auto value = static_cast<double>(stored_at<T>(bytes, at));
            return is_normalized && std::is_integral_v<T> ? std::max(value / std::numeric_limits<T>::max(), -1.0)
                                                          : value;
          }};
}

// A size or an offset. One that is negative, or no whole number, comes out too large for any buffer.
std::size_t size_in(const nlohmann::json& object, const char* key) {
  if (!object.contains(key)) return 0;
  const double size = object.at(key).get<double>();
  return size >= 0 && size <= limits::kFileBytes && size == std::floor(size) ? static_cast<std::size_t>(size)
                                                                             : limits::kFileBytes + 1;
}

}  // namespace

GltfDocument::GltfDocument(std::string path, std::string_view bytes, const platform::Allowance& allow)
    : text(bytes), path_(std::move(path)), is_binary_(extension_of(path_) == ".glb"), allow_(allow) {
  if (is_binary_) {
    text = chunk_data(bytes_from(bytes, kGlbHeader));
    later_chunks_ = bytes_from(bytes, kGlbHeader + kChunkHeader + (text.size() + 3) / 4 * 4);
  }
  json = nlohmann::json::parse(text, nullptr, false);
}

void GltfDocument::refuse(std::string_view fault) const {
  throw InputError({path_}, fmt::format("cannot read the mesh '{}': {}", path_, fault),
                   "it may be cut off or damaged: export it again, and keep any .bin file beside it");
}

std::string GltfDocument::beside(const std::string& uri) const {
  return (std::filesystem::path(path_).parent_path() / uri).generic_string();
}

std::vector<std::string> GltfDocument::buffer_files() const {
  std::vector<std::string> files;
  if (!json.contains("buffers")) return files;
  for (const nlohmann::json& one : json.at("buffers")) {
    if (!one.contains("uri") || !one.at("uri").is_string()) continue;
    const auto& uri = one.at("uri").get_ref<const std::string&>();
    if (!uri.starts_with("data:")) files.push_back(beside(uri));
  }
  return files;
}

std::string_view GltfDocument::buffer(std::size_t index) {
  if (const auto known = buffers_.find(index); known != buffers_.end()) return known->second;
  const nlohmann::json& described = json.at("buffers").at(index);
  if (!described.contains("uri")) return index == 0 ? chunk_data(later_chunks_) : "";
  const auto& uri = described.at("uri").get_ref<const std::string&>();
  if (uri.starts_with("data:")) return buffers_[index] = from_base64(bytes_from(uri, uri.find(',') + 1));
  // Opening a pipe or a device could wait for ever.
  std::error_code unreadable;
  if (!std::filesystem::is_regular_file(beside(uri), unreadable))
    refuse(fmt::format("its buffer '{}' is missing", uri));
  buffers_[index] = read_asset(beside(uri));
  allow_(buffers_[index].size());
  return buffers_[index];
}

// `place` has the buffer view and an offset into it, and `format` the type of the components.
std::vector<double> GltfDocument::stored_numbers(const nlohmann::json& place, const nlohmann::json& format,
                                                 std::size_t count, std::size_t width) {
  static const std::map<std::size_t, ComponentType> types{
      {5120, component_type<std::int8_t>()},   {5121, component_type<std::uint8_t>()},
      {5122, component_type<std::int16_t>()},  {5123, component_type<std::uint16_t>()},
      {5125, component_type<std::uint32_t>()}, {5126, component_type<float>()}};
  const auto known = types.find(size_in(format, "componentType"));
  if (known == types.end()) refuse("an accessor has an unknown type of component");
  const ComponentType type = known->second;

  const nlohmann::json& view = json.at("bufferViews").at(size_in(place, "bufferView"));
  const std::string_view viewed =
      bytes_from(buffer(size_in(view, "buffer")), size_in(view, "byteOffset")).substr(0, size_in(view, "byteLength"));
  const std::string_view bytes = bytes_from(viewed, size_in(place, "byteOffset"));
  const std::size_t stride = std::max(size_in(view, "byteStride"), width * type.bytes);
  if (count > 0 && (count - 1) * stride + width * type.bytes > bytes.size())
    refuse("an accessor reaches past the end of its buffer");

  const bool is_normalized = format.value("normalized", false);
  std::vector<double> values(count * width);
  for (std::size_t at = 0; at < values.size(); ++at)
    values[at] = type.read(bytes, at / width * stride + at % width * type.bytes, is_normalized);
  return values;
}

std::vector<double> GltfDocument::numbers(const nlohmann::json& accessor_index, std::size_t width) {
  if (!accessor_index.is_number_unsigned()) refuse("an attribute names no accessor");
  const nlohmann::json& accessor = json.at("accessors").at(accessor_index.get<std::size_t>());
  const std::size_t count = size_in(accessor, "count");
  if (accessor.at("type") != fmt::format("VEC{}", width) || count > 3 * limits::kTriangles)
    refuse("an accessor has the wrong type or count");
  allow_(count);
  std::vector<double> values = accessor.contains("bufferView") ? stored_numbers(accessor, accessor, count, width)
                                                               : std::vector<double>(count * width);
  if (!accessor.contains("sparse")) return values;

  const nlohmann::json& sparse = accessor.at("sparse");
  const std::size_t changes = size_in(sparse, "count");
  const std::vector<double> places = stored_numbers(sparse.at("indices"), sparse.at("indices"), changes, 1);
  const std::vector<double> changed = stored_numbers(sparse.at("values"), accessor, changes, width);
  for (std::size_t at = 0; at < changed.size(); ++at) {
    const double place = places[at / width];
    if (std::isnan(place) || place < 0 || place >= static_cast<double>(count))
      refuse("a sparse accessor changes what isn't there");
    values[static_cast<std::size_t>(place) * width + at % width] = changed[at];
  }
  return values;
}

std::string GltfDocument::rewritten() const {
  limit_json_depth(text, path_);
  std::string chunk = json.dump();
  if (!is_binary_) return chunk;
  chunk.resize((chunk.size() + 3) / 4 * 4, ' ');
  const std::size_t size = kGlbHeader + kChunkHeader + chunk.size() + later_chunks_.size();
  return "glTF" + stored_size(2) + stored_size(size) + stored_size(chunk.size()) + "JSON" + chunk +
         std::string(later_chunks_);
}

}  // namespace ghostrun
