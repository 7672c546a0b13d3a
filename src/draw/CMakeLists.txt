upright_layer(draw PUBLIC upright::data PRIVATE upright::deps::highway upright::deps::stb)
upright_embed_assets(upright_draw font_files fonts)
