#include "unity/import.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/digest.h"
#include "files/quoting.h"
#include "files/read_file.h"
#include "scenario/rewrite.h"
#include "unity/characters.h"
#include "unity/models.h"
#include "unity/newcomers.h"
#include "unity/scene_writer.h"
#include "unity/tidy.h"

namespace ghostrun {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kImportHeader =
    "# Written by 'ghostrun import unity'. Include it, and keep your own changes out of it.\n";

class SceneImport {
 public:
  explicit SceneImport(const ImportRequest& request)
      : request_(request),
        project_(request.scenes.front().path, request.project),
        settings_(read_project_settings(project_, result_.notes)) {}

  ImportedScene run() {
    for (const auto& [path, bytes] : request_.scenes) append(reader_.read(bytes, path), path);
    const std::optional<std::size_t> player_object = add_player();
    objects_ = place_objects(scene_);
    take_scripts();
    result_.may_carry_over = behaviours_ && unity_.build_index > 0;
    if (request_.carries_over && result_.may_carry_over) carry_over();
    const auto player = std::ranges::find_if(objects_, [&](const Placed& object) {
      return object.is_there() && object.game_object->owner == player_object;
    });
    BehaviourWriter* const behaviours = behaviours_ ? &*behaviours_ : nullptr;
    const std::vector<CastMember> cast =
        find_cast(objects_, behaviours,
                  player == objects_.end() ? std::nullopt : std::optional<std::size_t>(player - objects_.begin()),
                  reader_, colliders_, result_.notes);

    SceneWriter writer({scene_, objects_, cast, settings_, colliders_, behaviours, result_.notes});
    writer.write(request_.earlier);
    if (cast.empty()) suggest_a_player();
    std::vector<std::string> names;
    names.reserve(request_.scenes.size());
    for (const ImportRequest::File& scene : request_.scenes) names.push_back(project_.name_of(scene.path));
    const bool has_classic = std::ranges::count(cast, BehaviourWriter::Host::classic, &CastMember::host) > 0;
    result_.tree = settings_.tree;
    set("description", Writer::write(fmt::format("Imported from {}", fmt::join(names, " and "))));
    set("duration", Writer::write(5.0));
    set("quirks", has_classic ? Writer::write(Quirks::original()) : nullptr);
    set("level", list_of(writer.level));
    set("actors", list_of(writer.actors));
    if (behaviours_) add_what_scripts_need(writer);
    for (const SceneObject* component :
         behaviours_ && !cast.empty() ? objects_[cast.front().object].components : std::vector<const SceneObject*>()) {
      const ScriptType* const type = behaviours_->scripts.class_of(*component);
      if (type != nullptr && behaviours_->scripts.moves_a_body(*type)) result_.movers.insert(type->lineage.front());
    }
    result_.taken = count_of(writer);
    result_.id_record = writer.id_record;
    result_.files = std::move(colliders_.files);
    return std::move(result_);
  }

 private:
  void set(const char* key, const NodePtr& value) { result_.tree = with_key(result_.tree, key, value); }

  // It keeps the ids of several files apart.
  [[nodiscard]] std::int64_t salt_of(const std::string& path) const {
    Digest digest;
    digest.add(project_.name_of(path));
    return static_cast<std::int64_t>(digest.value() >> 1U);
  }

  // Returns where their objects begin.
  std::size_t append(const SceneObjects& objects, const std::string& path) {
    const std::size_t first = scene_.objects.size();
    scene_.append(objects, first == 0 ? 0 : salt_of(path));
    return first;
  }

  std::optional<std::size_t> add_player() {
    if (request_.player.empty()) return std::nullopt;
    SceneObjects prefab = reader_.read(read_bytes(request_.player), request_.player);
    place_player(prefab, request_.player, request_.place, place_objects(scene_), result_.notes);
    const std::size_t first = append(prefab, request_.player);
    const std::vector<Placed> objects = place_objects(scene_);
    for (const Placed& object : objects) {
      if (!object.parent && object.is_there() && *object.game_object->owner >= first) return object.game_object->owner;
    }
    return std::nullopt;
  }

  // From the scenes with which a game begins, such as a loader and a menu.
  void carry_over() {
    constexpr std::size_t kFirstScenes = 2;
    const std::size_t first = scene_.objects.size();
    ImportNotes unused;
    SceneReader reader(project_, unused);
    const std::vector<std::string> built = scenes_in_build(project_);
    for (std::size_t index = 0; index < std::min({built.size(), kFirstScenes, std::size_t{unity_.build_index}});
         ++index) {
      const std::string path = (project_.root() / built[index]).generic_string();
      if (!unity_.other_scenes.contains(fs::path(path).stem().generic_string()))
        append(reader.read(read_bytes(path), path), path);
    }
    keep_survivors(scene_, first, behaviours_->scripts, result_.notes);
    objects_ = place_objects(scene_);
  }

  // Only for a scene that uses one of the project's, beside those of the built-in controllers.
  void take_scripts() {
    const auto is_own_script = [&](const SceneObject* component) {
      const std::optional<std::string> path = component->type == unity_class::kScript
                                                  ? project_.path_of(text_at(component->fields, "m_Script.guid"))
                                                  : std::nullopt;
      return path && extension_of(*path) == ".cs" && path->starts_with(scripts_folder_of(project_));
    };
    ImportNotes unused;
    const auto has_one = [&](const Placed& object) {
      return object.is_there() && std::ranges::any_of(object.components, is_own_script) &&
             !classic_character_of(object, reader_, unused);
    };
    if (std::ranges::none_of(objects_, has_one)) return;
    if (!request_.takes_scripts) return result_.notes.skip("the scripts", "--no-code leaves them out");
    try {
      std::vector<std::string> paths;
      paths.reserve(request_.scenes.size());
      for (const ImportRequest::File& scene : request_.scenes) paths.push_back(scene.path);
      unity_ = read_script_settings(project_, settings_, paths, result_.notes);
      behaviours_.emplace(project_, unity_, settings_, reader_, colliders_, result_.notes);
    } catch (const InputError& error) {
      const Location& where = error.diagnostics().front().where;
      const std::string place = where.line > 0 ? fmt::format("{}:{}: ", project_.name_of(where.file), where.line) : "";
      result_.notes.skip("the scripts", place + fault_of(error, where.file));
    }
  }

  void suggest_a_player() {
    const std::string prefab = likely_player(project_, reader_, behaviours_ ? &*behaviours_ : nullptr);
    result_.notes.assumed.insert(
        fmt::format("the scene has no character: if the game spawns its player, add --player {}; if it is in another "
                    "scene, name that too; or add an actor in a scenario that includes this file",
                    prefab.empty() ? "PREFAB" : shell_word(prefab)));
  }

  void add_what_scripts_need(const SceneWriter& writer) {
    const fs::path axes = project_.root() / "ProjectSettings/InputManager.asset";
    if (fs::is_regular_file(axes) && read_bytes(axes.generic_string()).starts_with("%YAML")) {
      set("bindings", map_of({{"file", Writer::write(axes.generic_string())}}));
    } else {
      result_.notes.assumed.insert(
          "the project has no InputManager.asset in text, so scripts get Unity's default axes");
    }
    if (const NodePtr actions = project_wide_actions(project_))
      unity_.actions = behaviours_->listed.id_for(actions, "the project-wide actions");
    const auto is_player = [&](const auto& asset) {
      return !request_.player.empty() && fs::equivalent(asset.second, request_.player);
    };
    const auto player = std::ranges::find_if(project_.assets(), is_player);
    const NodePtr assets = behaviours_->assets(player == project_.assets().end() ? "" : player->first,
                                               writer.actors.empty() ? "" : std::string(writer.actors.front()->id()));
    unity_.execution_order = behaviours_->scripts.execution_order;
    // A layer with no name has no number unless it is listed.
    for (const Placed& object : objects_) {
      if (settings_.layers[object.layer].starts_with("layer_"))
        unity_.layers[settings_.layers[object.layer]] = object.layer;
    }
    std::vector<std::string> roots;
    roots.reserve(behaviours_->scripts.roots.size());
    for (const FileRef& root : behaviours_->scripts.roots) roots.push_back(root.path);
    set("scripts", Writer::write(roots));
    set("unity", tidy_tree(unity_));
    set("assets", assets->items.empty() ? nullptr : assets);
    set("objects", writer.objects.empty() ? nullptr : list_of(writer.objects));
  }

  std::string count_of(SceneWriter& writer) {
    for (const Placed& object : objects_) {
      if (behaviours_ && object.is_there() && behaviours_->has_script(object)) ++writer.counts["scripted object"];
    }
    std::vector<std::string> taken;
    taken.reserve(writer.counts.size());
    for (const auto& [kind, count] : writer.counts)
      taken.push_back(counted(count, kind) +
                      (kind == "MeshCollider" ? fmt::format(" ({})", counted(writer.triangles, "triangle")) : ""));
    return taken.empty() ? "nothing" : fmt::format("{}", fmt::join(taken, ", "));
  }

  const ImportRequest& request_;
  ImportedScene result_;
  UnityProject project_;
  ProjectSettings settings_;
  SceneReader reader_{project_, result_.notes};
  ColliderMaker colliders_{project_, reader_, fs::path(request_.output).parent_path()};
  SceneObjects scene_;
  std::vector<Placed> objects_;
  UnityConfig unity_;
  std::optional<BehaviourWriter> behaviours_;
};

}  // namespace

std::string broken_code_line(const std::string& name) { return fmt::format("#left-out {}\n", json_string(name)); }

std::string ImportedScene::text(const std::string& path) const {
  std::string broken;
  for (const auto& [name, fault] : notes.broken_code) broken += broken_code_line(name);
  return std::string(kImportHeader) + scenario_text(tree, path) + broken +
         (id_record.empty() ? "" : "# Whose each id is, so that the next import keeps it.\n") + id_record;
}

std::string ImportedScene::summary() const {
  std::string text = fmt::format("took {}\n", taken);
  for (const std::string& note : notes.assumed) text += "note: " + printable(note) + '\n';
  std::set<std::pair<std::string, std::string>> all = notes.skipped;
  all.insert(notes.harmless.begin(), notes.harmless.end());
  for (const auto& item : all) {
    const std::size_t count = notes.counts.contains(item) ? notes.counts.at(item) : 1;
    text += printable(fmt::format("skipped {}{}: {}", item.first, count > 1 ? fmt::format(", {} times", count) : "",
                                  item.second)) +
            '\n';
  }
  return all.empty() ? text + "skipped nothing\n" : text;
}

bool is_imported(std::string_view text) { return text.starts_with(kImportHeader.substr(0, kImportHeader.find('.'))); }

ImportedScene import_unity(const ImportRequest& request) { return SceneImport(request).run(); }

}  // namespace ghostrun
