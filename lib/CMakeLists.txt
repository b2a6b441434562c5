find_package(assimp REQUIRED)
find_package(fmt REQUIRED)
find_package(LibArchive REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(Threads REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(bullet REQUIRED IMPORTED_TARGET GLOBAL bullet-float64)
pkg_check_modules(sleef REQUIRED IMPORTED_TARGET sleef)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
find_library(DETOUR_LIBRARY Detour REQUIRED)
find_library(RECAST_LIBRARY Recast REQUIRED)
include(embed.cmake)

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
  set_target_properties(ghostrun_${name} PROPERTIES UNITY_BUILD ${GHOSTRUN_UNITY} UNITY_BUILD_BATCH_SIZE 0
                        POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  if(module_COLD)
    target_compile_options(ghostrun_${name} PRIVATE ${GHOSTRUN_COLD_FLAGS})
    set_target_properties(ghostrun_${name} PROPERTIES UNITY_BUILD_BATCH_SIZE 16)
  endif()
  set_property(GLOBAL APPEND PROPERTY ghostrun_modules_${module_COLD} ${name})
endfunction()

# A program of all the modules, and of sources that are not worth optimizing. Of the copies of a template the linker
# keeps the first, so those sources must come last, or every string and vector would be three times as slow.
function(ghostrun_program name)
  add_library(${name}_objects OBJECT ${ARGN})
  target_link_libraries(${name}_objects PUBLIC ghostrun_tools fmt::fmt)
  target_compile_options(${name}_objects PRIVATE -O0)
  get_property(hot GLOBAL PROPERTY ghostrun_modules_FALSE)
  get_property(cold GLOBAL PROPERTY ghostrun_modules_TRUE)
  list(REMOVE_ITEM cold api schema)
  add_executable(${name})
  foreach(module IN LISTS hot cold)
    target_sources(${name} PRIVATE $<TARGET_OBJECTS:ghostrun_${module}>)
  endforeach()
  target_link_libraries(${name} PRIVATE ${name}_objects)
endfunction()

# A module includes only those that it uses, or that they do. tests/architecture_test.cpp reads that here.

# The simulation.
ghostrun_module(core NEEDS PkgConfig::sleef PkgConfig::xxhash)
ghostrun_module(world USES core NEEDS PkgConfig::bullet)
ghostrun_module(movement USES world)
ghostrun_module(skills USES world)
ghostrun_module(navigation COLD USES world NEEDS ${DETOUR_LIBRARY} ${RECAST_LIBRARY})
ghostrun_module(sim USES movement navigation skills)

# Files, and their formats.
ghostrun_module(platform COLD USES core NEEDS Threads::Threads ${CMAKE_DL_LIBS})
ghostrun_module(files COLD USES platform NEEDS nlohmann_json::nlohmann_json)
ghostrun_module(yaml USES files NEEDS yaml-cpp)
ghostrun_module(meshes COLD USES files world NEEDS assimp::assimp nlohmann_json::nlohmann_json PkgConfig::stb ZLIB::ZLIB)
ghostrun_module(input COLD USES sim files NEEDS LibArchive::LibArchive nlohmann_json::nlohmann_json)
ghostrun_module(unity_files COLD USES input yaml)
ghostrun_module(trace USES sim files)

# Scenarios.
ghostrun_module(plugins USES sim yaml)
ghostrun_module(config COLD USES input trace yaml)
ghostrun_module(schema COLD USES config NEEDS nlohmann_json::nlohmann_json)
ghostrun_module(scripts USES config unity_files)
ghostrun_module(scenario COLD USES meshes plugins scripts)
ghostrun_module(settings COLD USES scenario)

# Running them.
ghostrun_module(run USES settings NEEDS Threads::Threads)
ghostrun_module(api COLD USES run)
ghostrun_module(unity COLD USES run NEEDS PkgConfig::xxhash)
ghostrun_module(search USES run NEEDS Threads::Threads)
ghostrun_module(gate COLD USES search NEEDS Threads::Threads)

# Telling what happened.
ghostrun_module(explain COLD USES gate)
ghostrun_module(report COLD USES explain)
ghostrun_module(terminal COLD USES report)
ghostrun_module(ci COLD USES report NEEDS nlohmann_json::nlohmann_json pugixml::pugixml)
ghostrun_module(viewer COLD USES report NEEDS nlohmann_json::nlohmann_json)

target_include_directories(ghostrun_plugins PUBLIC api/include)

# Reading a scenario's types is about half of the build of each of these, so it is done once.
if(GHOSTRUN_UNITY)
  target_precompile_headers(ghostrun_scenario PRIVATE <fmt/format.h> <filesystem> scenario/scenario.h trace/compare.h)
  foreach(module IN ITEMS settings api unity gate explain report terminal ci viewer)
    target_precompile_headers(ghostrun_${module} REUSE_FROM ghostrun_scenario)
  endforeach()
endif()

include(csharp/dotnet.cmake)

set(viewer ${CMAKE_CURRENT_SOURCE_DIR}/viewer/web)
file(GLOB scripts CONFIGURE_DEPENDS ${viewer}/*.js)
list(REMOVE_ITEM scripts ${viewer}/main.js)
ghostrun_embed(ghostrun_viewer viewer_script ${scripts} ${viewer}/main.js)
ghostrun_embed(ghostrun_viewer viewer_page ${viewer}/page.html)
ghostrun_embed(ghostrun_viewer viewer_style ${viewer}/style.css)
include(viewer/three/bundle.cmake)

target_compile_definitions(ghostrun_trace PRIVATE GHOSTRUN_VERSION="${PROJECT_VERSION}")

# It runs once, and optimizing its templates takes longer than any other file.
target_compile_options(ghostrun_schema PRIVATE -O0)

# All that the command line uses.
add_library(ghostrun_tools INTERFACE)
target_link_libraries(ghostrun_tools INTERFACE ghostrun_ci ghostrun_schema ghostrun_terminal ghostrun_unity ghostrun_viewer)

# The product: the `api` module and all that it uses, of which only api/include is exported.
target_compile_definitions(ghostrun_api PRIVATE GHOSTRUN_VERSION="${PROJECT_VERSION}")
add_library(ghostrun_library SHARED $<TARGET_OBJECTS:ghostrun_api>)
add_library(ghostrun::ghostrun ALIAS ghostrun_library)
target_link_libraries(ghostrun_library PRIVATE ghostrun_run fmt::fmt)
target_link_options(ghostrun_library PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/api/exports.map)
target_include_directories(ghostrun_library INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/api/include>)
target_compile_features(ghostrun_library INTERFACE cxx_std_20)
set_target_properties(ghostrun_library PROPERTIES OUTPUT_NAME ghostrun EXPORT_NAME ghostrun SOVERSION 0
                                                  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# What a plug-in builds against: the headers alone.
add_library(ghostrun_plugin INTERFACE)
add_library(ghostrun::plugin ALIAS ghostrun_plugin)
target_include_directories(ghostrun_plugin INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/api/include>)
target_compile_features(ghostrun_plugin INTERFACE cxx_std_20)
# As for the library itself, or its results would differ between processors.
target_compile_options(ghostrun_plugin INTERFACE $<$<COMPILE_LANG_AND_ID:CXX,GNU,Clang,AppleClang>:-ffp-contract=off>
                                                 $<$<COMPILE_LANG_AND_ID:C,GNU,Clang,AppleClang>:-ffp-contract=off>)
set_target_properties(ghostrun_plugin PROPERTIES EXPORT_NAME plugin)

install(TARGETS ghostrun_library ghostrun_plugin EXPORT ghostrunTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY api/include/ TYPE INCLUDE)
install(FILES api/Ghostrun.cs DESTINATION ${CMAKE_INSTALL_DATADIR}/ghostrun)
