#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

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

std::FILE* open_to_read(const std::string& path) { return std::fopen(path.c_str(), "rb"); }

std::FILE* open_to_write(const std::string& path) { return std::fopen(path.c_str(), "wb"); }

bool is_device(const std::string& path) {
  std::error_code missing;
  return std::filesystem::is_other(path, missing);
}

std::error_code replace_file(const std::string& from, const std::string& to) {
  std::error_code error;
  std::filesystem::rename(from, to, error);
  return error;
}

void remove_file(const char* path) { unlink(path); }

std::int64_t time_written(const std::string& path) {
  std::error_code missing;
  const std::filesystem::file_time_type time = std::filesystem::last_write_time(path, missing);
  return missing ? INT64_MIN : static_cast<std::int64_t>(time.time_since_epoch().count());
}

std::int64_t file_time_now() {
  return static_cast<std::int64_t>(std::filesystem::file_time_type::clock::now().time_since_epoch().count());
}

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

Shell users_shell() { return Shell::posix; }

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

std::vector<std::filesystem::path> usual_dotnet_roots() {
  return {"/usr/share/dotnet", "/usr/lib/dotnet", "/usr/local/share/dotnet", environment("HOME") + "/.dotnet"};
}

std::filesystem::path cache_folder() {
  if (std::string chosen = environment("XDG_CACHE_HOME"); !chosen.empty()) return chosen;
  const std::filesystem::path home = environment("HOME");
  return home.empty() ? std::filesystem::temp_directory_path() / ("cache-" + std::to_string(getuid()))
                      : home / ".cache";
}

std::vector<std::string> start_program(int count, char** arguments) {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
#ifdef __GLIBC__
  // Keeps a little freed memory for the next scenario. Handing it back each time stalls the other threads.
  constexpr int kLargestKeptBlock = 4 << 20;
  // NOLINTBEGIN(concurrency-mt-unsafe): no thread has started.
  mallopt(M_MMAP_THRESHOLD, kLargestKeptBlock);
  mallopt(M_TRIM_THRESHOLD, 4 * kLargestKeptBlock);
  // NOLINTEND(concurrency-mt-unsafe)
#endif
  return {arguments, arguments + count};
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
