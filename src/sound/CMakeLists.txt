upright_layer(sound PUBLIC upright::data PRIVATE upright::deps::stb)
upright_embed_assets(upright_sound stock_sound_files stock UNCHANGED)
