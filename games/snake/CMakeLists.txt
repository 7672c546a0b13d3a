upright_cabinet_game(snake)
