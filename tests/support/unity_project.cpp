#include "support/unity_project.h"

#include <fmt/format.h>

namespace ghostrun::test {

std::string unity_object(int type, const std::string& id, const std::string& fields) {
  return fmt::format("--- !u!{} &{}\nObject: {{{}}}\n", type, id, fields);
}

std::string unity_thing(int id, const std::string& own, const std::string& transform, int type,
                        const std::string& component) {
  const std::string owner = fmt::format("m_GameObject: {{fileID: {}}}, ", id);
  return unity_object(1, std::to_string(id), own) + unity_object(4, std::to_string(id + 1), owner + transform) +
         (type != 0 ? unity_object(type, std::to_string(id + 2), owner + component) : "");
}

std::string unity_change(std::int64_t target, const char* property, const std::string& value) {
  return fmt::format("{{target: {{fileID: {}}}, propertyPath: '{}', value: {}}},", target, property, value);
}

std::string unity_instance(int id, const std::string& guid, const std::string& changes, const std::string& more,
                           const char* source_key) {
  return unity_object(
      1001, std::to_string(id),
      fmt::format("{}: {{guid: {}}}, m_Modification: {{m_Modifications: [{}], {}}}", source_key, guid, changes, more));
}

Bounds extent_of(const Scenario& scenario, const std::string& id) {
  Bounds extent;
  for (const Collider& collider : scenario.model->level()->colliders()) {
    if (id.empty() ? !collider.trigger : collider.name == id)
      extent = joined(extent, to_world(collider.pose, collider.bounds));
  }
  return extent;
}

void expect_extent(const Scenario& scenario, const std::string& id, Vec3 min, Vec3 max) {
  const Bounds extent = extent_of(scenario, id);
  EXPECT_NEAR(length(extent.min - min) + length(extent.max - max), 0, 3e-3)
      << id << ": " << extent.min.x << ' ' << extent.min.y << ' ' << extent.min.z << " to " << extent.max.x << ' '
      << extent.max.y << ' ' << extent.max.z;
}

std::string unity_component(int type, int id, int owner, const std::string& fields) {
  return unity_object(type, std::to_string(id), fmt::format("m_GameObject: {{fileID: {}}}, {}", owner, fields));
}

void UnityImport::add_asset(const std::string& name, const std::string& guid, const std::string& text,
                            const std::string& meta) const {
  write("Assets/" + name, text);
  write("Assets/" + name + ".meta", "fileFormatVersion: 2\nguid: " + guid + '\n' + meta);
}

void UnityImport::add_settings() const {
  write("ProjectSettings/TimeManager.asset", kHeader + unity_object(5, "1", "Fixed Timestep: 0.02"));
  write("ProjectSettings/DynamicsManager.asset", kHeader + unity_object(55, "1", "m_Gravity: {y: -10}"));
  write("ProjectSettings/TagManager.asset",
        kHeader + unity_object(78, "1", "layers: [Default, a, b, c, Water, UI, Ground]"));
  write("ProjectSettings/InputManager.asset",
        kHeader +
            unity_object(
                13, "1",
                "m_Axes: [{m_Name: Horizontal, positiveButton: d, negativeButton: a}, "
                "{m_Name: Vertical, positiveButton: w, negativeButton: s}, {m_Name: Jump, positiveButton: space}]"));
}

Scenario UnityImport::import_file(const std::string& scene, const std::string& flags) {
  reply_ = ghostrun("import unity '" + scene + "' -o out/scene.yaml " + flags);
  EXPECT_EQ(reply_.status, 0) << reply_.err;
  return load_file(path("out/scene.yaml"));
}

Scenario UnityImport::import_objects(const std::string& objects, const std::string& flags) {
  write("Assets/Scenes/a.unity", kHeader + objects);
  return import_file("Assets/Scenes/a.unity", flags);
}

std::vector<double> UnityImport::heights_after_a_drop(const std::vector<Vec3>& points) const {
  std::string actors;
  for (std::size_t index = 0; index < points.size(); ++index) {
    actors += fmt::format(
        "{{id: pin{}, position: [{}, {}, {}], controller: {{type: motor, radius: 0.01, height: 0.1, "
        "skin_width: 0.001, step_offset: 0, sliding: {{enabled: false}}}}}},",
        index, points[index].x, points[index].y, points[index].z);
  }
  const Played played(load_file(path("out/scene.yaml"), {"duration=1", "actors=[" + actors + "]"}));
  std::vector<double> heights;
  for (ActorIndex index = 0; index < points.size(); ++index) heights.push_back(played.end("y", index));
  return heights;
}

}  // namespace ghostrun::test
