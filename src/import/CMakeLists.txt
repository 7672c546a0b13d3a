upright_layer(import PUBLIC upright::data PRIVATE upright::deps::pugixml upright::deps::zlib upright::deps::zstd)
