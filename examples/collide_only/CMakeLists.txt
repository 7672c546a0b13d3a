cmake_minimum_required(VERSION 3.25)
project(collide_only LANGUAGES CXX)

find_package(Upright REQUIRED COMPONENTS collide)
add_executable(collide_only main.cpp)
target_link_libraries(collide_only PRIVATE upright::collide)
