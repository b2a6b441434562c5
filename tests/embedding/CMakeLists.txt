# A game that embeds ghostrun: from an installed package, or with -DGHOSTRUN_GIT=URL from a repository.
cmake_minimum_required(VERSION 3.25)
project(game LANGUAGES C CXX)

if(GHOSTRUN_GIT)
  include(FetchContent)
  FetchContent_Declare(ghostrun GIT_REPOSITORY ${GHOSTRUN_GIT} GIT_TAG ${GHOSTRUN_REF})
  FetchContent_MakeAvailable(ghostrun)
else()
  find_package(ghostrun 0.1 REQUIRED)
endif()

add_executable(game_loop game_loop.cpp)
target_link_libraries(game_loop PRIVATE ghostrun::ghostrun)

add_executable(plain_c plain_c.c)
target_link_libraries(plain_c PRIVATE ghostrun::ghostrun)
