// clang-format off: the others need it first.
#include "platform/windows_api.h"
// clang-format on

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

#include <atomic>
#include <bit>
#include <cerrno>
#include <clocale>
#include <cstdlib>
#include <span>
#include <sstream>

#include "platform/system.h"

namespace ghostrun::platform {
namespace {

#if defined(_MSC_VER) && !defined(_DLL)
// Microsoft's std::filesystem reads text in the C runtime's code page. That runtime is linked in, so is ours alone to
// set.
const char* const kUtf8Paths = std::setlocale(LC_CTYPE, ".UTF-8");
#endif

std::atomic<bool> catches_interrupt = false;
std::atomic<bool> was_interrupted = false;
std::atomic<void (*)()> last_act = nullptr;
UINT code_page_before = 0;

void restore_console() { SetConsoleOutputCP(code_page_before); }

// On a thread of its own. Windows ends the program unless it returns true.
BOOL WINAPI on_console_event(DWORD event) {
  if ((event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT) && catches_interrupt && !was_interrupted.exchange(true))
    return TRUE;
  if (const auto clean_up = last_act.load()) clean_up();
  restore_console();
  return FALSE;
}

HANDLE handle_of(std::FILE* stream) { return std::bit_cast<HANDLE>(_get_osfhandle(_fileno(stream))); }

// Unlike fopen, it lets others remove the file meanwhile, as Unix does.
std::FILE* open_shared(const std::string& path, bool writes) {
  const std::wstring wide = widened(path);
  HANDLE file = CreateFileW(wide.c_str(), writes ? GENERIC_WRITE : GENERIC_READ,
                            FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                            writes ? CREATE_ALWAYS : OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr);
  if (file != INVALID_HANDLE_VALUE)
    return _fdopen(_open_osfhandle(std::bit_cast<std::intptr_t>(file), writes ? _O_WRONLY : _O_RDONLY),
                   writes ? "wb" : "rb");
  const int cause = last_error().default_error_condition().value();
  std::error_code missing;
  errno = std::filesystem::is_directory(wide, missing) ? EISDIR : cause;
  return nullptr;
}

}  // namespace

int process_id() { return static_cast<int>(GetCurrentProcessId()); }

std::FILE* open_to_read(const std::string& path) { return open_shared(path, false); }

std::FILE* open_to_write(const std::string& path) { return open_shared(path, true); }

bool is_device(const std::string& path) {
  std::wstring full(MAX_PATH, L'\0');
  GetFullPathNameW(widened(path).c_str(), MAX_PATH, full.data(), nullptr);
  return full.starts_with(LR"(\\.\)");
}

// It fails while another program has either file open, as a virus scanner does for a moment after each write.
std::error_code replace_file(const std::string& from, const std::string& to) {
  for (DWORD wait_ms = 1;; wait_ms *= 2) {
    if (MoveFileExW(widened(from).c_str(), widened(to).c_str(), MOVEFILE_REPLACE_EXISTING) != 0) return {};
    const std::error_code error = last_error();
    if (wait_ms > 500 || (error.value() != ERROR_ACCESS_DENIED && error.value() != ERROR_SHARING_VIOLATION))
      return error;
    Sleep(wait_ms);
  }
}

void remove_file(const char* path) { DeleteFileW(widened(path).c_str()); }

std::int64_t time_written(const std::string& path) {
  WIN32_FILE_ATTRIBUTE_DATA file{};
  if (GetFileAttributesExW(widened(path).c_str(), GetFileExInfoStandard, &file) == 0) return 0;
  return std::bit_cast<std::int64_t>(file.ftLastWriteTime);
}

std::int64_t file_time_now() {
  FILETIME now;
  GetSystemTimeAsFileTime(&now);
  return std::bit_cast<std::int64_t>(now);
}

bool is_terminal(std::FILE* stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) != 0 && (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

// Git Bash sets the one, and cmd the other.
Shell users_shell() {
  if (!environment("SHELL").empty()) return Shell::posix;
  return environment("PROMPT").empty() ? Shell::powershell : Shell::cmd;
}

std::string environment(const char* name) {
  std::wstring value(1U << 15U, L'\0');
  value.resize(GetEnvironmentVariableW(widened(name).c_str(), value.data(), static_cast<DWORD>(value.size())));
  return narrowed(value);
}

std::filesystem::path find_program(const std::string& name) {
  std::istringstream folders(environment("PATH"));
  for (std::string folder; std::getline(folders, folder, ';');) {
    const std::filesystem::path file = std::filesystem::path(folder) / (name + ".exe");
    if (std::error_code missing; !folder.empty() && std::filesystem::exists(file, missing))
      return std::filesystem::canonical(file);
  }
  return {};
}

std::vector<std::filesystem::path> usual_dotnet_roots() {
  return {environment("ProgramFiles") + "/dotnet", environment("LOCALAPPDATA") + "/Microsoft/dotnet"};
}

std::filesystem::path cache_folder() {
  const std::filesystem::path local = environment("LOCALAPPDATA");
  return local.empty() ? std::filesystem::temp_directory_path() : local;
}

// Those of main are in a code page that may lack their letters.
std::vector<std::string> start_program(int count, char** /*arguments*/) {
  for (std::FILE* stream : {stdout, stderr}) {
    _setmode(_fileno(stream), _O_BINARY);
    // Or a console would get each byte of a character by itself.
    std::setvbuf(stream, nullptr, _IOFBF, 1U << 16U);
    if (DWORD mode = 0; GetConsoleMode(handle_of(stream), &mode) != 0)
      SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  }
  code_page_before = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  std::atexit(restore_console);
  SetConsoleCtrlHandler(on_console_event, TRUE);

  const std::unique_ptr<LPWSTR, decltype(&LocalFree)> wide(CommandLineToArgvW(GetCommandLineW(), &count), LocalFree);
  std::vector<std::string> arguments;
  for (const wchar_t* argument : std::span(wide.get(), static_cast<std::size_t>(count)))
    arguments.push_back(narrowed(argument));
  return arguments;
}

void before_termination(void (*clean_up)()) { last_act = clean_up; }

void catch_interrupt() { catches_interrupt = true; }

bool is_interrupted() { return was_interrupted; }

}  // namespace ghostrun::platform
