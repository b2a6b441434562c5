#include "plugins/plugin.h"

#include <fmt/format.h>

#include <filesystem>
#include <set>

#include "core/diagnostic.h"
#include "files/paths.h"
#include "plugins/c_values.h"

namespace ghostrun {
namespace {

constexpr std::uint32_t kLargestState = 1U << 20U;

template <class Item>
std::span<Item const> until_null(Item const* first) {
  std::size_t count = 0;
  while (first != nullptr && first[count] != nullptr) ++count;
  return {first, count};
}

// 0 where any size will do, and nothing for a type that isn't known.
std::optional<std::size_t> size_of_type(std::uint32_t type) {
  switch (type) {
    case GHOSTRUN_FIELD_NUMBER:
    case GHOSTRUN_FIELD_LAYERS: return sizeof(double);
    case GHOSTRUN_FIELD_INTEGER:
    case GHOSTRUN_FIELD_CHOICE:
    case GHOSTRUN_FIELD_OBJECT: return sizeof(std::int32_t);
    case GHOSTRUN_FIELD_FLAG: return 1;
    case GHOSTRUN_FIELD_TEXT: return 0;
    case GHOSTRUN_FIELD_VECTOR: return sizeof(ghostrun_vec3);
    case GHOSTRUN_FIELD_CURVE: return sizeof(ghostrun_curve);
    default: return std::nullopt;
  }
}

// ghostrun writes where a field says, so a wrong one would damage other state.
void check_field(const ghostrun_field& field, const ghostrun_class& owner, std::set<std::string_view>& names) {
  const auto refuse = [&](std::string_view fault) {
    refuse_request(fmt::format("the field '{}' of '{}' {}", field.name, owner.name, fault));
  };
  if (field.name == nullptr || *field.name == '\0')
    refuse_request(fmt::format("a field of '{}' has no name", owner.name));
  if (!names.insert(field.name).second) refuse("is listed twice");
  const std::optional<std::size_t> size = size_of_type(field.type);
  if (!size) refuse("has a type that this ghostrun doesn't know");
  if (field.item_size == 0 || (*size != 0 && *size != field.item_size)) refuse("has the wrong size for its type");
  if (field.offset + std::uint64_t{field.item_size} * std::max(field.capacity, 1U) > owner.state_size ||
      (field.capacity > 0 && field.count_offset + std::uint64_t{sizeof field.capacity} > owner.state_size))
    refuse("lies outside its state");
  if (field.type == GHOSTRUN_FIELD_CHOICE && until_null(field.choices).empty()) refuse("has no choices");
}

class PluginLogic final : public ProjectileLogic {
 public:
  PluginLogic(const ghostrun_logic& logic, std::vector<double> parameters,
              std::shared_ptr<const platform::SharedLibrary> library)
      : logic_(logic), parameters_(std::move(parameters)), library_(std::move(library)) {}

  void launch(Shot& shot) const override {
    if (logic_.launch != nullptr) with_c_shot(shot, logic_.launch);
  }

  Vec3 advance(Shot& shot, double seconds) const override {
    if (logic_.advance == nullptr) return ProjectileLogic::advance(shot, seconds);
    Vec3 goal;
    with_c_shot(shot, [&](ghostrun_shot* own) { goal = checked(logic_.advance(own, seconds)); });
    return goal;
  }

  bool rebound(Shot& shot, Vec3 normal) const override {
    bool flies_on = false;
    if (logic_.rebound != nullptr)
      with_c_shot(shot, [&](ghostrun_shot* own) { flies_on = logic_.rebound(own, c_vector(normal)) != 0; });
    return flies_on;
  }

  [[nodiscard]] bool is_spent(const Shot& shot) const override {
    if (logic_.is_spent == nullptr) return ProjectileLogic::is_spent(shot);
    Shot copy = shot;
    bool is_spent = false;
    with_c_shot(copy, [&](const ghostrun_shot* own) { is_spent = logic_.is_spent(own) != 0; });
    return is_spent;
  }

 private:
  [[nodiscard]] Vec3 checked(ghostrun_vec3 point) const {
    if (is_finite({point.x, point.y, point.z})) return {point.x, point.y, point.z};
    throw InputError({}, fmt::format("the logic '{}' moved a projectile to a point that is no number", logic_.name),
                     "mend the plug-in");
  }

  [[nodiscard]] ghostrun_shot c_shot(const Shot& shot) const {
    ghostrun_shot own{sizeof(ghostrun_shot),
                      shot.has_target ? 1U : 0U,
                      shot.follows ? 1U : 0U,
                      parameters_.data(),
                      c_vector(shot.position),
                      c_vector(shot.destination),
                      shot.speed};
    std::ranges::copy(shot.memory, std::begin(own.memory));
    return own;
  }

  template <class Action>
  void with_c_shot(Shot& shot, Action action) const {
    ghostrun_shot own = c_shot(shot);
    std::array<char, GHOSTRUN_ERROR_BYTES + 1> error{};
    own.error = error.data();
    action(&own);
    if (error[0] != 0)
      throw InputError({}, fmt::format("the logic '{}' failed: {}", logic_.name, error.data()), "mend the plug-in");
    shot = {checked(own.position), checked(own.destination), own.speed,
            own.has_target != 0,   own.follows != 0,         std::to_array(own.memory)};
  }

  ghostrun_logic logic_;
  std::vector<double> parameters_;
  std::shared_ptr<const platform::SharedLibrary> library_;
};

void add_logic(const ghostrun_logic& logic, const std::shared_ptr<const platform::SharedLibrary>& library,
               LogicTypes& logics) {
  if (logic.name == nullptr)
    refuse_request("a projectile logic has no name, or its fields are not all of its members, as doubles and in order");
  const std::span names = until_null(logic.parameter_names);
  if (!names.empty() && logic.parameter_defaults == nullptr)
    refuse_request(fmt::format("the logic '{}' has no defaults", logic.name));
  LogicType type;
  for (std::size_t index = 0; index < names.size(); ++index)
    type.parameters[names[index]] = {logic.parameter_defaults[index]};
  type.make = [logic, names, library](const std::map<std::string, double>& values) {
    std::vector<double> in_order;
    for (const char* name : names) in_order.push_back(values.at(name));
    return std::make_unique<PluginLogic>(logic, std::move(in_order), library);
  };
  if (!logics.emplace(logic.name, std::move(type)).second)
    refuse_request(fmt::format("the logic '{}' is listed twice", logic.name));
}

}  // namespace

PluginClass::PluginClass(const ghostrun_class& described, std::shared_ptr<const platform::SharedLibrary> library)
    : is_skill_hook(described.is_skill_hook != 0), library_(std::move(library)), function_(described.call) {
  if (described.name == nullptr || *described.name == '\0') refuse_request("a class has no name");
  name = described.name;
  order = described.order;
  if (described.callbacks >> kCallbacks != 0)
    refuse_request(fmt::format("'{}' wants a callback that this ghostrun doesn't have", name));
  if (described.callbacks != 0 && function_ == nullptr)
    refuse_request(fmt::format("'{}' has no function to call", name));
  if (described.state_size > kLargestState)
    refuse_request(fmt::format("the state of '{}' passes the limit of 1 MiB", name));
  for (std::size_t callback = 0; callback < kCallbacks; ++callback)
    has[callback] = (described.callbacks >> callback & 1U) != 0;

  initial_state.resize(described.state_size);
  if (described.initial_state != nullptr)
    std::copy_n(static_cast<const std::byte*>(described.initial_state), initial_state.size(), initial_state.begin());
  std::set<std::string_view> names;
  for (const ghostrun_field* field : until_null(described.fields))
    check_field(fields.emplace_back(read_sized(field)), described, names);
  for (const char* key : until_null(described.keys)) {
    if (!key_index(key)) refuse_request(fmt::format("'{}' lists the key '{}', and there is none", name, key));
    keys.set(*key_index(key));
  }
}

std::string plugin_file(const std::string& name) {
  const std::string usual = platform::SharedLibrary::file_for(name);
  std::error_code missing;
  return !std::filesystem::exists(usual, missing) && std::filesystem::is_regular_file(name, missing) ? name : usual;
}

Plugin load_plugin(const std::string& file) {
  if (std::error_code missing; !std::filesystem::is_regular_file(file, missing)) {
    throw InputError({file}, fmt::format("there is no plug-in '{}'", file),
                     help_for_missing(file, "build it first; its path is relative to the file that names it"));
  }
  const auto library = std::make_shared<const platform::SharedLibrary>(file);
  const auto describe = reinterpret_cast<const ghostrun_plugin* (*)()>(library->symbol("ghostrun_describe_plugin"));
  const ghostrun_plugin* const given = describe != nullptr ? describe() : nullptr;
  if (given == nullptr) {
    throw InputError({file}, fmt::format("'{}' is not a ghostrun plug-in", file),
                     "it must export ghostrun_describe_plugin, as GHOSTRUN_PLUGIN does");
  }
  if (given->version > GHOSTRUN_PLUGIN_VERSION) {
    throw InputError({file},
                     fmt::format("the plug-in '{}' is for interface version {}, and this ghostrun has {}", file,
                                 given->version, int{GHOSTRUN_PLUGIN_VERSION}),
                     "upgrade ghostrun, or build the plug-in against this one's headers");
  }
  try {
    const ghostrun_plugin described = read_sized(given);
    Plugin plugin;
    for (const ghostrun_class* type : until_null(described.classes))
      plugin.classes.push_back(std::make_shared<const PluginClass>(read_sized(type), library));
    for (const ghostrun_logic* logic : until_null(described.logics))
      add_logic(read_sized(logic), library, plugin.logics);
    return plugin;
  } catch (const InputError& error) {
    throw InputError({file}, fmt::format("in the plug-in '{}', {}", file, error.what()), "mend what it registers");
  }
}

}  // namespace ghostrun
