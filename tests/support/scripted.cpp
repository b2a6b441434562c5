#include "support/scripted.h"

#include <fmt/format.h>

#include <cstdlib>

#include "scripts/dotnet.h"
#include "support/project.h"

namespace ghostrun::test {

void want_scripts() {
  if (engine_assembly().empty()) GTEST_SKIP() << "this build has no .NET";
  const std::filesystem::path cache = std::filesystem::path(GHOSTRUN_BINARY).parent_path() / "script-cache";
  setenv("GHOSTRUN_CACHE", cache.c_str(), 1);  // NOLINT(concurrency-mt-unsafe): no other thread has started.
}

std::string scripted_yard(const std::string& scripts, std::string_view class_name) {
  const std::string hero = fmt::format("{{type: character}}, behaviours: [{{class: {}}}]", class_name);
  return replaced(replaced(std::string(kYard), "{type: motor}", hero), "duration: 1", "duration: 2") +
         fmt::format("scripts: ['{}']\n", scripts);
}

Scenario load_case(std::string_view name, Overrides overrides) {
  overrides.insert(overrides.begin(), "case.watch=[passed]");
  for (std::string& change : overrides) {
    if (change.starts_with("case.")) change.replace(0, 4, fmt::format("hero.behaviours.{}", name));
  }
  return load(scripted_yard(source_path("tests/scripts/cases"), name), overrides);
}

testing::AssertionResult passes(std::string_view name, const Overrides& overrides) {
  const Played played(load_case(name, overrides));
  for (const Violation& violation : played.outcome().violations)
    return testing::AssertionFailure() << violation.site << ": " << violation.message;
  return played.end("passed") != 0 ? testing::AssertionSuccess() : testing::AssertionFailure() << "it never ended";
}

}  // namespace ghostrun::test
