pkg_check_modules(xtest REQUIRED QUIET IMPORTED_TARGET x11 xtst)
upright_test(window cabinet upright::sdl upright::import upright::deps::sdl PkgConfig::xtest)
add_dependencies(test_window upright probe)
target_compile_definitions(test_window PRIVATE PROGRAM="$<TARGET_FILE:upright>" PROBE="$<TARGET_FILE:probe>")
