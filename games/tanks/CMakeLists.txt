upright_cabinet_game(tanks)
