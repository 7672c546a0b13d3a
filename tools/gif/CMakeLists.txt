upright_layer(gif PUBLIC upright::replay PRIVATE upright::deps::cgif)
