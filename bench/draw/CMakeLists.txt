pkg_check_modules(pixman REQUIRED QUIET IMPORTED_TARGET pixman-1)
upright_bench(draw upright::draw upright::deps::sdl PkgConfig::pixman)
