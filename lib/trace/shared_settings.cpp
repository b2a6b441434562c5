#include "trace/shared_settings.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "core/digest.h"
#include "core/text.h"
#include "files/quoting.h"
#include "files/read_file.h"

namespace ghostrun {
namespace {

// In bytes. A smaller list stays in its golden, which can then be read by itself.
constexpr std::size_t kLeastSharedList = 16'384;
constexpr std::size_t kMeanFile = 24'576;
constexpr std::size_t kMeanRemainder = 2048;
constexpr std::string_view kEquals = " = ";

std::string_view list_name_of(const Setting& setting) {
  return std::string_view(setting.path).substr(0, setting.path.find_first_of(".["));
}

bool is_numbered(const Setting& setting) {
  const std::size_t bracket = list_name_of(setting).size();
  return setting.path.ends_with(']') && setting.path[bracket] == '[' && setting.path[bracket + 1] != '"';
}

std::string name_of_file(std::string_view text) { return digest_of_lines(text) + ".txt"; }

// An item with no id loses its number, so that it stays the same when another is put before it.
Setting share_file(std::span<const Setting> items, SharedFiles& files) {
  std::string text;
  for (const Setting& item : items)
    text.append(is_numbered(item) ? std::string(list_name_of(item)) + "[]" : item.path)
        .append(kEquals)
        .append(item.value) += '\n';
  Setting link{std::string(kSharedSetting), name_of_file(text)};
  files[link.value] = std::move(text);
  return link;
}

// An item's own text decides whether a file ends with it. So a changed collider gives one new file, and the others stay
// shared. The last few items are left in the golden, since that is where a scenario adds its own.
void share_list(std::span<const Setting> items, std::vector<Setting>& kept, SharedFiles& files) {
  const auto ends_file = [](const Setting& item, std::size_t mean) {
    return hash_of(item.value) % mean < item.value.size();
  };
  std::size_t shared = items.size();
  while (shared > 0 && !ends_file(items[shared - 1], kMeanRemainder)) --shared;
  for (std::size_t first = 0, end = 1; end <= shared; ++end) {
    if (end < shared && !ends_file(items[end - 1], kMeanFile)) continue;
    kept.push_back(share_file(items.subspan(first, end - first), files));
    first = end;
  }
  kept.insert(kept.end(), items.begin() + static_cast<std::ptrdiff_t>(shared), items.end());
}

std::optional<std::string> find_shared_file(const std::string& name, const std::string& trace) {
  namespace fs = std::filesystem;
  if (name.find_first_of("/\\") != std::string::npos) return std::nullopt;
  std::error_code error;
  // A link among the goldens may lead to a folder of another suite, which has its own.
  for (const fs::path& start : {fs::absolute(trace, error).lexically_normal(), fs::weakly_canonical(trace, error)}) {
    for (fs::path folder = start; folder.has_relative_path();) {
      folder = folder.parent_path();
      const fs::path file = folder / kSharedFolder / name;
      if (!fs::is_regular_file(file, error)) continue;
      if (std::string text = read_text(file.generic_string()); name_of_file(text) == name) return text;
    }
  }
  return std::nullopt;
}

void add_shared_lines(std::string_view text, std::vector<Setting>& settings) {
  for (const std::string_view line : split_lines(text)) {
    // An id with a blank in it is quoted, and may hold anything.
    const std::size_t quote = line.find_first_of("\" ");
    const std::size_t equals =
        line.find(kEquals, quote < line.size() && line[quote] == '"' ? quote + quoted_length(line.substr(quote)) : 0);
    if (equals != std::string_view::npos)
      settings.push_back({std::string(line.substr(0, equals)), std::string(line.substr(equals + kEquals.size()))});
  }
}

}  // namespace

std::vector<Setting> share_settings(std::span<const Setting> settings, SharedFiles& files) {
  std::vector<Setting> kept;
  while (!settings.empty()) {
    const std::string_view list = list_name_of(settings.front());
    const auto end = std::ranges::find_if(settings, [&](const Setting& one) { return list_name_of(one) != list; });
    const std::span items(settings.begin(), end);
    std::size_t bytes = 0;
    for (const Setting& item : items) bytes += item.value.size();
    if (bytes >= kLeastSharedList && (list == "level" || list == "objects" || list == "assets")) {
      share_list(items, kept, files);
    } else {
      kept.insert(kept.end(), items.begin(), items.end());
    }
    settings = settings.subspan(items.size());
  }
  return kept;
}

void gather_settings(Trace& trace, const std::string& path) {
  if (std::ranges::count(trace.settings, kSharedSetting, &Setting::path) == 0) return;
  for (Setting& setting : std::exchange(trace.settings, {})) {
    if (setting.path != kSharedSetting) {
      trace.settings.push_back(std::move(setting));
    } else if (const std::optional<std::string> text = find_shared_file(setting.value, path)) {
      add_shared_lines(*text, trace.settings);
    } else {
      trace.lost_settings.push_back(fmt::format("{}/{}", kSharedFolder, setting.value));
    }
  }
  std::size_t number = 0;
  for (std::size_t index = 0; index < trace.settings.size(); ++index, ++number) {
    Setting& setting = trace.settings[index];
    if (index > 0 && list_name_of(trace.settings[index - 1]) != list_name_of(setting)) number = 0;
    if (setting.path.ends_with("[]")) setting.path.insert(setting.path.size() - 1, std::to_string(number));
  }
}

std::set<std::string> shared_names_in(const std::filesystem::path& trace) {
  const std::string start = fmt::format("{}{}", kSharedSetting, kEquals);
  std::set<std::string> names;
  const std::string text = read_text(trace.generic_string());
  for (const std::string_view line : split_lines(text, trace.generic_string())) {
    if (line.starts_with(start)) names.emplace(trimmed(line.substr(start.size())));
  }
  return names;
}

}  // namespace ghostrun
