#pragma once

namespace ghostrun::bench {

// Whole runs of the real program: a large suite, a shared level, and each size of a scenario ten times over.
void register_commands();

}  // namespace ghostrun::bench
