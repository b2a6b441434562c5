# Takes three.js from npm, as package-lock.json pins it, and embeds the part that parts.js names, with its licence.
set(three ${CMAKE_CURRENT_BINARY_DIR}/three)
find_program(NPM NAMES npm.cmd npm NO_CMAKE_FIND_ROOT_PATH)
foreach(name IN ITEMS package.json package-lock.json parts.js)
  configure_file(${CMAKE_CURRENT_LIST_DIR}/${name} ${three}/${name} COPYONLY)
endforeach()

if(NOT NPM)
  message(WARNING "The viewer's 3D view is left out. To get it, install npm and configure again.")
  ghostrun_embed(ghostrun_viewer viewer_three)
  ghostrun_embed(ghostrun_viewer viewer_licence)
  return()
endif()

add_custom_command(OUTPUT ${three}/three.js ${three}/LICENSE WORKING_DIRECTORY ${three} VERBATIM
                   DEPENDS ${three}/package-lock.json ${three}/parts.js
                   COMMAND ${NPM} ci --omit=dev --ignore-scripts --prefer-offline --no-audit --no-fund --loglevel=error
                   COMMAND ${NPM} run --silent bundle
                   COMMAND ${CMAKE_COMMAND} -E copy node_modules/three/LICENSE LICENSE)
ghostrun_embed(ghostrun_viewer viewer_three ${three}/three.js)
ghostrun_embed(ghostrun_viewer viewer_licence ${three}/LICENSE)
