#pragma once

// Attributes that steer inlining, for use within [[ ]]. They change only the speed.
#if defined(_MSC_VER) && !defined(__clang__)
#define GHOSTRUN_NOINLINE msvc::noinline
#define GHOSTRUN_ALWAYS_INLINE msvc::forceinline
#define GHOSTRUN_FLATTEN msvc::flatten
#define GHOSTRUN_COLD msvc::noinline
#else
#define GHOSTRUN_NOINLINE gnu::noinline
#define GHOSTRUN_ALWAYS_INLINE gnu::always_inline
#define GHOSTRUN_FLATTEN gnu::flatten
#define GHOSTRUN_COLD gnu::cold
#endif
