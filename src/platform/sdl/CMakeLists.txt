find_package(Threads REQUIRED)
upright_layer(sdl PUBLIC upright::shell upright::os PRIVATE upright::deps::sdl Threads::Threads)
upright_embed_assets(upright_sdl platform_assets ../assets UNCHANGED)
