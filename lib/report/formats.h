#pragma once

#include <string>
#include <string_view>

#include "report/report.h"
#include "report/style.h"

// A report, for each of its readers. Users' text stays text in all of them.
namespace ghostrun {

// A cause that several failures share is one paragraph, unless `verbose`.
std::string terminal_text(const Report& report, bool verbose, Style style);
// All that is known of one failure, under a label such as FAIL.
std::string case_text(const std::string& label, const CaseReport& failure, Style style);

std::string json_text(const Report& report);
// Throws InputError, which names `file`.
Report parse_report(std::string_view text, const std::string& file);

std::string junit_text(const Report& report);
std::string markdown_text(const Report& report);

// GitHub Actions' workflow commands. Paths are given from `workspace`, the root of the checkout.
std::string annotations_text(const Report& report, const std::string& workspace);

}  // namespace ghostrun
