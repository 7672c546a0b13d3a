upright_layer(play PUBLIC upright::collide upright::draw upright::sound upright::pattern)
