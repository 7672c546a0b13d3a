upright_test(play upright::play)
