upright_layer(replay PUBLIC upright::play)
