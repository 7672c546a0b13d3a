upright_layer(import PUBLIC upright::data upright::pattern PRIVATE upright::deps::pugixml upright::deps::zlib upright::deps::zstd)
