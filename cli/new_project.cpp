#include "new_project.h"

#include <fmt/format.h>

#include "commands.h"
#include "core/text.h"
#include "files/quoting.h"
#include "schema/schema.h"
#include "trace/trace_text.h"

namespace ghostrun {

// The build puts share/ghostrun.yml here.
std::string_view github_workflow();

}  // namespace ghostrun

namespace ghostrun::cli {
namespace {

constexpr const char* kSchemaFile = "ghostrun.schema.json";
constexpr const char* kWorkflowFile = ".github/workflows/ghostrun.yml";

// The lines that only some projects need are comments in the file.
std::string workflow(bool has_scripts, const std::vector<std::string>& imports) {
  constexpr std::string_view kMark = "#scripts";
  std::string text;
  for (const std::string_view line : split_lines(github_workflow())) {
    if (line == "#imports" && !imports.empty()) {
      text += "      # So that it is this commit's levels that are checked.\n      - run: |\n";
      for (const std::string& command : imports) text += fmt::format("          {}\n", command);
    } else if (line.starts_with(kMark)) {
      if (has_scripts) text += fmt::format("{}\n", line.substr(kMark.size()));
    } else if (line != "#imports") {
      text += fmt::format("{}\n", line);
    }
  }
  return text;
}

std::string golden_name_of(const std::filesystem::path& scenario) {
  return ("golden" / scenario.stem().concat(".trace")).generic_string();
}

}  // namespace

NewProject::NewProject(std::string folder, const std::vector<std::string>& names) : folder_(std::move(folder)) {
  for (const std::string& name : names) refuse_if_present(name);
  for (const char* name : {kSchemaFile, kWorkflowFile}) refuse_if_present(name);
}

NewProject::~NewProject() {
  if (is_finished_) return;
  std::error_code unremovable;
  for (const auto* files : {&created_, &assets_}) {
    for (const std::string& file : *files) std::filesystem::remove(file, unremovable);
  }
}

std::string NewProject::path_of(const std::filesystem::path& name) const {
  return (folder_ / name).lexically_normal().generic_string();
}

void NewProject::refuse_if_present(const std::string& name) const {
  if (!std::filesystem::exists(std::filesystem::symlink_status(path_of(name)))) return;
  throw InputError({path_of(name)}, "this file is already there, so nothing was written",
                   "name another folder: ghostrun init DIR");
}

void NewProject::add_asset(const std::string& path, const std::string& bytes) {
  if (std::filesystem::exists(path)) return;
  write_file(path, bytes);
  assets_.push_back(path);
}

void NewProject::add(const std::string& name, const std::string& text) {
  refuse_if_present(name);
  write_file(path_of(name), text);
  created_.push_back(path_of(name));
}

void NewProject::add_golden(const std::string& scenario) {
  LoadContext context(load_options());
  add(golden_name_of(scenario), trace_text(record(load_scenario(path_of(scenario), {}, context)).trace));
}

void NewProject::finish(bool has_scripts, const std::vector<std::string>& imports) {
  add(kSchemaFile, json_schema());
  add(kWorkflowFile, workflow(has_scripts, imports));
  is_finished_ = true;
  for (const std::string& file : created_)
    print(fmt::format("{} {}\n", print_style().good("created"), printable(file)));
  if (!assets_.empty())
    print(fmt::format("{} {} in {}\n", print_style().good("created"), counted(assets_.size(), "file"),
                      printable(std::filesystem::path(assets_.front()).parent_path().generic_string())));
  // The PowerShell that Windows comes with has no &&.
  const char* const then = platform::users_shell() == platform::Shell::powershell ? "; " : " && ";
  print(fmt::format("next: {}ghostrun check\n", folder_ == "." ? "" : "cd " + shell_word(folder_) + then));
}

}  // namespace ghostrun::cli
