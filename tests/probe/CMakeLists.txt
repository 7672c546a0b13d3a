# Programs that print the input that their games get, for the tests of the window and the page.
add_library(probe_assets OBJECT)
target_link_libraries(probe_assets PUBLIC upright::engine)
upright_embed_assets(probe_assets program_assets assets)

foreach(name probe probes)
    add_executable(${name} EXCLUDE_FROM_ALL ${name}.cpp)
    upright_own_target(${name})
    target_link_libraries(${name} PRIVATE probe_assets)
    upright_make_page(${name} ${Upright_BINARY_DIR}/${name}.html)
endforeach()
