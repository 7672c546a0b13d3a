pkg_check_modules(x11 REQUIRED QUIET IMPORTED_TARGET x11)
upright_bench(frame cabinet upright::engine upright::gif upright::deps::sdl upright::deps::sndfile PkgConfig::x11)
target_include_directories(bench_frame PRIVATE ${Upright_SOURCE_DIR}/src ${Upright_SOURCE_DIR}/tools
                                               ${Upright_SOURCE_DIR}/tests)
target_compile_definitions(bench_frame PRIVATE PROGRAM="$<TARGET_FILE:upright>")
add_dependencies(bench_frame upright)
upright_embed_assets(bench_frame survivors_assets ${Upright_SOURCE_DIR}/examples/survivors/assets)
