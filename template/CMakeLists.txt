cmake_minimum_required(VERSION 3.25)
set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "Debug, RelWithDebInfo or Release")
project(mygame LANGUAGES CXX)
enable_testing()

find_package(Upright REQUIRED)
upright_add_game(mygame main.cpp ASSETS assets TESTS test.cpp)
