#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <set>
#include <vector>

#include "core/random.h"
#include "run/runner.h"
#include "search/script.h"

namespace ghostrun {

// A cubic metre, and what sets one visit to it apart from another.
struct CellKey {
  std::int64_t x = 0;
  std::int64_t z = 0;
  std::int64_t y = 0;
  std::uint64_t mood = 0;
  auto operator<=>(const CellKey&) const = default;
};

CellKey cell_at(Vec3 position, std::uint64_t mood = 0);

// How a state was reached: a stretch of input after another route. Routes share their beginnings.
struct Route {
  Route(std::shared_ptr<const Route> earlier, Script then) : before(std::move(earlier)), cues(std::move(then)) {}
  Route(const Route&) = delete;
  Route& operator=(const Route&) = delete;
  ~Route();

  mutable std::shared_ptr<const Route> before;
  Script cues;

  [[nodiscard]] Script whole() const;
};

struct Visit {
  Snapshot snapshot;
  std::shared_ptr<const Route> route;
};

// The earliest known visit to each cell, and the choice of which to go on from.
class Archive {
 public:
  // Whether a visit at this tick would be kept.
  [[nodiscard]] bool wants(const CellKey& key, Tick tick) const;
  void add(const CellKey& key, Visit visit);
  // Favours what has been tried least, at three scales: the cell, its neighbourhood, and its height.
  const Visit& choose(Random& random);

  [[nodiscard]] std::vector<CellKey> keys() const;

 private:
  // Groups of cells, from which the least tried is taken.
  class Rota {
   public:
    void add(const CellKey& group, std::size_t cell);
    std::size_t next(Random& random);

   private:
    std::map<CellKey, std::size_t> indices_;
    std::vector<std::vector<std::size_t>> members_;
    std::set<std::tuple<std::uint64_t, std::uint64_t, std::size_t>> queue_;  // Tries, a random rank, the group.
    Random ranks_;
  };

  std::map<CellKey, std::size_t> indices_;
  std::vector<Visit> visits_;
  std::array<Rota, 3> rotas_;
};

}  // namespace ghostrun
