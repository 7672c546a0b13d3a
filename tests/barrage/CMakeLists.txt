upright_test(barrage game_barrage upright::import)
