#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <string>
#include <system_error>
#include <vector>

// What the standard library can't ask of the operating system. All text is UTF-8.
namespace ghostrun::platform {

int process_id();

// In binary. Null, with `errno` set, where it fails.
std::FILE* open_to_read(const std::string& path);
std::FILE* open_to_write(const std::string& path);
// Such as /dev/null, NUL or a pipe.
bool is_device(const std::string& path);
// In one step, so that a reader sees the old file or the new.
std::error_code replace_file(const std::string& from, const std::string& to);
// Safe in a signal handler, and on a file that is still open.
void remove_file(const char* path);

// When a file was last written, as finely as the system knows, on a scale of its own. A missing one is older than any.
std::int64_t time_written(const std::string& path);
std::int64_t file_time_now();

// One that understands ANSI's escape codes.
bool is_terminal(std::FILE* stream);

enum class Shell : std::uint8_t { posix, cmd, powershell };
// The one that this program was most likely started from.
Shell users_shell();

// Empty where it isn't set.
std::string environment(const char* name);
// Where the shell would find a program, with links followed. Empty where it wouldn't.
std::filesystem::path find_program(const std::string& name);
// Where .NET's installers put it.
std::vector<std::filesystem::path> usual_dotnet_roots();
// For this user's files that can be made again. It may not exist yet.
std::filesystem::path cache_folder();

// The rest changes the whole process, so it is for a program to call, and never the library.

// Takes main's arguments, and returns them. Output is then written as it is, with no CR added, and a closed pipe or a
// file past its size limit fails a write like any other cause.
std::vector<std::string> start_program(int count, char** arguments);

// `clean_up` runs in a signal handler when the program is told to end.
void before_termination(void (*clean_up)());

// From now on the first interrupt only asks to stop. A second one ends the program.
void catch_interrupt();
bool is_interrupted();

}  // namespace ghostrun::platform
