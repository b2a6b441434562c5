#include <filesystem>

#include "core/diagnostic.h"
#include "platform/shared_library.h"
#include "platform/windows_api.h"

namespace ghostrun::platform {

// The libraries that it needs are looked for beside it too. It can't be rebuilt while it is loaded, so is never stale.
SharedLibrary::SharedLibrary(const std::string& path)
    : handle_(LoadLibraryExW(std::filesystem::absolute(widened(path)).lexically_normal().make_preferred().c_str(),
                             nullptr, LOAD_WITH_ALTERED_SEARCH_PATH)) {
  if (handle_ != nullptr) return;
  const std::string reason = last_error().message();
  throw InputError({path}, "the plug-in can't be loaded: " + reason,
                   "build it for this machine, and keep the DLLs that it needs beside it");
}

SharedLibrary::~SharedLibrary() { FreeLibrary(static_cast<HMODULE>(handle_)); }

void* SharedLibrary::symbol(const char* name) const {
  return reinterpret_cast<void*>(GetProcAddress(static_cast<HMODULE>(handle_), name));
}

std::string SharedLibrary::file_for(const std::string& name) {
  const std::filesystem::path path(name);
  const std::string of_mingw =
      (path.parent_path() / ("lib" + path.filename().generic_string() + ".dll")).generic_string();
  std::error_code missing;
  return !std::filesystem::exists(name + ".dll", missing) && std::filesystem::exists(of_mingw, missing) ? of_mingw
                                                                                                        : name + ".dll";
}

}  // namespace ghostrun::platform
