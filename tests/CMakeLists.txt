find_package(benchmark REQUIRED)
find_package(fmt REQUIRED)
find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)
find_program(JSONSCHEMA jsonschema HINTS /usr/bin)
include(GoogleTest)

file(GLOB_RECURSE tests CONFIGURE_DEPENDS *_test.cpp support/*.cpp)
add_executable(ghostrun_tests ${tests})
add_dependencies(ghostrun_tests ghostrun)
target_include_directories(ghostrun_tests PRIVATE .)
target_link_libraries(ghostrun_tests PRIVATE ghostrun_report ghostrun_unity ghostrun_api fmt::fmt GTest::gmock_main nlohmann_json::nlohmann_json
                                             PkgConfig::bullet)
target_compile_definitions(ghostrun_tests PRIVATE GHOSTRUN_BINARY="$<TARGET_FILE:ghostrun>"
                                                  GHOSTRUN_SOURCE="${PROJECT_SOURCE_DIR}" JSONSCHEMA="${JSONSCHEMA}")
# The work is in the library, so optimizing the tests would only slow the build.
target_compile_options(ghostrun_tests PRIVATE -O0)
target_precompile_headers(ghostrun_tests PRIVATE <fmt/format.h> <gmock/gmock.h> <gtest/gtest.h> <filesystem>)
set_target_properties(ghostrun_tests PROPERTIES UNITY_BUILD ${GHOSTRUN_UNITY} UNITY_BUILD_BATCH_SIZE 12)
gtest_discover_tests(ghostrun_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)

file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.cpp)
add_executable(ghostrun_bench ${benchmarks})
target_link_libraries(ghostrun_bench PRIVATE ghostrun_search benchmark::benchmark fmt::fmt PkgConfig::bullet)
set_target_properties(ghostrun_bench PROPERTIES UNITY_BUILD ${GHOSTRUN_UNITY})
target_include_directories(ghostrun_bench PRIVATE .)

find_package(Jolt QUIET)
if(Jolt_FOUND)
  add_library(ghostrun_jolt_walker STATIC EXCLUDE_FROM_ALL bench/jolt/jolt_walker.cpp)
  target_include_directories(ghostrun_jolt_walker PRIVATE .)
  target_link_libraries(ghostrun_jolt_walker PRIVATE ghostrun_scenario Jolt::Jolt)
  # Its package sets these by our build type, but must match its own.
  get_target_property(jolt_builds Jolt::Jolt IMPORTED_CONFIGURATIONS)
  if(jolt_builds STREQUAL DISTRIBUTION)
    target_compile_options(ghostrun_jolt_walker PRIVATE -UJPH_PROFILE_ENABLED -UJPH_DEBUG_RENDERER)
  endif()
  target_link_libraries(ghostrun_bench PRIVATE ghostrun_jolt_walker)
  target_compile_definitions(ghostrun_bench PRIVATE GHOSTRUN_WITH_JOLT)
endif()

# A browser gains nothing from our sanitizers.
if(NOT GHOSTRUN_SANITIZE)
  add_test(NAME Viewer COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/viewer/run $<TARGET_FILE:ghostrun>)
  set_tests_properties(Viewer PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600 COST 60)
endif()
