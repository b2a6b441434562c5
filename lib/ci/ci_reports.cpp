#include <fmt/format.h>
#include <fmt/ranges.h>
#include <pugixml.hpp>

#include <array>
#include <filesystem>
#include <sstream>

#include "ci/ci_reports.h"
#include "core/text.h"
#include "files/quoting.h"
#include "files/read_file.h"

namespace ghostrun {
namespace {

// A comment on a pull request may have 65,536 characters.
constexpr std::size_t kMostMarkdownBytes = 60'000;
constexpr std::size_t kMostRows = 20;

pugi::xml_node add_test_case(pugi::xml_node suite, const std::string& name, const char* outcome,
                             const std::string& message, const std::vector<std::string>& lines = {}) {
  pugi::xml_node test = suite.append_child("testcase");
  test.append_attribute("name") = printable(name).c_str();
  test.append_attribute("classname") = "ghostrun";
  if (outcome == nullptr) return test;
  pugi::xml_node problem = test.append_child(outcome);
  problem.append_attribute("message") = printable(message).c_str();
  std::string text = printable(message);
  for (const std::string& line : lines) text += '\n' + printable(line);
  problem.text() = text.c_str();
  return test;
}

// An underscore inside a word is no emphasis, and left alone it keeps names searchable.
std::string markdown(std::string_view raw) {
  const std::string text = printable(trimmed(raw));
  const auto is_in_word = [&](std::size_t index) {
    return index < text.size() && text[index] != '_' && is_plain_word(text.substr(index, 1));
  };
  std::string safe;
  for (std::size_t index = 0; index < text.size(); ++index) {
    const bool is_markup = text[index] == '_'
                               ? !is_in_word(index - 1) || !is_in_word(index + 1)
                               : std::string_view("\\`*[]#|~!$").find(text[index]) != std::string_view::npos ||
                                     (index == 0 && (text[0] == '-' || text[0] == '+' || text[0] == ':'));
    safe += is_markup ? std::string{'\\', text[index]} : std::string{text[index]};
  }
  // The space of no width keeps a name from calling on somebody.
  return escaped(safe, {{'&', "&amp;"}, {'<', "&lt;"}, {'>', "&gt;"}, {'@', "@&#8203;"}});
}

std::string markdown_group(const CauseGroup& group) {
  std::string text = fmt::format("\n### {}: {}\n\n| scenario | from tick | what happens |\n| --- | --- | --- |\n",
                                 counted(group.cases.size(), "scenario"), markdown(group.title));
  for (const CaseReport* failure : std::span(group.cases).first(std::min(group.cases.size(), kMostRows))) {
    const std::optional<Tick> tick = failure->divergence ? failure->divergence->tick : std::nullopt;
    text += fmt::format("| {} | {} | {} |\n", markdown(failure->name), tick ? std::to_string(*tick) : "",
                        markdown(failure->headline));
  }
  if (group.cases.size() > kMostRows) text += fmt::format("| and {} more | | |\n", group.cases.size() - kMostRows);
  const CaseReport& first = *group.cases.front();
  if (first.details.empty()) return text;
  text += fmt::format("\nIn {}{}:\n\n", markdown(first.name),
                      first.description.empty() ? "" : " (" + markdown(first.description) + ")");
  for (const std::string& line : std::span(first.details).first(std::min(first.details.size(), kMostRows))) {
    text += (line.starts_with("    ") ? "  - " : "- ") + markdown(line) + '\n';
  }
  return text;
}

std::string annotation(const Remark& remark, const std::string& title, const std::string& workspace,
                       std::string_view severity = "error") {
  namespace fs = std::filesystem;
  const auto property = [](const std::string& text) {
    return escaped(printable(text), {{'%', "%25"}, {':', "%3A"}, {',', "%2C"}});
  };
  std::string place;
  if (remark.line > 0) {
    const fs::path inside =
        fs::weakly_canonical(fs::absolute(remark.file)).lexically_relative(fs::weakly_canonical(workspace));
    const bool is_inside = !inside.empty() && *inside.begin() != "..";
    place = fmt::format("file={},line={},", property(is_inside ? inside.generic_string() : remark.file), remark.line);
  }
  std::vector<std::string> lines;
  for (const std::string_view line : split_lines(remark.message))
    lines.push_back(escaped(printable(line), {{'%', "%25"}}));
  return fmt::format("::{} {}title={}::{}\n", severity, place, property(title), fmt::join(lines, "%0A"));
}

}  // namespace

std::string junit_text(const Report& report) {
  const std::vector<Remark> suite_failures = report.suite_failures();
  pugi::xml_document document;
  pugi::xml_node declaration = document.append_child(pugi::node_declaration);
  declaration.append_attribute("version") = "1.0";
  declaration.append_attribute("encoding") = "UTF-8";
  pugi::xml_node root = document.append_child("testsuites");
  const pugi::xml_node suite = root.append_child("testsuite");
  for (pugi::xml_node node : {root, suite}) {
    node.append_attribute("name") = "ghostrun";
    node.append_attribute("tests") = report.cases.size() + suite_failures.size() + report.errors.size();
    node.append_attribute("failures") = report.count(CaseStatus::failed) + suite_failures.size();
    node.append_attribute("errors") = report.count(CaseStatus::error) + report.errors.size();
  }
  for (const CaseReport& one : report.cases) {
    constexpr std::array<const char*, 3> kOutcomes{nullptr, "failure", "error"};
    std::vector<std::string> lines = one.details;
    if (!one.description.empty()) lines.push_back("  the scenario: " + one.description);
    pugi::xml_node test =
        add_test_case(suite, one.name, kOutcomes[static_cast<std::size_t>(one.status)], verdict_line(one), lines);
    if (!one.note.empty()) test.append_child("system-out").text() = printable(one.note).c_str();
  }
  for (const Remark& failure : suite_failures) add_test_case(suite, failure.file, "failure", failure.message);
  for (const std::string& error : report.errors) add_test_case(suite, "the suite", "error", error);
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

std::string markdown_text(const Report& report) {
  std::string text =
      fmt::format("## {} ghostrun: {}\n", report.has_failed() || report.has_errors() ? "❌" : "✅", report.totals());
  std::vector<std::string> sections;
  for (const Remark& failure : report.suite_failures())
    sections.push_back(fmt::format("\n- {}: {}\n", markdown(failure.file), markdown(failure.message)));
  for (const std::string& error : report.errors) sections.push_back(fmt::format("\n- {}\n", markdown(error)));
  for (const std::string& warning : report.warnings)
    sections.push_back(fmt::format("\n- warning: {}\n", markdown(warning)));
  for (const std::string& note : report.notes()) sections.push_back(fmt::format("\n- note: {}\n", markdown(note)));
  for (const CauseGroup& group : group_by_cause(report)) sections.push_back(markdown_group(group));
  for (const std::string& section : sections) {
    if (text.size() + section.size() > kMostMarkdownBytes)
      return text + "\nThere is more than fits here: the other reports have it all.\n";
    text += section;
  }
  return text;
}

std::string annotations_text(const Report& report, const std::string& workspace) {
  // GitHub shows no more for one step, and drops the rest in silence.
  constexpr std::size_t kMostErrors = 10;
  std::vector<std::string> errors;
  for (const CaseReport& one : report.cases) {
    for (const Remark& remark : one.remarks) errors.push_back(annotation(remark, one.name, workspace));
  }
  for (const Remark& failure : report.suite_failures()) errors.push_back(annotation(failure, failure.file, workspace));
  for (const std::string& error : report.errors) errors.push_back(annotation({"", 0, error}, "the suite", workspace));
  if (errors.size() > kMostErrors) {
    errors[kMostErrors - 1] = annotation(
        {"", 0, fmt::format("{} more failures are in the log and the summary", errors.size() - kMostErrors + 1)},
        "the suite", workspace);
    errors.resize(kMostErrors);
  }
  std::string text = fmt::format("{}", fmt::join(errors, ""));
  for (const std::string& warning : report.warnings)
    text += annotation({"", 0, warning}, "the suite", workspace, "warning");
  for (const std::string& note : report.notes()) text += annotation({"", 0, note}, "the suite", workspace, "notice");
  return text;
}

}  // namespace ghostrun
