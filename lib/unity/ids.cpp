#include "unity/ids.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "core/digest.h"
#include "files/quoting.h"
#include "files/read_file.h"
#include "unity_files/unity_yaml.h"
#include "yaml/parse.h"

namespace ghostrun {
namespace {

constexpr std::string_view kIdMark = "#id ";

// Of such as `Coin_12`.
std::string without_number(const std::string& id) {
  const std::size_t mark = id.find_last_not_of("0123456789");
  return mark != std::string::npos && mark + 1 < id.size() && id[mark] == '_' ? id.substr(0, mark) : id;
}

}  // namespace

bool IdBook::give(const Claim& claim, const std::string& id) {
  if (!claim.id->empty() || id.empty() || !taken_.insert(id).second) return false;
  *claim.id = id;
  return true;
}

void IdBook::keep_recorded(const std::vector<Claim>& claims) {
  std::map<std::int64_t, std::string> recorded;
  for (const std::string_view line : split_lines(earlier_)) {
    if (!line.starts_with(kIdMark) || line.find('"') == std::string_view::npos) continue;
    std::int64_t key = 0;
    std::from_chars(line.data() + kIdMark.size(), line.data() + line.size(), key);
    recorded[key] = parse_json_string(line.substr(line.find('"'))).value_or("");
  }
  for (const Claim& claim : claims) give(claim, recorded[claim.key]);
}

// Version 0.1.0 kept no record, so each of its ids goes to the nearest object that could have had it.
void IdBook::keep_nearest(const std::vector<Claim>& claims) {
  Diagnostics tolerated;
  const NodePtr root = parse_yaml(std::make_shared<const Source>("the earlier import", "", earlier_), tolerated);
  std::multimap<std::string, const Claim*> by_stem;
  for (const Claim& claim : claims) by_stem.insert({{claim.name, &claim}, {claim.path, &claim}});
  std::multimap<double, std::pair<const Claim*, std::string>> by_distance;
  for (const char* list : {"actors", "level"}) {
    for (const NodePtr& item : items_at(root, list)) {
      const std::string id(item->id());
      const std::vector at = items_at(item, "position");
      const Vec3 position =
          at.size() == 3 ? Vec3{number_at(at[0], ""), number_at(at[1], ""), number_at(at[2], "")} : Vec3{};
      for (auto [next, end] = by_stem.equal_range(by_stem.contains(id) ? id : without_number(id)); next != end; ++next)
        by_distance.insert({length(next->second->position - position), {next->second, id}});
    }
  }
  for (const auto& [distance, match] : by_distance) give(*match.first, match.second);
}

// Its name, or else its path, or else that and a few digits of its key.
void IdBook::assign(std::vector<Claim> claims) {
  std::ranges::sort(claims, {}, [](const Claim& claim) { return std::tie(claim.rank, claim.path, claim.key); });
  if (!earlier_.empty()) earlier_.find(kIdMark) != std::string::npos ? keep_recorded(claims) : keep_nearest(claims);
  std::map<std::pair<int, std::string>, std::set<std::string>> paths;
  std::map<std::pair<int, std::string>, std::size_t> twins;
  for (const Claim& claim : claims) {
    paths[{claim.rank, claim.name}].insert(claim.path);
    ++twins[{claim.rank, claim.path}];
  }
  for (const Claim& claim : claims) {
    const std::string& stem = paths[{claim.rank, claim.name}].size() == 1 ? claim.name : claim.path;
    if (twins[{claim.rank, claim.path}] == 1 && !give(claim, stem)) give(claim, claim.path);
    // A prefab that the scripts spawn has the name itself.
    if (claim.rank == 0 && twins[{0, claim.path}] == 1) give(claim, claim.name + "(Clone)");
    Digest digest;
    digest.add(static_cast<std::uint64_t>(claim.key));
    if (claim.id->empty()) *claim.id = another(fmt::format("{}_{:.4}", stem, digest.text()));
    record_ += fmt::format("{}{} {}\n", kIdMark, claim.key, json_string(*claim.id));
  }
}

std::string IdBook::another(const std::string& wish) {
  std::string id = wish;
  for (int number = 2; !taken_.insert(id).second; ++number) id = fmt::format("{}_{}", wish, number);
  return id;
}

}  // namespace ghostrun
