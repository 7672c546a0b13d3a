upright_layer(text PUBLIC upright::data)
