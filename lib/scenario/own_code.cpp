#include "scenario/own_code.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "plugins/bind_fields.h"
#include "scripts/script_scene.h"
#include "trace/columns.h"

namespace ghostrun {
namespace {

void add_plugin(const Plugin& plugin, const NodeCursor& cursor, OwnCode& code) {
  const auto refuse = [&](std::string_view noun, const std::string& name) {
    cursor.error(fmt::format("this plug-in has a {} '{}', and there is one already", noun, name), "rename one");
  };
  for (const auto& type : plugin.classes) {
    if (!code.classes.emplace(type->name, type).second) refuse("class", type->name);
  }
  for (const auto& [name, logic] : plugin.logics) {
    if (!code.logics.emplace(name, logic).second) refuse("logic", name);
  }
}

// Null where that is reported.
std::shared_ptr<const ScriptProgram> load_scripts(const ScenarioConfig& config, const NodeCursor& cursor,
                                                  LoadContext& context) {
  if (!cursor.is_sound()) return nullptr;
  const std::vector<std::string> symbols = symbols_of(config.unity_or_default());
  std::string key = fmt::format("{}", fmt::join(symbols, " "));
  std::set<std::string> named;
  for (const FileRef& root : config.scripts) {
    context.files.note(root.path);
    // A fragment and the scenario over it may both name one.
    if (named.insert(file_identity(root.path)).second) key += '\n' + file_identity(root.path);
  }
  try {
    return context.programs.get(key, [roots = config.scripts, symbols, &files = context.files] {
      const ScriptFiles found = find_scripts(roots);
      for (const std::string& folder : found.folders) files.note(folder);
      for (const ScriptFile& file : found.files) files.note(file.path);
      return compile_scripts(found.files, symbols);
    });
  } catch (const InputError& error) {
    cursor.error(error);
    return nullptr;
  }
}

class BehaviourBinder {
 public:
  BehaviourBinder(ScenarioConfig& config, const OwnCode& code, Errors& errors)
      : config_(config), code_(code), errors_(errors), watched_(config.actors.size()) {}

  BoundBehaviours run(const NodeCursor& root) {
    for (const auto& [name, type] : code_.classes) {
      if (type->is_skill_hook) behaviours_.push_back({type, kNoObject, true, type->initial_state});
    }
    for (ObjectId index = 0; index < config_.objects.size(); ++index)
      bind_all(config_.objects[index].object, config_.first_object() + index, root, "objects", index);
    for (ObjectId index = 0; index < config_.level.size(); ++index) {
      if (!config_.level[index].object.behaviours.empty())
        bind_all(config_.level.edit()[index].object, index, root, "level", index);
    }
    for (ObjectId index = 0; index < config_.actors.size(); ++index)
      bind_all(config_.actors[index].actor.object, config_.first_actor() + index, root, "actors", index);
    if (code_.scripts && errors_.count() == 0) add_scripts(root);
    return {std::move(behaviours_), std::move(watched_)};
  }

 private:
  void add_scripts(const NodeCursor& root) {
    list_names();
    const auto is_plugin_class = [&](const std::string& name) { return code_.classes.contains(name); };
    try {
      BoundScripts bound = bind_scripts(code_.scripts, {config_, layers_, is_plugin_class}, root);
      for (ScriptWatch& watch : bound.watches) {
        for (WatchedField& field : watch.columns) {
          if (claim_column(field, watch.config, watch.object, watch.place)) bound.behaviour.watched.push_back(field);
        }
      }
      behaviours_.push_back(std::move(bound.behaviour));
    } catch (const InputError& error) {
      root["scripts"].error(error);
    }
  }

  void list_names() {
    if (names_) return;
    names_ = object_names(config_);
    layers_ = layers_of(config_);
  }

  void bind_all(GameObjectConfig& object, ObjectId id, const NodeCursor& root, const char* list, std::size_t position) {
    for (std::size_t index = 0; index < object.behaviours.size(); ++index)
      bind(object.behaviours[index], id, root[list][position]["behaviours"][index]);
  }

  void bind(BehaviourConfig& config, ObjectId object, const NodeCursor& cursor) {
    const auto found = code_.classes.find(config.class_name);
    if (found == code_.classes.end() && code_.scripts) return;
    if (found == code_.classes.end() || found->second->is_skill_hook)
      return report_class(config.class_name, cursor["class"]);
    const PluginClass& type = *found->second;
    list_names();
    Behaviour& behaviour =
        behaviours_.emplace_back(Behaviour{found->second, object, config.enabled, type.initial_state});
    config.values.tree = bind_fields(type, config.values.tree, {*names_, layers_}, behaviour.memory, errors_);
    for (std::size_t index = 0; index < config.watch.size() && cursor["watch"].is_sound(); ++index) {
      const NodeCursor item = cursor["watch"][index];
      for (WatchedField& field : bind_watch(type, config.watch[index], item)) {
        if (claim_column(field, config.watch[index], object, item)) behaviour.watched.push_back(std::move(field));
      }
    }
  }

  void report_class(const std::string& name, const NodeCursor& cursor) const {
    if (!code_.is_whole || !cursor.is_given() || !cursor.is_sound()) return;
    std::vector<std::string_view> known;
    for (const auto& [other, type] : code_.classes) {
      if (!type->is_skill_hook) known.push_back(other);
    }
    cursor.lack(fmt::format("there is no class '{}'", name),
                known.empty() ? "name its file under 'scripts', or its library under 'plugins'" : suggest(name, known));
  }

  bool claim_column(WatchedField& field, const WatchConfig& watch, ObjectId object, const NodeCursor& cursor) {
    const std::string& column = field.column;
    const Target actor = actor_above(config_, *names_, object);
    if (!actor) {
      cursor.lack("a watched field is a column of an actor, and this is on none",
                  "make its object the child of an actor");
      return false;
    }
    const bool is_free = !is_reserved_name(column) && !config_.actors[*actor].actor.attributes.contains(column);
    if (is_free && std::ranges::count(watched_[*actor], column, &WatchedField::column) == 0) {
      field.actor = *actor;
      watched_[*actor].push_back(field);
      return true;
    }
    cursor.error(fmt::format("the name '{}' is taken, so it can't be a watched column", column),
                 fmt::format("give it another: {{field: {}, as: {}}}", watch.field,
                             column == "speed" ? "run_speed" : "own_" + column));
    return false;
  }

  ScenarioConfig& config_;
  const OwnCode& code_;
  Errors& errors_;
  std::optional<ObjectNames> names_;
  std::vector<std::string> layers_;
  WatchedFields watched_;
  std::vector<Behaviour> behaviours_;
};

}  // namespace

OwnCode load_own_code(const ScenarioConfig& config, const NodeCursor& root, LoadContext& context) {
  OwnCode code{.logics = context.logics, .is_whole = root["plugins"].is_sound()};
  if ((!config.plugins.empty() || !config.scripts.empty()) && !context.options.allows_code) {
    const bool has_scripts = !config.scripts.empty();
    throw InputError(
        root.key(has_scripts ? "scripts" : "plugins").where(),
        fmt::format("this scenario has {}, and --no-code refuses it", has_scripts ? "scripts" : "plug-ins"),
        "a game's own code runs with your rights: leave the flag out only if you trust it");
  }
  if (!config.scripts.empty()) code.scripts = load_scripts(config, root["scripts"], context);
  code.is_whole = code.is_whole && root["scripts"].is_sound() && (config.scripts.empty() || code.scripts);
  std::set<std::string> loaded;
  for (std::size_t index = 0; index < config.plugins.size() && root["plugins"].is_sound(); ++index) {
    const NodeCursor cursor = root["plugins"][index];
    const std::string file = plugin_file(config.plugins[index].path);
    context.files.note(file);
    // A fragment and the scenario over it may both name one.
    if (!loaded.insert(file_identity(file)).second) continue;
    try {
      add_plugin(context.plugins.get(file_identity(file), [file] { return load_plugin(file); }), cursor, code);
    } catch (const InputError& error) {
      cursor.error(error);
      code.is_whole = false;
    }
  }
  return code;
}

BoundBehaviours bind_behaviours(ScenarioConfig& config, const OwnCode& code, const NodeCursor& root, Errors& errors) {
  return BehaviourBinder(config, code, errors).run(root);
}

}  // namespace ghostrun
