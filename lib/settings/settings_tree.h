#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "scenario/scenario.h"
#include "trace/trace.h"
#include "yaml/node.h"

// From a trace's settings back to a scenario.
namespace ghostrun {

// Throws InputError.
NodePtr tree_of(std::span<const Setting> settings);

// Its settings as this version would write them, so that a key which is new since, and at its default, is no change.
// A collider that two traces have alike is one node. Throws InputError.
NodePtr tree_of(const Trace& trace, LoadContext& context);

// A trace has only a digest of each file. These are the files at hand, found by that.
class KnownFiles {
 public:
  KnownFiles() = default;
  explicit KnownFiles(const ScenarioConfig& config);

  // Names the files by their paths. Nothing where the tree has one that is not at hand.
  [[nodiscard]] NodePtr resolve(const NodePtr& tree) const;
  // The same, but leaves out the colliders and logs that aren't, and appends their files' names to `lost`.
  [[nodiscard]] NodePtr salvage(const NodePtr& tree, std::vector<std::string>& lost) const;
  // With the scripts and plug-ins of `scenario`. Nothing where a file is not at hand. Throws InputError.
  std::optional<Scenario> load(const NodePtr& tree, const Scenario& scenario, LoadContext& context) const;

 private:
  std::map<std::string, std::string, std::less<>> paths_;
};

// The trace's colliders in order, but for those made from a file in `lost`. Throws InputError.
std::vector<NodePtr> colliders_of(const Trace& trace, std::span<const std::string> lost, LoadContext& context);

// As much as can be had of the scenario that a trace was made from, to draw it or to ask what touches what. Nothing
// where its settings are damaged.
std::optional<Scenario> stage_of(const Trace& trace, const KnownFiles& known, LoadContext& context,
                                 std::vector<std::string>& lost);

}  // namespace ghostrun
