#include "explain/findings_text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/text.h"
#include "explain/diagnostics_text.h"
#include "files/quoting.h"

namespace ghostrun {
namespace {

constexpr std::size_t kMostListed = 8;

std::string and_more(std::size_t count, std::string_view noun) {
  return count > kMostListed ? fmt::format("  and {}\n", counted(count - kMostListed, noun)) : "";
}

// Of two long values, the stretch from the entry where they first differ to the one where they last do.
std::pair<std::string, std::string> differing_parts(const std::string& before, const std::string& after) {
  constexpr std::size_t kShort = 40;
  constexpr std::size_t kLongest = 70;
  if (std::max(before.size(), after.size()) <= kShort) return {before, after};
  const auto same = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
  const std::size_t key = before.rfind(": ", same);
  std::size_t start = key == std::string::npos ? 0 : before.find_last_of(" {", key) + 1;
  if (same - start > kLongest / 2) start = before.rfind(' ', same - kLongest / 4) + 1;

  std::size_t tail = 0;
  while (same + tail < std::min(before.size(), after.size()) &&
         before[before.size() - 1 - tail] == after[after.size() - 1 - tail])
    ++tail;
  const auto part = [&](const std::string& text) {
    const std::size_t next_key = text.find(": ", text.size() - tail);
    const std::size_t end = next_key == std::string::npos ? text.size() : std::max(text.rfind(", ", next_key), same);
    const std::string_view kept = std::string_view(text).substr(start, end - start);
    return fmt::format("{:.{}}{}", kept, kLongest, kept.size() > kLongest ? "..." : "");
  };
  return {part(before), part(after)};
}

// A collider or an input is one change as a whole. Where only one of its keys differs, this is that key's change.
std::optional<SettingChange> only_changed_key(const SettingChange& change) {
  if (!change.before || !change.after || !change.before->is_map() || !change.after->is_map()) return std::nullopt;
  std::optional<SettingChange> found;
  for (const NodePtr& side : {change.before, change.after}) {
    for (const NodePtr& key : side->keys) {
      SettingChange own{change.path + '.' + key->text, change.before->find(key->text), change.after->find(key->text)};
      if (own.before && own.after && flow_text(*own.before) == flow_text(*own.after)) continue;
      if (found && found->path != own.path) return std::nullopt;
      found = std::move(own);
    }
  }
  return found;
}

std::string breach_text(const Violation& violation) {
  const std::string value = rounded_text(violation.value, 4);
  const std::string limit = exact_text(violation.limit);
  switch (violation.invariant) {
    case Invariant::min_y: return "is below y = " + limit;
    case Invariant::max_penetration: return fmt::format("is {} m inside something (limit {})", value, limit);
    case Invariant::max_speed: return fmt::format("moves at {} m/s (limit {})", value, limit);
    case Invariant::stuck_for: return fmt::format("has been stuck for {} s", limit);
    case Invariant::exception:
      return printable(
          fmt::format("throws {}{}", violation.site.empty() ? "" : "at " + violation.site + ": ", violation.message));
    default: return "has a value that is not a finite number";
  }
}

std::string left_out_text(const FileDiff& diff) {
  std::string text = fmt::format("left out: {} of {}, and ", diff.ticks_left_out, counted(diff.ticks, "tick"));
  text += diff.actors_left_out.empty() ? "no actor"
                                       : fmt::format("{}: {}", counted(diff.actors_left_out.size(), "actor"),
                                                     fmt::join(diff.actors_left_out, ", "));
  if (diff.empty_cells > 0) text += "; also " + counted(diff.empty_cells, "empty cell");
  return "  " + printable(text) + '\n';
}

}  // namespace

std::string tick_text(Tick tick, double tick_rate) {
  return fmt::format("tick {} ({} s)", tick, rounded_text(time_of(tick, tick_rate), 3));
}

std::string delay_text(Tick delay) {
  return counted(static_cast<std::size_t>(std::abs(delay)), "tick") + (delay > 0 ? " late" : " early");
}

std::string new_columns_text(std::span<const NewColumn> columns, std::string_view expected_name) {
  if (columns.empty()) return "";
  std::vector<std::string> parts;
  for (const auto& [actor, column] : columns.first(std::min(columns.size(), kMostListed)))
    parts.push_back(fmt::format("`{}` of {}", column, actor));
  if (columns.size() > parts.size()) parts.push_back(fmt::format("and {} more", columns.size() - parts.size()));
  return fmt::format("{} lacks the {} {}", expected_name, columns.size() == 1 ? "column" : "columns",
                     fmt::join(parts, ", "));
}

std::string divergence_text(const Divergence& divergence, double tick_rate, std::string_view expected_name,
                            std::string_view actual_name) {
  std::string text = "  every rounded value agrees, but the exact bits differ: digest\n";
  if (divergence.tick) {
    std::string subject;
    if (!divergence.actor.empty()) subject = "actor " + printable(divergence.actor) + ", ";
    if (!divergence.collider.empty()) subject = "collider " + printable(divergence.collider) + ", ";
    text = fmt::format("  first divergence at {}: {}field {}\n", tick_text(*divergence.tick, tick_rate), subject,
                       printable(divergence.field));
  }
  const std::size_t width = std::max(expected_name.size(), actual_name.size());
  return text + fmt::format("    {:{}}  {}\n    {:{}}  {}\n", printable(expected_name), width,
                            printable(divergence.expected), printable(actual_name), width,
                            printable(divergence.actual));
}

std::string change_text(const SettingChange& change) {
  if (const std::optional<SettingChange> key = only_changed_key(change)) return change_text(*key);
  const auto& [path, before, after] = change;
  if (!before || !after) {
    const Node& value = before ? *before : *after;
    const std::string text = value.id().empty() ? flow_text(value) : "";
    return fmt::format("{} {}{:.70}", path, before ? "removed" : "added", text.empty() ? "" : ": " + text);
  }
  if (flow_text(*before) == flow_text(*after)) return path + " moved in its list";
  const auto [was, is] = differing_parts(flow_text(*before), flow_text(*after));
  return fmt::format("{} {} → {}", path, was, is);
}

std::string changes_text(const std::vector<SettingChange>& changes) {
  std::string text;
  for (const SettingChange& change : std::span(changes).first(std::min(changes.size(), kMostListed))) {
    text += "  changed: " + printable(change_text(change)) + '\n';
  }
  return text + and_more(changes.size(), "other setting");
}

std::string versions_text(std::string_view first, std::string_view first_version, std::string_view second,
                          std::string_view second_version) {
  return fmt::format(
      "{} is from ghostrun {:.40} and {} is {:.40}: see what each version corrects in its docs/versions.md", first,
      first_version, second, second_version);
}

std::string failures_text(const Outcome& outcome, double tick_rate, Style style) {
  std::string text;
  for (const Verdict& verdict : outcome.verdicts) {
    if (verdict.is_met) continue;
    text += fmt::format("  {} {}: {}\n    {}\n", style.bad("expectation failed"), location_text(verdict.where),
                        printable(verdict.expectation), printable(verdict.reason));
  }
  const std::span violations = outcome.violations;
  for (const Violation& violation : violations.first(std::min(violations.size(), kMostListed))) {
    const Vec3 at = violation.position;
    text += fmt::format("  {} of {} at {}: {} {}, at [{}, {}, {}]\n", style.bad("violation"),
                        name_of(violation.invariant), tick_text(violation.tick, tick_rate), printable(violation.actor),
                        breach_text(violation), rounded_text(at.x, 3), rounded_text(at.y, 3), rounded_text(at.z, 3));
  }
  return text + and_more(violations.size(), "other violation");
}

std::string diff_heading(const std::string& expected, const std::string& actual, bool differ, Style style) {
  return fmt::format("{} and {} {}\n", printable(expected), printable(actual),
                     differ ? style.bad("differ") : style.good("match"));
}

std::string diff_text(const FileDiff& diff, const std::string& expected, const std::string& actual) {
  std::string text = diff.divergence ? divergence_text(*diff.divergence, diff.tick_rate, expected, actual) : "";
  if (diff.compared_rows > 0) {
    text += "  " +
            printable(fmt::format("compared {} on: {}", counted(diff.compared_rows, "row"),
                                  fmt::join(diff.compared_columns, ", "))) +
            '\n';
  }
  if (!diff.other_columns.empty()) {
    text += "  " + printable(fmt::format("not compared: {}", fmt::join(diff.other_columns, ", "))) + '\n';
  }
  return diff.divergence ? text : text + left_out_text(diff);
}

std::string first_fault_text(const Outcome& outcome) {
  const auto unmet = std::ranges::find(outcome.verdicts, false, &Verdict::is_met);
  if (unmet != outcome.verdicts.end()) return fmt::format("{} fails: {}", unmet->expectation, unmet->reason);
  if (outcome.violations.empty()) return "";
  const Violation& violation = outcome.violations.front();
  if (violation.invariant == Invariant::exception)
    return fmt::format("at tick {}, {} {}", violation.tick, violation.actor, breach_text(violation));
  return fmt::format("{} breaks `{}` at tick {}", violation.actor, name_of(violation.invariant), violation.tick);
}

std::string game_drift_text(const GameDrift& drift, double tick_rate, Style style) {
  if (drift.compared == 0) return "";
  const auto place = [](Vec3 at) {
    return fmt::format("[{}, {}, {}]", rounded_text(at.x, 4), rounded_text(at.y, 4), rounded_text(at.z, 4));
  };
  const std::string sizes =
      fmt::format("  drift from the game: largest {} m at {}, final {} m\n", rounded_text(drift.largest.distance(), 4),
                  tick_text(drift.largest.tick, tick_rate), rounded_text(drift.last.distance(), 4));
  if (!drift.first)
    return style.good(
               fmt::format("the replay follows the game at all {}", counted(drift.compared, "logged position"))) +
           '\n' + sizes;
  return fmt::format("{} at {}\n    game    {}\n    replay  {}\n{}", style.bad("the replay departs from the game"),
                     tick_text(drift.first->tick, tick_rate), place(drift.first->game), place(drift.first->ours),
                     sizes);
}

}  // namespace ghostrun
