find_package(Threads REQUIRED)
upright_layer(sdl PUBLIC upright::shell PRIVATE upright::gif upright::import upright::deps::sdl Threads::Threads)
upright_embed_assets(upright_sdl platform_assets ../assets)
