#include <algorithm>
#include <array>
#include <cstdint>
#include <random>
#include <string>

// NOLINTBEGIN(readability-identifier-naming): libFuzzer names them.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

// Changes to bytes seldom leave a file valid, so a third of the time a whole number is swapped for an awkward one.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t max_size,
                                               unsigned seed) {
  constexpr std::array kAwkward{"0",      "-0",     "1",      "-1",   "2",          "0.5",
                                "90",     "-90",    "180",    "1000", "1e-9",       "1e-30",
                                "1e-160", "1e-300", "5e-324", "1e6",  "1e9",        "-1e9",
                                "1e38",   "1e308",  "-1e308", "nan",  "4294967295", "9223372036854775807"};
  constexpr const char* kNumeric = "0123456789.-e";
  std::minstd_rand random(seed);
  std::string text(data, data + size);
  const std::size_t digit = text.find_first_of("0123456789", random() % (size + 1));
  if (random() % 3 != 0 || digit == std::string::npos) return LLVMFuzzerMutate(data, size, max_size);
  const std::size_t start = text.find_last_not_of(kNumeric, digit) + 1;
  text.replace(start, text.find_first_not_of(kNumeric, digit) - start, kAwkward[random() % kAwkward.size()]);
  text.resize(std::min(text.size(), max_size));
  std::ranges::copy(text, data);
  return text.size();
}
// NOLINTEND(readability-identifier-naming)
