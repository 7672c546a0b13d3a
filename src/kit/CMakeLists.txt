upright_layer(kit PUBLIC upright::play PRIVATE upright::ui)
