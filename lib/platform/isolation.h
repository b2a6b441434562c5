#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

// For other people's decoders, which can crash, spin or allocate without bound on a damaged file.
namespace ghostrun::platform {

// These sanitizers' runtimes can't be used after a program with threads forks.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
inline constexpr bool kCanIsolate = false;
#elif defined(__has_feature)
// NOLINTNEXTLINE(misc-redundant-expression): each side is a number by the time that it is linted.
inline constexpr bool kCanIsolate = !__has_feature(address_sanitizer) && !__has_feature(thread_sanitizer);
#else
inline constexpr bool kCanIsolate = true;
#endif

// Grants the work more memory and processor time, enough to decode this many bytes.
using Allowance = std::function<void(std::size_t bytes)>;
// It gets nothing but its arguments, since on Windows it runs in a fresh process.
using Decoder = std::string (*)(const std::string& path, std::string_view bytes, const Allowance&);

// For a program that owns its process, to call as it starts. A game that embeds the library must not be forked, so
// until then `decode_in_isolation` just calls the decoder. Windows starts the program again in place of a fork: there
// only these decoders are isolated, and in that second process this call does the work and never returns.
void isolate_decoders(std::span<const Decoder> decoders);

// What the decoder returns in a process of its own, or nothing if that dies or passes its allowance. An InputError is
// thrown on, at `path`.
//
// A forked process may wait for ever on a lock that another thread held at its start. So one that does no work for
// `patience_ms` is ended. If a second fares no better, or none can be started, the decoder runs in this process.
std::optional<std::string> decode_in_isolation(Decoder decoder, const std::string& path, std::string_view bytes,
                                               int patience_ms = 2000);

}  // namespace ghostrun::platform
