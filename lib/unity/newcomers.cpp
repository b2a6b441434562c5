#include "unity/newcomers.h"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "files/read_file.h"
#include "scenario/rewrite.h"
#include "unity/tidy.h"

namespace ghostrun {
namespace {

std::optional<Vec3> point_in(const std::string& text) {
  std::vector<double> parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, ',');) {
    const std::optional<double> number = parse_number(trimmed(part));
    if (!number) return std::nullopt;
    parts.push_back(*number);
  }
  return parts.size() == 3 ? std::optional(Vec3{parts[0], parts[1], parts[2]}) : std::nullopt;
}

// Null where none is named, and none looks like one.
const Placed* find_spawn_point(const std::vector<Placed>& objects, const std::string& place) {
  const auto rank = [&](const Placed& object) {
    const std::string name = lower_case(object.name + object.tag);
    const auto has = [&](const char* word) { return name.find(word) != std::string::npos ? 1 : 0; };
    if (!object.is_there() || object.transform->type == unity_class::kRectTransform) return 0;
    if (!place.empty()) return object.name == place || object.path == place ? 1 : 0;
    if (has("spawn") + has("start") == 0 || has("enemy") + has("camera") > 0) return 0;
    return 1 + 2 * has("player") + std::max(has("point"), has("pos"));
  };
  const auto is_better = [&](const Placed& a, const Placed& b) {
    return std::pair(-rank(a), a.path) < std::pair(-rank(b), b.path);
  };
  const auto best = std::ranges::min_element(objects, is_better);
  if (best != objects.end() && rank(*best) > 0) return &*best;
  if (place.empty()) return nullptr;
  std::set<std::string> names;
  for (const Placed& object : objects) names.insert(object.name);
  throw InputError({}, fmt::format("--at: '{}' is neither X,Y,Z nor an object of the scene", place),
                   suggest(place, std::vector(names.begin(), names.end())));
}

std::vector<const ScriptType*> lasting_classes_of(const Placed& object, GameScripts& scripts) {
  std::vector<const ScriptType*> lasting;
  for (const SceneObject* component : object.components) {
    const ScriptType* const type = scripts.class_of(*component);
    if (object.is_active && type != nullptr && scripts.outlives_scenes(*type)) lasting.push_back(type);
  }
  return lasting;
}

}  // namespace

void place_player(SceneObjects& prefab, const std::string& path, const std::string& place,
                  const std::vector<Placed>& objects, ImportNotes& notes) {
  const auto root = std::ranges::find_if(
      prefab.objects, [](const SceneObject& one) { return one.is_transform() && !one.father && !one.has_lost_father; });
  if (root == prefab.objects.end())
    throw InputError({path}, "this prefab has no object that can be had", "name the player's .prefab");
  std::optional<Vec3> point = point_in(place);
  const Placed* const spawn = point ? nullptr : find_spawn_point(objects, place);
  if (spawn != nullptr) point = spawn->matrix.position;
  if (place.empty())
    notes.assumed.insert(fmt::format("the player starts {}; name another place with --at",
                                     spawn != nullptr ? "at " + spawn->path : "where its prefab is"));
  const auto parts_of = [](Vec3 v) {
    return map_of({{"x", Writer::write(v.x)}, {"y", Writer::write(v.y)}, {"z", Writer::write(v.z)}});
  };
  if (spawn != nullptr) {
    const auto [axis, w] = quaternion_of(yaw_rotation(euler_angles_of(spawn->rotation).y));
    root->fields = with_key(root->fields, "m_LocalRotation", with_key(parts_of(axis), "w", Writer::write(w)));
    if (!place.empty() && spawn->path != place && std::ranges::count(objects, place, &Placed::name) > 1)
      notes.assumed.insert(
          fmt::format("several objects are called {}, and the player starts at {}", place, spawn->path));
  }
  if (!point) return;
  root->fields = with_key(root->fields, "m_LocalPosition", parts_of(*point));
}

std::string likely_player(const UnityProject& project, SceneReader& reader, BehaviourWriter* behaviours) {
  const auto is_used_and_steered = [&](const std::string& guid) {
    if (behaviours == nullptr || std::ranges::count(behaviours->listed.all, guid, &AssetList::Asset::guid) == 0)
      return false;
    return std::ranges::any_of(place_objects(*reader.source_of(guid, "")),
                               [&](const Placed& part) { return behaviours->reads_input(part); });
  };
  std::set<std::tuple<bool, bool, bool, std::size_t, std::size_t, std::string>> doubts;
  for (const auto& [guid, path] : project.assets()) {
    const std::string stem = lower_case(std::filesystem::path(path).stem().generic_string());
    if (extension_of(path) != ".prefab" || (stem.find("player") == std::string::npos && !is_used_and_steered(guid)))
      continue;
    const std::string name = project.name_of(path);
    const std::string bytes = read_bytes(path);
    const bool has_body =
        bytes.find("CharacterController") != std::string::npos || bytes.find("Rigidbody") != std::string::npos;
    const bool is_a_sample = lower_case(name).find("ample") != std::string::npos;
    doubts.emplace(is_a_sample, !has_body, !is_used_and_steered(guid), stem.size(), name.size(), name);
  }
  return doubts.empty() ? "" : std::get<std::string>(*doubts.begin());
}

void keep_survivors(SceneObjects& scene, std::size_t first, GameScripts& scripts, ImportNotes& notes) {
  std::map<const ScriptType*, std::size_t> holders;  // Of each class that outlives its scene.
  const std::vector<Placed> objects = place_objects(scene);
  for (const Placed& object : objects) {
    if (!object.is_there() || *object.game_object->owner >= first) continue;
    for (const ScriptType* type : lasting_classes_of(object, scripts))
      holders.emplace(type, *object.game_object->owner);
  }
  for (const Placed& object : objects) {
    if (!object.is_there() || *object.game_object->owner < first || object.parent) continue;
    const std::size_t index = *object.game_object->owner;
    const std::vector<const ScriptType*> lasting = lasting_classes_of(object, scripts);
    scene.objects[index].is_removed =
        std::ranges::all_of(lasting, [&](const ScriptType* type) { return holders.contains(type); });
    if (scene.objects[index].is_removed) continue;
    notes.assumed.insert(object.path + " is carried over from an earlier scene, as it was before its scripts ran");
    for (const ScriptType* type : lasting) {
      if (const std::size_t twin = holders.emplace(type, index).first->second; twin < first)
        scene.objects[twin].is_removed = true;
    }
  }
}

}  // namespace ghostrun
