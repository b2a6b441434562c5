#include <fmt/format.h>

#include <filesystem>

#include "api/bridge.h"
#include "config/writer.h"
#include "scenario/rewrite.h"
#include "yaml/overrides.h"

namespace ghostrun::game {
namespace {

class LogicAdapter final : public ghostrun::ProjectileLogic {
 public:
  explicit LogicAdapter(game::ProjectileLogic logic) : logic_(std::move(logic)) {}

  void launch(ghostrun::Shot& shot) const override {
    if (logic_.launch) with_public(shot, [&](Shot& own) { logic_.launch(own); });
  }

  ghostrun::Vec3 advance(ghostrun::Shot& shot, double seconds) const override {
    if (!logic_.advance) return ghostrun::ProjectileLogic::advance(shot, seconds);
    Vec3 goal;
    with_public(shot, [&](Shot& own) { goal = logic_.advance(own, seconds); });
    if (!is_finite(inward(goal))) throw Error("a projectile's logic moved it to a place that is no number");
    return inward(goal);
  }

  bool rebound(ghostrun::Shot& shot, ghostrun::Vec3 normal) const override {
    bool flies_on = false;
    if (logic_.rebound) with_public(shot, [&](Shot& own) { flies_on = logic_.rebound(own, outward(normal)); });
    return flies_on;
  }

  [[nodiscard]] bool is_spent(const ghostrun::Shot& shot) const override {
    return logic_.is_spent ? logic_.is_spent(public_shot(shot)) : ghostrun::ProjectileLogic::is_spent(shot);
  }

 private:
  static Shot public_shot(const ghostrun::Shot& shot) {
    return {outward(shot.position), outward(shot.destination), shot.speed, shot.has_target, shot.follows, shot.memory};
  }

  template <class Action>
  static void with_public(ghostrun::Shot& shot, Action action) {
    Shot own = public_shot(shot);
    action(own);
    shot = {inward(own.position), inward(own.destination), own.speed, own.has_target, own.follows, own.memory};
  }

  game::ProjectileLogic logic_;
};

NodePtr with_items(const NodePtr& tree, std::string_view key, const std::vector<NodePtr>& more) {
  if (more.empty()) return tree;
  Node list{.kind = Node::Kind::list, .items = tree->find(key) ? tree->find(key)->items : std::vector<NodePtr>()};
  list.items.insert(list.items.end(), more.begin(), more.end());
  return with_key(tree, key, share(std::move(list)));
}

}  // namespace

const char* version() { return GHOSTRUN_VERSION; }

void throw_public(const InputError& error) {
  std::string text;
  for (const auto& [where, message, help] : error.diagnostics()) {
    const std::string place = where.line > 0 ? fmt::format("{}:{}:{}: ", where.file, where.line, where.column) : "";
    text += fmt::format("{}{}{} ({})", text.empty() ? "" : "\n", place, message, help);
  }
  throw Error(text);
}

Scenario Setup::Parts::load(bool& has_duration) const {
  try {
    LoadContext context(LoadOptions{});
    for (const auto& [name, type] : logics) context.logics[name] = type;
    const NodePtr base = draft_scenario_text(text, path, {}, context).tree;
    NodePtr tree = with_items(with_items(base, "level", colliders), "actors", actors);
    for (const std::string& change : overrides)
      tree = overridden(Override(change, std::filesystem::path(path).parent_path().generic_string()), tree);
    has_duration = tree->find("duration") != nullptr;
    if (!has_duration) tree = with_key(with_key(tree, "expect", nullptr), "duration", Writer::write(1.0));
    return load_scenario_tree(tree, path, context);
  } catch (const InputError& error) {
    throw_public(error);
  }
}

Setup::Setup() : parts_(std::make_unique<Parts>()) {}
Setup::Setup(Setup&& other) noexcept = default;
Setup& Setup::operator=(Setup&& other) noexcept = default;
Setup::~Setup() = default;

Setup Setup::from_file(const std::string& path) {
  try {
    Setup setup = from_yaml(read_scenario_text(path));
    setup.parts_->path = path;
    return setup;
  } catch (const InputError& error) {
    throw_public(error);
  }
}

Setup Setup::from_yaml(const std::string& text) {
  Setup setup;
  setup.parts_->text = text;
  return setup;
}

Setup& Setup::add_box(const std::string& id, Vec3 size, Vec3 position, Vec3 rotation) {
  parts_->colliders.push_back(Writer::write(ColliderConfig{
      .id = id, .box = BoxConfig{inward(size)}, .position = inward(position), .rotation = inward(rotation)}));
  return *this;
}

Setup& Setup::add_sphere(const std::string& id, double radius, Vec3 position) {
  parts_->colliders.push_back(
      Writer::write(ColliderConfig{.id = id, .sphere = SphereConfig{radius}, .position = inward(position)}));
  return *this;
}

Setup& Setup::add_mesh(const std::string& id, std::span<const Vec3> vertices, std::span<const std::uint32_t> indices) {
  if (indices.size() % 3 != 0)
    throw Error(fmt::format("the mesh '{}' has {} indices, which is not three a triangle", id, indices.size()));
  MeshConfig mesh;
  for (const Vec3 vertex : vertices) mesh.vertices.push_back(inward(vertex));
  for (std::size_t at = 0; at < indices.size(); at += 3)
    mesh.triangles.push_back({indices[at], indices[at + 1], indices[at + 2]});
  parts_->colliders.push_back(Writer::write(ColliderConfig{.id = id, .mesh = std::move(mesh)}));
  return *this;
}

Setup& Setup::add_actor(const std::string& id, const std::string& controller, Vec3 position, double yaw) {
  const NodePtr type = with_key(share({.kind = Node::Kind::map}), "type", Writer::write(controller));
  parts_->actors.push_back(
      with_key(Writer::write(ActorConfig{.id = id, .position = inward(position), .yaw = yaw}), "controller", type));
  return *this;
}

Setup& Setup::set(const std::string& path, const std::string& yaml) {
  parts_->overrides.push_back(path + '=' + yaml);
  return *this;
}

Setup& Setup::add_logic(const std::string& name, const Parameters& defaults,
                        std::function<ProjectileLogic(const Parameters&)> make) {
  LogicType& type = parts_->logics[name] = {};
  for (const auto& [key, value] : defaults) type.parameters[key] = {value};
  type.make = [make = std::move(make)](const Parameters& values) {
    return std::make_unique<LogicAdapter>(make(values));
  };
  return *this;
}

}  // namespace ghostrun::game
