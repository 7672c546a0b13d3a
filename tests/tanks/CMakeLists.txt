upright_test(tanks game_tanks upright::shell upright::import)
