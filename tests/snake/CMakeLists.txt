upright_test(snake game_snake)
