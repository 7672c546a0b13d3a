upright_test(barrage game_barrage upright::replay upright::import)
