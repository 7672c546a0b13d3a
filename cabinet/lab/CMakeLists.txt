upright_cabinet_game(lab)
target_include_directories(game_lab PUBLIC ..)
