cmake_minimum_required(VERSION 3.25)
project(Upright VERSION 0.1.0 DESCRIPTION "An arcade cabinet and the 2D engine under it" LANGUAGES CXX)

option(UPRIGHT_TESTS "Build the tests" OFF)
option(UPRIGHT_BENCH "Build the benchmarks, which need their peers" OFF)
option(UPRIGHT_WERROR "Treat compiler warnings as errors" "$ENV{CI}")

include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)
include(cmake/Assets.cmake)

# Each layer uses only those before it.
add_subdirectory(src/math)
add_subdirectory(src/data)

add_subdirectory(src/collide)

add_subdirectory(src/draw)

# sound
add_subdirectory(src/sound)

# pattern
add_subdirectory(src/pattern)

add_subdirectory(src/play)

# shell

add_subdirectory(src/import)
add_subdirectory(src/importer)

# platform

add_subdirectory(src/cli)

add_subdirectory(games)
add_subdirectory(cabinet)

if(UPRIGHT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(UPRIGHT_BENCH)
    add_subdirectory(bench)
endif()
