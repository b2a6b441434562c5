#include "scenario/file_cache.h"

#include <filesystem>

#include "config/sizes.h"
#include "core/once_cache.h"
#include "files/checkout.h"
#include "files/read_file.h"
#include "meshes/surface_files.h"
#include "yaml/parse.h"

namespace ghostrun {

namespace fs = std::filesystem;

std::string read_scenario_text(const std::string& path) { return read_text(path, limits::kScenarioBytes); }

Document parse_document(std::string text, const std::string& path) {
  refuse_unfinished_checkout(text, path);
  Document document;
  const auto source = std::make_shared<const Source>(fs::path(path).lexically_normal().generic_string(),
                                                     fs::path(path).parent_path().generic_string(), std::move(text));
  refuse_long_lists(*source);
  const auto is_long_list = [](std::string_view key, std::size_t depth) {
    return (key == "level" && depth == 1) || (key == "input" && depth == 3);
  };
  // Merging and checking look up every key, each by a linear search.
  document.root = parse_yaml(source, document.errors, {limits::kKeysAMap, is_long_list});
  return document;
}

std::string file_identity(const std::string& path) {
  std::error_code missing;
  const fs::path real = fs::canonical(path, missing);
  return missing ? path : real.generic_string();
}

struct FileCache::Caches {
  OnceCache<Document> fragments;
  OnceCache<SurfaceFile> meshes;
  OnceCache<SurfaceFile> heightfields;
  std::mutex paths_mutex;
  std::set<std::string> paths;
};

FileCache::FileCache() : caches_(std::make_unique<Caches>()) {}
FileCache::~FileCache() = default;

Document FileCache::fragment(const std::string& path) {
  note(path);
  return caches_->fragments.get(file_identity(path), [path] { return parse_document(read_scenario_text(path), path); });
}

SurfaceFile FileCache::mesh(const std::string& path) {
  note(path);
  return caches_->meshes.get(file_identity(path), [this, path] {
    // Assimp would read both sides of a conflict, and say nothing.
    refuse_unfinished_file(path);
    return read_mesh(path, [this](const std::string& buffer) { note(buffer); });
  });
}

SurfaceFile FileCache::heightfield(const std::string& path) {
  note(path);
  return caches_->heightfields.get(file_identity(path), [path] { return read_heightfield(path); });
}

void FileCache::note(const std::string& path) {
  const std::scoped_lock lock(caches_->paths_mutex);
  caches_->paths.insert(path);
}

std::set<std::string> FileCache::paths() const {
  const std::scoped_lock lock(caches_->paths_mutex);
  return caches_->paths;
}

}  // namespace ghostrun
