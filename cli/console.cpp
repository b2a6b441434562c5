#include "console.h"

#include <fmt/format.h>

#include <cerrno>
#include <system_error>

#include "core/diagnostic.h"
#include "platform/system.h"

namespace ghostrun::cli {
namespace {

Style style_for(std::FILE* stream) {
  return {platform::is_terminal(stream) && platform::environment("TERM") != "dumb" &&
          platform::environment("NO_COLOR").empty()};
}

[[noreturn]] void fail_to_print() {
  throw InputError({}, "cannot write to standard output: " + std::generic_category().message(errno),
                   "the output is cut short: check the pipe or the disk that it goes to");
}

}  // namespace

LoadOptions& load_options() {
  static LoadOptions options;
  return options;
}

Output::Output(const std::string& path) {
  if (!path.empty() && path != "-") file_ = std::make_unique<OutputFile>(path);
}

void Output::write(std::string_view text) {
  if (file_) return file_->write(text);
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) fail_to_print();
}

void Output::finish() {
  if (file_) return file_->commit();
  if (std::fflush(stdout) != 0) fail_to_print();
}

Style Output::style() const { return file_ ? Style{} : print_style(); }

void protect_files(const std::vector<PlannedOutput>& outputs, const FileCache& files,
                   std::initializer_list<std::string> more) {
  std::set<std::string> inputs = files.paths();
  inputs.insert(more);
  guard_outputs(outputs, inputs);
}

void print(std::string_view text) {
  Output output;
  output.write(text);
  output.finish();
}

Style print_style() { return style_for(stdout); }

void tell(std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stderr);
  std::fflush(stderr);
}

Style tell_style() { return style_for(stderr); }

void show_progress(std::size_t done, std::size_t total) {
  if (!tell_style().has_colour) return;
  constexpr std::size_t kWidth = 30;
  const std::size_t filled = kWidth * done / total;
  tell(done == total ? "\r\x1b[K" : fmt::format("\r[{:<{}}] {}/{}", std::string(filled, '#'), kWidth, done, total));
}

bool follow_search(std::int64_t done, std::int64_t total) {
  show_progress(static_cast<std::size_t>(platform::is_interrupted() ? total : done), static_cast<std::size_t>(total));
  return !platform::is_interrupted();
}

void show_status(const std::string& text) {
  if (tell_style().has_colour) tell("\r\x1b[K" + text);
}

}  // namespace ghostrun::cli
