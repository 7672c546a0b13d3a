upright_add_subdirectories()

# All that is in the cabinet, as a library, so that tests and benchmarks can go through every game.
add_library(cabinet STATIC shelves.cpp classics.cpp)
upright_own_target(cabinet)
upright_embed_assets(cabinet classics_assets ../examples/assets)
get_property(games GLOBAL PROPERTY upright_cabinet_games)
target_include_directories(cabinet PUBLIC ${Upright_SOURCE_DIR})
target_link_libraries(cabinet PUBLIC upright::play ${games})

add_executable(upright main.cpp)
upright_own_target(upright)
target_link_libraries(upright PRIVATE cabinet upright::engine)
upright_make_page(upright ${Upright_BINARY_DIR}/index.html)
set_target_properties(upright PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${Upright_BINARY_DIR})
