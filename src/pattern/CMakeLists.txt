upright_layer(pattern PUBLIC upright::data)
