#pragma once

#include <string>

namespace ghostrun::platform {

// Native code, loaded for as long as this lasts.
class SharedLibrary {
 public:
  // Throws InputError.
  explicit SharedLibrary(const std::string& path);
  SharedLibrary(const SharedLibrary&) = delete;
  SharedLibrary& operator=(const SharedLibrary&) = delete;
  ~SharedLibrary();

  // Null where it has none.
  [[nodiscard]] void* symbol(const char* name) const;

  // What this system calls a library: `build/game` becomes `build/libgame.so`, or `build/game.dll`. Where toolchains
  // differ, it is the one that exists.
  static std::string file_for(const std::string& name);

 private:
  void* handle_;
};

// From a library that is found as the program's own are, and that then stays loaded. Null where either is missing. Only
// Linux builds call it.
void* symbol_of_installed(const char* library, const char* name);

}  // namespace ghostrun::platform
