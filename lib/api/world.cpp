#include <fmt/format.h>

#include "api/world_parts.h"
#include "config/writer.h"
#include "files/output_file.h"
#include "scenario/rewrite.h"
#include "settings/settings.h"
#include "trace/event_fields.h"

namespace ghostrun::game {
namespace {

// Tells the snapshots of one setup from those of another.
std::uint64_t identity_of(const Scenario& scenario) {
  Digest digest;
  for (const auto& [path, value] : settings_of(scenario.config)) digest.add(path + value);
  return digest.value();
}

double checked(double number) {
  if (!(std::abs(number) <= limits::kMagnitude)) throw Error("an input is no number, or is beyond 1e9");
  return number + 0.0;
}

std::optional<ghostrun::Vec3> checked(const std::optional<Vec3>& v) {
  return v ? std::optional(ghostrun::Vec3{checked(v->x), checked(v->y), checked(v->z)}) : std::nullopt;
}

Event public_event(const ghostrun::Event& event, const Model& model) {
  Event own{.tick = event.tick,
            .name = name_of(event.kind),
            .actor = event.actor,
            .obstacle = event.obstacle,
            .point = outward(event.point)};
  for (const EventField& field : fields_of(event.kind)) {
    for (const auto& [name, text] : {std::pair{"skill", &own.skill},
                                     {"target", &own.target},
                                     {"reason", &own.reason},
                                     {"collider", &own.collider},
                                     {"invariant", &own.invariant}}) {
      if (field.name == name) *text = field.text(event, model);
    }
  }
  return own;
}

}  // namespace

struct Snapshot::Contents {
  std::uint64_t identity = 0;
  ghostrun::Snapshot run;
  Digest digest;
};

World::Parts::Parts(const Setup::Parts& setup) : scenario(setup.load(has_duration)), identity(identity_of(scenario)) {
  digest.observe(runner.moment());
}

ActorIndex World::Parts::index_of(Actor actor) const {
  if (actor >= scenario.timelines.size())
    throw Error(fmt::format("there is no actor {}: there are {}", actor, scenario.timelines.size()));
  return static_cast<ActorIndex>(actor);
}

void World::Parts::check_skill(Actor actor, const std::string& skill) const {
  const ActorConfig& config = scenario.model->actors()[index_of(actor)];
  if (std::ranges::count(config.skills, skill) == 0)
    throw Error(fmt::format("'{}' has no skill '{}'", config.id, skill));
}

LiveInput& World::Parts::live_input_of(Actor actor) {
  const ActorIndex index = index_of(actor);
  if (!runner.sources().contains(index)) {
    const bool replaces_a_script = runner.state().tick > 0 && !scenario.inputs_of(index).empty();
    runner.sources().emplace(index, InputSource::of(LiveActor{{}, replaces_a_script}));
  }
  return runner.sources().at(index).as<LiveActor>()->input;
}

const LiveInput& World::Parts::whole_log_of(Actor actor) {
  const auto found = runner.sources().find(index_of(actor));
  if (found == runner.sources().end() || found->second.as<LiveActor>()->replaced_a_script) {
    throw Error(fmt::format("'{}' has no log: it must have live input from the start, or no script",
                            scenario.model->actors()[actor].id));
  }
  return found->second.as<LiveActor>()->input;
}

World::World(const Setup& setup) : parts_(publicly([&] { return std::make_unique<Parts>(*setup.parts_); })) {}
World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

double World::tick_rate() const { return parts_->scenario.config.rules.tick_rate; }
std::int64_t World::tick() const { return parts_->runner.state().tick; }
std::int64_t World::last_tick() const { return parts_->has_duration ? parts_->scenario.last_tick : 0; }
std::size_t World::actor_count() const { return parts_->scenario.timelines.size(); }
std::string_view World::actor_id(Actor actor) const {
  return parts_->scenario.model->actors()[parts_->index_of(actor)].id;
}
const std::vector<Event>& World::events() const { return parts_->events; }
std::string World::hash() const { return parts_->digest.text(); }

Actor World::actor(std::string_view id) const {
  const auto found = parts_->scenario.actors.find(id);
  if (found == parts_->scenario.actors.end()) throw Error(fmt::format("there is no actor '{}'", id));
  return found->second;
}

void World::set_input(Actor actor, const Input& input) {
  InputItem item{
      .move = Vec2{checked(input.move_x), checked(input.move_y)},
      .camera = Camera{checked(input.camera_yaw), checked(input.camera_pitch), checked(input.camera_position)},
      .mouse = checked(input.mouse),
      .hover = Name{input.hover},
      .control = input.control,
      .move_to = std::optional<Itinerary>(checked(input.move_to)),
      .set_velocity = checked(input.set_velocity),
      .teleport = checked(input.teleport)};
  item.buttons[Button::jump] = input.jump;
  item.buttons[Button::crouch] = input.crouch;
  item.buttons[Button::walk] = input.walk;
  if (input.yaw) item.yaw = checked(*input.yaw);
  if (input.select) item.select = Name{*input.select};
  if (input.cast) item.cast = Name{*input.cast};
  for (const HeapOptional<Name>& name : {item.hover, item.select}) {
    if (name && !name->id.empty()) static_cast<void>(this->actor(name->id));
  }
  if (input.cast && !input.cast->empty()) parts_->check_skill(actor, *input.cast);
  parts_->live_input_of(actor).want(std::move(item));
}

void World::set_keys(Actor actor, std::span<const std::string> keys) {
  KeySet held;
  for (const std::string& name : keys) {
    const std::optional<std::size_t> key = key_index(name);
    if (!key) throw Error(fmt::format("there is no key '{}' ({})", name, suggest(name, kKeyNames)));
    held.set(*key);
  }
  parts_->live_input_of(actor).want_keys(held);
}

void World::set_look(Actor actor, double right, double up) {
  const Vec2 look{checked(right), checked(up)};
  parts_->live_input_of(actor).want_look(look);
}

void World::queue_if_empty(Actor actor, const ForcedCast& cast) {
  parts_->check_skill(actor, cast.skill);
  ForcedCastItem item{.skill = cast.skill, .point = checked(cast.point)};
  if (!cast.target.empty()) item.target = {std::string(actor_id(this->actor(cast.target)))};
  parts_->live_input_of(actor).want_if_empty(std::move(item));
}

void World::step() {
  Parts& own = *parts_;
  own.is_stepping = true;
  publicly([&] { own.runner.step(); });
  own.is_stepping = false;
  const Moment moment = own.runner.moment();
  own.digest.observe(moment);
  own.events.clear();
  for (const ghostrun::Event& event : moment.events) own.events.push_back(public_event(event, *own.scenario.model));
}

ActorState World::state(Actor actor) const {
  const ActorIndex index = parts_->index_of(actor);
  const Body& body = parts_->runner.state().actors[index].body;
  const Fighter& fighter = parts_->runner.state().combat.fighters[index];
  const Stance stance = parts_->runner.simulation().stance(index);
  return {
      outward(body.position),
      outward(body.velocity),
      body.yaw,
      body.height,
      fighter.health,
      stance.grounded,
      stance.jumping,
      stance.sliding,
      stance.crouching,
      fighter.executing ? parts_->scenario.model->actors()[index].skills[fighter.executing->slot] : std::string_view()};
}

double World::value(Actor actor, std::string_view column) const {
  const Layout& layout = parts_->runner.layouts()[parts_->index_of(actor)];
  const std::optional<std::size_t> place = layout.find(column);
  if (!place || measure_of(column) == Measure::skill)
    throw Error(fmt::format("'{}' has no number '{}'", layout.actor(), column));
  std::vector<double> values;
  layout.sample(parts_->runner.simulation(), parts_->index_of(actor), values);
  return values[*place];
}

std::vector<Projectile> World::projectiles() const {
  const Model& model = *parts_->scenario.model;
  std::vector<Projectile> all;
  for (const ghostrun::Projectile& one : parts_->runner.state().combat.projectiles) {
    all.push_back({one.id, one.caster, model.rulebook().skill(one.skill).name, prefab_of(one, model),
                   outward(one.shot.position)});
  }
  return all;
}

Vec3 World::projectile_facing(std::uint64_t id) const {
  const std::vector<ghostrun::Projectile>& all = parts_->runner.state().combat.projectiles;
  const auto found = std::ranges::lower_bound(all, id, {}, &ghostrun::Projectile::id);
  if (found == all.end() || found->id != id) throw Error(fmt::format("no projectile {} is in flight", id));
  return outward(found->facing);
}

Snapshot World::save() const {
  Snapshot snapshot;
  snapshot.contents_ = std::make_shared<const Snapshot::Contents>(
      Snapshot::Contents{parts_->identity, parts_->runner.snapshot(), parts_->digest.state()});
  return snapshot;
}

void World::restore(const Snapshot& snapshot) {
  if (!snapshot.contents_ || snapshot.contents_->identity != parts_->identity)
    throw Error("this snapshot is empty, or of another setup");
  parts_->runner.restore(snapshot.contents_->run);
  parts_->digest.restore(snapshot.contents_->digest);
  parts_->is_stepping = false;
  parts_->events.clear();
}

void World::set_hooks(Hooks hooks) {
  const Model* const model = parts_->scenario.model.get();
  const auto adapted = [model](std::function<void(const Event&)>& hook) -> std::function<void(const ghostrun::Event&)> {
    if (!hook) return nullptr;
    return [model, own = std::move(hook)](const ghostrun::Event& event) { own(public_event(event, *model)); };
  };
  SkillHooks inner{nullptr,
                   adapted(hooks.on_activate),
                   adapted(hooks.on_effect),
                   adapted(hooks.on_hit),
                   adapted(hooks.on_secondary_hit),
                   adapted(hooks.on_fizzle)};
  if (hooks.on_validate) {
    inner.on_validate = [model, own = std::move(hooks.on_validate)](ActorIndex caster, SkillIndex skill) {
      return own(caster, model->rulebook().skill(skill).name);
    };
  }
  parts_->runner.set_hooks(std::move(inner));
}

void World::write_log(Actor actor, const std::string& path) const {
  publicly([&] { write_file(path, parts_->whole_log_of(actor).csv(tick())); });
}

void World::write_scenario(const std::string& path) const {
  // Its expectations were written for another run.
  NodePtr tree = with_key(standalone_tree(parts_->scenario), "expect", nullptr);
  tree = with_key(tree, "duration", Writer::write(time_of(std::max<Tick>(tick(), 1), tick_rate())));
  for (const auto& [actor, source] : parts_->runner.sources())
    tree = with_actor_key(tree, actor, "input", Writer::write(parts_->whole_log_of(actor).items()));
  publicly([&] { write_file(path, scenario_text(tree, path)); });
}

}  // namespace ghostrun::game
