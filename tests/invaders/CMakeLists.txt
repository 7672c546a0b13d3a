upright_test(invaders game_invaders)
