#pragma once

#include <memory>

#include "yaml/node.h"

namespace ghostrun {

struct ParseOptions {
  std::size_t most_keys = SIZE_MAX;
  // Whether the maps in the list under a key are packed. The root's own keys are at depth 1.
  bool (*packs)(std::string_view key, std::size_t depth) = nullptr;
};

// Throws InputError where the text is far past a limit on nesting or on values.
void refuse_at_a_glance(std::string_view text, const std::string& file);

// One YAML document, with aliases and `<<` resolved. A fault that leaves the rest readable, such as a repeated key,
// goes to `errors`; any other throws InputError.
NodePtr parse_yaml(const std::shared_ptr<const Source>& source, Diagnostics& errors, const ParseOptions& options = {});

}  // namespace ghostrun
