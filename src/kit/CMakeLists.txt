upright_layer(kit PUBLIC upright::play)
