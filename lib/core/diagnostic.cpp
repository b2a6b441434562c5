#include "core/diagnostic.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/text.h"

namespace ghostrun {
namespace {

constexpr std::size_t kLongestCompared = 64;
constexpr std::size_t kMostListed = 24;

// Edits between two words, where swapping neighbours counts as one.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      if (i == 0 || j == 0) {
        cost[i][j] = i + j;
        continue;
      }
      const std::size_t replaced = cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
      cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, replaced});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost[a.size()][b.size()];
}

}  // namespace

std::string suggest(std::string_view name, std::span<const std::string_view> known) {
  if (known.empty()) return "there are none to choose from here";
  const std::string typed = lower_case(name.substr(0, kLongestCompared));
  std::string_view nearest;
  std::size_t least = std::string::npos;
  for (const std::string_view candidate : known) {
    const std::size_t edits = edit_distance(typed, lower_case(candidate.substr(0, kLongestCompared)));
    if (edits < least) {
      least = edits;
      nearest = candidate;
    }
  }
  if (least <= std::max<std::size_t>(typed.size(), 3) / 3) return fmt::format("did you mean '{}'?", nearest);
  if (known.size() == 1) return fmt::format("expected '{}'", nearest);
  return fmt::format("the nearest is '{}'; expected one of: {}{}", nearest,
                     fmt::join(known.first(std::min(known.size(), kMostListed)), ", "),
                     known.size() > kMostListed ? ", ..." : "");
}

std::string suggest(std::string_view name, std::span<const std::string> known) {
  return suggest(name, std::vector<std::string_view>(known.begin(), known.end()));
}

}  // namespace ghostrun
