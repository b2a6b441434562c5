#pragma once

#include <string>
#include <string_view>

#include "core/diagnostic.h"
#include "input/controls.h"

// Readers of other programs' recordings. Each throws InputError, which names `file` and the line or the byte.
namespace ghostrun {

// Unity's Input System. Time 0 is its first frame marker. Devices that can't be decoded go to `warnings`.
ControlLog parse_input_trace(std::string_view bytes, const std::string& file, Diagnostics& warnings);

// libTAS: the archive, or the two members of it that matter.
ControlLog parse_tas_movie(std::string_view bytes, const std::string& file, Diagnostics& warnings);
ControlLog parse_tas_inputs(std::string_view config, std::string_view inputs, const std::string& file,
                            Diagnostics& warnings);

ControlLog parse_input_vcr(std::string_view text, const std::string& file);

}  // namespace ghostrun
