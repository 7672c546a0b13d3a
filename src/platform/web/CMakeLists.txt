if(NOT EMSCRIPTEN)
    # Never linked. It gives the linter and editors a way to compile these files.
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_library(upright_web OBJECT EXCLUDE_FROM_ALL ${sources})
    upright_own_target(upright_web)
    target_include_directories(upright_web PRIVATE ${Upright_SOURCE_DIR}/src)
    target_link_libraries(upright_web PRIVATE upright::shell)
    upright_part(web PATHS . USES shell)
    return()
endif()

upright_layer(web PUBLIC upright::shell)
# A bare module: the page brings the few functions that it imports, in place of Emscripten's JavaScript.
target_link_options(upright_web INTERFACE -sSTANDALONE_WASM --no-entry -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB
                    -sINITIAL_MEMORY=32MB -sFILESYSTEM=0 -Wl,--undefined=page_start)
# All else is compiled for size.
foreach(layer draw map collide pattern sound)
    target_compile_options(upright_${layer} PRIVATE -O2)
endforeach()
# Readers of files, menus and storage are much code that seldom runs.
foreach(layer data text replay ui shell)
    target_compile_options(upright_${layer} PRIVATE -Oz)
endforeach()
