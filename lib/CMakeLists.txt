find_package(assimp REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(bullet REQUIRED IMPORTED_TARGET GLOBAL bullet-float64)
pkg_check_modules(sleef REQUIRED IMPORTED_TARGET sleef)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
find_library(CSV_LIBRARY csv REQUIRED)

# One target a folder. USES names other modules, NEEDS names libraries that stay private to this one. A COLD
# module has no part in a tick, so it is optimized less, which halves its build.
function(ghostrun_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "COLD" "" "USES;NEEDS")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(TRANSFORM module_USES PREPEND ghostrun_)
  add_library(ghostrun_${name} STATIC ${sources})
  target_include_directories(ghostrun_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_features(ghostrun_${name} PUBLIC cxx_std_20)
  target_link_libraries(ghostrun_${name} PUBLIC ${module_USES} PRIVATE fmt::fmt ${module_NEEDS})
  set_target_properties(ghostrun_${name} PROPERTIES UNITY_BUILD ${GHOSTRUN_UNITY} UNITY_BUILD_BATCH_SIZE 10)
  if(module_COLD)
    target_compile_options(ghostrun_${name} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()
endfunction()

# A module includes only those that it uses, or that they do. tests/architecture_test.cpp reads that here.
ghostrun_module(core NEEDS PkgConfig::sleef PkgConfig::xxhash)
ghostrun_module(world USES core NEEDS PkgConfig::bullet)
ghostrun_module(movement USES world)
ghostrun_module(skills USES world)
ghostrun_module(sim USES movement skills)
ghostrun_module(files COLD USES core NEEDS ${CSV_LIBRARY} nlohmann_json::nlohmann_json)
ghostrun_module(input USES sim files)
ghostrun_module(trace USES sim files)
ghostrun_module(scenario COLD USES input trace
                NEEDS assimp::assimp nlohmann_json::nlohmann_json PkgConfig::stb yaml-cpp)
ghostrun_module(run USES scenario NEEDS Threads::Threads)
ghostrun_module(report COLD USES run)

# It runs once, and optimizing its templates takes longer than any other file.
set_source_files_properties(scenario/schema.cpp scenario/reference_page.cpp PROPERTIES COMPILE_OPTIONS -O0)
