#pragma once

#include "core/once_cache.h"
#include "plugins/plugin.h"
#include "scenario/file_cache.h"
#include "scenario/level_cache.h"
#include "skills/projectile_logic.h"

namespace ghostrun {

struct ScriptProgram;

struct LoadOptions {
  bool allows_code = true;  // False refuses a scenario that has scripts or plug-ins.
};

// All that loading depends on, besides the scenario's own text. A command makes one and passes it to whatever loads, so
// a scenario that is loaded again, to try a cause or a smaller run, means the same. Safe from several threads.
struct LoadContext {
  explicit LoadContext(const LoadOptions& chosen) : options(chosen) {}

  LoadOptions options;
  LogicTypes logics = standard_logics();  // A game that embeds the library may add its own.
  FileCache files;
  LevelCache levels;
  NodeCache setting_values;  // Of goldens.
  OnceCache<Plugin> plugins;
  OnceCache<std::shared_ptr<const ScriptProgram>> programs;
};

}  // namespace ghostrun
