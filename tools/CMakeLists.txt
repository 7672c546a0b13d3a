# The commands that every game's program has, and the importer that its build runs.
if(NOT EMSCRIPTEN)
    add_subdirectory(importer)
    add_subdirectory(gif)
    add_subdirectory(cli)
endif()

# All that a game's program links.
add_library(upright_engine INTERFACE)
upright_export(upright_engine engine)
# Our options are written as designated initialisers, which leave fields at their defaults on purpose.
target_compile_options(upright_engine INTERFACE $<$<COMPILE_LANG_AND_ID:CXX,GNU,Clang>:-Wno-missing-field-initializers>)
upright_part(engine PATHS ${Upright_SOURCE_DIR}/include/upright/upright.hpp USES shell kit)
if(EMSCRIPTEN)
    target_link_libraries(upright_engine INTERFACE upright::web upright::kit)
else()
    target_link_libraries(upright_engine INTERFACE upright::cli upright::import)
endif()
