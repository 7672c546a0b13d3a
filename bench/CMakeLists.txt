add_library(bench_report STATIC report.cpp)
upright_own_target(bench_report)
target_include_directories(bench_report PUBLIC .)
target_link_libraries(bench_report PRIVATE upright::math upright::deps::fmt)

# upright_bench(NAME LIBRARY...): the program bench_NAME, from every source in this folder and below it.
function(upright_bench name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    add_executable(bench_${name} EXCLUDE_FROM_ALL ${sources})
    upright_own_target(bench_${name})
    target_include_directories(bench_${name} PRIVATE .)
    target_link_libraries(bench_${name} PRIVATE bench_report ${ARGN})
endfunction()

upright_add_subdirectories()
