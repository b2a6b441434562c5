#include <fmt/format.h>

#include "commands.h"
#include "explain/findings_text.h"
#include "explain/story.h"
#include "files/quoting.h"
#include "settings/settings_tree.h"
#include "trace/diff_files.h"
#include "trace/trace_text.h"

namespace ghostrun::cli {
namespace {

std::string settings_text(const Trace& before, const Trace& after, LoadContext& context) {
  for (const Trace* trace : {&before, &after}) {
    if (!trace->lost_settings.empty())
      return printable(
                 fmt::format("  the settings are not compared, since {} was not found", trace->lost_settings.front())) +
             '\n';
  }
  if (before.settings == after.settings) return "";
  try {
    return changes_text(SettingsDelta(tree_of(before, context), tree_of(after, context)).changes());
  } catch (const InputError&) {
    return "  the settings differ, but can't be read\n";
  }
}

}  // namespace

Exit diff_command(const DiffArguments& arguments) {
  const DiffOptions options{load_tolerance(arguments.tolerances), arguments.strict, arguments.actor};
  const SideNames sides{arguments.expected, arguments.actual};
  if (is_csv(sides.expected) || is_csv(sides.actual)) {
    const FileDiff diff = diff_with_csv(sides.expected, sides.actual, options);
    print(diff_heading(sides.expected, sides.actual, diff.divergence.has_value(), print_style()) +
          diff_text(diff, sides.expected, sides.actual));
    return diff.divergence ? Exit::failed : Exit::ok;
  }
  LoadContext context(load_options());
  RecordedRun expected{read_trace(sides.expected)};
  const Comparison both =
      compare_runs(std::move(expected), {read_trace(sides.actual)}, options.tolerance, options.strict, context);
  std::string text = diff_heading(sides.expected, sides.actual, both.divergence.has_value(), print_style());
  if (both.divergence)
    text += fmt::format("  {}\n{}", print_style().strong(printable(headline_of(both))), story_text(both, sides));
  const Trace& before = both.expected.trace;
  const Trace& after = both.actual.trace;
  if (const std::vector<NewColumn> added = new_columns(before, after, options.tolerance);
      !added.empty() && !options.strict)
    text += "  note: " + printable(new_columns_text(added, sides.expected)) + ", which fails only --strict\n";
  if (both.divergence && before.made_by != after.made_by)
    text += "  " + printable(versions_text(sides.expected, before.made_by, sides.actual, after.made_by)) + '\n';
  print(text + settings_text(before, after, context) + (both.divergence ? ghost_plot(both, sides) : ""));
  return both.divergence ? Exit::failed : Exit::ok;
}

}  // namespace ghostrun::cli
