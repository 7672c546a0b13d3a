# upright_cabinet_game(NAME): the library game_NAME, from every source below this folder, with the folder "assets"
# embedded as NAME_assets(). Others include its headers as "NAME/...".
function(upright_cabinet_game name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    add_library(game_${name} STATIC ${sources})
    upright_own_target(game_${name})
    target_include_directories(game_${name} PUBLIC ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
    target_link_libraries(game_${name} PUBLIC upright::play)
    upright_embed_assets(game_${name} ${name}_assets assets)
    set_property(GLOBAL APPEND PROPERTY upright_cabinet_games game_${name})
endfunction()

upright_add_subdirectories()
