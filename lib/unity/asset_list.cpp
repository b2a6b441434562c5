#include "unity/asset_list.h"

#include <fmt/format.h>

#include <algorithm>

#include "files/read_file.h"
#include "unity/models.h"
#include "yaml/parse.h"

namespace ghostrun {
namespace {

// Of the main object of a ScriptableObject's file.
constexpr std::int64_t kMainObject = 11'400'000;

std::optional<AssetList::Asset::Kind> asset_kind_of(const std::string& path) {
  using Kind = AssetList::Asset::Kind;
  static const std::map<std::string, Kind> kinds{{".inputactions", Kind::file},
                                                 {".txt", Kind::file},
                                                 {".json", Kind::file},
                                                 {".bytes", Kind::file},
                                                 {".csv", Kind::file},
                                                 {".xml", Kind::file},
                                                 {".prefab", Kind::prefab},
                                                 {".fbx", Kind::prefab},
                                                 {".obj", Kind::prefab},
                                                 {".glb", Kind::prefab},
                                                 {".gltf", Kind::prefab},
                                                 {".physicmaterial", Kind::material},
                                                 {".physicsmaterial", Kind::material},
                                                 {".asset", Kind::object}};
  const auto found = kinds.find(extension_of(path));
  return found == kinds.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace

AssetList::AssetList(UnityProject& project, GameScripts& scripts, SceneReader& reader, ImportNotes& notes)
    : project_(project), scripts_(scripts), reader_(reader), notes_(notes) {
  std::map<std::string, std::string> resources;
  for (const auto& [guid, path] : project.assets()) {
    if (!resource_name(path).empty()) resources[path] = guid;
  }
  for (const auto& [path, guid] : resources) add(guid, path, kMainObject);
}

// Empty unless the scripts mention it, or its folder.
std::string AssetList::resource_name(const std::string& path) const {
  constexpr std::string_view kFolder = "/Resources/";
  if (path.find(kFolder) == std::string::npos || !path.starts_with(scripts_folder_of(project_))) return "";
  const std::filesystem::path name =
      std::filesystem::path(path.substr(path.rfind(kFolder) + kFolder.size())).replace_extension();
  return scripts_.mentions(name.generic_string()) || scripts_.mentions(name.parent_path().generic_string())
             ? name.generic_string()
             : "";
}

std::string AssetList::add(const std::string& guid, const std::string& path, std::int64_t file_id) {
  const std::optional<Asset::Kind> kind = asset_kind_of(path);
  if (!kind) return "";
  const bool is_part = kind == Asset::Kind::object && file_id != kMainObject;
  const auto [known, is_new] = ids_.try_emplace({guid, is_part ? file_id : 0});
  if (!is_new) return known->second;
  try {
    if (extension_of(path) == ".inputactions") read_actions(path);
    if (kind == Asset::Kind::object && scripts_.class_of(reader_.stored_object(guid, file_id)) == nullptr) return "";
    if (kind == Asset::Kind::prefab && reader_.source_of(guid, "") == nullptr) return "";
  } catch (const InputError& error) {
    notes_.skipped.emplace(project_.name_of(path), fault_of(error, path));
    return "";
  }
  std::string id = resource_name(path);
  if (id.empty()) id = std::filesystem::path(project_.name_of(path)).replace_extension().generic_string();
  if (is_part) id += fmt::format("/{}", file_id);
  if (std::ranges::count(all, id, &Asset::id) > 0) id = project_.name_of(path);
  all.push_back({*kind, id, path, guid, file_id});
  return known->second = id;
}

void AssetList::read_actions(const std::string& path) {
  Diagnostics tolerated;
  const NodePtr root = parse_yaml(std::make_shared<const Source>(path, "", read_text(path)), tolerated);
  for (const NodePtr& map : items_at(root, "maps")) {
    input_names_[text_at(map, "id")] = text_at(map, "name");
    for (const NodePtr& action : items_at(map, "actions")) {
      input_names_[text_at(action, "id")] = actions_[{path, hashed_id("MonoBehaviour->" + text_at(action, "id"))}] =
          text_at(map, "name") + '/' + text_at(action, "name");
    }
  }
  input_names_.erase("");
}

std::string AssetList::id_for(const NodePtr& reference, const std::string& user) {
  const std::string guid = text_at(reference, "guid");
  if (const std::optional<std::string> path = project_.path_of(guid)) {
    std::string id = add(guid, *path, id_at(reference, ""));
    const SceneObjects* const prefab =
        !id.empty() && extension_of(*path) == ".prefab" ? reader_.source_of(guid, "") : nullptr;
    const SceneObject* const part = prefab != nullptr ? prefab->find(id_at(reference, "")) : nullptr;
    const auto is_its_child_transform = [&](const SceneObject& one) { return one.owner == part->owner && one.father; };
    if (part != nullptr && std::ranges::any_of(prefab->objects, is_its_child_transform))
      notes_.assumed.insert(fmt::format("{} is a part of {}, and gets the whole of it", user, id));
    return id;
  }
  notes_.skipped.emplace(user, fmt::format("its asset (guid {}) is not in the project, so it is null", guid));
  return "";
}

std::string AssetList::action_for(const NodePtr& reference, const std::string& user) {
  const std::string asset = id_for(reference, user);
  const auto found = actions_.find({project_.path_of(text_at(reference, "guid")).value_or(""), id_at(reference, "")});
  if (found != actions_.end()) return asset + '/' + found->second;
  if (!asset.empty()) notes_.skipped.emplace(user, fmt::format("{} has no such action, so it is null", asset));
  return "";
}

std::string AssetList::input_name(const std::string& id) const {
  const auto found = input_names_.find(id);
  return found == input_names_.end() ? id : found->second;
}

}  // namespace ghostrun
