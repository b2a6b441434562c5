set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# A fused multiply-add rounds once where the source rounds twice, so it would change results between processors.
set(GHOSTRUN_EXACT_FLAGS $<$<COMPILE_LANG_AND_ID:C,MSVC>:/fp:precise> $<$<COMPILE_LANG_AND_ID:CXX,MSVC>:/fp:precise>)
foreach(language IN ITEMS C CXX)
  list(APPEND GHOSTRUN_EXACT_FLAGS $<$<COMPILE_LANG_AND_ID:${language},GNU,Clang,AppleClang>:$<$<BOOL:${MSVC}>:/clang:>-ffp-contract=off>)
endforeach()
add_compile_options(${GHOSTRUN_EXACT_FLAGS})

if(MSVC)
  if(MSVC_VERSION LESS 1930)
    message(FATAL_ERROR "ghostrun needs Visual Studio 2022 or later: earlier ones fuse multiplies and adds.")
  endif()
  set(GHOSTRUN_UNOPTIMIZED /Od)
  set(cold_flags "")
  add_compile_options(/utf-8 /bigobj /permissive- /Zc:__cplusplus /W3 $<$<BOOL:${GHOSTRUN_WERROR}>:/WX>)
  add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
else()
  set(GHOSTRUN_UNOPTIMIZED -O0)
  set(cold_flags $<$<CONFIG:Release>:-O1>)
  add_compile_options(-fno-math-errno -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                      $<$<BOOL:${GHOSTRUN_WERROR}>:-Werror>)
endif()
set(GHOSTRUN_COLD_FLAGS "${cold_flags}" CACHE STRING "Further flags for the modules that have no part in a tick")

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # GCC 12 warns of an overlap that can't happen in `"literal" + std::string`, takes a source file in a batch for a
  # header, and doubts most copies of an empty std::optional.
  add_compile_options(-Wno-restrict -Wno-subobject-linkage -Wno-maybe-uninitialized)
endif()

# Windows gives a thread 1 MiB of stack, but the limits on nesting were set for the 8 of Linux.
if(MSVC)
  add_link_options(/STACK:8388608)
elseif(MINGW)
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
  add_link_options(-static LINKER:--stack,8388608)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12.3)
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-include${PROJECT_SOURCE_DIR}/lib/platform/mingw_paths.h>)
  endif()
endif()

if(GHOSTRUN_SANITIZE)
  add_compile_options(-fsanitize=${GHOSTRUN_SANITIZE} -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${GHOSTRUN_SANITIZE})
endif()
