#pragma once

// On macOS, int64_t is `long long` while ptrdiff_t is `long`, so a call such as std::min(tick, index) builds on Linux
// alone. This gives glibc's headers the same types.
#define _BITS_STDINT_INTN_H 1
#define _BITS_STDINT_UINTN_H 1
typedef signed char int8_t;
typedef short int16_t;
typedef int int32_t;
typedef long long int64_t;
typedef unsigned char uint8_t;
typedef unsigned short uint16_t;
typedef unsigned uint32_t;
typedef unsigned long long uint64_t;
