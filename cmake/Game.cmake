# upright_add_game(NAME SOURCE... [ASSETS FOLDER] [TESTS SOURCE...])
#
# Builds the program NAME with FOLDER inside it, by default "assets" if there is one. TESTS makes the test NAME_test,
# which has the same assets and its own main function. The target "web" builds the first game as web/index.html, and
# any others as web/NAME.html.
function(upright_add_game name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "ASSETS" "TESTS")
    upright_require_engine()
    if(NOT DEFINED arg_ASSETS)
        set(arg_ASSETS assets)
    elseif(NOT IS_DIRECTORY "${arg_ASSETS}" AND NOT IS_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/${arg_ASSETS}")
        message(FATAL_ERROR "upright_add_game: there is no folder \"${arg_ASSETS}\"")
    endif()
    cmake_path(ABSOLUTE_PATH arg_ASSETS NORMALIZE)

    add_library(${name}_assets OBJECT)
    target_link_libraries(${name}_assets PUBLIC upright::engine)
    upright_embed_assets(${name}_assets program_assets "${arg_ASSETS}")

    add_executable(${name} ${arg_UNPARSED_ARGUMENTS})
    target_link_libraries(${name} PRIVATE ${name}_assets)
    get_property(others GLOBAL PROPERTY upright_games)
    set_property(GLOBAL APPEND PROPERTY upright_games ${name})
    if(EMSCRIPTEN)
        upright_make_page(${name} "${CMAKE_BINARY_DIR}/$<IF:$<BOOL:${others}>,${name},index>.html")
        return()
    elseif(NOT TARGET web AND NOT PROJECT_NAME STREQUAL Upright)
        upright_add_web_target()
    endif()
    # A program that finds this file beside it is in development. A copy elsewhere is not, and knows no such path.
    file(GENERATE OUTPUT "$<TARGET_FILE:${name}>.dev" CONTENT "${arg_ASSETS}")

    if(arg_TESTS)
        add_executable(${name}_test ${arg_TESTS})
        target_link_libraries(${name}_test PRIVATE ${name}_assets)
        add_test(NAME ${name}_test COMMAND ${name}_test)
    endif()
endfunction()

# The target "web" builds the same project once more, with Emscripten.
function(upright_add_web_target)
    cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH engine)
    if(Upright_DIR)
        set(place "-DUpright_DIR=${Upright_DIR}")
    else()
        set(place "-DFETCHCONTENT_SOURCE_DIR_UPRIGHT=${engine}")
    endif()
    add_custom_target(web COMMAND "${engine}/scripts/build_page.sh" "${CMAKE_SOURCE_DIR}" "${CMAKE_BINARY_DIR}/web" all
                                  "$<TARGET_FILE:upright::importer>" "${place}"
                      DEPENDS upright::importer USES_TERMINAL VERBATIM)
endfunction()

# Under Emscripten, packs the program TARGET and the host page into the one file PAGE.
function(upright_make_page target page)
    if(NOT EMSCRIPTEN)
        return()
    endif()
    set_target_properties(${target} PROPERTIES SUFFIX .wasm)
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/PackPage.cmake)
    add_custom_target(${target}_page ALL COMMAND ${CMAKE_COMMAND} "-DPROGRAM=$<TARGET_FILE:${target}>" "-DNAME=${target}"
                                                 "-DOUTPUT=${page}" -P ${script}
                      DEPENDS ${target} VERBATIM)
endfunction()
