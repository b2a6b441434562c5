#include <fmt/format.h>

#include <exception>

#include "core/diagnostic.h"
#include "plugins/c_values.h"
#include "plugins/plugin.h"
#include "sim/behaviour_host.h"

// A call into a plug-in, and the table through which it calls back.
namespace ghostrun {
namespace {

static_assert(GHOSTRUN_VELOCITY + 1 == kCallbacks && GHOSTRUN_UPDATE == static_cast<int>(Callback::update));
static_assert(GHOSTRUN_VELOCITY_CHANGE == static_cast<int>(ForceMode::velocity_change));

// The call under way, and what it may ask.
struct Requests {
  const BehaviourCall& call;
  BehaviourHost& host = call.host;
  // No exception may cross the plug-in's C code, so the first waits here until the call returns.
  std::exception_ptr failure;

  [[nodiscard]] std::span<const GameObject> objects() const { return host.model().scene().objects(); }
  [[nodiscard]] ObjectId id(ghostrun_object object) const {
    if (own_object(object) >= objects().size())
      throw InputError({}, "it used an object that is none", "give each field that refers to an object an id");
    return own_object(object);
  }
  [[nodiscard]] BodyId collider(ghostrun_object object) const {
    if (!host.scene().is_collider(id(object))) refuse_request(fmt::format("'{}' is not a collider", name(object)));
    return id(object);
  }
  static std::string_view text(const char* given) {
    if (given == nullptr) refuse_request("a name is NULL");
    return given;
  }
  [[nodiscard]] std::optional<std::size_t> slot_of(ghostrun_object object, const char* class_name) const {
    for (const std::size_t slot : objects()[id(object)].behaviours) {
      if (host.model().scene().slots()[slot].behaviour.type->name == text(class_name)) return slot;
    }
    return std::nullopt;
  }
  template <class IsDown>
  [[nodiscard]] std::uint32_t control_bits(IsDown is_down) const {
    const BehaviourInput& input = call.input;
    return (is_down(input.held) ? unsigned{GHOSTRUN_HELD} : 0U) |
           (is_down(input.pressed) ? unsigned{GHOSTRUN_PRESSED} : 0U) |
           (is_down(input.released) ? unsigned{GHOSTRUN_RELEASED} : 0U);
  }
  [[nodiscard]] std::optional<std::size_t> attribute_of(ActorIndex actor, std::string_view attribute) const {
    const std::optional<std::size_t> index = host.model().rulebook().combatant(actor).find_attribute(attribute);
    if (!index && attribute != name_of(Trait::health))
      refuse_request(fmt::format("'{}' has no attribute '{}'", host.model().actors()[actor].id, attribute));
    return index;
  }

  // The table's functions, in its order.
  void fail(const char* message) const {  // NOLINT(readability-convert-member-functions-to-static)
    throw InputError({}, std::string(text(message)), "that is the plug-in's own message");
  }

  [[nodiscard]] std::uint32_t button(const char* name) const {
    constexpr auto kNames = names(Of<Button>{});
    const auto found = std::ranges::find(kNames, text(name));
    if (found == kNames.end()) refuse_request(fmt::format("there is no button '{}'", name));
    return control_bits(
        [&](const Controls& set) { return set.buttons.has(static_cast<Button>(found - kNames.begin())); });
  }
  [[nodiscard]] std::uint32_t key(const char* name) const {
    const std::optional<std::size_t> index = key_index(text(name));
    if (!index) throw InputError({}, fmt::format("there is no key '{}'", name), suggest(name, kKeyNames));
    return control_bits([&](const Controls& set) { return set.keys[*index]; });
  }

  [[nodiscard]] ghostrun_object find(const char* name) const {
    return c_object(host.model().scene().names().find(text(name)));
  }
  [[nodiscard]] ghostrun_object find_tagged(const char* wanted) const {
    for (ObjectId object = 0; object < objects().size(); ++object) {
      if (objects()[object].tag == text(wanted) && host.scene().is_active(object)) return c_object(object);
    }
    return c_object(kNoObject);
  }
  [[nodiscard]] const char* name(ghostrun_object object) const { return objects()[id(object)].name.c_str(); }
  [[nodiscard]] const char* tag(ghostrun_object object) const { return objects()[id(object)].tag.c_str(); }
  [[nodiscard]] ghostrun_object parent(ghostrun_object object) const { return c_object(objects()[id(object)].parent); }
  [[nodiscard]] void* state_of(ghostrun_object object, const char* class_name) const {
    const std::optional<std::size_t> slot = slot_of(object, class_name);
    return slot ? host.memory(*slot) : nullptr;
  }

  [[nodiscard]] Pose pose(ghostrun_object object) const { return host.scene().pose(id(object)); }
  [[nodiscard]] ghostrun_vec3 position(ghostrun_object object) const { return c_vector(pose(object).position); }
  void set_position(ghostrun_object object, ghostrun_vec3 to, std::uint32_t is_teleport) const {
    host.set_pose(id(object), {checked_vector(to), pose(object).rotation}, is_teleport != 0);
  }
  [[nodiscard]] ghostrun_vec3 rotation(ghostrun_object object) const {
    const Target actor = host.scene().actor_of(id(object));
    return c_vector(actor ? Vec3{0, host.state().actors[*actor].body.yaw, 0} : euler_angles(pose(object).rotation));
  }
  void set_rotation(ghostrun_object object, ghostrun_vec3 degrees) const {
    if (const Target actor = host.scene().actor_of(id(object)))
      return host.scene().turn(*actor, checked_vector(degrees).y);
    host.set_pose(id(object), {pose(object).position, euler_rotation(checked_vector(degrees))}, false);
  }
  [[nodiscard]] ghostrun_vec3 transform_direction(ghostrun_object object, ghostrun_vec3 local) const {
    return c_vector(pose(object).rotation * checked_vector(local));
  }

  [[nodiscard]] std::uint32_t is_active(ghostrun_object object) const {
    return host.scene().is_active(id(object)) ? 1 : 0;
  }
  void set_active(ghostrun_object object, std::uint32_t is_on) const { host.set_active(id(object), is_on != 0); }
  void set_collider_enabled(ghostrun_object object, std::uint32_t is_on) const {
    host.scene().set_enabled(collider(object), is_on != 0);
  }
  void set_behaviour_enabled(ghostrun_object object, const char* class_name, std::uint32_t is_on) const {
    const std::optional<std::size_t> slot = slot_of(object, class_name);
    if (!slot) refuse_request(fmt::format("'{}' has no behaviour '{}'", name(object), text(class_name)));
    host.set_behaviour_enabled(*slot, is_on != 0);
  }
  void set_running(ghostrun_object object, std::uint32_t is_on) const {
    if (!host.model().level()->colliders()[collider(object)].motion)
      refuse_request(fmt::format("'{}' has no 'motion'", name(object)));
    host.scene().set_running(id(object), is_on != 0);
  }

  void move(ghostrun_object object, ghostrun_vec3 offset, ghostrun_moved* moved) const {
    const MoveResult result = host.move(id(object), checked_vector(offset));
    write_sized(c_moved(result, host.state().actors[host.actor(id(object))].body.position), moved);
  }
  void set_capsule(ghostrun_object object, double radius, double height) const {
    constexpr double kLeastRadius = 0.001;
    if (checked_number(radius) < kLeastRadius) refuse_request("a capsule's radius is below 0.001");
    host.resize(id(object), radius, checked_number(height));
  }
  [[nodiscard]] std::uint32_t is_grounded(ghostrun_object object) const { return host.is_grounded(id(object)) ? 1 : 0; }
  [[nodiscard]] ghostrun_vec3 velocity(ghostrun_object object) const { return c_vector(host.velocity(id(object))); }
  void set_velocity(ghostrun_object object, ghostrun_vec3 to) const {
    host.set_velocity(id(object), checked_vector(to));
  }
  void add_force(ghostrun_object object, ghostrun_vec3 force, std::uint32_t mode) const {
    if (mode > GHOSTRUN_VELOCITY_CHANGE) refuse_request("a force has an unknown mode");
    host.add_force(id(object), checked_vector(force), static_cast<ForceMode>(mode));
  }
  void set_drag(ghostrun_object object, double drag) const {
    host.rigid_body(id(object)).drag = std::max(checked_number(drag), 0.0);
  }
  void set_use_gravity(ghostrun_object object, std::uint32_t is_on) const {
    host.rigid_body(id(object)).use_gravity = is_on != 0;
  }

  [[nodiscard]] double amount(ghostrun_object object, const char* attribute) const {
    const ActorIndex actor = host.actor(id(object));
    const Fighter& fighter = host.state().combat.fighters[actor];
    const std::optional<std::size_t> index = attribute_of(actor, text(attribute));
    return index ? fighter.attributes[*index] : fighter.health;
  }
  void add_amount(ghostrun_object object, const char* attribute, double more) const {
    static_cast<void>(attribute_of(host.actor(id(object)), text(attribute)));
    host.add_effect(id(object), {.add = {{{attribute, checked_number(more)}}}}, {});
  }

  [[nodiscard]] std::uint64_t layer(const char* layer_name) const {
    return host.model().level()->layer(text(layer_name));
  }
  [[nodiscard]] std::uint32_t cast(const ghostrun_query* query, ghostrun_hit* hit) const {
    return cast_for_c(host.queries(), query, hit) ? 1 : 0;
  }
  [[nodiscard]] std::uint32_t overlap(const ghostrun_query* query, ghostrun_object* found,
                                      std::uint32_t capacity) const {
    return overlap_for_c(host.queries(), query, found, capacity);
  }
  [[nodiscard]] double random() const { return host.random(call.index).between(0, 1); }
};

template <auto Member>
struct HostFunction;

template <class Result, class... Arguments, Result (Requests::*Member)(Arguments...) const>
struct HostFunction<Member> {
  static Result call(const ghostrun_call* from, Arguments... arguments) noexcept {
    Requests& requests = *static_cast<Requests*>(from->context);
    try {
      if (!requests.failure) return (requests.*Member)(arguments...);
    } catch (...) {
      requests.failure = std::current_exception();
    }
    if constexpr (std::is_same_v<Result, const char*>) return "";
    return Result();
  }
};

template <auto Member>
constexpr auto kFor = &HostFunction<Member>::call;

double evaluate_curve(const ghostrun_curve* curve, double time) {
  std::array<CurveKey, std::size(ghostrun_curve{}.keys)> keys;
  const std::size_t count = std::min<std::size_t>(curve->count, keys.size());
  for (std::size_t index = 0; index < count; ++index) keys[index] = std::bit_cast<CurveKey>(curve->keys[index]);
  return count == 0 ? 0 : evaluate(std::span(keys).first(count), time);
}

constexpr ghostrun_host kHost{
    .size = sizeof(ghostrun_host),
    .fail = kFor<&Requests::fail>,
    .button = kFor<&Requests::button>,
    .key = kFor<&Requests::key>,
    .find = kFor<&Requests::find>,
    .find_tagged = kFor<&Requests::find_tagged>,
    .name = kFor<&Requests::name>,
    .tag = kFor<&Requests::tag>,
    .parent = kFor<&Requests::parent>,
    .state_of = kFor<&Requests::state_of>,
    .position = kFor<&Requests::position>,
    .set_position = kFor<&Requests::set_position>,
    .rotation = kFor<&Requests::rotation>,
    .set_rotation = kFor<&Requests::set_rotation>,
    .transform_direction = kFor<&Requests::transform_direction>,
    .is_active = kFor<&Requests::is_active>,
    .set_active = kFor<&Requests::set_active>,
    .set_collider_enabled = kFor<&Requests::set_collider_enabled>,
    .set_behaviour_enabled = kFor<&Requests::set_behaviour_enabled>,
    .set_running = kFor<&Requests::set_running>,
    .move = kFor<&Requests::move>,
    .set_capsule = kFor<&Requests::set_capsule>,
    .is_grounded = kFor<&Requests::is_grounded>,
    .velocity = kFor<&Requests::velocity>,
    .set_velocity = kFor<&Requests::set_velocity>,
    .add_force = kFor<&Requests::add_force>,
    .set_drag = kFor<&Requests::set_drag>,
    .set_use_gravity = kFor<&Requests::set_use_gravity>,
    .amount = kFor<&Requests::amount>,
    .add_amount = kFor<&Requests::add_amount>,
    .layer = kFor<&Requests::layer>,
    .cast = kFor<&Requests::cast>,
    .overlap = kFor<&Requests::overlap>,
    .random = kFor<&Requests::random>,
    .sin = [](double degrees) { return sin_cos(degrees).sin; },
    .cos = [](double degrees) { return sin_cos(degrees).cos; },
    .atan2 = arc_tan,
    .evaluate = evaluate_curve,
};

ghostrun_event c_skill_event(const Event& event, const Model& model) {
  const bool has_target = row_of(event.kind).details == EventDetails::hit;
  return {event.tick,
          static_cast<std::int32_t>(event.actor),
          event.obstacle ? 1 : 0,
          name_of(event.kind).data(),  // NOLINT(bugprone-suspicious-stringview-data-usage): it is a literal.
          model.rulebook().skill(event.skill).name.c_str(),
          has_target ? model.actors()[event.target].id.c_str() : "",
          "",
          "",
          "",
          c_vector(event.point)};
}

}  // namespace

bool PluginClass::call(const BehaviourCall& call) const {
  Requests requests{call};
  const BehaviourInput& input = call.input;
  const Message& message = call.message;
  const Tick tick = call.host.state().tick;
  ghostrun_event event{};
  if (message.event != nullptr) event = c_skill_event(*message.event, call.host.model());
  const ghostrun_call own{sizeof(ghostrun_call),
                          static_cast<std::uint32_t>(call.callback),
                          call.memory,
                          &kHost,
                          &requests,
                          c_object(call.object),
                          c_object(message.other),
                          tick,
                          call.time,
                          call.seconds,
                          input.move.x,
                          input.move.y,
                          input.look.x,
                          input.look.y,
                          input.camera.yaw,
                          input.camera.pitch,
                          c_vector(input.direction),
                          c_vector(message.point),
                          c_vector(message.vector),
                          message.event != nullptr ? &event : nullptr};
  const bool allows = function_(&own) == 0;
  if (!requests.failure) return allows;
  try {
    std::rethrow_exception(requests.failure);
  } catch (const InputError& error) {
    const std::string where = call.object == kNoObject ? "" : " on '" + requests.objects()[call.object].name + "'";
    throw InputError({}, fmt::format("at tick {}, '{}'{} failed: {}", tick, name, where, error.what()),
                     error.diagnostics().front().help);
  }
}

}  // namespace ghostrun
