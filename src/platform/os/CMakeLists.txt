upright_layer(os PUBLIC upright::data)
