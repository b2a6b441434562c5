#include "search/archive.h"

#include <algorithm>
#include <utility>

namespace ghostrun {
namespace {

// A route must be this much shorter to replace another.
constexpr Tick kWorthwhileSaving = 100;
constexpr std::size_t kMostCells = 500'000;
constexpr unsigned kNeighbourhoodBits = 2;

}  // namespace

CellKey cell_at(Vec3 position, std::uint64_t mood) {
  const auto index = [](double metres) {
    return static_cast<std::int64_t>(std::floor(std::clamp(metres, -1e12, 1e12)));
  };
  // Off the round heights, where floors tend to be.
  return {index(position.x), index(position.z), index(position.y + 0.3), mood};
}

// In a loop, since a night's route is too long a chain to free by recursion.
Route::~Route() {
  while (before && before.use_count() == 1) before = std::exchange(before->before, nullptr);
}

Script Route::whole() const {
  Script script;
  for (const Route* part = this; part != nullptr; part = part->before.get())
    script.insert(script.end(), part->cues.rbegin(), part->cues.rend());
  std::ranges::reverse(script);
  return script;
}

void Archive::Rota::add(const CellKey& group, std::size_t cell) {
  const auto [entry, is_new] = indices_.emplace(group, members_.size());
  if (is_new) {
    members_.emplace_back();
    queue_.emplace(0, ranks_.next(), entry->second);
  }
  members_[entry->second].push_back(cell);
}

std::size_t Archive::Rota::next(Random& random) {
  const auto [tries, rank, group] = queue_.extract(queue_.begin()).value();
  queue_.emplace(tries + 1, ranks_.next(), group);
  // The newer of two, since a group grows at its frontier.
  const std::vector<std::size_t>& cells = members_[group];
  const std::size_t first = random.below(cells.size());
  return cells[std::max<std::size_t>(first, random.below(cells.size()))];
}

bool Archive::wants(const CellKey& key, Tick tick) const {
  const auto known = indices_.find(key);
  return known == indices_.end() ? visits_.size() < kMostCells
                                 : tick + kWorthwhileSaving < visits_[known->second].snapshot.state.tick;
}

void Archive::add(const CellKey& key, Visit visit) {
  if (!wants(key, visit.snapshot.state.tick)) return;
  const auto [entry, is_new] = indices_.emplace(key, visits_.size());
  if (!is_new) {
    visits_[entry->second] = std::move(visit);
    return;
  }
  visits_.push_back(std::move(visit));
  rotas_[0].add(key, entry->second);
  rotas_[1].add({key.x >> kNeighbourhoodBits, key.z >> kNeighbourhoodBits, key.y, key.mood}, entry->second);
  rotas_[2].add({.y = key.y}, entry->second);
}

const Visit& Archive::choose(Random& random) {
  constexpr std::array<std::size_t, 5> kOdds{0, 1, 1, 1, 2};
  return visits_[rotas_[kOdds[random.below(kOdds.size())]].next(random)];
}

std::vector<CellKey> Archive::keys() const {
  std::vector<CellKey> keys;
  keys.reserve(indices_.size());
  for (const auto& [key, index] : indices_) keys.push_back(key);
  return keys;
}

}  // namespace ghostrun
