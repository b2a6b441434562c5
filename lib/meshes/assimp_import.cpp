#include "meshes/assimp_import.h"

#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <fmt/format.h>

#include <deque>
#include <filesystem>
#include <memory>
#include <mutex>

#include "core/diagnostic.h"
#include "files/read_file.h"
#include "platform/shared_library.h"

#ifdef GHOSTRUN_ASSIMP_LIBRARY
#define ASSIMP(function) \
  reinterpret_cast<decltype(&(function))>(platform::symbol_of_installed(GHOSTRUN_ASSIMP_LIBRARY, #function))
#else
#define ASSIMP(function) function
#endif

namespace ghostrun {
namespace {

struct OpenFile : aiFile {
  explicit OpenFile(std::string_view whole) : aiFile{read, nullptr, tell, size, seek, nullptr, nullptr}, bytes(whole) {}

  static OpenFile& of(aiFile* file) { return *static_cast<OpenFile*>(file); }
  static std::size_t tell(aiFile* file) { return of(file).at; }
  static std::size_t size(aiFile* file) { return of(file).bytes.size(); }

  static std::size_t read(aiFile* file, char* to, std::size_t each, std::size_t count) {
    OpenFile& own = of(file);
    const std::size_t items = each == 0 ? 0 : std::min(count, (own.bytes.size() - own.at) / each);
    own.at += own.bytes.copy(to, items * each, own.at);
    return items;
  }

  static aiReturn seek(aiFile* file, std::size_t offset, aiOrigin origin) {
    OpenFile& own = of(file);
    const std::size_t from = origin == aiOrigin_CUR ? own.at : 0;
    if (offset > own.bytes.size() - from) return aiReturn_FAILURE;
    own.at = origin == aiOrigin_END ? own.bytes.size() - offset : from + offset;
    return aiReturn_SUCCESS;
  }

  std::string_view bytes;
  std::size_t at = 0;
};

// Only a glTF needs other files: its buffers, which may be far larger than it is.
struct MeshFiles : aiFileIO {
  static aiFile* open(aiFileIO* files, const char* path, const char* /*mode*/) try {
    MeshFiles& own = *static_cast<MeshFiles*>(files);
    if (const auto found = own.served.find(name_in(path)); found != own.served.end())
      return &own.opened.emplace_back(found->second);
    if (!own.from_disk.contains(path)) {
      // Opening a pipe or a device could wait for ever.
      std::error_code unreadable;
      if (!own.reads_disk || !std::filesystem::is_regular_file(path, unreadable)) return nullptr;
      own.allow(std::min<std::size_t>(std::filesystem::file_size(path, unreadable), limits::kFileBytes));
      own.from_disk[path] = read_bytes(path);
    }
    return &own.opened.emplace_back(own.from_disk[path]);
  } catch (const InputError&) {
    return nullptr;
  }

  std::map<std::string, std::string_view> served;
  const platform::Allowance& allow;
  bool reads_disk = false;
  std::map<std::string, std::string> from_disk;
  std::deque<OpenFile> opened;
};

}  // namespace

void load_assimp([[maybe_unused]] const std::string& path) {
#ifdef GHOSTRUN_ASSIMP_LIBRARY
  static const bool is_loaded = ASSIMP(aiReleaseImport) != nullptr;
  if (!is_loaded) {
    throw InputError(
        {path}, fmt::format("to read the mesh '{}' takes " GHOSTRUN_ASSIMP_LIBRARY ", which can't be loaded", path),
        "install Assimp, or ship it with the game");
  }
#endif
}

AssimpImport::AssimpImport(const std::string& path, std::map<std::string, std::string_view> served,
                           const platform::Allowance& allow) {
  // Assimp keeps one last error for all threads.
  static std::mutex importing;
  const std::scoped_lock lock(importing);
  const std::string extension = extension_of(path);
  MeshFiles files{{MeshFiles::open, [](aiFileIO* /*files*/, aiFile* /*file*/) {}, nullptr},
                  std::move(served),
                  allow,
                  is_gltf(extension)};
  const std::unique_ptr<aiPropertyStore, void (*)(aiPropertyStore*)> settings(ASSIMP(aiCreatePropertyStore)(),
                                                                              ASSIMP(aiReleasePropertyStore));
  ASSIMP(aiSetImportPropertyInteger)(settings.get(), AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, 0);
  ASSIMP(aiSetImportPropertyInteger)(settings.get(), AI_CONFIG_IMPORT_NO_SKELETON_MESHES, 1);
  scene_ = ASSIMP(aiImportFileExWithProperties)(path.c_str(), aiProcess_ValidateDataStructure, &files, settings.get());
  if (scene_ == nullptr || scene_->mRootNode == nullptr) {
    ASSIMP(aiReleaseImport)(scene_);
    throw InputError({path}, fmt::format("cannot read the mesh '{}': {}", path, ASSIMP(aiGetErrorString)()),
                     extension == ".gltf"
                         ? "it may be cut off or damaged: export it again, and keep any .bin file beside it"
                         : "it may be cut off or damaged: export it again");
  }
  // From version 5.4, Assimp turns and scales an FBX by its root.
  if (extension == ".fbx") scene_->mRootNode->mTransformation = {};
}

AssimpImport::~AssimpImport() { ASSIMP(aiReleaseImport)(scene_); }

}  // namespace ghostrun
