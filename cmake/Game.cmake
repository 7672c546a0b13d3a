# upright_add_game(NAME SOURCE... [ASSETS FOLDER] [TESTS SOURCE...])
#
# Builds the program NAME with FOLDER inside it, by default "assets" if there is one. TESTS makes the test NAME_test,
# which has the same assets and its own main function.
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
    # A program that finds this file beside it is in development. A copy elsewhere is not, and knows no such path.
    file(GENERATE OUTPUT "$<TARGET_FILE:${name}>.dev" CONTENT "${arg_ASSETS}")

    if(arg_TESTS)
        add_executable(${name}_test ${arg_TESTS})
        target_link_libraries(${name}_test PRIVATE ${name}_assets)
        add_test(NAME ${name}_test COMMAND ${name}_test)
    endif()
endfunction()
