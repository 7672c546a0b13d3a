upright_layer(map PUBLIC upright::collide upright::draw)
