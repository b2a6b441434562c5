#pragma once

#include <string>

#include "gate/comparison.h"
#include "report/report.h"

// The viewer: one HTML file that needs no network. `web/` has its script, whose types describe the data.
namespace ghostrun {

// One run. Without a golden, `both.expected` is not looked at.
std::string run_page(const CaseReport& about, const Comparison& both, bool has_golden, LoadContext& context);

// The failures by cause. Each is run again for its replay, where its files are at hand and still give the same run.
std::string suite_page(const Report& report, LoadContext& context);

}  // namespace ghostrun
