# The libraries that make up the cabinet. Others include their headers as "NAME/...".

function(upright_cabinet_library target)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    add_library(${target} STATIC ${sources})
    upright_own_target(${target})
    # The web page has little room.
    if(EMSCRIPTEN)
        target_compile_options(${target} PRIVATE -Oz)
    endif()
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH parent)
    target_include_directories(${target} PUBLIC ${parent})
    target_link_libraries(${target} PUBLIC ${ARGN})
    set_property(GLOBAL APPEND PROPERTY upright_cabinet_libraries ${target})
endfunction()

# upright_cabinet_game(NAME): the library game_NAME, from every source below this folder, with the folder "assets"
# embedded as NAME_assets().
function(upright_cabinet_game name)
    upright_cabinet_library(game_${name} upright::kit)
    upright_embed_assets(game_${name} ${name}_assets assets)

    # The rules say what happened. Whatever draws, or makes a sound or a particle, is out of their reach.
    set(for_show kit.hpp kit/effects.hpp kit/game_menu.hpp kit/outlines.hpp kit/panels.hpp play/assets.hpp
                 play/cartridge.hpp play/game.hpp play/match.hpp play/output.hpp play/testing.hpp play/tick.hpp)
    list(TRANSFORM for_show PREPEND upright/)
    upright_part(${name}/rules PATHS rules ONLY math collide data map pattern play kit EXCEPT ${for_show} PUBLIC_HEADERS)
    upright_part(${name}/ai PATHS ai USES ${name}/rules PUBLIC_HEADERS)
    upright_part(${name}/view PATHS view USES ${name}/rules kit PUBLIC_HEADERS)
    upright_part(${name} PATHS . USES ${name}/ai ${name}/view PUBLIC_HEADERS)
endfunction()

# upright_cabinet_tool(NAME [GAME GAME]): the library tool_NAME, for a tool that may belong to a game.
function(upright_cabinet_tool name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "GAME" "")
    upright_cabinet_library(tool_${name} upright::editor upright::kit)
    if(arg_GAME)
        target_link_libraries(tool_${name} PUBLIC game_${arg_GAME})
    endif()
    upright_part(${name} PATHS . USES editor kit ${arg_GAME} PUBLIC_HEADERS)
endfunction()
