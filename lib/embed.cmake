# ghostrun_embed(TARGET FUNCTION FILE...) gives the target `std::string_view ghostrun::FUNCTION()`, the files' bytes.
# With `UNDER FOLDER`, each file's path in that folder comes before its text, and a zero byte ends both.
function(ghostrun_embed target function)
  cmake_parse_arguments(PARSE_ARGV 2 given "" UNDER "")
  set(files ${given_UNPARSED_ARGUMENTS})
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded/${function}.cpp)
  add_custom_command(OUTPUT ${source} DEPENDS ${files} ${CMAKE_CURRENT_FUNCTION_LIST_FILE} VERBATIM
                     COMMAND ${CMAKE_COMMAND} -DFUNCTION=${function} -DSOURCE=${source} "-DFILES=${files}" "-DUNDER=${given_UNDER}"
                             -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS -w)
endfunction()

if(CMAKE_SCRIPT_MODE_FILE)
  file(WRITE ${SOURCE} "#include <string_view>\nnamespace ghostrun {\nstd::string_view ${FUNCTION}() {\n"
                       "  static constexpr char kBytes[] = \"\"\n")
  foreach(path IN LISTS FILES)
    if(path MATCHES "\\.dll$")
      file(READ ${path} digits HEX)
      string(REGEX REPLACE "(..)" "\\\\x\\1" escaped ${digits})
      file(APPEND ${SOURCE} "\"${escaped}\"\n")
    elseif(UNDER)
      file(READ ${path} text)
      file(RELATIVE_PATH name ${UNDER} ${path})
      file(APPEND ${SOURCE} "\"${name}\\0\" R\"embedded(${text})embedded\" \"\\0\"\n")
    else()
      file(READ ${path} text)
      file(APPEND ${SOURCE} "R\"embedded(${text})embedded\"\n")
    endif()
  endforeach()
  file(APPEND ${SOURCE} ";\n  return {kBytes, sizeof kBytes - 1};\n}\n}\n")
endif()
