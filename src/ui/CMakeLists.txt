upright_layer(ui PUBLIC upright::play)
upright_embed_assets(upright_ui icon_files assets UNCHANGED)
