#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "core/vec.h"

namespace ghostrun {

std::uint64_t hash_of(std::string_view text);

// A 64-bit digest of a stream of values: XXH3 over blocks of words, each block seeded with the one before.
class Digest {
 public:
  void add(std::uint64_t word) {
    if (used_ == block_.size()) fold();
    block_[used_++] = word;
  }
  void add(double number) { add(word_of(number)); }
  void add(Vec3 v) {
    for (const double part : {v.x, v.y, v.z}) add(part);
  }
  void add(std::span<const double> numbers) {
    if (numbers.size() > block_.size() - used_) return add_across_blocks(numbers);
    std::uint64_t* next = block_.data() + used_;
    used_ += numbers.size();
    for (const double number : numbers) *next++ = word_of(number);
  }
  void add(std::string_view text);

  [[nodiscard]] std::uint64_t value() const;
  // Sixteen hexadecimal digits.
  [[nodiscard]] std::string text() const;

 private:
  // Adding zero turns -0 into 0, which no output tells apart.
  static std::uint64_t word_of(double number) { return std::bit_cast<std::uint64_t>(number + 0.0); }
  void add_across_blocks(std::span<const double> numbers);
  void fold();

  std::array<std::uint64_t, 512> block_{};
  std::size_t used_ = 0;
  std::uint64_t seed_ = 0;
};

}  // namespace ghostrun
