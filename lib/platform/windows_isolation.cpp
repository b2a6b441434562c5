// clang-format off: the others need it first.
#include "platform/windows_api.h"
// clang-format on

#include <psapi.h>

#include <algorithm>
#include <array>
#include <bit>
#include <csignal>
#include <cstdint>
#include <mutex>
#include <thread>
#include <vector>

#include "platform/decoder_process.h"

// The child is this program, started again with a command line of its own. Its standard input has the decoder's place
// in the list, the path and the bytes, and it replies on its standard output.
namespace ghostrun::platform {
namespace {

constexpr std::wstring_view kChildsCommandLine = L"ghostrun --decode-for-parent";
constexpr DWORD kPipeBytes = 1U << 16U;

std::span<const Decoder> known_decoders;
std::mutex beating;

bool write_all(HANDLE pipe, std::string_view bytes) {
  for (DWORD count = 0; !bytes.empty(); bytes.remove_prefix(count)) {
    const auto size = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), kPipeBytes));
    if (WriteFile(pipe, bytes.data(), size, &count, nullptr) == 0) return false;
  }
  return true;
}

std::string read_all(HANDLE pipe) {
  std::string bytes;
  std::array<char, kPipeBytes> block;
  for (DWORD count = 0; ReadFile(pipe, block.data(), kPipeBytes, &count, nullptr) != 0 && count > 0;)
    bytes.append(block.data(), count);
  return bytes;
}

struct Pipe {
  Pipe() {
    std::array<HANDLE, 2> ends{};
    CreatePipe(ends.data(), &ends[1], nullptr, kPipeBytes);
    reader.reset(ends[0]);
    writer.reset(ends[1]);
  }

  OwnHandle reader;
  OwnHandle writer;
};

// Takes the child's ends, and closes them. Null where it can't be started.
OwnHandle start_child(OwnHandle input, OwnHandle output) {
  // One at a time, or it would also inherit the pipes of another thread's child, and keep them open.
  static std::mutex starting;
  const std::scoped_lock lock(starting);
  STARTUPINFOW startup{
      .cb = sizeof startup, .dwFlags = STARTF_USESTDHANDLES, .hStdInput = input.get(), .hStdOutput = output.get()};
  for (HANDLE end : {input.get(), output.get()}) SetHandleInformation(end, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  std::wstring program(1U << 15U, L'\0');
  GetModuleFileNameW(nullptr, program.data(), static_cast<DWORD>(program.size()));
  std::wstring command_line(kChildsCommandLine);
  PROCESS_INFORMATION child{};
  // With no console, Ctrl+C can't end it and so pass for a damaged file.
  if (CreateProcessW(program.c_str(), command_line.data(), nullptr, nullptr, TRUE, DETACHED_PROCESS, nullptr, nullptr,
                     &startup, &child) != 0)
    CloseHandle(child.hThread);
  input.reset();
  output.reset();
  return OwnHandle(child.hProcess);
}

}  // namespace

void prepare_children(std::span<const Decoder> decoders) {
  known_decoders = decoders;
  if (GetCommandLineW() != kChildsCommandLine) return;
  const std::string request = read_all(GetStdHandle(STD_INPUT_HANDLE));
  const std::size_t path_end = request.find('\0', 1);
  if (path_end == std::string::npos || static_cast<unsigned char>(request[0]) >= decoders.size()) std::_Exit(1);
  serve({decoders[static_cast<unsigned char>(request[0])], request.substr(1, path_end - 1),
         std::string_view(request).substr(path_end + 1)});
}

// A fresh process holds none of this one's locks, so it takes no patience.
Heard try_in_child(const Decoding& decoding, int /*patience_ms*/) {
  const auto known = std::ranges::find(known_decoders, decoding.decoder);
  if (known == known_decoders.end()) return {};
  Pipe request;
  Pipe reply;
  const OwnHandle child = start_child(std::move(request.reader), std::move(reply.writer));
  const std::string head = static_cast<char>(known - known_decoders.begin()) + decoding.path + '\0';
  if (!child || !write_all(request.writer.get(), head) || !write_all(request.writer.get(), decoding.bytes)) return {};
  request.writer.reset();
  Heard heard;
  heard.add(read_all(reply.reader.get()));
  return heard;
}

void send_to_parent(std::string_view bytes) {
  if (!write_all(GetStdHandle(STD_OUTPUT_HANDLE), bytes)) std::_Exit(1);
}

void start_beats() {
  // Or a crash would open a dialog, and wait.
  SetUnhandledExceptionFilter(
      [](EXCEPTION_POINTERS* /*fault*/) -> LONG { return TerminateProcess(GetCurrentProcess(), 1); });
  std::signal(SIGABRT, [](int /*signal*/) { std::_Exit(1); });
  std::thread([worker = OpenThread(SYNCHRONIZE, FALSE, GetCurrentThreadId())] {
    while (WaitForSingleObject(worker, 10) == WAIT_TIMEOUT) {
      const std::scoped_lock lock(beating);
      beat();
    }
    std::_Exit(1);  // Under Wine, a stack that overflows ends only its thread.
  }).detach();
}

void stop_beats() { beating.lock(); }

double peak_memory() {
  PROCESS_MEMORY_COUNTERS counters{};
  GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
  return static_cast<double>(counters.PeakWorkingSetSize);
}

// The system counts processor time in steps of 16 ms, too coarse to measure the machine's speed by. So this is the
// lesser of that count, rounded up, and the time that has passed.
double processor_seconds() {
  constexpr double kStep = 1.0 / 64;
  const auto counted = [] {
    std::array<FILETIME, 4> times{};
    GetProcessTimes(GetCurrentProcess(), times.data(), &times[1], &times[2], &times[3]);
    return static_cast<double>(std::bit_cast<std::uint64_t>(times[2]) + std::bit_cast<std::uint64_t>(times[3])) / 1e7;
  };
  const auto passed = [] {
    LARGE_INTEGER count;
    LARGE_INTEGER a_second;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&a_second);
    return static_cast<double>(count.QuadPart) / static_cast<double>(a_second.QuadPart);
  };
  static const double first_counted = counted();
  static const double first_passed = passed();
  return std::min(counted() - first_counted + kStep, passed() - first_passed);
}

}  // namespace ghostrun::platform
