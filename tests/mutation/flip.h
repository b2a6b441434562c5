#pragma once

#include <fcntl.h>
#include <sys/mman.h>

#include <algorithm>
#include <concepts>
#include <cstdlib>
#include <functional>
#include <initializer_list>
#include <type_traits>
#include <utility>

// What `./dev mutate` puts in place of each operator, so that one build holds every fault. GHOSTRUN_FLIP is the number
// of the one to make. GHOSTRUN_FLIPS_SEEN names a file with a byte for each, in which those that ran are marked.
namespace flip {

inline constexpr int kMost = 8192;
inline constexpr unsigned char kCompiled = 1;
inline constexpr unsigned char kRan = 2;

// NOLINTBEGIN(concurrency-mt-unsafe): these run before main().
inline unsigned char* map_marks() {
  const char* const path = std::getenv("GHOSTRUN_FLIPS_SEEN");
  const int file = path != nullptr ? open(path, O_RDWR) : -1;
  return static_cast<unsigned char*>(
      mmap(nullptr, kMost, PROT_READ | PROT_WRITE, file < 0 ? MAP_PRIVATE | MAP_ANONYMOUS : MAP_SHARED, file, 0));
}

inline unsigned char* const marks = map_marks();
inline const long chosen =
    std::getenv("GHOSTRUN_FLIP") != nullptr ? std::strtol(std::getenv("GHOSTRUN_FLIP"), nullptr, 10) : -1;
// NOLINTEND(concurrency-mt-unsafe)

template <int Number>
inline const bool is_compiled = (marks[Number] |= kCompiled) != 0;

template <int Number>
constexpr bool on() {
  if (std::is_constant_evaluated()) return false;
  static_cast<void>(&is_compiled<Number>);
  if (chosen < 0) marks[Number] = kCompiled | kRan;
  return chosen == Number;
}

// A flip that would not compile, such as from joining strings to subtracting them, is never marked.
template <int Number, class Right, class Wrong, class A, class B>
constexpr auto binary(A&& a, B&& b) {
  using Result = std::remove_cvref_t<std::invoke_result_t<Right, A, B>>;
  if constexpr (requires {
                  { Wrong{}(a, b) } -> std::same_as<Result>;
                }) {
    if (on<Number>()) return Wrong{}(a, b);
  }
  return Right{}(std::forward<A>(a), std::forward<B>(b));
}

template <int Number, class T>
constexpr decltype(auto) negated(T&& value) {
  using Plain = std::remove_cvref_t<T>;
  if constexpr (requires {
                  { -value } -> std::same_as<Plain>;
                }) {
    return on<Number>() ? -value : Plain(value);
  } else {
    return std::forward<T>(value);
  }
}

template <int Number, bool IsMin, class T>
constexpr T extreme(std::initializer_list<T> values) {
  return on<Number>() != IsMin ? std::min(values) : std::max(values);
}

template <int Number, bool IsMin, class T>
constexpr T extreme(const T& a, const T& b) {
  return extreme<Number, IsMin>({a, b});
}

}  // namespace flip
