find_package(fmt REQUIRED)

add_executable(ghostrun_fuzz main.cpp file_targets.cpp mutator.cpp targets.cpp)
target_link_libraries(ghostrun_fuzz PRIVATE ghostrun_tools fmt::fmt)
target_link_options(ghostrun_fuzz PRIVATE -fsanitize=fuzzer)
set_target_properties(ghostrun_fuzz PROPERTIES UNITY_BUILD ${GHOSTRUN_UNITY})

add_library(ghostrun_fuzz_probes MODULE ../plugins/probes/probes.cpp)
target_link_libraries(ghostrun_fuzz_probes PRIVATE ghostrun::plugin)
set_target_properties(ghostrun_fuzz_probes PROPERTIES OUTPUT_NAME probes)
add_dependencies(ghostrun_fuzz ghostrun_fuzz_probes)
