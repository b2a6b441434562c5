#include <fnmatch.h>
#include <malloc.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <sstream>

#include "platform/system.h"

namespace ghostrun::platform {
namespace {

std::atomic<bool> was_interrupted = false;
std::atomic<void (*)()> last_act = nullptr;

void terminate_on(int signal) {
  if (const auto clean_up = last_act.load()) clean_up();
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

int process_id() { return getpid(); }

void remove_file(const char* path) { unlink(path); }

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

std::string environment(const char* name) {
  const char* const value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing here sets any.
  return value != nullptr ? value : "";
}

std::filesystem::path find_program(const std::string& name) {
  std::istringstream folders(environment("PATH"));
  for (std::string folder; std::getline(folders, folder, ':');) {
    const std::filesystem::path file = std::filesystem::path(folder) / name;
    if (access(file.c_str(), X_OK) == 0) return std::filesystem::canonical(file);
  }
  return {};
}

std::filesystem::path cache_folder() {
  if (std::string chosen = environment("XDG_CACHE_HOME"); !chosen.empty()) return chosen;
  const std::filesystem::path home = environment("HOME");
  return home.empty() ? std::filesystem::temp_directory_path() / ("cache-" + std::to_string(getuid()))
                      : home / ".cache";
}

bool matches_glob(const std::string& pattern, const std::string& text) {
  return fnmatch(pattern.c_str(), text.c_str(), 0) == 0;
}

void survive_failed_writes() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

void keep_freed_memory() {
  constexpr int kLargestKeptBlock = 4 << 20;
  // NOLINTBEGIN(concurrency-mt-unsafe): it is called before any thread starts.
  mallopt(M_MMAP_THRESHOLD, kLargestKeptBlock);
  mallopt(M_TRIM_THRESHOLD, 4 * kLargestKeptBlock);
  // NOLINTEND(concurrency-mt-unsafe)
}

void before_termination(void (*clean_up)()) {
  last_act = clean_up;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    if (std::signal(signal, terminate_on) == SIG_IGN) std::signal(signal, SIG_IGN);  // As under nohup.
  }
}

void catch_interrupt() {
  for (const int signal : {SIGINT, SIGTERM}) {
    std::signal(signal, [](int number) {
      was_interrupted = true;
      // `timeout` sends its signal twice, so only a second Ctrl+C counts as impatience.
      if (number == SIGINT && isatty(STDIN_FILENO) != 0) std::signal(SIGINT, terminate_on);
    });
  }
}

bool is_interrupted() { return was_interrupted; }

}  // namespace ghostrun::platform
