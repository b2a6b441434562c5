include(${CMAKE_CURRENT_LIST_DIR}/ghostrunTargets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/GhostrunScenarios.cmake)
