#include "files/output_file.h"

#include <fmt/format.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <filesystem>
#include <utility>

#include "core/diagnostic.h"
#include "platform/system.h"

namespace ghostrun {
namespace {

namespace fs = std::filesystem;

// A signal handler can't take a lock, so drafts are listed in slots. One that finds none free is only left behind.
std::array<std::atomic<const char*>, 256> open_drafts;
std::atomic<unsigned> drafts_made;

void swap_draft(const char* listed, const char* replacement) {
  for (std::atomic<const char*>& slot : open_drafts) {
    const char* expected = listed;
    if (slot.compare_exchange_strong(expected, replacement)) return;
  }
}

}  // namespace

OutputFile::OutputFile(std::string path) : path_(std::move(path)) {
  std::error_code error;
  // Renaming over a device would replace it.
  if (!platform::is_device(path_) && !fs::is_directory(path_, error)) {
    const fs::path target = fs::weakly_canonical(fs::current_path() / path_, error);
    if (!error) fs::create_directories(target.parent_path(), error);
    if (error) fail(error.message());
    target_ = target.generic_string();
    draft_ = (target.parent_path() / fmt::format(".ghostrun-{}-{}.draft", platform::process_id(), drafts_made++))
                 .generic_string();
    swap_draft(nullptr, draft_.c_str());
  }
  file_ = platform::open_to_write(draft_.empty() ? path_ : draft_);
  if (file_ == nullptr) {
    swap_draft(draft_.c_str(), nullptr);
    fail_with_errno();
  }
}

OutputFile::~OutputFile() {
  if (file_ != nullptr) std::fclose(file_);
  if (draft_.empty()) return;
  platform::remove_file(draft_.c_str());
  swap_draft(draft_.c_str(), nullptr);
}

void OutputFile::write(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), file_) != text.size()) fail_with_errno();
}

void OutputFile::commit() {
  if (std::fclose(std::exchange(file_, nullptr)) != 0) fail_with_errno();
  if (draft_.empty()) return;
  if (const std::error_code error = platform::replace_file(draft_, target_)) fail(error.message());
}

void OutputFile::fail(const std::string& reason) const {
  throw InputError({path_}, fmt::format("cannot write '{}': {}", path_, reason),
                   "check the folder's permissions and free space; an existing file is as it was");
}

void OutputFile::fail_with_errno() const { fail(std::generic_category().message(errno)); }

void write_file(const std::string& path, std::string_view text) {
  OutputFile file(path);
  file.write(text);
  file.commit();
}

void discard_drafts() {
  for (const std::atomic<const char*>& slot : open_drafts) {
    if (const char* const draft = slot.load()) platform::remove_file(draft);
  }
}

}  // namespace ghostrun
