#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <ctime>

#include "platform/decoder_process.h"

// The child is a fork.
namespace ghostrun::platform {
namespace {

// Set only in the child.
std::atomic<int> pipe_to_parent;

void let_beats(int how) {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGPROF);
  pthread_sigmask(how, &signals, nullptr);
}

// Neither the pipe's end nor an exit status is relied on: the host's other children may hold the one, and the host may
// take the other.
Heard listen_to(pid_t child, int pipe, int patience_ms) {
  // Counted in steps, so that a signal to the host does not restart the wait.
  constexpr int kStepMs = 10;
  Heard heard;
  std::array<char, 65536> block;
  for (int silent_ms = 0; !heard.is_whole();) {
    pollfd wanted{pipe, POLLIN, 0};
    if (poll(&wanted, 1, kStepMs) > 0) {
      const ssize_t count = read(pipe, block.data(), block.size());
      if (count <= 0) break;
      heard.add({block.data(), static_cast<std::size_t>(count)});
      silent_ms = 0;
    } else if (silent_ms < patience_ms) {
      silent_ms += kStepMs;
    } else {
      if (waitpid(child, nullptr, WNOHANG) != 0) return heard;
      kill(child, SIGKILL);
      heard = {};
      break;
    }
  }
  while (waitpid(child, nullptr, 0) < 0 && errno == EINTR) continue;
  return heard;
}

}  // namespace

void prepare_children(std::span<const Decoder> /*decoders*/) {}

Heard try_in_child(const Decoding& decoding, int patience_ms) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) return {};
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  const pid_t child = fork();
  if (child == 0) {
    close(ends[0]);
    pipe_to_parent = ends[1];
    serve(decoding);
  }
  close(ends[1]);
  Heard heard = child > 0 ? listen_to(child, ends[0], patience_ms) : Heard{};
  close(ends[0]);
  return heard;
}

void send_to_parent(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(pipe_to_parent, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) _exit(1);
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
}

void start_beats() {
  constexpr suseconds_t kMicrosecondsABeat = 10'000;
  // The host's handlers would take this for a crash of its own.
  for (const int signal : {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGTRAP}) std::signal(signal, SIG_DFL);
  const rlimit no_core{};
  setrlimit(RLIMIT_CORE, &no_core);
  std::signal(SIGPROF, [](int /*signal*/) { beat(); });
  let_beats(SIG_UNBLOCK);
  const itimerval often{{0, kMicrosecondsABeat}, {0, kMicrosecondsABeat}};
  setitimer(ITIMER_PROF, &often, nullptr);
}

void stop_beats() { let_beats(SIG_BLOCK); }

double peak_memory() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
  return static_cast<double>(usage.ru_maxrss);
#else
  return static_cast<double>(usage.ru_maxrss) * 1024;
#endif
}

double processor_seconds() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

}  // namespace ghostrun::platform
