#pragma once

#include <cstddef>
#include <exception>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ghostrun {

struct Location {
  std::string file;
  std::size_t line = 0;    // From 1; 0 when the whole file is meant.
  std::size_t column = 0;  // From 1, in characters.
  std::size_t width = 1;   // Of the offending text, in characters.
  std::string source_line;
  bool operator==(const Location&) const = default;
};

struct Diagnostic {
  Location where;
  std::string message;
  std::string help;
  bool operator==(const Diagnostic&) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

// Something wrong with what the user gave us. Our own bugs are assertions instead.
class InputError : public std::exception {
 public:
  explicit InputError(Diagnostics all) : diagnostics_(std::move(all)) {}
  InputError(Location where, std::string message, std::string help)
      : diagnostics_{{std::move(where), std::move(message), std::move(help)}} {}

  [[nodiscard]] const Diagnostics& diagnostics() const { return diagnostics_; }
  [[nodiscard]] const char* what() const noexcept override { return diagnostics_.front().message.c_str(); }

 private:
  Diagnostics diagnostics_;
};

// Help for a name that is not known: the nearest spelling, or else the choices.
std::string suggest(std::string_view name, std::span<const std::string_view> known);
std::string suggest(std::string_view name, std::span<const std::string> known);

}  // namespace ghostrun
