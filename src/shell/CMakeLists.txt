upright_layer(shell PUBLIC upright::editor upright::host HEADERS cabinet.hpp)
upright_embed_assets(upright_shell shell_assets assets UNCHANGED)
