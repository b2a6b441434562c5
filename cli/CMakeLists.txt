find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(ghostrun ${sources})
target_link_libraries(ghostrun PRIVATE ghostrun_report CLI11::CLI11 fmt::fmt)
set_target_properties(ghostrun PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS GHOSTRUN_VERSION="${PROJECT_VERSION}")
