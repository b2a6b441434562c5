#include "run/comparison.h"

#include "scenario/settings_tree.h"

namespace ghostrun {

Comparison compare_takes(Take expected, Take actual, const Tolerance& tolerance, bool strict, FileCache& files) {
  Comparison both{std::move(expected), std::move(actual)};
  both.divergence = first_divergence(both.expected.trace, both.actual.trace, tolerance, strict);
  if (!both.divergence) return both;
  both.contrast = contrast(both.expected.trace, both.actual.trace, strict ? Tolerance{0, 0, 0} : tolerance);

  const KnownFiles known = both.actual.stage ? KnownFiles(both.actual.stage->config) : KnownFiles();
  for (Take* take : {&both.expected, &both.actual}) {
    std::vector<std::string> lost;
    if (!take->stage) take->stage = stage_of(take->trace, known, files, lost);
    if (!lost.empty()) take->is_partial = true;
  }
  return both;
}

}  // namespace ghostrun
