find_package(box2d REQUIRED)
upright_bench(collide upright::collide box2d::box2d chipmunk ${CMAKE_DL_LIBS})
target_compile_definitions(bench_collide PRIVATE CGAL_DISABLE_GMP)
