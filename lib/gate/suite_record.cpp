#include "gate/suite_record.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <set>

#include "files/checkout.h"
#include "files/output_file.h"
#include "files/read_file.h"

namespace ghostrun {
namespace {

namespace fs = std::filesystem;

constexpr const char* kRecordName = ".ghostrun-suites";
constexpr const char* kRecordTitle =
    "# The scenarios that have goldens here, so that these are no orphans. Commit this file.";

std::set<std::string> recorded_lines(const fs::path& goldens) {
  const std::string path = (goldens / kRecordName).generic_string();
  std::error_code error;
  if (!fs::exists(path, error)) return {};
  const std::string text = read_text(path);
  refuse_unfinished_checkout(text, path, "keep the lines of both sides, and remove the markers");
  std::set<std::string> lines;
  for (const std::string_view line : split_lines(text, path)) {
    if (!line.empty() && !line.starts_with('#')) lines.emplace(line);
  }
  return lines;
}

// Through links or not, whichever is shorter: that way is the likelier to hold in another checkout.
std::string line_for(const fs::path& root, const fs::path& goldens) {
  std::error_code error;
  const std::string as_named = root.lexically_relative(goldens).generic_string();
  const std::string real = fs::weakly_canonical(root, error).lexically_relative(goldens).generic_string();
  const std::string& line = !error && real.size() < as_named.size() ? real : as_named;
  return line.starts_with('.') ? line : "./" + line;
}

}  // namespace

void record_suite_roots(std::span<const SuiteEntry> entries) {
  std::map<fs::path, std::set<fs::path>> roots;
  for (const SuiteEntry& entry : entries) {
    std::error_code error;
    if (!fs::exists(entry.golden, error)) continue;
    fs::path goldens = fs::canonical(fs::absolute(entry.golden).parent_path());
    fs::path root = fs::absolute(entry.scenario).lexically_normal().parent_path();
    // Up both trees through the folders of its name. A link among the goldens ends that early, at the link's target.
    for (fs::path inside = fs::path(entry.name).parent_path();
         !inside.empty() && inside.filename() == goldens.filename(); inside = inside.parent_path()) {
      goldens = goldens.parent_path();
      root = root.parent_path();
    }
    roots[goldens].insert(root);
  }
  for (const auto& [goldens, users] : roots) {
    std::set<std::string> lines = recorded_lines(goldens);
    const std::size_t before = lines.size();
    for (const fs::path& root : users) {
      const std::string line = line_for(root, goldens);
      if (goldens.filename() != "golden" || (line != "../scenarios" && line != "..")) lines.insert(line);
    }
    if (lines.size() > before)
      write_file((goldens / kRecordName).generic_string(),
                 fmt::format("{}\n{}\n", kRecordTitle, fmt::join(lines, "\n")));
  }
}

std::vector<fs::path> recorded_suite_roots(const fs::path& goldens) {
  std::vector<fs::path> roots;
  for (const std::string& line : recorded_lines(goldens)) roots.push_back((goldens / line).lexically_normal());
  return roots;
}

}  // namespace ghostrun
