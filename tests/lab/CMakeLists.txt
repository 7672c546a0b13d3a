upright_test(lab game_lab upright::shell)
