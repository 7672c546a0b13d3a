upright_test(snake game_snake upright::replay)
