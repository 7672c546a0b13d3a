pkg_check_modules(pixman REQUIRED QUIET IMPORTED_TARGET pixman-1)
upright_bench(draw upright::draw upright::deps::highway upright::deps::sdl PkgConfig::pixman)

# Debian has no Blend2D. Install it anywhere, and name the place in CMAKE_PREFIX_PATH.
find_package(blend2d QUIET)
if(blend2d_FOUND)
    find_file(UPRIGHT_PEER_FONT DejaVuSans.ttf PATHS /usr/share/fonts PATH_SUFFIXES truetype/dejavu dejavu TTF
              DOC "The font in which Blend2D draws text")
    target_compile_definitions(bench_draw PRIVATE UPRIGHT_HAS_BLEND2D UPRIGHT_PEER_FONT="${UPRIGHT_PEER_FONT}")
    target_link_libraries(bench_draw PRIVATE blend2d::blend2d)
endif()
