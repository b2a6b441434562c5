#include "settings/common_items.h"

#include <algorithm>
#include <map>
#include <optional>
#include <string_view>

namespace ghostrun {

// Hunt and Szymanski's way. Each item of `after` is matched with its places in `before`, and a common subsequence is
// then a row of matches whose places in `before` rise. `ends[n]` is the last match of the row of n + 1 that ends
// earliest.
//
// What both lists start and end with is taken first. In between, an item with very many copies is matched only with
// those whose turn is near its own, or the work would grow as the square of their number.
std::vector<std::pair<std::size_t, std::size_t>> common_items(std::span<const std::string> before,
                                                              std::span<const std::string> after) {
  constexpr std::size_t kNearCopies = 16;
  const std::size_t shorter = std::min(before.size(), after.size());
  std::size_t head = 0;
  while (head < shorter && before[head] == after[head]) ++head;
  std::size_t tail = 0;
  while (head + tail < shorter && before[before.size() - 1 - tail] == after[after.size() - 1 - tail]) ++tail;

  struct Copies {
    std::vector<std::size_t> places;
    std::size_t turn = 0;
  };
  std::map<std::string_view, Copies> copies_of;
  for (std::size_t place = head; place < before.size() - tail; ++place)
    copies_of[before[place]].places.push_back(place);

  struct Match {
    std::pair<std::size_t, std::size_t> places;
    std::optional<std::size_t> previous;
  };
  std::vector<Match> matches;
  std::vector<std::size_t> ends;
  const auto old_place = [&](std::size_t match) { return matches[match].places.first; };
  for (std::size_t place = head; place < after.size() - tail; ++place) {
    auto& [places, turn] = copies_of[after[place]];
    // From the last, so that one item can't lengthen a row twice.
    for (std::size_t copy = std::min(places.size(), ++turn + kNearCopies);
         copy-- > turn - std::min(turn, kNearCopies);) {
      const auto end = std::ranges::lower_bound(ends, places[copy], {}, old_place);
      if (end != ends.end() && old_place(*end) == places[copy]) continue;
      matches.push_back({{places[copy], place}, end == ends.begin() ? std::nullopt : std::optional(end[-1])});
      (end == ends.end() ? ends.emplace_back() : *end) = matches.size() - 1;
    }
  }

  std::vector<std::pair<std::size_t, std::size_t>> common;
  common.reserve(head + ends.size() + tail);
  for (std::size_t place = 0; place < head; ++place) common.emplace_back(place, place);
  for (auto match = ends.empty() ? std::nullopt : std::optional(ends.back()); match; match = matches[*match].previous)
    common.push_back(matches[*match].places);
  for (; tail > 0; --tail) common.emplace_back(before.size() - tail, after.size() - tail);
  std::ranges::sort(common);
  return common;
}

}  // namespace ghostrun
