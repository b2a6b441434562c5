include(../cmake/libraries.cmake)

# One target a folder. USES names other modules, NEEDS names libraries that stay private to this one. A COLD
# module has no part in a tick, so it is optimized less, which halves its build.
function(ghostrun_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "COLD" "" "USES;NEEDS")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  if(WIN32)
    list(FILTER sources EXCLUDE REGEX "/posix_[^/]*$")
  else()
    list(FILTER sources EXCLUDE REGEX "/windows_[^/]*$")
  endif()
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
  target_compile_options(${name}_objects PRIVATE ${GHOSTRUN_UNOPTIMIZED})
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
ghostrun_module(core NEEDS sleef::sleef FastFloat::fast_float ghostrun::xxhash)
ghostrun_module(world USES core NEEDS ghostrun::bullet)
ghostrun_module(movement USES world)
ghostrun_module(skills USES world)
ghostrun_module(navigation COLD USES world NEEDS RecastNavigation::Detour RecastNavigation::Recast)
ghostrun_module(sim USES movement navigation skills)

# Files, and their formats.
ghostrun_module(platform COLD USES core NEEDS Threads::Threads ${CMAKE_DL_LIBS} $<TARGET_NAME_IF_EXISTS:Iconv::Iconv>)
ghostrun_module(files COLD USES platform NEEDS nlohmann_json::nlohmann_json)
ghostrun_module(yaml USES files NEEDS yaml-cpp::yaml-cpp)
ghostrun_module(meshes COLD USES files world NEEDS ghostrun::assimp nlohmann_json::nlohmann_json ghostrun::stb ZLIB::ZLIB)
ghostrun_module(input COLD USES sim files NEEDS ZLIB::ZLIB nlohmann_json::nlohmann_json)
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
ghostrun_module(unity COLD USES run NEEDS ghostrun::xxhash)
ghostrun_module(search USES run NEEDS Threads::Threads)
ghostrun_module(gate COLD USES search NEEDS Threads::Threads)

# Telling what happened.
ghostrun_module(explain COLD USES gate)
ghostrun_module(report COLD USES explain)
ghostrun_module(terminal COLD USES report)
ghostrun_module(ci COLD USES report NEEDS nlohmann_json::nlohmann_json pugixml::pugixml)
ghostrun_module(viewer COLD USES report NEEDS nlohmann_json::nlohmann_json)

target_include_directories(ghostrun_plugins PUBLIC api/include)

# It is nearly all stb's code, which is only trusted in a process of its own.
set_source_files_properties(meshes/png.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -w)
if(GHOSTRUN_SANITIZE)
  set_property(SOURCE meshes/png.cpp APPEND PROPERTY COMPILE_OPTIONS -fno-sanitize=undefined)
endif()

# Reading a scenario's types is about half of the build of each of these, so it is done once.
if(GHOSTRUN_UNITY AND NOT WIN32)
  target_precompile_headers(ghostrun_scenario PRIVATE <fmt/format.h> <filesystem> scenario/scenario.h trace/compare.h)
  foreach(module IN ITEMS settings unity gate explain report terminal ci viewer)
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
target_compile_options(ghostrun_schema PRIVATE ${GHOSTRUN_UNOPTIMIZED})

# All that the command line uses.
add_library(ghostrun_tools INTERFACE)
target_link_libraries(ghostrun_tools INTERFACE ghostrun_ci ghostrun_schema ghostrun_terminal ghostrun_unity ghostrun_viewer)

# The product: the `api` module and all that it uses, of which only api/include is exported.
target_compile_definitions(ghostrun_api PRIVATE GHOSTRUN_BUILDS_LIBRARY GHOSTRUN_VERSION="${PROJECT_VERSION}")
add_library(ghostrun_library SHARED $<TARGET_OBJECTS:ghostrun_api>)
add_library(ghostrun::ghostrun ALIAS ghostrun_library)
target_link_libraries(ghostrun_library PRIVATE ghostrun_run fmt::fmt)
if(APPLE)
  target_link_options(ghostrun_library PRIVATE LINKER:-exported_symbol,_ghostrun_*,-exported_symbol,__Z*8ghostrun4game*)
elseif(NOT WIN32)
  target_link_options(ghostrun_library PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/api/exports.map)
endif()
target_include_directories(ghostrun_library INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/api/include>)
target_compile_features(ghostrun_library INTERFACE cxx_std_20)
set_target_properties(ghostrun_library PROPERTIES OUTPUT_NAME ghostrun EXPORT_NAME ghostrun SOVERSION 0
                                                  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
                                                  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(WIN32)
  # C# asks for ghostrun.dll, and the program's debug file has that stem already.
  set_target_properties(ghostrun_library PROPERTIES PREFIX "" PDB_NAME ghostrun_library)
endif()

# What a plug-in builds against: the headers alone.
add_library(ghostrun_plugin INTERFACE)
add_library(ghostrun::plugin ALIAS ghostrun_plugin)
target_include_directories(ghostrun_plugin INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/api/include>)
target_compile_features(ghostrun_plugin INTERFACE cxx_std_20)
# As for the library itself, or its results would differ between processors.
target_compile_options(ghostrun_plugin INTERFACE ${GHOSTRUN_EXACT_FLAGS})
set_target_properties(ghostrun_plugin PROPERTIES EXPORT_NAME plugin)

install(TARGETS ghostrun_library ghostrun_plugin EXPORT ghostrunTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY api/include/ TYPE INCLUDE)
install(FILES api/Ghostrun.cs DESTINATION ${CMAKE_INSTALL_DATADIR}/ghostrun)
