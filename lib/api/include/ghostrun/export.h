#pragma once

#ifdef _WIN32
#define GHOSTRUN_EXPORT __declspec(dllexport)
#else
#define GHOSTRUN_EXPORT __attribute__((visibility("default")))
#endif
