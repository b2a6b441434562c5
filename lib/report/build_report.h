#pragma once

#include "report/report.h"

namespace ghostrun {

// Puts a failure into words while its traces are at hand. For GateOptions::explain.
Explanation explain(const Scenario& scenario, const Comparison& both, const Causes& causes);

CaseReport report_case(const ScenarioResult& result);
Report build_report(const SuiteResult& result, const GateOptions& options);

}  // namespace ghostrun
