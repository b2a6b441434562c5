#pragma once

#include <cstdio>
#include <string>
#include <string_view>

namespace ghostrun {

// Where text goes. A failure throws InputError.
class Sink {
 public:
  Sink() = default;
  Sink(const Sink&) = delete;
  Sink& operator=(const Sink&) = delete;
  virtual ~Sink() = default;

  virtual void write(std::string_view text) = 0;
};

// A file that appears whole at `commit`, or not at all. Missing folders are made.
class OutputFile final : public Sink {
 public:
  explicit OutputFile(std::string path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile() override;

  void write(std::string_view text) override;
  void commit();

 private:
  [[noreturn]] void fail(const std::string& reason) const;
  [[noreturn]] void fail_with_errno() const;

  std::string path_;
  std::string target_;  // The path, with links followed.
  std::string draft_;   // Empty for a device or a pipe, which is written directly.
  std::FILE* file_ = nullptr;
};

void write_file(const std::string& path, std::string_view text);

// Removes the drafts of all files not yet committed. Safe in a signal handler.
void discard_drafts();

}  // namespace ghostrun
