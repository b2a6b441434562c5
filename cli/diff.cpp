#include "commands.h"
#include "report/findings_text.h"
#include "trace/diff_files.h"

namespace ghostrun::cli {

Exit diff_command(const DiffArguments& arguments) {
  const FileDiff diff = diff_files(arguments.expected, arguments.actual,
                                   {load_tolerance(arguments.tolerances), arguments.strict, arguments.actor});
  print(diff_text(diff, arguments.expected, arguments.actual, print_style()));
  return diff.divergence ? Exit::failed : Exit::ok;
}

}  // namespace ghostrun::cli
