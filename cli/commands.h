#pragma once

#include <string>
#include <vector>

#include "console.h"
#include "run/gate.h"

// Each may throw InputError.
namespace ghostrun::cli {

struct RunArguments {
  std::string scenario;
  std::vector<std::string> overrides;
  std::string format;
  std::string output;
  bool plot = false;
};

struct DiffArguments {
  std::string expected;
  std::string actual;
  std::vector<std::string> tolerances;
  std::string actor;
  bool strict = false;
};

struct SchemaArguments {
  std::string output;
  bool markdown = false;
};

Exit run_command(const RunArguments& arguments);
// `validate`, `check` and `bless`.
Exit suite_command(Task task, const GateOptions& options);
Exit diff_command(const DiffArguments& arguments);
Exit init_command(const std::string& folder);
Exit schema_command(const SchemaArguments& arguments);

}  // namespace ghostrun::cli
