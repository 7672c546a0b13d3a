# Each layer uses only those before it.
add_subdirectory(math)
add_subdirectory(collide)

get_property(missing GLOBAL PROPERTY upright_missing)
if(missing)
    return()
endif()

add_subdirectory(data)
add_subdirectory(draw)
add_subdirectory(sound)
add_subdirectory(pattern)
add_subdirectory(play)
add_subdirectory(shell)

if(EMSCRIPTEN)
    add_subdirectory(platform/web)
    return()
endif()

add_subdirectory(import)
add_subdirectory(importer)
add_subdirectory(gif)
add_subdirectory(platform/sdl)
add_subdirectory(cli)

add_library(upright_engine INTERFACE)
upright_export(upright_engine engine)
target_link_libraries(upright_engine INTERFACE upright::cli upright::import)
