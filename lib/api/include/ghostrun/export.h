#pragma once

#if defined(_WIN32) && defined(GHOSTRUN_BUILDS_LIBRARY)
#define GHOSTRUN_EXPORT __declspec(dllexport)
#elif defined(_WIN32)
#define GHOSTRUN_EXPORT __declspec(dllimport)
#else
#define GHOSTRUN_EXPORT __attribute__((visibility("default")))
#endif
