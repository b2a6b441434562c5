cmake_minimum_required(VERSION 3.25)
project(ghostrun VERSION 0.2.0 DESCRIPTION "Catches gameplay regressions" LANGUAGES CXX)

option(GHOSTRUN_TESTS "Build the tests and the benchmark" ${PROJECT_IS_TOP_LEVEL})
option(GHOSTRUN_UNITY "Compile sources in batches, which is quicker from clean" ON)
option(GHOSTRUN_FUZZ "Build the libFuzzer targets, as tests/fuzz/run does" OFF)
option(GHOSTRUN_WERROR "Treat compiler warnings as errors" OFF)
set(GHOSTRUN_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
set(GHOSTRUN_COLD_FLAGS "$<$<CONFIG:Release>:-O1>" CACHE STRING "Further flags for the modules that have no part in a tick")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

# A fused multiply-add rounds once where the source rounds twice, so it would change results between processors.
add_compile_options(-ffp-contract=off -fno-math-errno)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
# GCC 12 warns of an overlap that can't happen in `"literal" + std::string`.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
# And takes a source file in a batch for a header.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
# And doubts most copies of an empty std::optional.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
if(GHOSTRUN_WERROR)
  add_compile_options(-Werror)
endif()
if(GHOSTRUN_SANITIZE)
  add_compile_options(-fsanitize=${GHOSTRUN_SANITIZE} -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${GHOSTRUN_SANITIZE})
endif()

include(GNUInstallDirs)
add_subdirectory(lib)
add_subdirectory(cli)
if(GHOSTRUN_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(GHOSTRUN_FUZZ)
  add_subdirectory(tests/fuzz)
endif()

include(CMakePackageConfigHelpers)
write_basic_package_version_file(ghostrunConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT ghostrunTargets NAMESPACE ghostrun:: DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/ghostrun)
install(FILES lib/api/ghostrunConfig.cmake ${PROJECT_BINARY_DIR}/ghostrunConfigVersion.cmake
        DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/ghostrun)

if(PROJECT_IS_TOP_LEVEL)
  install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
  install(DIRECTORY docs/ TYPE DOC)
  install(DIRECTORY examples TYPE DOC PATTERN build EXCLUDE)
  set(CPACK_GENERATOR DEB)
  set(CPACK_STRIP_FILES ON)
  set(CPACK_PACKAGE_CONTACT "The ghostrun project")
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
  include(CPack)
endif()
