upright_layer(play PUBLIC upright::draw upright::sound upright::map upright::pattern)
