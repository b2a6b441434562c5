#include "input/tarball.h"

#define ZLIB_CONST
#include <fmt/format.h>
#include <zlib.h>

#include <array>
#include <charconv>
#include <memory>

#include "core/diagnostic.h"
#include "core/limits.h"
#include "core/text.h"

namespace ghostrun {
namespace {

constexpr std::string_view kGzipMark = "\x1f\x8b";

[[noreturn]] void refuse_movie(const std::string& file, std::size_t at, std::string_view reason) {
  throw InputError({file}, fmt::format("at byte {}: the movie is cut off or damaged: {}", at, reason),
                   "a .ltm is a tar in gzip: copy the whole file");
}

void limit_unpacked(std::size_t size, const std::string& file) {
  if (size <= limits::kUnpackedBytes) return;
  throw InputError({file},
                   fmt::format("the movie unpacks to more than the limit of {} MiB", limits::kUnpackedBytes >> 20U),
                   "split the recording");
}

// A gzip may be several, end to end.
std::string gunzipped(std::string_view bytes, const std::string& file) {
  constexpr int kGzipOnly = 16 + MAX_WBITS;
  z_stream stream{.next_in = reinterpret_cast<const Bytef*>(bytes.data()), .avail_in = static_cast<uInt>(bytes.size())};
  inflateInit2(&stream, kGzipOnly);
  const std::unique_ptr<z_stream, decltype(&inflateEnd)> closer(&stream, inflateEnd);
  std::string whole;
  std::array<char, 65536> block;
  while (true) {
    stream.next_out = reinterpret_cast<Bytef*>(block.data());
    stream.avail_out = static_cast<uInt>(block.size());
    const int status = inflate(&stream, Z_NO_FLUSH);
    const std::size_t taken = bytes.size() - stream.avail_in;
    if (status != Z_OK && status != Z_STREAM_END)
      refuse_movie(file, taken, stream.msg != nullptr ? stream.msg : "it ends early");
    whole.append(block.data(), block.size() - stream.avail_out);
    limit_unpacked(whole.size(), file);
    if (status == Z_OK) continue;
    if (!bytes.substr(taken).starts_with(kGzipMark)) return whole;
    inflateReset(&stream);
  }
}

}  // namespace

// A tar is a row of files, each a header of one block and then its bytes, padded to whole blocks. Zeros end it.
std::map<std::string, std::string> unpack_movie(std::string_view bytes, const std::string& file) {
  constexpr std::size_t kBlock = 512;
  const std::string tar = bytes.starts_with(kGzipMark) ? gunzipped(bytes, file) : std::string(bytes);
  limit_unpacked(tar.size(), file);
  std::map<std::string, std::string> members;
  for (std::size_t at = 0; at < tar.size() && tar[at] != '\0';) {
    if (tar.size() - at < kBlock) refuse_movie(file, at, "its tar ends within a header");
    const std::string_view header = std::string_view(tar).substr(at, kBlock);
    const std::string_view name = header.substr(0, std::min<std::size_t>(header.find('\0'), 100));
    const std::string_view octal = trimmed(header.substr(124, 12));
    std::size_t size = 0;
    if (std::from_chars(octal.data(), octal.data() + octal.size(), size, 8).ec != std::errc{})
      refuse_movie(file, at, "its tar has no header here");
    at += kBlock;
    if (size > tar.size() - at) refuse_movie(file, at, "its tar ends within a file");
    // Other kinds are folders, links, and notes on the next file.
    if (const char kind = header[156]; kind == '0' || kind == '\0')
      members[std::string(name.substr(name.rfind('/') + 1))] = tar.substr(at, size);
    at += (size + kBlock - 1) / kBlock * kBlock;
  }
  return members;
}

}  // namespace ghostrun
