#pragma once

namespace ghostrun::playback {

// Files of a real game's size: a level that a suite shares, an hour's log and a large Unity scene.
void register_large_files();

}  // namespace ghostrun::playback
