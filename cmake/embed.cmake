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

# MSVC takes no literal of over 16,000 bytes, so they are written in pieces, and joined at their first use.
if(CMAKE_SCRIPT_MODE_FILE)
  function(append_piece digits)
    string(LENGTH "${digits}" length)
    math(EXPR length "${length} / 2")
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${digits}")
    file(APPEND ${SOURCE} "{\"${escaped}\", ${length}},\n")
  endfunction()

  file(WRITE ${SOURCE} "#include <string>\n#include <string_view>\nstatic constexpr std::string_view kPieces[] = {{},\n")
  foreach(path IN LISTS FILES)
    if(UNDER)
      file(RELATIVE_PATH name ${UNDER} ${path})
      string(HEX ${name} digits)
      append_piece(${digits}00)
    endif()
    file(SIZE ${path} size)
    foreach(offset RANGE 0 ${size} 4000)
      file(READ ${path} digits OFFSET ${offset} LIMIT 4000 HEX)
      append_piece("${digits}")
    endforeach()
    if(UNDER)
      append_piece(00)
    endif()
  endforeach()
  file(APPEND ${SOURCE} "};\nnamespace ghostrun {\nstd::string_view ${FUNCTION}() {\n  static const std::string whole = [] {\n"
                        "    std::string bytes;\n    for (const std::string_view piece : kPieces) bytes += piece;\n"
                        "    return bytes;\n  }();\n  return whole;\n}\n}\n")
endif()
