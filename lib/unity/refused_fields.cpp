#include "unity/refused_fields.h"

#include <fmt/format.h>

#include "scenario/rewrite.h"
#include "yaml/parse.h"

namespace ghostrun {
namespace {

// An error points into the text. So the tree is walked beside what was parsed from its text, which has the same shape.
class FieldPruner {
 public:
  FieldPruner(const Diagnostics& errors, ImportNotes& notes) : notes_(notes) {
    for (const Diagnostic& error : errors) messages_[error.where.line].emplace(error.where.column, error.message);
  }

  // Null where all of it goes.
  NodePtr pruned(const NodePtr& own, const Node& parsed, std::string owner, const std::string& field) {
    if (!field.empty() && is_refused(parsed, owner, field)) return nullptr;
    if (own->items.empty()) return own;
    if (own->find("id") && field.empty()) owner = own->id();
    Node copy{.kind = own->kind};
    for (std::size_t index = 0; index < own->items.size(); ++index) {
      const std::string key = own->is_map() ? own->keys[index]->text : "";
      const NodePtr twin = own->is_map() ? parsed.find(key) : parsed.items.at(index);
      const NodePtr item =
          twin ? pruned(own->items[index], *twin, owner, field_under(field, key, own)) : own->items[index];
      // A listener is no use without any of its parts, and the other items of a list must keep their places.
      if (!item && own->find("method")) return nullptr;
      if (!item && (own->is_map() || own->items[index]->find("method"))) continue;
      if (own->is_map()) copy.keys.push_back(own->keys[index]);
      copy.items.push_back(item ? item : share({}));
    }
    return share(std::move(copy));
  }

  bool has_pruned = false;

 private:
  // Such as `Class.field`. Empty outside any `fields`.
  static std::string field_under(const std::string& field, const std::string& key, const NodePtr& holder) {
    if (field.empty()) return key == "fields" ? text_at(holder, "class") : "";
    return key.empty() ? field : field + '.' + key;
  }

  bool is_refused(const Node& parsed, const std::string& owner, const std::string& field) {
    const auto line = messages_.find(parsed.line + 1);
    if (line == messages_.end()) return false;
    const auto found = line->second.find(parsed.where().column);
    if (found == line->second.end() || (parsed.is_null() && has_pruned)) return false;
    notes_.skip(fmt::format("{} ({})", owner, field), found->second);
    has_pruned = true;
    return true;
  }

  std::map<std::size_t, std::map<std::size_t, std::string>> messages_;  // By line and column.
  ImportNotes& notes_;
};

}  // namespace

Scenario leave_out_refused_fields(ImportedScene& scene, const std::string& path, LoadContext& context) {
  constexpr int kMostRounds = 20;
  for (int round = 1;; ++round) {
    const std::string text = scene.text(path);
    try {
      return load_scenario_text(text, path, {}, context);
    } catch (const InputError& error) {
      Diagnostics tolerated;
      FieldPruner pruner(error.diagnostics(), scene.notes);
      scene.tree =
          pruner.pruned(scene.tree, *parse_yaml(std::make_shared<const Source>(path, "", text), tolerated), "", "");
      if (!pruner.has_pruned || round == kMostRounds) throw;
    }
  }
}

}  // namespace ghostrun
