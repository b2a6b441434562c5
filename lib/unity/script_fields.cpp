#include "unity/script_fields.h"

#include <fmt/format.h>

#include "unity/components.h"
#include "unity/tidy.h"

namespace ghostrun {
namespace {

using FieldKind = ScriptType::Kind;

NodePtr saved_number(const NodePtr& saved) {
  if (saved && saved->text.ends_with("Infinity")) return Writer::word(saved->text.starts_with('-') ? "-.inf" : ".inf");
  return saved && parse_number(saved->text) ? Writer::word(saved->text) : nullptr;
}

NodePtr text_unless_empty(const std::string& text) { return text.empty() ? nullptr : Writer::write(text); }

NodePtr saved_tuple(const ScriptType& type, const NodePtr& saved) {
  std::vector<NodePtr> parts;
  parts.reserve(type.fields.size());
  for (const ScriptType::Field& part : type.fields) parts.push_back(saved_number(plain_field(saved, part.name)));
  return std::ranges::count(parts, nullptr) == 0 ? list_of(parts) : nullptr;
}

NodePtr saved_curve(const NodePtr& saved) {
  std::vector<NodePtr> keys;
  for (const NodePtr& key : items_at(saved, "m_Curve")) {
    std::vector<NodePtr> parts;
    for (const char* part : {"time", "value", "inSlope", "outSlope"})
      parts.push_back(saved_number(field_at(key, part)) ? saved_number(field_at(key, part)) : Writer::write(0.0));
    keys.push_back(list_of(parts));
  }
  return list_of(keys);
}

NodePtr saved_action(const NodePtr& saved) {
  constexpr unsigned kComposite = 4;
  constexpr unsigned kPart = 8;
  const auto text = [](const NodePtr& node, const char* key) { return text_unless_empty(text_at(node, key)); };
  const auto flag = [](const NodePtr& node, unsigned bit) {
    return (static_cast<unsigned>(std::abs(number_at(node, "m_Flags"))) & bit) != 0 ? Writer::write(true) : nullptr;
  };
  std::vector<NodePtr> bindings;
  for (const NodePtr& binding : items_at(saved, "m_SingletonActionBindings")) {
    bindings.push_back(map_of({{"name", text(binding, "m_Name")},
                               {"path", text(binding, "m_Path")},
                               {"interactions", text(binding, "m_Interactions")},
                               {"processors", text(binding, "m_Processors")},
                               {"isComposite", flag(binding, kComposite)},
                               {"isPartOfComposite", flag(binding, kPart)}}));
  }
  return map_of({{"name", text(saved, "m_Name")},
                 {"type", text(saved, "m_Type")},
                 {"interactions", text(saved, "m_Interactions")},
                 {"processors", text(saved, "m_Processors")},
                 {"initialStateCheck", flag(saved, 1)},
                 {"bindings", list_of(bindings)}});
}

}  // namespace

NodePtr FieldWriter::fields(const ScriptType& type, const NodePtr& saved, const ReferenceScope& scope,
                            const std::string& owner) {
  scope_ = &scope;
  owner_ = fmt::format("{} ({}", owner, type.lineage.front());
  const NodePtr all = record(type, type.files.empty() ? as_the_engine_has_them(type.lineage.front(), saved) : saved);
  return all->items.empty() ? nullptr : all;
}

NodePtr FieldWriter::record(const ScriptType& type, const NodePtr& saved) {
  const bool is_engines = type.full_name.starts_with("UnityEngine.") || type.full_name.starts_with("Cinemachine.");
  Node map{.kind = Node::Kind::map};
  for (const ScriptType::Field& field : type.fields) {
    NodePtr found = is_engines ? plain_field(saved, field.name) : nullptr;
    for (const std::string& name : field.saved_names) found = found ? found : saved->find(name);
    if (!found && type.full_name == "UnityEngine.Bounds") found = saved->find("m_Extent");
    if (!found || map.find(field.name)) continue;
    field_ = fmt::format("{}.{})", owner_, field.name);
    const ScriptType& own = scripts_.type(field.type);
    Writer::put(map, field.name,
                is_engines && own.kind == FieldKind::text ? text_unless_empty(assets_.input_name(found->text))
                                                          : value(own, found));
    // An axis of a camera with no name reads no input.
    if (is_engines && own.kind == FieldKind::text && found->text.empty() && field.name.ends_with("AxisName"))
      Writer::put(map, field.name, Writer::write(found->text));
  }
  return share(std::move(map));
}

NodePtr FieldWriter::value(const ScriptType& type, const NodePtr& saved) {
  switch (type.kind) {
    case FieldKind::number:
    case FieldKind::whole:
      return type.full_name == "System.Char" && saved->text.size() == 1 ? nullptr : saved_number(saved);
    case FieldKind::flag: return saved_number(saved) ? Writer::write(saved->text != "0") : nullptr;
    case FieldKind::text:
      scripts_.take_as_mentioned(saved->text);
      return saved->items.empty() ? Writer::write(saved->text) : nullptr;
    case FieldKind::choice:
      return type.choices.contains(saved->text) ? Writer::write(type.choices.at(saved->text)) : saved_number(saved);
    case FieldKind::mask: return layers(bits_at(saved, ""));
    case FieldKind::list: return list(scripts_.type(type.item), saved);
    case FieldKind::tuple: return saved_tuple(type, saved) ? saved_tuple(type, saved) : record(type, saved);
    case FieldKind::curve: return saved_curve(saved);
    case FieldKind::event: return listeners(saved);
    case FieldKind::action: return saved_action(saved);
    case FieldKind::action_reference:
      return id_at(saved, "") == 0 ? nullptr : text_unless_empty(assets_.action_for(saved, field_));
    case FieldKind::behaviour:
    case FieldKind::reference: return reference(saved, &type);
    // Scripts ask whether one is there.
    case FieldKind::unused:
      return !type.is_inert && id_at(saved, "") != 0 ? Writer::write(std::string("missing")) : nullptr;
    case FieldKind::record:
      if (!saved->find("rid")) return record(type, saved);
      break;
    case FieldKind::other: break;
  }
  if (number_at(saved, "rid") >= 0) notes_.skipped.emplace(field_, "a SerializeReference is not imported");
  return nullptr;
}

NodePtr FieldWriter::list(const ScriptType& item, const NodePtr& saved) {
  const bool is_whole = item.kind == FieldKind::whole || item.kind == FieldKind::flag || item.kind == FieldKind::choice;
  std::vector<NodePtr> items = is_whole ? whole_numbers_of(saved, item.bytes) : saved->items;
  for (NodePtr& one : items) {
    one = value(item, one);
    if (!one) one = is_whole || item.kind == FieldKind::number ? Writer::write(0.0) : share({});
  }
  return list_of(items);
}

NodePtr FieldWriter::reference(const NodePtr& saved, const ScriptType* type) {
  if (id_at(saved, "") == 0) return nullptr;
  if (saved->find("guid")) return text_unless_empty(assets_.id_for(saved, field_));
  const SceneObject* const target = scope_->objects.find(id_at(saved, ""));
  if (target == nullptr || !target->owner) return nullptr;
  NodePtr id = text_unless_empty(scope_->id_of(*target->owner));
  const std::size_t index = id && type != nullptr && !type->is_inert ? index_among_its_like(*target, *type) : 0;
  return index == 0 ? id : map_of({{"id", id}, {"index", Writer::write(index)}});
}

// Among the components of its object that a field of that type could hold.
std::size_t FieldWriter::index_among_its_like(const SceneObject& component, const ScriptType& type) const {
  const std::span all = scope_->components_of(*component.owner);
  const auto comes_before = [&](const SceneObject* other) {
    const ScriptType* const own = other->is_transform() ? nullptr : scripts_.class_of(*other);
    return own != nullptr && own->is_a(type.lineage.front());
  };
  const auto place = std::ranges::find(all, &component);
  return place == all.end() ? 0 : static_cast<std::size_t>(std::count_if(all.begin(), place, comes_before));
}

NodePtr FieldWriter::listeners(const NodePtr& saved) {
  std::vector<NodePtr> calls;
  for (const NodePtr& call : items_at(saved, "m_PersistentCalls.m_Calls")) {
    if (const NodePtr one = listener(call)) calls.push_back(one);
  }
  if (!saved->find("m_ActionId")) return calls.empty() ? nullptr : list_of(calls);
  return map_of({{"actionName", Writer::write(assets_.input_name(text_at(saved, "m_ActionId")))},
                 {"calls", calls.empty() ? nullptr : list_of(calls)}});
}

NodePtr FieldWriter::listener(const NodePtr& saved) {
  enum Mode : std::uint8_t { an_object = 2, a_whole, a_number, a_text, a_truth };
  const NodePtr target = field_at(saved, "m_Target");
  if (number_at(saved, "m_CallState") == 0 || text_at(saved, "m_MethodName").empty() || id_at(target, "") == 0)
    return nullptr;
  const SceneObject* const component = target->find("guid") ? nullptr : scope_->objects.find(id_at(target, ""));
  const bool names_class = component != nullptr && component->type != unity_class::kGameObject;
  const ScriptType* const type = names_class ? scripts_.class_of(*component) : nullptr;
  const NodePtr id = names_class && (type == nullptr || type->is_inert) ? nullptr : reference(target, type);
  if (!id) return nullptr;

  const NodePtr given = field_at(saved, "m_Arguments");
  const auto mode = static_cast<int>(std::clamp(number_at(saved, "m_Mode"), 0.0, 9.0));
  const NodePtr argument = mode == an_object  ? reference(field_at(given, "m_ObjectArgument"))
                           : mode == a_whole  ? saved_number(field_at(given, "m_IntArgument"))
                           : mode == a_number ? saved_number(field_at(given, "m_FloatArgument"))
                           : mode == a_text   ? Writer::write(text_at(given, "m_StringArgument"))
                           : mode == a_truth  ? Writer::write(number_at(given, "m_BoolArgument") != 0)
                                              : nullptr;
  return map_of({{"target", id},
                 {"class", type != nullptr ? Writer::write(scripts_.name_of(*type)) : nullptr},
                 {"method", Writer::write(text_at(saved, "m_MethodName"))},
                 {"argument", argument}});
}

// By number where it has a layer with no name, which the scenario doesn't list.
NodePtr FieldWriter::layers(std::uint32_t bits) const {
  if (bits == UINT32_MAX) return Writer::write(std::string("everything"));
  std::vector<std::string> names;
  for (std::size_t layer = 0; layer < settings_.layers.size(); ++layer) {
    if ((bits >> layer & 1U) == 0) continue;
    if (settings_.layers[layer].starts_with("layer_")) return Writer::write(bits);
    names.push_back(settings_.layers[layer]);
  }
  return Writer::write(names);
}

}  // namespace ghostrun
