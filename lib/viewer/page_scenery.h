#pragma once

#include <map>
#include <memory>
#include <set>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "files/inert_json.h"
#include "scenario/scenario.h"
#include "search/cell.h"
#include "trace/trace.h"

namespace ghostrun {

// The levels and meshes of a page, each held once however many runs use it.
class Scenery {
 public:
  // `changed` names the colliders to highlight. Returns the level's index.
  std::size_t add_level(const Scenario& stage, const Trace& trace, const std::set<std::string>& changed,
                        Tick last_tick);
  // A small square on the floor of each cell, as one collider.
  Json ground(std::span<const CellKey> cells, const Scenario& stage);
  Json spawned(const ColliderTrack& collider);
  Json collider(const Scenario& stage, BodyId body, bool is_changed, Tick last_tick);

  [[nodiscard]] std::size_t bytes() const { return bytes_; }
  void move_into(Json& data);

 private:
  using Drawing = std::tuple<std::shared_ptr<const Level>, std::set<std::string>, double, Tick>;

  Json part(const Shape& shape);
  std::size_t add_once(Json item, Json& list);

  Json levels_ = Json::array();
  Json meshes_ = Json::array();
  std::map<std::string, std::size_t> known_;  // By digest.
  std::map<std::shared_ptr<const Surface>, std::size_t> surfaces_;
  std::map<Drawing, std::size_t> drawings_;
  std::size_t bytes_ = 0;
};

std::string base64_of(std::span<const std::byte> bytes);

template <class T>
std::string packed(const std::vector<T>& numbers) {
  return base64_of(std::as_bytes(std::span(numbers)));
}

}  // namespace ghostrun
