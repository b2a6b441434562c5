#pragma once

#include <span>
#include <string>

#include "gate/suite.h"
#include "scenario/scenario.h"
#include "trace/shared_settings.h"

// When a golden is written, and what goes with it.
namespace ghostrun {

struct GoldenFiles {
  std::string text;
  SharedFiles shared;
};

// Throws InputError where it could not be read back.
GoldenFiles golden_files_of(const Trace& trace, const std::string& path);

// Whether the golden at `path` holds this very run, and its own settings still give that. Any other change of settings
// is no reason to write it again, and neither is the version that made it, nor a checkout with CRLF.
bool is_up_to_date(const std::string& path, const Scenario& scenario, const Trace& now, LoadContext& context);

// Returns the paths of the shared files that the golden which it replaced had named. Throws InputError.
std::set<std::string> write_golden_files(const SuiteEntry& entry, const GoldenFiles& files);

// All that lie in the `_shared` folders of these goldens.
std::set<std::string> shared_files_of(std::span<const SuiteEntry> entries);

// Removes those of `paths` that no golden names, beside their `_shared` or below it.
void remove_unused_shared_files(const std::set<std::string>& paths);

}  // namespace ghostrun
