find_package(box2d 2.4 REQUIRED)
upright_bench(collide upright::collide box2d::box2d chipmunk ${CMAKE_DL_LIBS})
target_compile_definitions(bench_collide PRIVATE CGAL_DISABLE_GMP)

# Box2D 3 joins in if it is installed under CMAKE_PREFIX_PATH. Its package and targets have the same names as those of
# 2.4, so it is found by a header that only it has, and only its own sources see its headers.
find_path(BOX2D3_HEADERS box2d/math_functions.h)
if(BOX2D3_HEADERS)
    find_library(BOX2D3_LIBRARY libbox2d.a PATHS ${BOX2D3_HEADERS}/.. NO_DEFAULT_PATH
                 PATH_SUFFIXES lib lib64 lib/${CMAKE_LIBRARY_ARCHITECTURE})
endif()
if(BOX2D3_LIBRARY)
    target_link_libraries(bench_collide PRIVATE ${BOX2D3_LIBRARY})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS box2d3*.cpp)
    set_source_files_properties(main.cpp ${sources} PROPERTIES COMPILE_DEFINITIONS HAVE_BOX2D3)
    set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS "-isystem${BOX2D3_HEADERS}")
endif()
