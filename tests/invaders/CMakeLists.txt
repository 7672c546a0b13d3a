upright_test(invaders game_invaders upright::replay)
