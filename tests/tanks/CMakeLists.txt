upright_test(tanks game_tanks upright::replay)
