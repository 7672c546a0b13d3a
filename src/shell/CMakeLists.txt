upright_layer(shell PUBLIC upright::play upright::sound upright::draw)
upright_embed_assets(upright_shell shell_assets assets)
