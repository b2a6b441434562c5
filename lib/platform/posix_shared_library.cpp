#include <dlfcn.h>

#include <filesystem>
#include <map>
#include <mutex>

#include "core/diagnostic.h"
#include "platform/shared_library.h"

namespace ghostrun::platform {
namespace {

// The system keeps some libraries loaded for good, and would then hand back the old code of one that has been rebuilt.
void refuse_stale_library(const std::string& path) {
  static std::mutex mutex;
  static std::map<std::string, std::filesystem::file_time_type> written;
  const std::scoped_lock lock(mutex);
  const auto now = std::filesystem::last_write_time(path);
  const auto known = written.emplace(path, now).first;
  if (known->second == now) return;
  if (void* const old = dlopen(path.c_str(), RTLD_NOW | RTLD_NOLOAD)) {
    dlclose(old);
    throw InputError({path}, "the plug-in '" + path + "' was rebuilt, but its old code is still loaded",
                     "start the program again; a plug-in built with hidden visibility can be reloaded");
  }
  known->second = now;
}

}  // namespace

SharedLibrary::SharedLibrary(const std::string& path) {
  // A name with no folder would be looked for among the system's libraries.
  const std::string whole = std::filesystem::absolute(path).lexically_normal().generic_string();
  refuse_stale_library(whole);
  handle_ = dlopen(whole.c_str(), RTLD_NOW | RTLD_LOCAL);
  if (handle_ != nullptr) return;
  // NOLINTNEXTLINE(concurrency-mt-unsafe): each thread has its own message.
  throw InputError({path}, std::string("the plug-in can't be loaded: ") + dlerror(), "build it for this machine");
}

SharedLibrary::~SharedLibrary() { dlclose(handle_); }

void* SharedLibrary::symbol(const char* name) const { return dlsym(handle_, name); }

std::string SharedLibrary::file_for(const std::string& name) {
  const std::filesystem::path path(name);
  const std::string stem = (path.parent_path() / ("lib" + path.filename().generic_string())).generic_string();
#ifdef __APPLE__
  // CMake calls a module .so here too.
  if (std::error_code missing; std::filesystem::exists(stem + ".dylib", missing)) return stem + ".dylib";
#endif
  return stem + ".so";
}

void* symbol_of_installed(const char* library, const char* name) {
  void* const handle = dlopen(library, RTLD_LAZY | RTLD_LOCAL);
  return handle != nullptr ? dlsym(handle, name) : nullptr;
}

}  // namespace ghostrun::platform
