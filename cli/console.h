#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "explain/style.h"
#include "files/output_file.h"
#include "gate/output_guard.h"
#include "scenario/load_context.h"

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

// For a command that has loaded its scenario through `files`, and read `more` besides. Throws InputError.
void protect_files(const std::vector<PlannedOutput>& outputs, const FileCache& files,
                   std::initializer_list<std::string> more);

// As the command line gave them.
LoadOptions& load_options();

void print(std::string_view text);
Style print_style();

// To stderr.
void tell(std::string_view text);
Style tell_style();

// A bar on stderr where that is a terminal. The last call erases it.
void show_progress(std::size_t done, std::size_t total);

// That, for a search's `on_progress`. False once the user has interrupted it.
bool follow_search(std::int64_t done, std::int64_t total);

// One line on stderr that the next replaces, where that is a terminal.
void show_status(const std::string& text);

}  // namespace ghostrun::cli
