#include "unity/game_scripts.h"

#include <fmt/format.h>

#include <algorithm>

#include "files/read_file.h"
#include "unity/components.h"
#include "unity/models.h"

namespace ghostrun {
namespace {

bool is_a_class(const ScriptType& type) {
  return type.kind == ScriptType::Kind::behaviour || type.kind == ScriptType::Kind::reference;
}

// And each part of one that is a path. A few that are no strings do no harm.
void add_literals(std::string_view code, std::set<std::string>& literals) {
  for (std::string_view line : split_lines(code)) {
    for (std::size_t open = line.find('"'); open != std::string_view::npos; open = line.find('"')) {
      line.remove_prefix(open + 1);
      std::string_view text = line.substr(0, line.find('"'));
      line.remove_prefix(std::min(text.size() + 1, line.size()));
      text = text.substr(0, text.find('{'));
      if (text.ends_with('/')) text.remove_suffix(1);
      literals.emplace(text);
      literals.emplace(text.substr(text.rfind('/') + 1));
    }
  }
}

// The fewest files and folders that have the same scripts as `roots`, less one.
std::vector<FileRef> all_but(const std::string& file, const std::vector<FileRef>& roots) {
  std::set<std::string> kept;
  for (const ScriptFile& other : find_scripts(roots).files) {
    std::filesystem::path top = other.path;
    const auto is_split = [&](const std::string& folder) {
      return file.starts_with(folder + '/') || std::ranges::none_of(roots, [&](const FileRef& root) {
               return (folder + '/').starts_with(root.path + '/');
             });
    };
    while (!is_split(top.parent_path().generic_string())) top = top.parent_path();
    if (other.path != file) kept.insert(top.generic_string());
  }
  std::vector<FileRef> listed;
  listed.reserve(kept.size());
  for (const std::string& path : kept) listed.push_back({path});
  return listed;
}

}  // namespace

std::string scripts_folder_of(const UnityProject& project) {
  return (std::filesystem::is_directory(project.root() / "Assets") ? project.root() / "Assets" : project.root())
      .generic_string();
}

GameScripts::GameScripts(UnityProject& project, const UnityConfig& unity, ImportNotes& notes)
    : roots{{scripts_folder_of(project)}}, project_(project) {
  constexpr int kMostBrokenFiles = 8;
  for (int broken = 0; !program_; ++broken) {
    try {
      program_ = compile_scripts(find_scripts(roots).files, symbols_of(unity));
    } catch (const InputError& error) {
      const Location& where = error.diagnostics().front().where;
      if (broken == kMostBrokenFiles || extension_of(where.file) != ".cs") throw;
      notes.skip(project.name_of(where.file), fmt::format("line {}: {}", where.line, fault_of(error, where.file)));
      notes.broken_code[project.name_of(where.file)] = fmt::format("line {}: {}", where.line, error.what());
      roots = all_but(where.file, roots);
    }
  }
  types_ = types_of(*program_);
  for (const ScriptType& type : types_) {
    if (is_a_class(type)) by_name_.emplace(type.lineage.front(), &type);
  }
  for (const ScriptProgram::File& file : program_->files) add_literals(file.text, literals_);
  literals_.erase("");
}

const ScriptType* GameScripts::engine_class(const std::string& name) const {
  for (auto [next, end] = by_name_.equal_range(name); next != end; ++next) {
    if (next->second->files.empty()) return next->second;
  }
  return nullptr;
}

// The one that is named after its file, or else the first in it.
const ScriptType* GameScripts::find_class(const std::string& path) {
  const auto file =
      static_cast<std::size_t>(std::ranges::find(program_->files, path, &ScriptFile::path) - program_->files.begin());
  if (file == program_->files.size()) return nullptr;
  const std::string stem = std::filesystem::path(path).stem().generic_string();
  const ScriptType* found = nullptr;
  for (const ScriptType& type : types_) {
    if (is_a_class(type) && std::ranges::count(type.files, file) > 0 &&
        (found == nullptr || type.lineage.front() == stem))
      found = &type;
  }
  // Ours has taken the place of a package's class.
  if (found == nullptr) return engine_class(stem);
  if (const double order = parse_number(meta_value(path + ".meta", "  executionOrder")).value_or(0); order != 0)
    execution_order[found->lineage.front()] = order;
  return found;
}

const ScriptType* GameScripts::class_of(const NodePtr& fields) {
  const std::string guid = text_at(fields, "m_Script.guid");
  const auto [known, is_new] = by_guid_.try_emplace(guid);
  if (!is_new) return known->second;
  const std::optional<std::string> path = project_.path_of(guid);
  known->second = path ? find_class(*path) : nullptr;
  return known->second;
}

const ScriptType* GameScripts::class_of(const SceneObject& component) {
  const KnownComponent* const known = find_component(component);
  if (known != nullptr)
    return known->role == KnownComponent::Role::ignored ? nullptr : engine_class(std::string(known->name));
  if (component.is_transform()) return engine_class("Transform");
  if (component.type != unity_class::kScript) return nullptr;
  if (const ScriptType* const own = class_of(component.fields)) return own;
  // Unity 6 also saves the class's name.
  const std::string saved = text_at(component.fields, "m_EditorClassIdentifier");
  return saved.starts_with("Unity") ? engine_class(saved.substr(saved.rfind('.') + 1)) : nullptr;
}

std::string GameScripts::name_of(const ScriptType& type) const {
  const auto [first, end] = by_name_.equal_range(type.lineage.front());
  const auto is_rival = [&](const auto& other) { return other.second != &type && !other.second->files.empty(); };
  return std::any_of(first, end, is_rival) ? type.full_name : type.lineage.front();
}

// A base is known by the name of its file.
bool GameScripts::has_any(const ScriptType& type, std::initializer_list<std::string_view> signs) const {
  for (std::size_t index = 0; index < program_->files.size() && !type.files.empty(); ++index) {
    const ScriptProgram::File& file = program_->files[index];
    const std::string_view name = std::string_view(file.name).substr(file.name.rfind('/') + 1);
    const auto is_in_it = [&](std::string_view sign) { return file.text.find(sign) != std::string::npos; };
    if ((std::ranges::count(type.files, index) > 0 || type.is_a(name.substr(0, name.rfind('.')))) &&
        std::ranges::any_of(signs, is_in_it))
      return true;
  }
  return false;
}

bool GameScripts::outlives_scenes(const ScriptType& type) const { return has_any(type, {"DontDestroyOnLoad"}); }

bool GameScripts::reads_input(const ScriptType& type) const {
  return type.is_a("PlayerInput") ||
         has_any(type, {"Input.Get", "InputValue", "CallbackContext", ".ReadValue<", "Keyboard.current"});
}

bool GameScripts::moves_a_body(const ScriptType& type) const {
  return has_any(type, {".Move(", ".SimpleMove(", ".AddForce(", ".AddRelativeForce(", ".MovePosition(", ".Translate(",
                        ".velocity = ", ".linearVelocity = "});
}

}  // namespace ghostrun
