#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <set>
#include <string>
#include <string_view>

#include "files/output_file.h"
#include "report/style.h"

namespace ghostrun::cli {

enum class Exit : std::uint8_t { ok = 0, failed = 1, bad_input = 2 };

// Results go to the file that `-o` names, or else to stdout.
class Output final : public Sink {
 public:
  explicit Output(const std::string& path = {});
  void write(std::string_view text) override;
  void finish();
  [[nodiscard]] Style style() const;
  [[nodiscard]] bool is_stdout() const { return !file_; }

 private:
  std::unique_ptr<OutputFile> file_;
};

// Throws InputError where writing `output` would destroy one of the command's own inputs.
void protect_inputs(const std::string& output, std::set<std::string> inputs,
                    std::initializer_list<std::string> more = {});

// Empty where it is not set.
std::string_view environment(const char* name);

void print(std::string_view text);
Style print_style();

// To stderr.
void tell(std::string_view text);
Style tell_style();

// A bar on stderr where that is a terminal. The last call erases it.
void show_progress(std::size_t done, std::size_t total);

// One line on stderr that the next replaces, where that is a terminal.
void show_status(const std::string& text);

}  // namespace ghostrun::cli
