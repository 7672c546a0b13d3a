upright_layer(gif PUBLIC upright::play PRIVATE upright::deps::cgif)
