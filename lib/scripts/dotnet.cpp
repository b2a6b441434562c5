#include "scripts/dotnet.h"

#include <fmt/format.h>

#include <charconv>

#include "core/diagnostic.h"
#include "files/output_file.h"
#include "files/read_file.h"
#include "platform/shared_library.h"
#include "platform/system.h"
#include "scripts/natives.h"

namespace ghostrun {
namespace {

namespace fs = std::filesystem;

constexpr int kLeastVersion = 10;
constexpr const char* kHowToGet =
    "install the .NET 10 SDK, and set DOTNET_ROOT to its folder if 'dotnet' is not on the PATH";

// No locale and no collector's thread, so a run is the same everywhere. Profile-guided tiers would only slow a short
// one.
constexpr std::string_view kRuntimeConfig = R"({"runtimeOptions": {
  "framework": {"name": "Microsoft.NETCore.App", "version": "10.0.0"},
  "rollForward": "LatestMajor",
  "configProperties": {
    "System.Globalization.Invariant": true,
    "System.Globalization.PredefinedCulturesOnly": false,
    "System.GC.Concurrent": false,
    "System.Runtime.TieredPGO": false
  }
}}
)";

// Of the folders in it that are named by their versions. Empty where none is recent enough.
fs::path newest_in(const fs::path& folder) {
  std::array<int, 3> best{kLeastVersion, 0, -1};
  fs::path newest;
  std::error_code absent;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, absent)) {
    const std::string name = entry.path().filename().generic_string() + "...";
    std::array<int, 3> version{};
    const char* next = name.data();
    for (int& part : version) next = std::from_chars(next, name.data() + name.size(), part).ptr + 1;
    if (version > best) std::tie(best, newest) = std::pair(version, entry.path());
  }
  return newest;
}

// One that is named is the only one that is tried.
fs::path find_root() {
  const fs::path named = platform::environment("DOTNET_ROOT");
  std::vector<fs::path> roots = platform::usual_dotnet_roots();
  roots.insert(roots.begin(), {GHOSTRUN_DOTNET_ROOT, platform::find_program("dotnet").parent_path()});
  if (!named.empty()) roots = {named};
  for (const fs::path& root : roots) {
    if (!root.empty() && !newest_in(root / "sdk").empty()) return fs::absolute(root).make_preferred();
  }
  throw InputError({},
                   named.empty()
                       ? "scripts need a .NET SDK, and none was found"
                       : fmt::format("scripts need a .NET SDK of version {} or later, and DOTNET_ROOT, '{}', has none",
                                     kLeastVersion, named.generic_string()),
                   kHowToGet);
}

fs::path find_references(const fs::path& root) {
  std::error_code absent;
  for (const fs::directory_entry& entry :
       fs::directory_iterator(newest_in(root / "packs/Microsoft.NETCore.App.Ref") / "ref", absent))
    return entry.path();
  throw InputError({}, fmt::format("the .NET SDK in '{}' has no targeting pack", root.generic_string()), kHowToGet);
}

void demand(std::int32_t status, std::string_view step) {
  if (status < 0)
    throw InputError({}, fmt::format(".NET failed to {}: error {:#x}", step, static_cast<std::uint32_t>(status)),
                     kHowToGet);
}

// The signatures and numbers are those of hostfxr.h and coreclr_delegates.h, which an SDK need not have.
interop::EngineApi start_engine(const fs::path& root, const fs::path& config) {
  using Text = const fs::path::value_type*;  // UTF-16 on Windows.
  struct Parameters {
    std::size_t size;
    Text host_path;
    Text dotnet_root;
  };
  constexpr int kGetFunctionPointer = 6;
  constexpr int kLoadAssemblyBytes = 8;
  // A runtime can't be unloaded.
  static const platform::SharedLibrary* const host = new platform::SharedLibrary(
      platform::SharedLibrary::file_for((newest_in(root / "host/fxr") / "hostfxr").generic_string()));
  const auto initialize = reinterpret_cast<std::int32_t (*)(Text, const Parameters*, void**)>(
      host->symbol("hostfxr_initialize_for_runtime_config"));
  const auto get_delegate =
      reinterpret_cast<std::int32_t (*)(void*, int, void*)>(host->symbol("hostfxr_get_runtime_delegate"));

  const Parameters parameters{sizeof parameters, nullptr, root.c_str()};
  void* context = nullptr;
  demand(initialize(config.c_str(), &parameters, &context), "find its runtime");
  std::int32_t (*load)(const void*, std::size_t, const void*, std::size_t, void*, void*) = nullptr;
  std::int32_t (*find)(Text, Text, std::intptr_t, void*, void*, void*) = nullptr;
  demand(get_delegate(context, kLoadAssemblyBytes, &load), "start");
  demand(get_delegate(context, kGetFunctionPointer, &find), "start");
  demand(load(engine_assembly().data(), engine_assembly().size(), nullptr, 0, nullptr, nullptr),
         "load ghostrun's engine");

  constexpr std::intptr_t kUnmanagedCallersOnly = -1;
  void (*connect)(const interop::CoreApi*, interop::EngineApi*) = nullptr;
  demand(find(fs::path("Ghostrun.Scripting.Exports, Ghostrun.Engine").c_str(), fs::path("Connect").c_str(),
              kUnmanagedCallersOnly, nullptr, nullptr, &connect),
         "call ghostrun's engine");
  const interop::CoreApi core = core_api();
  interop::EngineApi engine{};
  connect(&core, &engine);
  return engine;
}

Dotnet start() {
  if (engine_assembly().empty()) {
    throw InputError({}, "this ghostrun was built without .NET, so it can't run scripts",
                     "install the .NET 10 SDK, and build ghostrun again");
  }
  const fs::path root = find_root();
  const fs::path chosen = platform::environment("GHOSTRUN_CACHE");
  const fs::path cache = fs::absolute(chosen.empty() ? platform::cache_folder() / "ghostrun" : chosen);
  const fs::path config = (cache / "engine.runtimeconfig.json").make_preferred();
  try {
    // Windows can't replace it while another run is reading it.
    if (std::error_code missing; !fs::exists(config, missing) || read_bytes(config.generic_string()) != kRuntimeConfig)
      write_file(config.generic_string(), kRuntimeConfig);
  } catch (const InputError& error) {
    throw InputError({},
                     fmt::format("compiled scripts can't be kept in '{}': {}", cache.generic_string(), error.what()),
                     "set GHOSTRUN_CACHE to a folder that can be written");
  }
  return {start_engine(root, config), newest_in(root / "sdk") / "Roslyn/bincore", find_references(root), cache};
}

}  // namespace

const Dotnet& dotnet() {
  static const Dotnet started = start();
  return started;
}

Answer ask(const WireWriter& request, const std::function<interop::Handle(interop::Exchange*)>& call) {
  std::string bytes;
  interop::Exchange exchange{request.bytes().data(), std::ssize(request.bytes()), &bytes,
                             [](void* receiver, const char* reply, std::int64_t size) {
                               static_cast<std::string*>(receiver)->assign(reply, static_cast<std::size_t>(size));
                             }};
  Managed made(call(&exchange));
  Answer answer{std::move(made), WireReader(std::move(bytes))};
  if (const std::string failure = answer.reply.text(); !failure.empty())
    throw InputError({}, "the scripts could not be loaded: " + failure.substr(0, failure.find('\n')), failure);
  return answer;
}

}  // namespace ghostrun
