#include "core/digest.h"

#include <fmt/format.h>
#include <xxhash.h>

namespace ghostrun {

static_assert(std::endian::native == std::endian::little, "words are hashed as they lie in memory");

std::uint64_t hash_of(std::string_view text) { return XXH3_64bits(text.data(), text.size()); }

void Digest::add(std::string_view text) { add(hash_of(text)); }

std::string Digest::text() const { return fmt::format("{:016x}", value()); }

std::uint64_t Digest::value() const {
  return XXH3_64bits_withSeed(block_.data(), used_ * sizeof(std::uint64_t), seed_);
}

void Digest::add_across_blocks(std::span<const double> numbers) {
  for (const double number : numbers) add(number);
}

void Digest::fold() {
  seed_ = value();
  used_ = 0;
}

}  // namespace ghostrun
